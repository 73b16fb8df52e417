import os
import signal

import numpy as np
import pytest

from voice_host import models, paths
from voice_host.audio.samples import VOICE_RATE
from voice_host.catalog import GAMES
from voice_host.speaking import sounds
from voice_host.speaking.choice import BestVoice
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.names import voice_name
from voice_host.speaking.piper import PiperVoice
from voice_host.speaking.voice import VoiceMissing


@pytest.fixture(scope="module")
def espeak():
    voice = EspeakVoice()
    yield voice
    voice.close()


@pytest.fixture(scope="module")
def piper():
    return PiperVoice(models.piper)


@pytest.fixture(params=["espeak", "piper"])
def voice(request):
    return request.getfixturevalue(request.param)


def test_speech_begins_and_ends_at_once(voice):
    speech = voice.render("Three steps. Now Mia.", "en")
    assert 1 < len(speech) / VOICE_RATE < 4
    assert np.abs(speech).max() == pytest.approx(0.9, abs=0.01)
    edge = VOICE_RATE // 30
    assert min(np.abs(speech[:edge]).max(), np.abs(speech[-edge:]).max()) > 0.005


def test_slower_takes_longer(voice):
    text = "Ben draws two cards from the pile."
    assert len(voice.render(text, "en", 0.6)) > 1.3 * len(voice.render(text, "en", 1.4))


@pytest.mark.parametrize("text", ["", " ", "\0", "[[]]"])
def test_nothing_to_say_is_no_sound(voice, text):
    assert len(voice.render(text, "en")) == 0


def test_a_long_sentence_is_said_to_its_end(piper):
    assert len(piper.render("one and two and three and " * 4, "en")) > 4 * VOICE_RATE


def test_the_first_utterance_is_as_whole_as_the_next():
    voice = EspeakVoice()
    first, second = (len(voice.render("One, two, three. " * 5, "en")) for _ in range(2))
    voice.close()
    assert first == pytest.approx(second, rel=0.02)


def test_every_language_has_its_own_voice(espeak):
    assert all(voice_name(lang, "piper") for lang in paths.languages())
    lengths = {len(espeak.render("777", lang)) // 500 for lang in paths.languages()}
    assert len(lengths) == len(paths.languages())


def test_an_unknown_language_is_not_spoken_in_another(espeak):
    with pytest.raises(VoiceMissing, match="no voice xx"):
        espeak.render("Three.", "xx")


def test_a_killed_voice_is_restarted_without_losing_the_sentence(espeak, caplog):
    espeak.render("One.", "en")
    os.kill(espeak._worker.pid, signal.SIGKILL)
    assert len(BestVoice([espeak]).render("Two.", "en")) > 0
    assert not caplog.records


def test_a_damaged_piper_voice_is_replaced_with_one_line(espeak, tmp_path, caplog):
    (tmp_path / "de.onnx").write_bytes(b"damaged")
    (tmp_path / "de.onnx.json").write_text("{}")
    voice = BestVoice([PiperVoice(lambda lang: tmp_path / f"{lang}.onnx"), espeak])
    assert len(voice.render("Drei.", "de")) > 0
    assert len(voice.render("Zwei.", "de")) > 0
    [line] = caplog.messages
    assert "pyttsx3" in line
    assert "voice-host models" in line


@pytest.mark.parametrize("name", sounds.NAMES)
def test_sounds_are_short_and_do_not_click(name):
    for game in (None, *GAMES) if name != "moo" else (None,):
        sound = sounds.sound(name, game)
        assert len(sound) / VOICE_RATE < (0.12 if name == "heard" else 1.5)
        assert 0.2 < np.abs(sound).max() < 0.6
        assert max(abs(sound[0]), abs(sound[-1])) < 0.001


@pytest.mark.parametrize("name", ["heard", "star", "penalty", "win"])
def test_each_game_has_sounds_of_its_own_and_a_plug_in_the_usual(name):
    assert len({sounds.sound(name, game).tobytes() for game in (None, *GAMES)}) == len(GAMES) + 1
    assert np.array_equal(sounds.sound(name, "pig"), sounds.sound(name))


def test_the_cow_hums_then_opens_its_mouth_and_sinks():
    def pitch_and_brightness(at):
        piece = sounds.sound("moo")[round(at * VOICE_RATE) :][:1024] * np.hanning(1024)
        power = np.abs(np.fft.rfft(piece, 4096)) ** 2
        period = 110 + np.fft.irfft(power)[110:280].argmax()
        return VOICE_RATE / period, np.average(np.fft.rfftfreq(4096, 1 / VOICE_RATE), weights=power)

    (low, shut), (high, wide), (last, _) = map(pitch_and_brightness, (0.1, 0.7, 1.22))
    assert 80 < max(low, last) < high / 1.3 < 130
    assert wide > 2 * shut
