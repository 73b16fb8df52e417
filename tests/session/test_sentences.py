"""Everyday wordings: composed around a core, typed and listened for alike."""

import pytest

from tests.session.helpers import Family, position, text

NAMES = ["Mia", "Ben", "Zsófi"]


def table(game, lang, *lines, players=3):
    family = Family(game, NAMES[:players], lang).start()
    family.types(*lines)
    return family


LUDO, CHOICE = ("20",), ("20", "3", "3", "1", "1", "3")


@pytest.mark.parametrize("way", ["types", "says"])
@pytest.mark.parametrize(
    ("game", "lang", "before", "said", "plain"),
    [
        ("ludo", "en", LUDO, "oh well, I only rolled a two again, Mummy", "two"),
        ("ludo", "en", LUDO, "Mia got a three", "three"),
        ("ludo", "en", LUDO, "three, three, three", "three"),
        ("ludo", "de", LUDO, "äh, ich hab schon wieder eine Eins gewürfelt", "eins"),
        ("ludo", "hu", LUDO, "hát, megint egyet dobtam", "egy"),
        ("ludo", "en", CHOICE, "I want to move the front one", "front"),
        ("ludo", "en", ("20", "1"), "oops, actually it was a three", "no, three"),
        ("ludo", "de", ("20", "1"), "nicht eins, sondern drei", "nein, drei"),
        ("ludo", "de", ("20", "1"), "können wir bitte kurz Pause machen", "Pause"),
        ("muh-muh", "de", ("rote Milchkanne",), "ich leg den roten Trecker", "roter Traktor"),
        ("quartet", "en", (), "have you got any tractors, Ben", "Ben, tractor"),
        ("quartet", "hu", (), "Bentől kérek egy traktort", "Ben, traktor"),
        ("quartet", "de", (), "Ben hat alle vier Eimer", "Ben, Quartett Eimer"),
        ("quartet", "de", ("Ben, Traktor",), "Ja, hat er", "ja"),
        ("quartet", "de", ("Ben, Traktor",), "doch", "ja"),
        ("ludo", "de", (), "können wir bitte einfach anfangen", "spielen wir einfach"),
        ("ludo", "en", (), "can we just start playing", "let's just play"),
        ("ludo", "de", ("20", "1"), "halt, das war doch eine Zwei", "nein, zwei"),
        ("busy-farmer", "hu", ("20", "piros"), "nem, egy sincs", "nem"),
        ("memo", "de", ("Paar", "Paar"), "Mia hat ein Paar", "Paar"),
        ("memo", "de", ("Paar", "Paar"), "Mia hat nur ein Paar", "Mia hat 1 Paar"),
    ],
)
def test_a_sentence_does_what_its_core_does(way, game, lang, before, said, plain):
    players = 2 if game == "ludo" else 3
    one, other = (table(game, lang, *before, players=players) for _ in range(2))
    reply = getattr(one, way)(said)
    assert reply.verdict == "accept"
    assert position(reply) == position(other.types(plain))


@pytest.mark.parametrize(("lang", "said"), [("en", "threeee"), ("de", "dreiii"), ("hu", "hááárom")])
def test_a_word_may_be_stretched(lang, said):
    assert position(table("ludo", lang, "20", said).reply) == position(
        table("ludo", lang, "20", "3").reply
    )


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        *(("en", s) for s in ("I want a three", "someone", "was it a two", "you got a three?")),
        *(("de", s) for s in ("keine Drei", "noch drei Minuten", "Ich will auch eins")),
        *(("hu", s) for s in ("egy pillanat", "nem hármas kell", "én is kérek egyet")),
        ("en", "three " * 500),
        ("en", "e" * 4000),
    ],
)
def test_talk_gets_silence(lang, said):
    reply = table("ludo", lang, "20", said).reply
    assert (reply.verdict, reply.say) == ("ignore", ())


@pytest.mark.parametrize(
    ("said", "heard"), [("hat van", "hat"), ("nyolc van", "nyolc"), ("hatvan", "hatvan")]
)
def test_a_space_is_not_dropped_to_make_another_word(said, heard):
    assert table("ludo", "hu", said).reply.heard == heard


@pytest.mark.parametrize("way", ["types", "says"])
@pytest.mark.parametrize(
    ("game", "before", "breath", "moves"),
    [
        ("ludo", CHOICE[:-1], "drei, raus", ("drei", "raus")),
        ("muh-muh", ("rote Milchkanne",), "roter Eimer, ich will Blau", ("roter Eimer", "blau")),
        ("race", ("20",), "rot, ja und ich will stopp", ("rot", "ja", "stopp")),
        (
            "quartet",
            ("Ben, Traktor",),
            "Nein. Zsófi, hast du einen Eimer",
            ("nein", "Zsófi, Eimer"),
        ),
    ],
)
def test_a_breath_is_played_in_order_and_undone_at_once(way, game, before, breath, moves):
    players = 2 if game == "ludo" else 3
    one, other = (table(game, "de", *before, players=players) for _ in range(2))
    start = position(one.reply)
    assert position(getattr(one, way)(breath)) == position(other.types(*moves))
    resumed = Family(like=one).start()
    assert position(resumed.reply) == position(other.reply)
    assert position(resumed.types("zurück")) == start


def test_two_rolls_are_no_breath():
    family = table("ludo", "en", "20", "3", "3", "3")
    assert family.types("two, one").verdict != "accept"


def test_several_names_come_in_a_breath():
    family = Family("ludo", lang="de").start()
    family.says("ich bin Mia und das ist Ben, das sind alle")
    assert list(family.says("Ben").score) == ["Ben", "Mia"]


def test_a_near_miss_gets_one_hint_a_turn():
    family = table("muh-muh", "en", "red milk can")
    hinted = family.types("tractor")
    assert (hinted.verdict, text(hinted)) == ("ask", "Say it like this: red tractor.")
    assert family.types("boots").say == ()
    assert text(family.types("red tractor", "boots")) == "Say it like this: red boots."


def test_trying_twice_gets_a_hint():
    family = table("ludo", "en", "20")
    assert family.types("fwee").say == ()
    assert text(family.types("fwee")) == "Just say: one, two or three."


@pytest.mark.parametrize("said", ["where is my sock", "sit down", "I am hungry", "hooray!"])
def test_an_unlikely_name_is_confirmed(said):
    family = Family("ludo").start()
    assert family.types(said).verdict == "ask"
    assert family.types("no").verdict == "accept"
    assert family.session.context.people == ()


def test_a_typed_name_loses_its_carrier_and_a_command_stays_one():
    family = Family("ludo").start()
    family.types("My name is Thandiwe", "can you speak up please")
    assert family.session.context.people == ("Thandiwe",)
    assert family.settings.current.volume > Family().settings.current.volume


def test_quartet_does_not_repeat_the_question():
    family = table("quartet", "en", "Ben, do you have a tractor")
    assert text(family.reply) == "Got one, Ben?"
    assert "Ben, do you have a tractor?" in text(family.types("whose turn is it"))


@pytest.mark.parametrize(
    ("game", "lang", "before", "said", "plain"),
    [
        ("ludo", "en", ("20", "1"), "sorry, Mia actually got a two", "no, two"),
        ("ludo", "hu", ("20", "1"), "kettőt akartam mondani", "nem, kettő"),
        ("ludo", "de", ("20", "1"), "wie steht es denn eigentlich gerade", "wie steht es"),
        ("pasture", "hu", ("20", "malac", "2"), "a tehénnél áll", "tehén"),
        ("busy-farmer", "de", ("20", "rot"), "nee, keine rote", "nein"),
        ("busy-farmer", "de", ("20", "rot"), "hat er leider nicht", "nein"),
        ("busy-farmer", "hu", ("20", "piros"), "sajnos nincs már rajta", "nem"),
    ],
)
def test_a_typed_paraphrase_does_what_its_phrase_does(game, lang, before, said, plain):
    one, other = (table(game, lang, *before, players=2) for _ in range(2))
    assert one.types(said).verdict == "accept"
    assert position(one.reply) == position(other.types(plain))


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        *(("en", s) for s in ("she is three", "Mia is three", "we have two cats", "is it a two")),
        *(("de", s) for s in ("ich bin drei", "ich zähle bis drei", "Papa kommt gleich zurück")),
    ],
)
def test_small_words_do_not_make_a_roll_of_talk(lang, said):
    assert table("ludo", lang, "20", "1", said).reply.say == ()


@pytest.mark.parametrize(
    ("game", "before", "said", "plain"),
    [
        ("pasture", ("20", "pig", "2", "cow"), "that's not the cow", "no"),
        ("quartet", ("Ben, tractor",), "no tractors", "no"),
        ("busy-farmer", ("20", "red"), "yes, a red one", "yes"),
        ("ludo", ("20", "3", "3", "1"), "two, not one", "no, two"),
        ("ludo", ("20", "3"), "is it Mia's turn?", ""),
    ],
)
def test_denials_and_questions_keep_their_sense(game, before, said, plain):
    one, other = (table(game, "en", *before) for _ in range(2))
    assert position(one.types(said)) == position(other.types(plain))


@pytest.mark.parametrize("said", ["I have to go", "I don't want to", "does he have one"])
def test_small_words_do_not_make_a_yes_or_no_of_talk(said):
    asked = table("quartet", "en", "Ben, tractor")
    before = position(asked.reply)
    assert position(asked.types(said)) == before


def test_a_count_of_one_is_still_a_count_for_a_child_who_is_not_in_turn():
    family = table("memo", "de", "Paar", "Paar", "kein Paar", "Mia hat ein Paar")
    assert family.reply.score == {"Mia": 1, "Ben": 0, "Zsófi": 0}


def test_a_comma_begins_the_next_move_rather_than_a_carrier():
    one, other = (table("busy-farmer", "hu", "csak játsszunk", players=2) for _ in range(2))
    assert position(one.types("piros, van")) == position(other.types("piros", "igen"))


@pytest.mark.parametrize(
    ("lang", "top", "said"),
    [
        ("en", "red boots", "Granny has a red bucket"),
        ("de", "rote Stiefel", "Oma hat einen roten Eimer"),
    ],
)
def test_what_a_grown_up_has_is_no_card(lang, top, said):
    assert table("muh-muh", lang, top, said).reply.verdict == "ignore"


def test_a_comma_keeps_two_numbers_apart_late_in_a_breath():
    before = ("let's just play", "water, sow", "score now", "9, 2, 9, 4")
    one, other = (table("farmerama", "en", *before, players=2) for _ in range(2))
    reply = one.types("sheep and pig, twenty, eight")
    assert position(reply) == position(other.types("sheep and pig", "twenty", "eight"))
