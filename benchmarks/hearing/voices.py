"""What learning a voice changes: each child is heard again, with examples from other recordings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.hearing import questions, replay
from benchmarks.hearing.trials import Look, Trial
from voice_host.hearing.evaluation import Mark
from voice_host.hearing.whisper.verdict import Calibration
from voice_host.hearing.whisper.voiceprint import Voice
from voice_host.phrases import Example, Verdict


def learning(held_out: Sequence[tuple[Trial, list[Look], Calibration]]) -> list[Sequence[object]]:
    """The examples are the child's clean clips of the question's legal answers, bar this one."""
    lessons: dict[tuple[str, str], dict[str, Example]] = defaultdict(dict)
    for trial, looks, _ in held_out:
        if (trial.group, trial.condition) == ("child", "clean") and trial.value and looks:
            example = Example(trial.meaning, trial.lang, looks[0].features or b"")
            lessons[trial.speaker, trial.question][Path(trial.name).name] = example
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for trial, looks, calibration in held_out:
        lesson = lessons[trial.speaker, trial.question]
        examples = [example for name, example in lesson.items() if name != Path(trial.name).name]
        if not examples or (trial.value and all(e.meaning != trial.meaning for e in examples)):
            continue
        vocabulary = questions.vocabulary(trial.lang, trial.question)
        learned = Voice(replace(vocabulary, examples=tuple(examples)))
        count = counts[trial.question, trial.condition]
        count["answers" if trial.value else "others"] += 1
        for when, voice in (("before", None), ("after", learned)):
            result = replay.outcome(trial, looks, calibration, voice)
            moved = result.answer.verdict is Verdict.ACCEPT
            count[f"not accepted {when}"] += bool(trial.value) and result.mark is not Mark.RIGHT
            count[f"false moves {when}"] += moved and result.mark is Mark.WRONG
    changes = [
        f"{what} {when}" for what in ("not accepted", "false moves") for when in ("before", "after")
    ]
    columns = ["answers", "others", *changes]
    rows = [(*key, *(count[column] for column in columns)) for key, count in sorted(counts.items())]
    return [("question", "condition", *columns), *rows]
