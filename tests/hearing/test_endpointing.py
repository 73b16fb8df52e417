import numpy as np
import pytest

from tests.audio.helpers import convolve, room_response
from tests.hearing.helpers import quiet, recording
from voice_host.hearing.endpointing import FRAME, Endpointer
from voice_host.hearing.listener import AFTER_TALK


def lengths(sound):
    """The frames of speech in each utterance of an unbroken stream."""
    endpointer, found = Endpointer(), []
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        endpointer.push(frame)
        if endpointer.silence == AFTER_TALK:
            found.append(endpointer.length - endpointer.silence)
            endpointer.close()
    return found


@pytest.mark.parametrize(("word", "lang"), [("moo", "en"), ("Muh", "de"), ("két", "hu")])
@pytest.mark.parametrize("echoing", [False, True])
def test_the_last_of_many_calls_are_noticed_as_well_as_the_first(word, lang, echoing):
    sound = np.tile(recording(word, 1.0, lang=lang), 30)
    if echoing:
        sound = convolve(sound, room_response(1, delay=0))[: len(sound)]
        sound = sound / 2 + 20 * quiet(100)[: len(sound)]
    found = lengths(sound)
    assert len(found) == 30
    assert np.mean(found[-10:]) > 0.85 * np.mean(found[:10])


def test_a_word_is_noticed_whenever_it_ends_a_long_quiet():
    waits = np.arange(2.0, 4.2, 0.1)
    found = lengths(np.concatenate([recording(wait, "two") for wait in waits] + [quiet(1)]))
    assert len(found) == len(waits)
    assert min(found) >= max(found) - 3
