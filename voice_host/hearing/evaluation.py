"""Scores a recognizer on a folder of labelled recordings, listed in its `clips.csv`."""

import csv
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from voice_host.errors import HostError
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import Samples
from voice_host.phrases import Heard, Role, Verdict, Vocabulary

_WEIGHT = (Verdict.IGNORE, Verdict.ASK, Verdict.REFUSE, Verdict.ACCEPT)
_SAME_SPEAKER = 8.0
"""Decibels."""


class Expectation(Protocol):
    """A kind of question, as a game would ask it."""

    @property
    def vocabulary(self) -> Vocabulary: ...

    def value(self, meaning: str) -> str | None: ...

    def weighed(self, utterances: Iterable[Heard]) -> Iterable[Heard]:
        """With the verdicts that their transcripts lead to."""


@dataclass(frozen=True)
class Answer:
    """What a game would have made of a recording."""

    verdict: Verdict
    value: str | None
    ms: float


def answer_of(heard: Heard, value: Callable[[str], str | None]) -> Answer:
    if heard.phrase is None:
        return Answer(Verdict.IGNORE, None, heard.ms)
    refused = heard.verdict is Verdict.ACCEPT and heard.phrase.role is Role.ILLEGAL
    verdict = Verdict.REFUSE if refused else heard.verdict
    return Answer(verdict, value(heard.phrase.meaning), heard.ms)


def weightiest(answers: Iterable[Answer]) -> Answer:
    """The first of those with the most effect on a game."""
    nothing = Answer(Verdict.IGNORE, None, 0.0)
    return max(answers, key=lambda answer: _WEIGHT.index(answer.verdict), default=nothing)


def _utterances(listener: Listener, blocks: Iterable[Samples], asked: Expectation) -> list[Heard]:
    listener.reset()
    listener.expect(asked.vocabulary)
    return [each for block in blocks for each in listener.feed(block)] + listener.flush()


def hear_recording(
    listener: Listener, blocks: Iterable[Samples], expectation: Expectation
) -> Answer:
    heard = expectation.weighed(_utterances(listener, blocks, expectation))
    return weightiest(answer_of(each, expectation.value) for each in heard)


def hear_sentence(
    listener: Listener, blocks: Iterable[Samples], expectation: Expectation
) -> Answer:
    """What the nearest speaker said. A short answer has no transcript, but its phrase."""
    said = [
        (each, words.text)
        for each in _utterances(listener, blocks, expectation)
        if (words := each.transcript or (each.verdict is Verdict.ACCEPT and each.phrase))
    ]
    nearest = max((each.level for each, _ in said), default=0.0) - _SAME_SPEAKER
    own = [(each.ms, text) for each, text in said if each.level > nearest]
    text = " ".join(text for _, text in own) or None
    return Answer(Verdict.ACCEPT if text else Verdict.IGNORE, text, sum(ms for ms, _ in own))


@dataclass(frozen=True)
class Case:
    """One row of `clips.csv`. An empty `value` means that the clip must not become an answer."""

    file: str
    lang: str
    expect: str
    value: str
    group: str
    condition: str
    speaker: str = ""


class Mark(StrEnum):
    RIGHT = "right"
    """Accepted with its value; or, having none, ignored or objected to."""
    ASKED = "asked"
    """Asked about with its value; or, having none, asked about at all."""
    MISSED = "missed"
    """An answer that was ignored, objected to, or asked about with another value."""
    WRONG = "wrong"
    """Accepted as something that it is not."""


@dataclass(frozen=True)
class Outcome:
    case: Case
    answer: Answer

    @property
    def mark(self) -> Mark:
        case, verdict = self.case, self.answer.verdict
        matches = self.answer.value == case.value
        if verdict is Verdict.ACCEPT:
            return Mark.RIGHT if matches else Mark.WRONG
        if case.value:
            return Mark.ASKED if verdict is Verdict.ASK and matches else Mark.MISSED
        if verdict is Verdict.REFUSE and case.group == "talk":
            return Mark.WRONG
        return Mark.ASKED if verdict is Verdict.ASK else Mark.RIGHT


def read_cases(folder: Path) -> list[Case]:
    path = folder / "clips.csv"
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            table = csv.DictReader(file, restval="")
            rows, columns = list(table), table.fieldnames or ()
    except (OSError, UnicodeError, csv.Error) as error:
        raise HostError(f"Cannot read {path} ({error}). It must be a UTF-8 CSV file.") from error
    names = [field.name for field in fields(Case)]
    if missing := [name for name in names if name not in (*columns, "speaker")]:
        raise HostError(f"{path} lacks columns. Add to its first line: {','.join(missing)}.")
    return [Case(*(row.get(name, "").strip() for name in names)) for row in rows]


def evaluate(
    cases: Iterable[Case],
    listener: Listener,
    expectation: Callable[[str, str], Expectation],
    read: Callable[[str], Samples],
) -> Iterator[Outcome]:
    """Hear each case, grouped by question. `expectation` takes its `lang` and `expect`."""
    questions: dict[tuple[str, str], list[Case]] = defaultdict(list)
    for case in cases:
        questions[case.lang, case.expect].append(case)
    for question, group in questions.items():
        expected = expectation(*question)
        for case in group:
            yield Outcome(case, hear_recording(listener, [read(case.file)], expected))


def tally(outcomes: Iterable[Outcome]) -> dict[tuple[str, str, str, str], Counter[Mark]]:
    """Marks by language, group, condition, and whether the clips are answers."""
    counts: dict[tuple[str, str, str, str], Counter[Mark]] = defaultdict(Counter)
    for outcome in outcomes:
        case = outcome.case
        kind = "answers" if case.value else "not answers"
        counts[case.lang, case.group, case.condition, kind][outcome.mark] += 1
    return dict(sorted(counts.items()))


def table(outcomes: Iterable[Outcome]) -> list[Sequence[str]]:
    """The tally as rows of text, headings first."""
    rows: list[Sequence[str]] = [("language", "group", "condition", "kind", "clips", *Mark)]
    for key, counts in tally(outcomes).items():
        rows.append((*key, str(counts.total()), *(str(counts[mark]) for mark in Mark)))
    return rows
