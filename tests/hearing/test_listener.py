import tracemalloc

import numpy as np
import pytest

from tests.hearing.helpers import hear, listening, quiet, recording, spoken, vocabulary_of
from voice_host.hearing.endpointing import MAX_SECONDS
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


def wait_after(text):
    listener = listening(TABLE)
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


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [("no", "two", "no, two"), ("red", "tractor", "red tractor"), ("moo", "moo", "moo moo")],
)
def test_a_child_may_pause_inside_a_phrase(first, second, whole):
    assert texts(hear(TABLE, first, 0.7, second)) == [whole]


@pytest.mark.parametrize("parts", [["one two three"], ["one", 0.25, "two", 0.25, "three"]])
def test_counting_aloud_is_ignored(parts):
    assert [heard.verdict for heard in hear(TABLE, *parts)] == [Verdict.IGNORE]


def test_flush_gives_the_utterance_under_way_and_reset_drops_it():
    listener = listening(TABLE)
    assert listener.feed(recording("three")) == []
    assert listener.in_speech
    assert texts(listener.flush()) == ["three"]
    listener.feed(recording("two"))
    listener.reset()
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
    assert kept < 2 * MAX_SECONDS * RATE * 4
    assert texts(listener.feed(recording(0.5, "three", 1.0))) == [None, "three"]


def test_silence_noise_and_broken_samples_move_nothing_and_leave_it_listening():
    listener = listening(TABLE)
    broken = np.array([np.nan, np.inf, -np.inf, 1e30] * 2000, np.float32)
    for block in (quiet(0), np.zeros(RATE, np.float32), 500 * quiet(1), broken, quiet(1.5)):
        assert not any(texts(listener.feed(block)))
    assert texts(listener.feed(recording("three", 1.0))) == ["three"]
