"""Children's rolls one after another in a room whose noise never stops, as in a game.

Each is heard twice: by a listener that has heard all the rolls before it, and by one that starts
afresh, as in the other benchmarks. A difference is the fault of what the listener remembers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import typer

from benchmarks.hearing.report import show
from benchmarks.hearing.rolls import clean_rolls
from benchmarks.hearing.synthetic import pink_noise, reverberated, trimmed
from voice_host.audio.files import read
from voice_host.dialogue.expect import expectation
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import Mark, Outcome, answer_of, weightiest
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE, Samples

_LEVEL = 0.05
_BEFORE, _AFTER = RATE, 3 * RATE // 2
_ROOMS = {"quiet": (False, 35), "noisy, echoing": (True, 15)}
"""Whether it reverberates, and by how many decibels its noise is below the speech."""


def _turns(words: Sequence[Samples], reverberates: bool, decibels: float) -> Iterator[Samples]:
    random = np.random.default_rng(0)
    # It is made to be repeated: longer pink noise would have its power below hearing.
    loop = pink_noise(2 * RATE, random) * _LEVEL * 10 ** (-decibels / 20)
    ends = np.cumsum([_BEFORE + len(word) + _AFTER for word in words])
    for word, background in zip(words, np.split(np.resize(loop, ends[-1]), ends[:-1]), strict=True):
        turn = np.pad(word, (_BEFORE, _AFTER))
        if reverberates:
            turn = reverberated(turn, np.random.default_rng(0))
        yield (turn * _LEVEL / turn[_BEFORE:-_AFTER].std() + background).astype(np.float32)


def main(folder: Path) -> None:
    cases = sorted(clean_rolls(folder), key=lambda case: case.speaker)
    words = [trimmed(read(folder / case.file)) for case in cases]
    listener, expected = Listener(open_recognizer("whisper", ())), expectation("en", "dots")
    listener.expect(expected.vocabulary)
    rows = [("room", "listener", "rolls", *Mark)]
    for name, room in _ROOMS.items():
        for afresh in (True, False):
            marks = Counter()
            for case, turn in zip(cases, _turns(words, *room), strict=True):
                if afresh:
                    listener.reset()
                answers = [answer_of(heard, expected.value) for heard in listener.feed(turn)]
                marks[Outcome(case, weightiest(answers)).mark] += 1
            counts = (marks[mark] for mark in Mark)
            rows.append((name, "afresh" if afresh else "unbroken", len(cases), *counts))
    show(rows)


if __name__ == "__main__":
    typer.run(main)
