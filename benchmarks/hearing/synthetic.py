"""Synthetic speakers. Those of `speakers` were not used in training."""

import zlib
from functools import cache

import numpy as np
import platformdirs

from training.synthesis import piper_voice
from voice_host.audio.samples import VOICE_RATE, resample
from voice_host.hearing.protocol import RATE, Samples
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.piper import PiperVoice

CACHE = platformdirs.user_cache_path("voice-host-benchmarks")

_PIPER = {
    "cori": "en/en_GB/cori/high",
    "john": "en/en_US/john/medium",
    "ljspeech": "en/en_US/ljspeech/medium",
}
_ESPEAK = {
    "espeak": ("", 50),
    "espeak-m3": ("m3", 40),
    "espeak-f2": ("f2", 55),
    "espeak-f3": ("f3", 70),
}
ALL = (*_PIPER, *_ESPEAK)


def speakers(lang: str) -> list[str]:
    """Piper speaks English only, so the figures do not depend on the voices installed."""
    return [*_ESPEAK, *(["cori"] if lang == "en" else [])]


def speaks(speaker: str, lang: str) -> bool:
    return speaker in _ESPEAK or (speaker in _PIPER and lang == "en")


@cache
def _voice(speaker: str) -> EspeakVoice | PiperVoice:
    return (
        PiperVoice(lambda _: piper_voice(_PIPER[speaker]))
        if speaker in _PIPER
        else EspeakVoice(*_ESPEAK[speaker])
    )


def speak(text: str, lang: str, speaker: str, speed: float = 1.0) -> Samples:
    """The text between half seconds of quiet. It is kept on disk: Piper never repeats itself."""
    seed = zlib.crc32(f"{text} {lang} {speaker} {speed}".encode())
    path = CACHE / f"{speaker}-{lang}-{seed:08x}.npy"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        np.save(path, resample(_voice(speaker).render(text, lang, speed), VOICE_RATE, RATE))
    speech, random = np.pad(np.load(path), RATE // 2), np.random.default_rng(seed)
    speech = speech + random.choice([0, 1e-4, 1e-3]) * random.standard_normal(len(speech))
    return (0.5 * speech / np.abs(speech).max()).astype(np.float32)
