"""Words that come with a report, and must not change what it means."""

import pytest

from tests.session.helpers import Family, position, text

THREE = ("Mia", "Ben", "Eva")


def after(game, lang, lines, options=None):
    family = Family(game, THREE, lang, options).start()
    family.types(*lines.split("|"))
    return family


@pytest.mark.parametrize(
    ("game", "lang", "before", "breath", "report"),
    [
        ("ludo", "de", "vierzig", "drei, raus", "drei"),
        ("ludo", "hu", "negyven", "három, kijövök", "három"),
        ("ludo", "en", "forty", "three, out, Ben's turn", "three"),
        ("busy-farmer", "de", "zwanzig|rot|nein", "rot, nein", "rot"),
        ("race", "de", "zwanzig|rot|ja|stopp", "rot, passt, stopp", "rot, stopp"),
        ("memo", "de", "Paar", "kein Paar, Ben ist dran", "kein Paar"),
    ],
)
def test_what_the_referee_knows_may_be_added(game, lang, before, breath, report):
    plain = after(game, lang, before).types(report)
    for reply in (after(game, lang, before).types(breath), after(game, lang, before).says(breath)):
        assert (position(reply), text(reply)) == (position(plain), text(plain))


def test_a_roll_with_its_choice_is_echoed_once():
    assert text(after("ludo", "en", "forty|three|three|three").types("three, out")).count("!") == 2


@pytest.mark.parametrize(
    ("game", "lang", "before", "line", "same_as"),
    [
        ("busy-farmer", "de", "zwanzig|rot", "nee, blau", "nein, blau"),
        ("busy-farmer", "en", "twenty|red", "no, it's blue", "no, blue"),
        ("busy-farmer", "de", "zwanzig|rot", "ja, rot", "ja"),
        ("busy-farmer", "en", "twenty|red", "no, I mean blue", "sorry, blue"),
        ("busy-farmer", "hu", "húsz|piros", "nem, kéket dobtam", "vagyis kék"),
        ("busy-farmer", "de", "zwanzig|rot|ja|vier|blau", "nein, leider nicht", "nein"),
        ("pasture", "hu", "húsz|malac|kettő|tehén", "nem, ez a macska", "nem, macska"),
        ("pasture", "en", "twenty|pig|two|cow", "no, I found a cat", "no, cat"),
        ("quartet", "de", "Ben, Traktor|ja|Eva, Eimer", "nein, hat sie nicht", "nein"),
        ("quartet", "de", "Ben, Traktor|ja|Eva, Eimer", "doch, hab ich", "ja"),
        ("quartet", "en", "Ben, tractor|yes|Eva, bucket", "no she doesn't", "no"),
    ],
)
def test_an_answer_to_a_yes_no_question_corrects_nothing(game, lang, before, line, same_as):
    reply = after(game, lang, before).types(line)
    assert reply.verdict == "accept"
    assert position(reply) == position(after(game, lang, before).types(same_as))


@pytest.mark.parametrize(
    ("lang", "before", "line", "same_as"),
    [
        ("de", "vierzig|drei", "eins, oh nein", "eins"),
        ("hu", "negyven|három", "kettő, nem jó", "kettő"),
        ("hu", "negyven|három", "kettőt, nem hármat", "nem, kettő"),
        ("de", "vierzig|drei", "eins, nicht drei", "nein, eins"),
    ],
)
def test_a_no_after_a_roll_corrects_only_what_it_names(lang, before, line, same_as):
    reply = after("ludo", lang, before).types(line)
    assert position(reply) == position(after("ludo", lang, before).types(same_as))


def test_a_spoken_no_at_a_flower_never_changes_the_roll():
    family = after("busy-farmer", "de", "zwanzig|rot")
    family.says("nee, blau")
    assert "colour colour=blue" not in family.store.last_game().moves


@pytest.mark.parametrize("count", ["one|two|three|four", "one, two, three, four"])
def test_a_count_goes_on_where_one_could_be_the_answer(count):
    counted = after("ludo", "en", f"forty|{count}|yes", {"throwing-out": "on"})
    assert counted.store.facts()["ludo.barn_spacing"] == 4


def test_a_count_whose_one_was_missed_and_that_ends_in_a_roll():
    family = after("ludo", "en", "two|three|four|five|six|seven|eight|nine")
    assert text(family.types("three")) == "Nine, is that all of them?"
    family.types("yes")
    assert family.store.facts()["ludo.path_length"] == 9


def test_a_roll_is_no_count_of_spaces():
    family = after("ludo", "en", "forty|I rolled a three", {"throwing-out": "on"})
    assert "ludo.barn_spacing" not in family.store.facts()


@pytest.mark.parametrize("line", ["go again", "have another go", "another round"])
def test_another_go_is_a_new_game_only_after_the_end(line):
    family = after("memo", "en", "pair", {"pairs": "2"})
    assert family.types(line).verdict == "ignore"
    assert not family.types("pair", line).over


@pytest.mark.parametrize("line", ["me", "three"])
def test_neither_me_nor_a_number_is_seated_as_a_name(line):
    family = Family().start()
    family.types("Memo", line)
    assert family.session.context.people == ()
