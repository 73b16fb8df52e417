import pytest

from tests.session.helpers import Family, position, text
from voice_host.phrases import Verdict


@pytest.fixture
def family():
    """Anna and Ben each have an animal before the barn, and Anna is to roll."""
    family = Family("ludo", ["Anna", "Ben"]).start()
    family.types("twenty", "three", "three")
    return family


def test_talk_gets_silence(family):
    before, vocabulary = position(family.reply), family.session.vocabulary()
    reply = family.says("pass the biscuits")
    assert (reply.verdict, reply.heard, reply.say, position(reply)) == ("ignore", None, (), before)
    assert family.session.vocabulary() is vocabulary


def test_a_doubt_is_asked_about_and_moves_nothing_until_confirmed(family):
    before = family.reply
    reply = family.says("two", Verdict.ASK)
    assert (reply.verdict, text(reply)) == ("ask", "Was that: two?")
    assert (reply.state, reply.choices) == (before.state, ("yes", "no"))
    assert family.says("yes").state["herds"][0]["path"] == [2]
    assert position(family.says("undo")) == position(before)


def test_a_doubt_is_also_answered_by_saying_the_roll_again(family):
    family.says("two", Verdict.ASK)
    assert family.says("one").state["herds"][0]["path"] == [1]


def test_a_late_yes_is_table_talk(family):
    before = position(family.reply)
    family.says("two", Verdict.ASK)
    reply = family.says("yes", after=15)
    assert (reply.verdict, position(reply)) == ("ignore", before)


def test_after_two_failures_the_choices_are_offered_one_by_one(family):
    assert family.says("", Verdict.IGNORE, near_miss=True).say == ()
    assert text(family.says("", Verdict.IGNORE, near_miss=True)) == "Was that: one?"
    assert text(family.says("no")) == "Was that: two?"
    assert family.says("yes").state["herds"][0]["path"] == [2]


def test_with_many_choices_two_failures_turn_to_a_parent():
    family = Family("ludo", ["Anna", "Ben"]).start()
    for _ in range(2):
        family.says("twenty", Verdict.ASK)
        family.says("no")
    assert "grown-up" in text(family.reply)


def test_a_siblings_echo_is_not_the_next_roll(family):
    moved = position(family.says("two"))
    assert position(family.says("two", after=0.6)) == moved
    assert family.says("two").turn == "Anna"


def test_typed_lines_are_never_dropped_as_echoes(family):
    assert family.types("two", "two").turn == "Anna"


def test_counting_in_one_breath_is_ignored(family):
    moved = position(family.says("two"))
    assert position(family.says("one two")) == moved


def test_slow_counting_is_taken_back(family):
    family.says("three")
    moved = position(family.says("front"))
    family.says("one")
    assert "counting" in text(family.says("two", after=0.8))
    assert position(family.says("three", after=0.8)) == moved


def test_counting_the_dots_makes_no_two_rolls(family):
    before = position(family.reply)
    family.says("one")
    assert "counting" in text(family.says("two", after=0.5))
    assert position(family.says("three", after=0.5)) == before
    assert family.says("three", after=2).verdict == "accept"


def test_a_one_and_a_two_at_the_pace_of_a_die_are_rolls(family):
    for roll in ("two", "one", "two"):
        assert family.says(roll, after=2).verdict == "accept"


def test_one_reminder_then_a_pause_until_a_clear_move(family):
    reminder, pause = family.waits(600)
    assert "Anna" in text(reminder)
    assert "continue" in text(pause)
    assert family.says("two", Verdict.ASK).say == ()
    assert family.says("five").say == ()
    assert family.says("two").turn == "Ben"
    assert len(family.waits(30)) == 1


def test_the_likely_replies_are_the_real_ones(family):
    for roll in ("one", "two", "three"):
        likely = family.session.likely()
        assert set(family.says(roll).say) <= set(likely)


def test_a_spoken_bare_name_is_confirmed_and_a_typed_one_is_not():
    family = Family("sleepyhead", ["Anna", "Ben", "Mia"]).start()
    assert family.says("Ben").verdict == "ask"
    assert family.says("yes").score["Ben"] == 1
    assert family.says("Mia is the sleepyhead").score["Mia"] == 1
    assert family.types("Anna").score["Anna"] == 1


def test_a_voice_is_learned_only_on_request_and_can_be_forgotten(family):
    family.says("two", Verdict.ASK, features=b"unasked")
    family.says("yes")
    family.says("undo")
    assert family.store.voices() == ()
    family.says("learn my voice")
    assert text(family.says("yes")).endswith("Say: one.")
    assert "Once more" in text(family.says("", Verdict.IGNORE, features=b"unclear"))
    while "Say:" in text(family.reply):
        family.says(family.reply.choices[0], features=b"word")
    assert family.reply.choices == ("one", "two", "three")
    family.says("two", Verdict.ASK, features=b"confirmed")
    family.says("yes")
    assert family.session.vocabulary().examples == ()
    family.says("one")
    examples = {(e.meaning, e.features) for e in family.session.vocabulary().examples}
    assert {("move:dots n=3", b"word"), ("move:dots n=2", b"confirmed")} <= examples
    family.says("forget my voice")
    family.says("yes")
    assert family.store.voices() == ()
    assert not family.settings.current.player("Anna").learn_voice


def test_a_parent_who_repeats_whose_turn_it_is_changes_nothing(family):
    choosing = position(family.says("three"))
    assert position(family.says("Anna's turn")) == choosing
    assert family.says("Ben's turn").turn == "Ben"


def test_a_yes_from_the_background_confirms_nothing_and_the_childs_still_does(family):
    before = position(family.says("two", Verdict.ASK, level=-25))
    assert position(family.says("yes", level=-40, after=1)) == before
    assert family.says("yes", level=-28, after=1).state["herds"][0]["path"] == [2]


@pytest.mark.parametrize(("level", "path"), [(-25, [0]), (-40, [2])])
def test_a_yes_after_talk_at_the_table_belongs_to_that_talk(family, level, path):
    family.says("two", Verdict.ASK, level=-25)
    for _ in range(4):
        family.says("pass the biscuits", level=level, after=0.6)
    assert family.says("yes", level=-25, after=0.6).state["herds"][0]["path"] == path


def test_a_loud_room_is_mentioned_once_and_only_in_a_game(family):
    assert Family().start().session.too_loud() is None
    assert "loud" in text(family.session.too_loud())
    assert family.session.too_loud() is None
