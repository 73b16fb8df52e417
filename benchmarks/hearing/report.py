"""The tables that the accuracy benchmarks print, as Markdown."""

from collections.abc import Callable, Iterable, Sequence

from benchmarks.hearing.rolls import is_roll
from voice_host.hearing.evaluation import Case, Mark, Outcome

_Pick = Callable[[Case], bool]


def _talk(case: Case) -> bool:
    return case.group == "talk"


_GOALS: list[tuple[str, _Pick, set[Mark], str]] = [
    ("Children's rolls accepted rightly", is_roll, {Mark.RIGHT}, "≥ 90%, 85%"),
    ("… or asked about with the right value", is_roll, {Mark.RIGHT, Mark.ASKED}, "≥ 96%, 93%"),
    (
        "English adults' answers accepted rightly",
        lambda case: case.lang == "en" and case.group == "adult" and bool(case.value),
        {Mark.RIGHT},
        "≥ 90% clean",
    ),
    (
        "German and Hungarian answers accepted or asked rightly",
        lambda case: case.lang != "en" and bool(case.value),
        {Mark.RIGHT, Mark.ASKED},
        "≥ 95%, 85%",
    ),
    ("Answers accepted wrongly", lambda case: bool(case.value), {Mark.WRONG}, "≤ 1%, 2%"),
    ("Talk accepted or objected to", _talk, {Mark.WRONG}, "≤ 0.5%, 1%"),
    ("Talk that draws a question", _talk, {Mark.ASKED}, "≤ 5%, 5%"),
    (
        "A number above three taken for a roll",
        lambda case: not case.value and not _talk(case),
        {Mark.WRONG},
        "≤ 2%, 4%",
    ),
]


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.1%})" if total else "-"


def show(rows: Iterable[Sequence[object]]) -> None:
    for index, row in enumerate(rows):
        print(f"| {' | '.join(map(str, row))} |")
        if index == 0:
            print("|---" * len(row) + "|")
    print(flush=True)


def goals(outcomes: Sequence[Outcome]) -> list[Sequence[str]]:
    conditions = sorted({outcome.case.condition for outcome in outcomes})
    rows: list[Sequence[str]] = [("", *conditions, "goal")]
    for title, pick, marks, goal in _GOALS:
        cells = []
        for condition in conditions:
            picked = [o for o in outcomes if o.case.condition == condition and pick(o.case)]
            cells.append(share(sum(o.mark in marks for o in picked), len(picked)))
        rows.append((title, *cells, goal))
    return rows
