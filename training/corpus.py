"""The real speech, rooms and noises, and which of them the network never hears."""

import csv
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator

from training import acoustics
from training.clip import Clip, trimmed
from voice_host.audio.samples import RATE, Samples
from voice_host.hearing.evaluation import read_cases

_LEVEL, _DOWN = 0.07, 15
"""The level of a player, and by how many decibels noise and talk are below it."""
_DIGITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_HELD_OUT_SPEAKERS = ("heidelberg-2", "heidelberg-8", "speechocean-0026", "speechocean-0145")
_TABLE_WORDS = """
schwarz braun lila weiß apfel ei katze maus nein adresse auch krankenwagen tier tante schlecht
backen bank strand gürtel groß knochen schüssel brot bruder aber kaufen auto stuhl kirche putzen
sauber mantel kommen husten schneiden tochter tür trinken früh essen auge familie vater finger mehl
fuß gabel obst
""".split()  # noqa: SIM905
"""The German words among the recordings in measured rooms."""
VOICES = ("antura", "fleurs", "klettres", "ktuberling", "childsplay")
"""The sources of `voices/`. Each has so few speakers that it is split by text."""
_TABLE_SPEAKERS = ("commands-27c30960", "commands-283d7a53", "commands-28497c5b")


def _one_in(count: int, name: str) -> bool:
    return zlib.crc32(name.encode()) % count == 0


def is_trained_on(speaker: str) -> bool:
    """Whether the network has heard this speaker of a `clips.csv`. Commons is split by word."""
    source = speaker.partition("-")[0]
    if speaker in _HELD_OUT_SPEAKERS:
        return False
    return source == "heidelberg" or (source == "speechocean" and not _one_in(4, speaker))


def is_held_out(clip: Clip) -> bool:
    if clip.source == "commons":
        return _one_in(12, clip.text) or (clip.lang == "de" and clip.text in _TABLE_WORDS)
    if clip.source == "commands":
        return clip.speaker in _TABLE_SPEAKERS or _one_in(6, clip.speaker)
    if clip.source in ("kerstin", *VOICES):
        return _one_in(12, clip.text.lower()) or (
            clip.lang == "de" and clip.text.lower() in _TABLE_WORDS
        )
    return not is_trained_on(clip.speaker)


def for_calibration(material: Path, clips: list[Clip]) -> list[Clip]:
    """Real speech that the network has not heard, by no speaker of the benchmarks' answers."""
    cases = (*read_cases(material / "table"), *read_cases(material / "speech"))
    measured = {case.speaker for case in cases}
    return [
        clip
        for clip in clips
        if not clip.is_synthetic and is_held_out(clip) and clip.speaker not in measured
        if not (clip.lang == "de" and clip.text in _TABLE_WORDS)
    ]


@cache
def _read(path: Path) -> Samples:
    return soundfile.read(path, dtype="float32")[0]


def _listed(folder: Path) -> Iterator[tuple[dict[str, str], Samples]]:
    with (folder / "clips.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            yield row, _read(folder / row["file"])[int(row["start"]) : int(row["end"])]


def _clips(folder: Path) -> list[Clip]:
    clips = []
    for row, samples in _listed(folder):
        source, child = row["file"].partition("-")[0], 0 < int(row.get("age") or 0) < 13
        if row["text"] and not any(map(str.isdigit, row["text"])):
            text = row["text"].replace("-", " ") if source in VOICES else row["text"]
            clips.append(Clip(trimmed(samples), row["lang"], text, source, row["speaker"], child))
    return clips


def voices(material: Path) -> list[Clip]:
    return _clips(material / "voices")


def real_speech(material: Path) -> list[Clip]:
    clips = _clips(material / "training") + voices(material)
    for case in read_cases(material / "speech"):
        if (case.group, case.expect, case.condition) == ("child", "number", "clean") or (
            (case.group, case.expect, case.condition) == ("child", "dots", "clean") and case.value
        ):
            samples = trimmed(_read(material / "speech" / case.file))
            clips.append(
                Clip(samples, "en", _DIGITS[int(case.value)], "digits", case.speaker, True)
            )
    return clips


@dataclass(frozen=True)
class Home:
    """What surrounds a voice."""

    rooms: list[Samples]
    noises: list[Samples]
    talk: list[Samples]

    def around(self, speech: Samples, condition: str, chance: Generator, before: int) -> Samples:
        """The speech after `before` samples: `dry`, at `home` with noise, or in `chatter`."""
        sound = np.pad(speech, (before, RATE + RATE // 4))
        if condition != "dry":
            sound = acoustics.convolved(sound, self.rooms[chance.integers(len(self.rooms))])
        sound = acoustics.below(sound, _LEVEL, 0)
        others = {"dry": [], "home": self.noises, "chatter": self.talk}[condition]
        if others:
            other = acoustics.stretch_of(others[chance.integers(len(others))], len(sound), chance)
            other = acoustics.convolved(other, self.rooms[chance.integers(len(self.rooms))])
            sound += acoustics.below(other, _LEVEL, _DOWN)
        return sound + acoustics.below(chance.standard_normal(len(sound), np.float32), _LEVEL, 38)


def home(material: Path, *, held_out: bool) -> Home:
    """A quarter of the rooms, noises, cries, laughs, tunes and talk is held out."""
    parts = material / "table/parts"

    def share(folder: str) -> list[Samples]:
        files = sorted((parts / folder).iterdir())
        return [_read(file) for at, file in enumerate(files) if (at % 4 == 2) == held_out]

    cries = [sound for row, sound in _listed(material / "voices") if row["kind"] == "noise"]
    cries = [
        piece
        for at, sound in enumerate(cries)
        if (at % 4 == 2) == held_out
        for piece in np.array_split(sound, max(1, len(sound) // (7 * RATE)))
    ]
    talk = [_read(file) for file in sorted(parts.glob("talk-*.ogg"))]
    talk = [t[len(t) * 3 // 4 :] if held_out else t[: len(t) * 3 // 4] for t in talk]
    return Home(share("rooms"), share("noises") + cries, talk)
