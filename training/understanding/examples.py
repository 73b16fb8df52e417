"""The scenes, and the sentences that were written from them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
_CALIBRATING = "e"
"""A third of this writer's sentences are not trained on."""
_HEADING = re.compile(r"\[([\w-]+) ([\w,-]+)\]")


class Example(NamedTuple):
    lang: str
    topic: str
    games: tuple[str, ...]
    text: str
    values: dict[str, str]


def topics() -> dict[str, dict]:
    """Each topic's kind, and the games in which it comes up."""
    found: dict[str, dict] = {}
    for line in (FOLDER / "scenes.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            kind = line[3:]
        elif heading := _HEADING.match(line):
            games = found.setdefault(heading[1], {"kind": kind, "games": []})["games"]
            games += [game for game in heading[2].split(",") if game not in games]
    return found


def read(path: Path, lang: str) -> Iterator[Example]:
    known, heading = topics(), None
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("["):
            heading = _HEADING.match(line)
        elif line and not line.startswith("#"):
            if heading is None or heading[1] not in known:
                raise ValueError(f"{path}, line {number}: put it under a heading of scenes.txt")
            text, _, values = line.partition(" | ")
            pairs = dict(pair.split("=") for pair in values.split())
            yield Example(lang, heading[1], tuple(heading[2].split(",")), text, pairs)


def for_training() -> tuple[list[Example], list[Example]]:
    """Those to train on, and those that calibrate the confidence."""
    trained, held_out = [], []
    for path in sorted(FOLDER.glob("examples/*/*.txt")):
        for at, example in enumerate(read(path, path.parent.name)):
            (held_out if path.stem == _CALIBRATING and at % 3 == 0 else trained).append(example)
    return trained, held_out
