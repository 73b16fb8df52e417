"""Held-out voices in held-out rooms, noise and talk, and through bad microphones.

The mixtures of `accuracy` share their rooms and noises with the training. These do not.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import typer

from benchmarks.hearing.report import by_condition, show
from benchmarks.hearing.rolls import is_roll
from training import acoustics, corpus
from training.clip import trimmed
from voice_host.audio.files import read
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import Case, Outcome, hear_recording, read_cases
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE, Samples
from voice_host.session.expect import expectation


def held_out_words(material: Path) -> list[tuple[Case, Samples]]:
    """The dry answers and short words, with the children's rolls and the Hungarian."""
    table = [("table", case) for case in read_cases(material / "table") if case.condition == "dry"]
    speech = [
        ("speech", case)
        for case in read_cases(material / "speech")
        if case.condition == "clean" and (is_roll(case) or (case.lang != "en" and case.value))
    ]
    return [
        (case, trimmed(read(material / folder / case.file)))
        for folder, case in table + speech
        if not corpus.is_trained_on(case.speaker)
    ]


def mixtures(material: Path, rounds: int) -> Iterator[tuple[Case, Samples]]:
    home, chance = corpus.home(material, held_out=True), np.random.default_rng(0)
    for case, word in held_out_words(material):
        for _ in range(rounds):
            yield replace(case, condition="chatter"), home.around(word, "chatter", chance, 5 * RATE)
            sound = home.around(word, "home", chance, RATE)
            yield replace(case, condition="home"), sound
            for name, microphone in acoustics.MICROPHONES.items():
                yield replace(case, condition=f"home, {name}"), microphone(sound)


def main(material: Path, rounds: int = 2, recognizer: str = "whisper") -> None:
    listener, expected = Listener(open_recognizer(recognizer, ("en", "de"))), cache(expectation)
    outcomes = [
        Outcome(case, hear_recording(listener, [sound], expected(case.lang, case.expect)))
        for case, sound in mixtures(material, rounds)
    ]
    show(by_condition(outcomes))


if __name__ == "__main__":
    typer.run(main)
