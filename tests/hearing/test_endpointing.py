import numpy as np
import pytest

from tests.audio.helpers import convolve, room_response
from tests.hearing.helpers import TALK, amid_talk, quiet, recording, spoken
from voice_host.hearing.endpointing import PAUSE, Endpointer
from voice_host.hearing.levels import FRAME
from voice_host.hearing.protocol import RATE


def spans(sound):
    """When each utterance of an unbroken stream begins and ends, in seconds."""
    ends, found = Endpointer(), []
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        ends.push(frame)
        if ends.silence >= PAUSE:
            found.append(
                [(ends.position - ago) * FRAME / RATE for ago in (ends.length, ends.silence)]
            )
            ends.close()
    return found


def lengths(sound):
    return [end - start for start, end in spans(sound)]


@pytest.mark.parametrize(("word", "lang"), [("moo", "en"), ("Muh", "de"), ("két", "hu")])
@pytest.mark.parametrize("echoing", [False, True])
def test_the_last_of_many_calls_are_noticed_as_well_as_the_first(word, lang, echoing):
    sound = np.tile(recording(word, 1.0, lang=lang), 30)
    if echoing:
        sound = convolve(sound, room_response(1, delay=0))[: len(sound)]
        sound = sound / 2 + 20 * quiet(100)[: len(sound)]
    found = lengths(sound)
    assert len(found) == 30
    assert np.mean(found[-10:]) > 0.6 * np.mean(found[:10])


def test_a_word_is_noticed_whenever_it_ends_a_long_quiet():
    waits = np.arange(2.0, 4.2, 0.1)
    found = lengths(np.concatenate([recording(wait, "two") for wait in waits] + [quiet(1)]))
    assert len(found) == len(waits)
    assert min(found) >= max(found) - 0.1


@pytest.mark.parametrize("down", [15, 20, 30])
@pytest.mark.parametrize("at", [3.0, 7.3, 20.0])
def test_the_nearer_speaker_is_cut_out_of_unbroken_talk(down, at):
    word = spoken("three")
    [(start, end)] = [
        span for span in spans(amid_talk(word, at, down)) if span[0] < at + 0.3 < span[1]
    ]
    assert (start, end) == pytest.approx((at, at + len(word) / RATE), abs=0.4)


def test_a_sentence_stays_in_one_piece():
    whole = pytest.approx([0.5, 0.5 + len(spoken(TALK)) / RATE], abs=0.2)
    assert spans(recording(TALK, 1.0)) == [whole]


def test_a_recording_may_begin_with_its_word():
    assert len(spans(np.concatenate([spoken("three"), quiet(1)]))) == 1


@pytest.mark.parametrize("gain", [0, 1, 300])
def test_steady_noise_is_no_utterance(gain):
    assert spans(gain * quiet(20)) == []
