"""The children's rolls of a folder of recordings, on which several benchmarks are run."""

from pathlib import Path

from voice_host.hearing.evaluation import Case, read_cases


def is_roll(case: Case) -> bool:
    return case.group == "child" and case.expect == "dots" and bool(case.value)


def clean_rolls(folder: Path) -> list[Case]:
    """In English, and with no room added."""
    cases = filter(is_roll, read_cases(folder))
    return [case for case in cases if (case.lang, case.condition) == ("en", "clean")]
