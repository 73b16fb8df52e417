"""The children's rolls of a folder of recordings, on which several benchmarks are run."""

from pathlib import Path

from training.corpus import is_trained_on
from voice_host.hearing.evaluation import Case, read_cases


def is_roll(case: Case) -> bool:
    return case.group == "child" and case.expect == "dots" and bool(case.value)


def clean_rolls(folder: Path) -> list[Case]:
    """In English, with no room added, by children whom the network has not heard."""
    cases = (c for c in read_cases(folder) if is_roll(c) and not is_trained_on(c.speaker))
    return [case for case in cases if (case.lang, case.condition) == ("en", "clean")]
