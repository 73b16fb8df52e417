"""Right, asked, missed and wrong on a folder with a `clips.csv`, just as `hear` would judge it."""

from pathlib import Path

import typer

from benchmarks.hearing.report import goals, show
from voice_host.audio.files import read
from voice_host.dialogue.expect import expectation
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import evaluate, read_cases, table
from voice_host.hearing.listener import Listener


def main(folder: Path, recognizer: str = "whisper") -> None:
    cases = read_cases(folder)
    listener = Listener(open_recognizer(recognizer, {case.lang for case in cases}))
    outcomes = list(evaluate(cases, listener, expectation, lambda file: read(folder / file)))
    show(table(outcomes))
    show(goals(outcomes))


if __name__ == "__main__":
    typer.run(main)
