"""Synthetic speakers, and a simulated room."""

import zlib
from functools import cache

import numpy as np
import platformdirs

from voice_host.audio.samples import VOICE_RATE, resample
from voice_host.hearing.protocol import RATE, Samples
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.piper import PiperVoice

CACHE = platformdirs.user_cache_path("voice-host-benchmarks")

_ESPEAK = {
    "espeak": ("", 50),
    "espeak-m3": ("m3", 40),
    "espeak-f2": ("f2", 55),
    "espeak-f3": ("f3", 70),
}


def speakers(lang: str) -> list[str]:
    """Piper speaks English only, so the figures do not depend on the voices installed."""
    return [*_ESPEAK, *(["piper"] if lang == "en" else [])]


@cache
def _voice(speaker: str) -> EspeakVoice | PiperVoice:
    return PiperVoice() if speaker == "piper" else EspeakVoice(*_ESPEAK[speaker])


def speak(
    text: str, lang: str, speaker: str, condition: str = "clean", speed: float = 1.0
) -> Samples:
    """The text between half seconds of quiet. It is kept on disk: Piper never repeats itself."""
    seed = zlib.crc32(f"{text} {lang} {speaker} {speed}".encode())
    path = CACHE / f"{speaker}-{lang}-{seed:08x}.npy"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        np.save(path, resample(_voice(speaker).render(text, lang, speed), VOICE_RATE, RATE))
    speech, random = np.pad(np.load(path), RATE // 2), np.random.default_rng(seed)
    if condition == "room":
        speech = _in_room(speech, random)
    else:
        speech = speech + random.choice([0, 1e-4, 1e-3]) * random.standard_normal(len(speech))
    return (0.5 * speech / np.abs(speech).max()).astype(np.float32)


def _in_room(speech: Samples, random: np.random.Generator) -> Samples:
    """Reverberation, and pink noise 15 dB down."""
    wet = reverberated(speech, random)
    noise = pink_noise(len(speech), random)
    return wet + noise * wet[RATE // 2 : -RATE // 2].std() * 10 ** (-15 / 20)


def reverberated(speech: Samples, random: np.random.Generator) -> Samples:
    """With 0.4 s of reverberation as strong as the direct sound. It must end in that much quiet."""
    seconds = np.arange(int(0.4 * RATE)) / RATE
    response = random.standard_normal(len(seconds)) * 10 ** (-3 * seconds / 0.4)
    response /= np.linalg.norm(response)
    response[0] += 1
    size = len(speech)
    return np.fft.irfft(np.fft.rfft(speech) * np.fft.rfft(response, size), size)


def pink_noise(size: int, random: np.random.Generator) -> Samples:
    """At a power of one."""
    white = np.fft.rfft(random.standard_normal(size))
    pink = np.fft.irfft(white / np.sqrt(np.arange(len(white)) + 1), size)
    return pink / pink.std()


def trimmed(clip: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(clip) > np.abs(clip).max() / 100)
    return clip[loud[0] : loud[-1]]
