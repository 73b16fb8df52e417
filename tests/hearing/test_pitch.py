import numpy as np
import pytest

from voice_host.hearing.protocol import RATE
from voice_host.hearing.whisper.pitch import pitch, stretch
from voice_host.hearing.whisper.spectrogram import mel_power

SECONDS = np.arange(RATE // 2) / RATE


def vowel(hz):
    return sum(np.sin(2 * np.pi * hz * k * SECONDS) / k for k in range(1, 9)).astype(np.float32)


@pytest.mark.parametrize("hz", [95, 180, 260, 420])
def test_a_vowels_pitch_is_found(hz):
    assert pitch(vowel(hz)) == pytest.approx(hz, rel=0.02)


def test_only_a_high_voice_is_lowered():
    noise = np.random.default_rng(0).standard_normal(RATE // 2).astype(np.float32)
    for sound in (vowel(120), noise, 0 * noise, noise[:100]):
        assert stretch(sound) == 1
    assert 1 < stretch(vowel(225)) < stretch(vowel(300)) == stretch(vowel(420))


def test_a_stretch_moves_a_tone_down():
    tone = np.sin(2 * np.pi * 2300 * SECONDS).astype(np.float32)
    bands_of_40_hz = np.eye(201, dtype=np.float32)
    assert 40 * mel_power(tone, bands_of_40_hz, 1.15).sum(axis=1).argmax() == 2000
