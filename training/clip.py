"""A piece of transcribed speech."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import numpy as np

from voice_host.audio.samples import RATE, Samples
from voice_host.hearing.phonemes.pronunciation import accent, folded
from voice_host.wordgraph import words

_STEP = RATE // 100
_AFTER = RATE // 5


@dataclass
class Clip:
    samples: Samples
    lang: str
    text: str
    source: str
    speaker: str
    is_child: bool = False
    times: np.ndarray | None = None
    """The sample at which each of `phonemes` is heard, once a network has aligned them."""

    @property
    def is_sentence(self) -> bool:
        return not self.is_synthetic and len(self.spoken_words) > 2

    @property
    def is_synthetic(self) -> bool:
        return self.source in ("piper", "espeak")

    @cached_property
    def spoken_words(self) -> list[str]:
        return [accent(self.lang).usual(word)[0] for word in words(self.text)]

    @cached_property
    def phonemes(self) -> str:
        return folded("".join(self.spoken_words))

    @cached_property
    def lulls(self) -> np.ndarray:
        """The samples at which a listener may look: a vowel has been, and has faded."""
        vowels = np.convolve(np.pad(self.samples, (0, _AFTER)), np.ones(7), "same")
        power = (vowels[: len(vowels) // _STEP * _STEP].reshape(-1, _STEP) ** 2).mean(axis=1)
        loud = power > power.max() / 10
        faded = (np.convolve(loud, np.ones(6))[: len(loud)] == 0) & (np.cumsum(loud) > 0)
        return (np.flatnonzero(faded) + 1) * _STEP


def trimmed(samples: Samples) -> Samples:
    """Without the quiet before and after the speech, but for a soft beginning and end."""
    power = (samples[: len(samples) // _STEP * _STEP].reshape(-1, _STEP) ** 2).mean(axis=1)
    power = np.convolve(power, np.ones(3) / 3, "same")
    least = np.clip(8 * np.percentile(power, 5), power.max() * 3e-4, power.max() * 5e-3)
    loud = np.flatnonzero(power >= least)
    return samples[max(0, loud[0] - 4) * _STEP : (loud[-1] + 6) * _STEP]


def _quietest(samples: Samples, start: int, end: int) -> int:
    start, end = max(start, 0), min(max(end, start + _STEP), len(samples))
    steps = samples[start : start + (end - start) // _STEP * _STEP].reshape(-1, _STEP)
    if not len(steps):
        return start
    return start + _STEP * int((steps**2).sum(axis=1).argmin()) + _STEP // 2


def excerpt(clip: Clip, chance: np.random.Generator) -> Clip:
    """A few words out of an aligned sentence."""
    said = clip.spoken_words
    ends = [0, *(len(folded(so_far)) for so_far in accumulate(said))]
    first = chance.integers(len(said))
    last = min(len(said), first + chance.choice((1, 1, 2, 3, 4)))
    if ends[last] - ends[first] < 3:
        first, last = max(0, first - 1), min(len(said), last + 1)

    def border(word: int) -> int:
        if ends[word] in (0, len(clip.times)):
            return len(clip.samples) if ends[word] else 0
        before, after = clip.times[ends[word] - 1 : ends[word] + 1]
        return _quietest(clip.samples, max(before + 2 * _STEP, after - 14 * _STEP), after - _STEP)

    cut = clip.samples[border(first) : border(last)]
    if len(cut) < RATE // 5:
        return clip
    ramp = np.minimum(np.minimum(np.arange(len(cut)), np.arange(len(cut))[::-1]) / _STEP, 1)
    text = " ".join(words(clip.text)[first:last])
    return replace(clip, samples=(cut * ramp).astype(np.float32), text=text, times=None)
