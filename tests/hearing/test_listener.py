import tracemalloc

import numpy as np
import pytest

from tests.hearing.helpers import (
    TALK,
    amid_talk,
    hear,
    listening,
    quiet,
    recognizer,
    recording,
    spoken,
    vocabulary_of,
)
from voice_host.hearing.endpointing import MAX_SECONDS
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE
from voice_host.phrases import Verdict

TABLE = vocabulary_of(
    answer=["one", "two", "three", "red tractor", "red bucket", "moo", "moo moo"],
    illegal=["four", "five", "blue tractor"],
    command=["no, two", "no, three", "three cards are left", "red tractor is on top"],
    decoy=["one two", "one two three", "two three"],
)


def texts(heard):
    return [each.phrase and each.phrase.text for each in heard]


def wait_after(text, vocabulary=TABLE):
    listener = listening(vocabulary)
    for block in np.array_split(recording(text, 1.5), 200):
        for heard in listener.feed(block):
            return listener.now - heard.end
    raise AssertionError(f"{text} was not heard")


@pytest.mark.parametrize("block", [317, 10 * RATE])
def test_utterances_are_timed_on_the_clock_of_the_samples(block):
    sound, listener = recording("three", 1.0, "two", 1.0), listening(TABLE)
    heard = [h for at in range(0, len(sound), block) for h in listener.feed(sound[at : at + block])]
    first_ends = 0.5 + len(spoken("three")) / RATE
    assert texts(heard) == ["three", "two"]
    assert [heard[0].start, heard[0].end] == pytest.approx([0.5, first_ends], abs=0.2)
    assert heard[1].start == pytest.approx(first_ends + 1, abs=0.2)
    assert listener.now == len(sound) / RATE


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [("three", 0.1, 0.25), ("two", 0.1, 0.25), ("red tractor", 0.1, 0.25), ("one", 0.35, 0.5)],
)
def test_a_whole_answer_is_not_kept_waiting(text, least, most):
    assert least < wait_after(text) < most


def test_an_answer_that_fits_badly_is_heard_out():
    barn = vocabulary_of(answer=["green barn", "draw"])
    assert wait_after("green bone", barn) > 0.15


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [("no", "two", "no, two"), ("red", "tractor", "red tractor"), ("moo", "moo", "moo moo")],
)
def test_a_child_may_pause_inside_a_phrase(first, second, whole):
    assert texts(hear(TABLE, first, 0.7, second)) == [whole]


@pytest.mark.parametrize(
    ("lang", "short", "long"), [("de", "neun", "neunundzwanzig"), ("hu", "harminc", "harminckettő")]
)
def test_a_long_number_is_not_cut_off_after_the_number_that_it_begins_with(lang, short, long):
    numbers = vocabulary_of(lang, answer=[short, long])
    assert texts(hear(numbers, long, 1.0, short)) == [long, short]


@pytest.mark.parametrize("parts", [["one two three"], ["one", 0.25, "two", 0.25, "three"]])
def test_counting_aloud_is_ignored(parts):
    assert [heard.verdict for heard in hear(TABLE, *parts)] == [Verdict.IGNORE]


def test_flush_gives_the_utterance_under_way_and_drop_forgets_it():
    listener = listening(TABLE)
    assert listener.feed(recording("three")) == []
    assert listener.in_speech
    assert texts(listener.flush()) == ["three"]
    listener.feed(recording("two"))
    listener.drop()
    assert listener.feed(quiet(1.5)) + listener.flush() == []


def test_a_new_question_applies_to_the_utterance_under_way():
    listener = listening(vocabulary_of(answer=["yes", "no"]))
    listener.feed(recording("three", 0.2))
    listener.expect(TABLE)
    assert texts(listener.feed(quiet(1))) == ["three"]


def test_endless_talk_is_one_ignored_utterance_in_bounded_memory():
    listener, talk = listening(TABLE), spoken("and then we all went along the lane and on")
    tracemalloc.start()
    while listener.now < 8 * MAX_SECONDS:
        assert listener.feed(talk) == []
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 3 * MAX_SECONDS * RATE * 4
    assert texts(listener.feed(recording(0.5, "three", 1.0))) == [None, "three"]


def test_silence_noise_and_broken_samples_move_nothing_and_leave_it_listening():
    listener = listening(TABLE)
    broken = np.array([np.nan, np.inf, -np.inf, 1e30] * 2000, np.float32)
    for block in (quiet(0), np.zeros(RATE, np.float32), 500 * quiet(1), broken, quiet(1.5)):
        assert not any(texts(listener.feed(block)))
    assert texts(listener.feed(recording("three", 1.0))) == ["three"]


def accepted(heard):
    return [each.phrase.text for each in heard if each.verdict is Verdict.ACCEPT]


class Counting:
    """The real recognizer, noting how much sound it is given."""

    def __init__(self):
        self.prepare, self.seconds = recognizer().prepare, []

    def recognize(self, utterance, vocabulary):
        self.seconds.append(len(utterance.samples) / RATE)
        return recognizer().recognize(utterance, vocabulary)


def counting():
    spy = Counting()
    listener = Listener(spy)
    listener.expect(TABLE)
    return listener, spy.seconds


@pytest.mark.parametrize("down", [15, 30])
@pytest.mark.parametrize("text", ["three", "red tractor"])
def test_an_answer_is_heard_over_talk_and_the_numbers_in_the_talk_are_not(text, down):
    assert accepted(listening(TABLE).feed(amid_talk(spoken(text), 8.0, down))) == [text]


@pytest.mark.parametrize("text", [TALK, "two more minutes", "give me three", "only one of them"])
def test_a_number_in_a_sentence_is_no_move(text):
    assert not any(texts(hear(TABLE, text)))


def test_once_a_child_has_answered_a_lone_word_from_the_television_is_no_move():
    child, listener = spoken("two"), listening(TABLE)
    television = recording(TALK, 0.7, TALK, 0.7, "three", 0.7, TALK, 1.0) / 8
    assert accepted(listening(TABLE).feed(television)) == ["three"]
    assert accepted(listener.feed(np.concatenate([quiet(1), child, quiet(1), television]))) == [
        "two"
    ]


@pytest.mark.parametrize("word", ["red", "and then"])
def test_halting_talk_costs_bounded_work_and_the_answer_after_it_is_heard(word):
    listener, seconds = counting()
    heard = listener.feed(recording(*[word, 0.25] * 80, 1.2, "three", 0.5))
    assert accepted(heard) == ["three"]
    assert sum(seconds) < 3 * listener.now


def test_when_behind_it_passes_over_long_talk_and_still_hears_an_answer():
    listener, seconds = counting()
    listener.behind = 2.0
    assert accepted(listener.feed(recording(TALK, 1.0, "three", 0.5))) == ["three"]
    assert max(seconds) < 2


def test_half_a_long_word_is_not_taken_for_a_short_one():
    cards = vocabulary_of("de", answer=["blaue Schubkarre", "blauer Sack"])
    sound = np.concatenate([quiet(0.5), spoken("blaue Schubkarre", "de", "m3"), quiet(1)])
    assert accepted(listening(cards).feed(sound)) == ["blaue Schubkarre"]


def test_talk_that_seemed_to_begin_a_phrase_does_not_swallow_the_answer():
    assert accepted(hear(TABLE, "blue", 0.7, "three")) == ["three"]


def test_a_roll_of_one_does_not_wait_for_the_rare_answers_that_begin_with_it():
    table = vocabulary_of(answer=["one", "two", "one is home"], decoy=["one two three"])
    listener = listening(table)
    blocks = np.array_split(recording("one", 1.5), 200)
    assert next(listener.now - h.end for block in blocks for h in listener.feed(block)) < 0.5
    assert texts(hear(table, "one is home")) == ["one is home"]
