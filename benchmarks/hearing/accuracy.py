"""Right, asked, missed and wrong on a folder with a `clips.csv`, just as `hear` would judge it.

Speakers whom the network was trained on are left out, unless `--all-speakers` is given.
"""

from pathlib import Path

import typer

from benchmarks.hearing.report import by_condition, show
from training.corpus import is_trained_on
from voice_host.audio.files import read
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import evaluate, read_cases, table
from voice_host.hearing.listener import Listener
from voice_host.session.expect import expectation


def main(folder: Path, recognizer: str = "whisper", all_speakers: bool = False) -> None:
    cases = [case for case in read_cases(folder) if all_speakers or not is_trained_on(case.speaker)]
    listener = Listener(open_recognizer(recognizer, {case.lang for case in cases}))
    outcomes = list(evaluate(cases, listener, expectation, lambda file: read(folder / file)))
    show(table(outcomes))
    show(by_condition(outcomes))


if __name__ == "__main__":
    typer.run(main)
