import pytest

from voice_host.errors import HostError, UsageError
from voice_host.hearing.choose import Supervised, open_recognizer


class Flaky:
    """Fails for as long as there are faults left."""

    def __init__(self, name, faults):
        self.name, self.faults = name, faults

    def recognize(self, utterance, vocabulary):
        if self.faults:
            raise self.faults.pop()
        return self.name


def supervised(faults, *spares):
    return Supervised([lambda: Flaky("first", faults), *spares])


def test_a_recognizer_that_dies_is_restarted():
    assert supervised([RuntimeError("died")]).recognize(None, None) == "first"


def test_one_that_dies_again_is_replaced():
    recognizer = supervised([RuntimeError("died")] * 2, lambda: Flaky("spare", []))
    assert recognizer.recognize(None, None) == "spare"


def test_the_last_one_to_die_leaves_a_message():
    with pytest.raises(HostError, match="voice-host models"):
        supervised([RuntimeError("died")] * 2).recognize(None, None)


def test_a_wrong_choice_names_the_remedy():
    with pytest.raises(UsageError, match="auto, vosk, whisper"):
        open_recognizer("siri", ["en"])
    with pytest.raises(HostError, match="--recognizer whisper"):
        open_recognizer("vosk", ["hu"])
