"""The languages in which the listening test found Vosk better than our own recognizer."""

import contextlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from voice_host import paths
from voice_host.errors import HostError
from voice_host.files import write_atomically
from voice_host.hearing.evaluation import Mark, Outcome

_FEWEST_ANSWERS, _LEAD = 10, 2
"""A lead of one clip is chance."""


def _file() -> Path:
    return paths.home() / "vosk-is-better.txt"


def for_vosk() -> set[str]:
    with contextlib.suppress(OSError):
        return set(_file().read_text("ascii", "replace").split())
    return set()


def _is_better(vosk: Sequence[Outcome], ours: Sequence[Outcome]) -> bool:
    def lead(mark: Mark) -> int:
        return sum(each.mark is mark for each in vosk) - sum(each.mark is mark for each in ours)

    answers = sum(bool(each.case.value) for each in vosk)
    return answers >= _FEWEST_ANSWERS and lead(Mark.RIGHT) >= _LEAD and lead(Mark.WRONG) <= 0


def note(vosk: Iterable[Outcome], ours: Iterable[Outcome]) -> dict[str, bool]:
    """Remember, for each language that both have heard, whether Vosk did better."""
    both, found = ([*vosk], [*ours]), {}
    for lang in sorted({each.case.lang for each in both[0]}):
        found[lang] = _is_better(*([o for o in each if o.case.lang == lang] for each in both))
    better = (for_vosk() - found.keys()) | {lang for lang in found if found[lang]}
    try:
        if better != for_vosk():
            paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(_file(), " ".join(sorted(better)))
    except OSError as error:
        raise HostError(f"Cannot write {_file()}: {error.strerror}. Make room there.") from error
    return found
