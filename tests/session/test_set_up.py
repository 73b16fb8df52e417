import pytest

from tests.session.helpers import Family, text
from voice_host import paths
from voice_host.catalog import GAMES, title


def test_a_game_is_set_up_by_voice_alone():
    family = Family().start()
    for words in ("let's play Ludo", "I am Mia", "cow", "Ben", "that's all"):
        assert family.says(words).verdict == "accept"
    assert text(family.reply) == "Who last fed an animal?"
    assert "youngest" in text(family.says("nobody"))
    reply = family.says("Cow")
    assert list(reply.score) == ["Cow", "Ben", "Mia"]
    assert "three animals of one kind" in text(family.says("yes")) + text(family.says("done"))


@pytest.mark.parametrize(
    ("lang", "words", "name"),
    [
        ("en", "I'm the cow", "Cow"),
        ("de", "die Kuh", "Kuh"),
        ("de", "ich bin ein Pferd", "Pferd"),
        ("hu", "én leszek a tehén", "Tehén"),
    ],
)
def test_a_child_says_which_animal_to_play_as(lang, words, name):
    family = Family("ludo", lang=lang).start()
    assert f"{name}!" in family.says(words).say[0].text
    assert family.says(words).verdict == "refuse"


def test_typed_names_can_be_anything_and_stay_text():
    family = Family("ludo").start()
    reply = family.types("Dr. {$x}, o'Neill and <b>Zé</b>", "that's all", "dr. {$x}", "eight")
    assert list(reply.score) == ["Dr. {$x}", "o'Neill", "<b>Zé</b>"]
    assert reply.say[-1].text == "Dr. {$x}'s turn."


@pytest.mark.parametrize("name", ["mia", "x" * 41, "?!", "a, b, c, d"])
def test_a_bad_name_is_refused(name):
    family = Family("ludo").start()
    assert family.types("Mia", name).verdict == "refuse"
    assert family.types("that's all").verdict == "refuse"


def test_a_misheard_name_is_corrected_or_undone():
    family = Family("ludo").start()
    reply = family.types("Mia", "no, Maya", "Tom", "undo", "Ben", "done", "Maya")
    assert list(reply.score) == ["Maya", "Ben"]


def test_the_players_are_remembered():
    first = Family("ludo", ["Xaver", "Yolanda"]).start()
    family = Family("ludo", like=first).start()
    assert text(family.reply).endswith("Are Xaver and Yolanda playing again?")
    family.says("no")
    assert text(family.says("Yolanda")).startswith("Hello, Yolanda!")


def test_playing_again_lets_the_next_child_begin_on_the_learned_box():
    family = Family("ludo", ["Anna", "Ben"], options={"throwing-out": "off"}).start()
    reply = family.types("eight", "Anna has three animals home", "play again")
    assert (reply.turn, reply.over, reply.choices) == ("Ben", False, ("one", "two", "three"))


def test_with_no_game_only_a_starting_phrase_is_answered():
    family = Family().start()
    family.waits(200)
    for talk in ("three", "yes", "help", "race", "undo"):
        assert family.says(talk).say == ()
    assert (
        text(family.says("let's play"))
        == "Hello, I'm Clover, your farm friend! Which game shall we play?"
    )


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_chosen_by_the_title_that_the_referee_uses(game, lang):
    for said_in in (lang, "de"):
        family = Family(lang=lang).start()
        assert family.types(title(GAMES[game], said_in)).verdict == "accept"
        assert family.session.view().game == game


def test_advice_fits_the_number_and_the_ages():
    advice = text(Family().start().types("what can we play", "five children", "three years old"))
    offered = {game.id for game in GAMES.values() if title(game, "en") in advice}
    assert offered == {"busy-farmer", "pasture", "memo"}


@pytest.mark.parametrize(
    ("lang", "alone", "age"),
    [("en", "just me", "five"), ("de", "ich bin allein", "fünf"), ("hu", "csak én", "öt")],
)
def test_a_child_who_says_that_she_is_alone_is_offered_games(lang, alone, age):
    advice = text(Family(lang=lang).start().types(alone, age))
    assert title(GAMES["memo"], lang) in advice
    assert title(GAMES["muh-muh"], lang) not in advice


def test_a_first_boot_asks_for_the_language_in_every_language():
    family = Family(unattended=True).start()
    assert {sentence.lang for sentence in family.reply.say} == set(paths.languages())
    assert text(family.says("magyarul")) == "Sziasztok, Pötyi vagyok a tanyáról! Mit játsszunk?"
    assert Family(like=family, unattended=True).start().reply.lang == "hu"


def test_after_a_boot_an_unfinished_game_waits_for_continue():
    first = Family("ludo", ["Anna", "Ben"], "de").start()
    first.types("acht", "drei")
    family = Family(like=first, unattended=True).start()
    assert family.says("drei").verdict == "ignore"
    assert family.waits(400) == []
    assert family.says("weiterspielen").choices == ("eins", "zwei", "drei")


def test_the_button_goes_on_repeats_and_pauses():
    family = Family("ludo", ["Anna", "Ben"]).start()
    asked = family.types("eight")
    assert family.session.press().say == asked.say
    assert family.session.hold().choices == ()
    assert family.session.press().choices == asked.choices
