"""Rooms, noises and bad microphones, for training and for the benchmarks."""

import numpy as np
import soxr
from numpy.random import Generator

from voice_host.audio.samples import RATE, Samples


def convolved(samples: Samples, response: Samples) -> Samples:
    """As long as `samples`."""
    response = response[: len(samples)]
    size = -(-(len(samples) + len(response)) // 4096) * 4096
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)
    return wet[: len(samples)].astype(np.float32)


def sped(samples: Samples, speed: float) -> Samples:
    """Quicker and higher by one factor, as a smaller speaker's voice is."""
    return soxr.resample(samples, round(RATE * speed), RATE, "LQ")


def coloured(samples: Samples, decibels: np.ndarray) -> Samples:
    """With these gains at even steps of the square root of the frequency."""
    size = -(-len(samples) // 4096) * 4096
    places = np.sqrt(np.linspace(0, 1, size // 2 + 1))
    gains = 10 ** (np.interp(places, np.linspace(0, 1, len(decibels)), decibels) / 20)
    spectrum = np.fft.rfft(samples, size) * gains.astype(np.float32)
    return np.fft.irfft(spectrum, size)[: len(samples)].astype(np.float32)


def invented_room(chance: Generator) -> Samples:
    """A direct sound, a few reflections, and a tail whose high notes fade first."""
    seconds, ring = np.arange(int(0.7 * RATE)) / RATE, chance.uniform(0.2, 0.95)
    tail = np.zeros(len(seconds))
    for gains, share in (((0, 0, -30, -60), 1.0), ((-60, -30, 0, 0), chance.uniform(0.5, 1))):
        noise = coloured(chance.standard_normal(len(seconds)), np.array(gains))
        tail += noise * 10 ** (-3 * seconds / (ring * share))
    tail[: chance.integers(30, 200)] = 0
    tail[chance.integers(30, 600, 8)] += chance.normal(0, 4 * tail[:800].std(), 8)
    tail *= 10 ** (chance.uniform(-8, 12) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def stretch_of(source: Samples, length: int, chance: Generator) -> Samples:
    """From a random place. A shorter source lies somewhere in silence."""
    if len(source) >= length:
        start = chance.integers(len(source) - length + 1)
        return source[start : start + length]
    before = chance.integers(length - len(source) + 1)
    return np.pad(source, (before, length - len(source) - before))


def loudness(samples: Samples) -> float:
    """The root mean square while there is sound: within 25 dB of the loudest 32 ms."""
    power = (samples[: len(samples) // 512 * 512].reshape(-1, 512) ** 2).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 316].mean())) + 1e-9


def below(sound: Samples, level: float, decibels: float) -> Samples:
    return sound * np.float32(level * 10 ** (-decibels / 20) / loudness(sound))


def clipped(samples: Samples, decibels: float = 14.0) -> Samples:
    """Driven this far past full scale."""
    return np.clip(samples * (10 ** (decibels / 20) / (np.abs(samples).max() + 1e-9)), -1, 1)


def gated(samples: Samples, late: float = 0.08) -> Samples:
    """Through a noise gate that opens `late` seconds after a sound is within 20 dB of the peak."""
    step = RATE // 100
    power = (np.pad(samples, (0, -len(samples) % step)).reshape(-1, step) ** 2).mean(axis=1)
    held = np.convolve(power > power.max() / 100, np.ones(20))[: len(power)] > 0
    delay = round(late * 100) + 1
    is_open = np.convolve(held, np.ones(delay))[: len(held)] == delay
    return samples * np.repeat(is_open, step)[: len(samples)]


def narrowed(samples: Samples) -> Samples:
    """Through a headset that samples at 8 kHz."""
    narrow = soxr.resample(soxr.resample(samples, RATE, 8000), 8000, RATE)
    return np.pad(narrow, (0, 2))[: len(samples)]


def faint(samples: Samples, dbfs: float = -50.0) -> Samples:
    """At this level, in 16 bits."""
    return (np.round(below(samples, 1.0, -dbfs) * 32768) / 32768).astype(np.float32)


MICROPHONES = {"clipping": clipped, "noise gate": gated, "-50 dBFS": faint, "8 kHz": narrowed}
