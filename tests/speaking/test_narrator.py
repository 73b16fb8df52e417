import threading

import numpy as np
import pytest

from tests.audio.helpers import PATIENCE, until
from voice_host.session.reply import Reply, Sentence
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.narrator import Manner, Narrator
from voice_host.speaking.sounds import sound
from voice_host.speaking.voice import VoiceError


class Watched(EspeakVoice):
    """The real voice. It notes what it renders, and holds "Slow." until it is let go."""

    def __init__(self):
        super().__init__()
        self.texts = []
        self.let_go = threading.Event()

    def render(self, text, lang, speed=1.0):
        if text == "Slow.":
            self.let_go.wait(PATIENCE)
        self.texts.append(text)
        return super().render(text, lang, speed)


def sentence(text, lang="en"):
    return Sentence(text, lang, text)


def reply(*texts, sound=None):
    return Reply(None, None, tuple(map(sentence, texts)), "en", sound)


@pytest.fixture
def voice():
    return Watched()


@pytest.fixture
def narrator(voice):
    with Narrator(voice, cache_bytes=60_000) as narrator:
        yield narrator


def test_the_first_sentence_is_ready_while_the_rest_renders(narrator, voice):
    chime, first, second, third = narrator.narrate(
        reply("Three.", "Slow.", "Unwanted.", sound="star"), Manner()
    )
    assert np.array_equal(chime.result(), sound("star"))
    assert len(first.result(PATIENCE)) > 0
    assert not second.done()
    third.cancel()
    voice.let_go.set()
    narrator.render(sentence("Next."))
    assert voice.texts == ["Three.", "Slow.", "Next."]


def test_an_expected_sentence_is_ready_even_while_the_voice_is_busy(narrator, voice):
    narrator.expect([sentence("Three."), sentence("Slow.")], Manner())
    until(lambda: narrator._cache, "the sentence")
    assert narrator.narrate(reply("Three."), Manner())[0].done()
    voice.let_go.set()


def test_the_cache_forgets_what_was_said_longest_ago(narrator, voice):
    others = [f"{number}." for number in range(1, 7)]
    for text in others:
        narrator.render(sentence("Yes."))
        narrator.render(sentence(text))
    narrator.render(sentence("1."))
    assert voice.texts == ["Yes.", *others, "1."]


def test_volume_needs_no_new_rendering_and_speed_does(narrator, voice):
    loud, quiet = (narrator.render(sentence("Yes."), Manner(volume)) for volume in (10, 8))
    assert np.allclose(quiet, loud / 2, atol=0.01)
    assert len(narrator.render(sentence("Yes."), Manner(speed=0.7))) > len(loud)
    assert voice.texts == ["Yes.", "Yes."]


def test_names_are_said_as_they_are_pronounced(narrator, voice):
    narrator.render(Sentence("Now Siobhan.", "en", "Now Shivawn."))
    assert voice.texts == ["Now Shivawn."]


def test_sounds_can_be_turned_off(narrator):
    assert narrator.narrate(reply(sound="win"), Manner(sounds=False)) == []


def test_a_failure_spoils_only_its_sentence(narrator):
    with pytest.raises(VoiceError):
        narrator.render(sentence("Three.", "xx"))
    assert len(narrator.render(sentence("Three."))) > 0
