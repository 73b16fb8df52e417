import pytest

from voice_host import models
from voice_host.errors import HostError, UsageError
from voice_host.hearing import preference
from voice_host.hearing.choose import Supervised, open_recognizer
from voice_host.hearing.evaluation import Answer, Case, Outcome
from voice_host.phrases import Verdict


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


def outcomes(lang, right, wrong=0, clips=12):
    case = Case("clip.wav", lang, "dots", "3", "child", "home")
    said = ["3"] * right + ["2"] * wrong
    answers = [Answer(Verdict.ACCEPT, value, 0.0) for value in said]
    answers += [Answer(Verdict.IGNORE, None, 0.0)] * (clips - len(said))
    return [Outcome(case, answer) for answer in answers]


def test_auto_takes_vosk_only_where_the_listening_test_found_it_better(monkeypatch):
    asked = []
    monkeypatch.setattr(models, "vosk", asked.append)
    open_recognizer("auto", ["en", "de"])
    assert asked == []
    preference.note(outcomes("en", 11) + outcomes("de", 9), outcomes("en", 8) + outcomes("de", 9))
    open_recognizer("auto", ["en", "de"])
    assert asked == ["en"]
    preference.note(outcomes("en", 11, wrong=1), outcomes("en", 8))
    assert preference.for_vosk() == set()
    preference.note(outcomes("en", 3, clips=3), outcomes("en", 0, clips=3))
    assert preference.for_vosk() == set()
