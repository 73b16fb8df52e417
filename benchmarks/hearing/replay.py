"""The recognizer's verdicts on readings that were made earlier."""

from dataclasses import replace

from benchmarks.hearing.trials import Look, Trial
from voice_host.hearing.evaluation import Answer, Case, Outcome, answer_of, weightiest
from voice_host.hearing.whisper.verdict import Calibration, Evidence, decide, in_doubt, weigh
from voice_host.hearing.whisper.voiceprint import Voice
from voice_host.phrases import Role


def _answer(trial: Trial, look: Look, calibration: Calibration, voice: Voice | None) -> Answer:
    likeness = voice.likeness(look.features) if voice else {}
    evidence = Evidence(trial.lang, look.seconds, look.readings[:1], likeness)
    odds = weigh(evidence, calibration)
    if in_doubt(odds, look.seconds):
        odds = weigh(replace(evidence, readings=look.readings), calibration)
    heard = decide(odds)
    if trial.group == Role.ILLEGAL and heard.phrase and heard.phrase.meaning == trial.meaning:
        return Answer(heard.verdict, trial.meaning, 0.0)
    return answer_of(heard, lambda meaning: meaning)


def outcome(
    trial: Trial, looks: list[Look], calibration: Calibration, voice: Voice | None = None
) -> Outcome:
    """Values are meanings here."""
    wanted = trial.value if trial.source == "clips" else trial.group != Role.DECOY
    value = (trial.meaning or "") if wanted else ""
    case = Case(trial.name, trial.lang, trial.question, value, trial.group, trial.condition)
    return Outcome(case, weightiest(_answer(trial, look, calibration, voice) for look in looks))
