"""An endless, seeded stream of new mixtures. Only the nearest speaker is labelled."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from training import acoustics
from training.clip import Clip, excerpt
from training.corpus import Home
from voice_host.audio.samples import RATE, Samples
from voice_host.hearing.phonemes.features import features
from voice_host.hearing.phonemes.pronunciation import folded
from voice_host.hearing.whisper.spectrogram import HOP, mel_filters, mel_power

COLUMNS = 3840
"""Of 10 ms, in every batch. The windows of a batch are equally long."""
_WINDOWS = (64, 80, 96, 120, 160, 192, 240, 320, 384)
_SHARES = {
    "speechocean": 13,
    "digits": 6,
    "commons-de": 9,
    "commons": 7,
    "kerstin": 3,
    "heidelberg": 3,
    "commands": 4,
    "antura-hu": 11,
    "antura-hu-sentences": 10,
    "fleurs-hu": 4,
    "klettres-hu": 3,
    "antura-de": 3,
    "antura-de-sentences": 3,
    "fleurs-de": 1,
    "klettres-de": 0.5,
    "ktuberling-de": 1,
    "childsplay-de": 1,
    "piper": 8,
    "espeak": 6,
    "nothing": 4,
}

Example = tuple[np.ndarray, str, bool | None]
"""A spectrogram, its phonemes, and whether the speaker has finished, where that is known."""
Batch = tuple[np.ndarray, list[str], list[bool | None]]


def _group(clip: Clip) -> str:
    if clip.source == "antura" and clip.is_sentence:
        return f"antura-{clip.lang}-sentences"
    own = f"{clip.source}-{clip.lang}"
    return own if own in _SHARES else clip.source


class Mixer:
    def __init__(self, clips: list[Clip], home: Home, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self._home, self._clips = home, clips
        self._groups, self._speakers = defaultdict(list), defaultdict(list)
        for clip in clips:
            self._groups[_group(clip)].append(clip)
            self._speakers[clip.speaker, clip.lang].append(clip)
        self._rooms = [acoustics.invented_room(self._chance) for _ in range(300)]

    def __iter__(self) -> Iterator[Batch]:
        waiting = defaultdict(list)
        while True:
            if made := self._example():
                columns = made[0].shape[1]
                waiting[columns].append(made)
                if len(waiting[columns]) * columns == COLUMNS:
                    spectrograms, labels, endings = zip(*waiting.pop(columns), strict=True)
                    yield np.stack(spectrograms), list(labels), list(endings)

    def _maybe(self, share: float) -> bool:
        return self._chance.random() < share

    def _pick(self, things: list):
        return things[self._chance.integers(len(things))]

    def _example(self) -> Example | None:
        chance, groups = self._chance, [*self._groups, "nothing"]
        shares = np.array([_SHARES[group] for group in groups])
        group = chance.choice(groups, p=shares / shares.sum())
        if group == "nothing":
            noise = acoustics.sped(self._pick(self._home.noises), chance.uniform(0.7, 1.3))
            sound = acoustics.stretch_of(noise, HOP * self._pick(_WINDOWS[:6]), chance)
            return self._shown(self._surrounded(self._in_room(sound), talk=False), 1.0), "", None
        clip = self._pick(self._groups[group])
        if clip.is_child or self._maybe(0.65):
            speed = chance.uniform(0.9, 1.12)
        else:
            speed = chance.uniform(1.1, 1.4)
        # The window is stretched afterwards, so that a higher voice need not be a quicker one.
        slower = speed * np.exp(chance.uniform(-0.22, 0.28)) if self._maybe(0.7) else 1.0
        if clip.is_sentence and self._maybe(0.25):
            sound, phonemes = self._within_sentence(clip, speed, slower)
            return self._shown(self._surrounded(sound), slower), phonemes, None
        if len(clip.lulls) and self._maybe(0.45 if clip.is_sentence else 0.7):
            speech, phonemes, finished = self._until_a_lull(clip)
        else:
            (speech, phonemes), finished = self._phrase(clip), None
            speech = np.pad(speech, (0, int(RATE * chance.uniform(0.05, 0.4))))
        speech = acoustics.sped(speech, speed)
        least = len(speech) * slower + RATE * chance.uniform(0.08, 0.35)
        columns = next((each for each in _WINDOWS if each * HOP >= least), None)
        if columns is None:
            return None
        sound = self._in_room(np.pad(speech, (self._length(columns, slower) - len(speech), 0)))
        return self._shown(self._surrounded(sound), slower), phonemes, finished

    def _until_a_lull(self, clip: Clip) -> tuple[Samples, str, bool]:
        """A clip as far as the listener has it when it first looks, and whether that is all."""
        within = clip.lulls[clip.lulls < min(clip.times[-1], 1.5 * RATE)]
        after = clip.lulls[clip.lulls > clip.times[-1]]
        early = len(within) and (len(clip.samples) > 2.2 * RATE or self._maybe(0.45))
        end = self._pick(within if early else after if len(after) else clip.lulls)
        heard = int((clip.times < end).sum())
        speech = np.pad(clip.samples, (0, RATE))[:end]
        return speech, clip.phonemes[:heard], heard == len(clip.phonemes)

    @staticmethod
    def _length(columns: int, slower: float) -> int:
        return round(columns / slower) * HOP

    def _phrase(self, clip: Clip) -> tuple[Samples, str]:
        """A whole clip, some words out of a sentence, or two clips with a pause."""
        if clip.is_sentence:
            if len(clip.samples) > 3 * RATE or self._maybe(0.7):
                clip = excerpt(clip, self._chance)
            return clip.samples, clip.phonemes
        if clip.source == "espeak" or not self._maybe(0.2):
            return clip.samples, clip.phonemes
        other = self._pick(self._speakers[clip.speaker, clip.lang])
        level = acoustics.loudness(clip.samples)
        second = acoustics.below(other.samples, level, self._chance.uniform(-5, 5))
        pause = np.zeros(int(RATE * self._chance.uniform(0, 0.85) ** 2), np.float32)
        return np.concatenate([clip.samples, pause, second]), folded(clip.phonemes + other.phonemes)

    def _within_sentence(self, clip: Clip, speed: float, slower: float) -> tuple[Samples, str]:
        """Without these, the network would take all speech at a window's edge for background."""
        margin = RATE // 2
        length = self._length(self._pick(_WINDOWS[2:6]), slower)
        speech = np.pad(acoustics.sped(clip.samples, speed), (margin, margin))
        speech = np.pad(speech, (0, max(0, length - len(speech))))
        start = self._chance.integers(len(speech) - length + 1)
        times = clip.times / speed + margin - start
        inside = (p for p, at in zip(clip.phonemes, times, strict=True) if 0 <= at < length)
        ringing = speech[max(0, start - margin) : start + length]
        return self._in_room(ringing)[-length:], "".join(inside)

    def _in_room(self, sound: Samples, dry: float = 0.22) -> Samples:
        if self._maybe(dry):
            return sound
        if self._maybe(0.45):
            return acoustics.convolved(sound, self._pick(self._rooms))
        room = acoustics.sped(self._pick(self._home.rooms), self._chance.uniform(0.8, 1.25))
        return acoustics.convolved(sound, room)

    def _talk(self, length: int) -> Samples:
        if self._maybe(0.5):
            source = self._pick(self._home.talk)
        else:
            source = np.concatenate([self._pick(self._clips).samples[: 4 * RATE] for _ in range(4)])
        talk = acoustics.stretch_of(source, round(1.3 * length), self._chance)
        talk = acoustics.sped(talk, self._chance.uniform(0.88, 1.25))
        return self._in_room(talk, dry=0.1)[-length:]

    def _surrounded(self, sound: Samples, talk: bool = True) -> Samples:
        chance, level, length = self._chance, acoustics.loudness(sound), len(sound)
        if talk and self._maybe(0.42):
            down = chance.triangular(8, 13, 28)
            sound = sound + acoustics.below(self._talk(length), level, down)
        if self._maybe(0.45):
            noise = acoustics.stretch_of(self._pick(self._home.noises), 2 * length, chance)
            noise = acoustics.sped(noise, chance.uniform(0.75, 1.3))[:length]
            down = chance.triangular(2, 13, 26)
            sound = sound + acoustics.below(self._in_room(noise, dry=0.5), level, down)
        if self._maybe(0.9):
            tilt = np.linspace(0, chance.uniform(-35, 5), 5) + chance.normal(0, 4, 5)
            hiss = acoustics.coloured(chance.standard_normal(length, np.float32), tilt)
            sound = sound + acoustics.below(hiss, level, chance.uniform(10, 55))
        if self._maybe(0.06):
            sound = acoustics.clipped(sound, chance.uniform(4, 22))
        if self._maybe(0.05):
            sound = acoustics.gated(sound, chance.uniform(0.03, 0.1))
        if self._maybe(0.08):
            sound = acoustics.narrowed(sound)
        if self._maybe(0.04):
            sound = acoustics.faint(sound, chance.uniform(-65, -45))
        return sound.astype(np.float32)

    def _shown(self, sound: Samples, slower: float) -> np.ndarray:
        chance = self._chance
        power = mel_power(sound, mel_filters(), np.exp(chance.uniform(-0.08, 0.08)))
        columns = min(_WINDOWS, key=lambda each: abs(each - power.shape[1] * slower))
        places = np.linspace(0, power.shape[1] - 1, columns)
        power = power[:, np.round(places).astype(int)]
        if self._maybe(0.6):
            gains = np.interp(np.arange(80), np.linspace(0, 79, 7), chance.normal(0, 4, 7))
            power = power * 10 ** (gains[:, None] / 10)
        shown = features(power) + chance.uniform(-0.08, 0.08)
        if self._maybe(0.3):
            band = chance.integers(74)
            shown[band : band + chance.integers(2, 9)] = shown.mean()
        return shown.astype(np.float32)
