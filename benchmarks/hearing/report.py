"""The tables that the accuracy benchmarks print, as Markdown."""

from collections.abc import Callable, Iterable, Sequence

from benchmarks.hearing.rolls import is_roll
from voice_host.hearing.evaluation import Case, Mark, Outcome


def _answer(case: Case) -> bool:
    return bool(case.value)


def _talk(case: Case) -> bool:
    return case.group == "talk"


def _in(*langs: str) -> Callable[[Case], bool]:
    return lambda case: case.lang in langs and bool(case.value)


_ROWS: list[tuple[str, Callable[[Case], bool], set[Mark]]] = [
    ("Answers accepted rightly", _answer, {Mark.RIGHT}),
    ("… or asked about rightly", _answer, {Mark.RIGHT, Mark.ASKED}),
    ("… accepted wrongly", _answer, {Mark.WRONG}),
    ("Children's rolls accepted rightly", is_roll, {Mark.RIGHT}),
    ("German and Hungarian accepted rightly", _in("de", "hu"), {Mark.RIGHT}),
    ("… Hungarian alone", _in("hu"), {Mark.RIGHT}),
    ("Other words and talk acted on", _talk, {Mark.WRONG}),
    ("… asked about", _talk, {Mark.ASKED}),
    ("A higher number taken for a roll", lambda c: not c.value and not _talk(c), {Mark.WRONG}),
]


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.0%})" if total else "-"


def show(rows: Iterable[Sequence[object]]) -> None:
    for index, row in enumerate(rows):
        print(f"| {' | '.join(map(str, row))} |")
        if index == 0:
            print("|---" * len(row) + "|")
    print(flush=True)


def by_condition(outcomes: Sequence[Outcome]) -> list[Sequence[str]]:
    conditions = list(dict.fromkeys(outcome.case.condition for outcome in outcomes))
    rows: list[Sequence[str]] = [("", *conditions)]
    for title, pick, marks in _ROWS:
        cells = []
        for condition in conditions:
            picked = [o for o in outcomes if o.case.condition == condition and pick(o.case)]
            cells.append(share(sum(o.mark in marks for o in picked), len(picked)))
        rows.append((title, *cells))
    return rows
