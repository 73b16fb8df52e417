"""Fits the recognizer's calibration, and reports it cross-validated. Needs `pip install scipy`.

The models' readings are kept in the user's cache folder; `--fresh` makes them again.
"""

import json
import pickle
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import typer
from scipy.optimize import minimize

from benchmarks.hearing import replay, trials, voices
from benchmarks.hearing.report import goals, show
from benchmarks.hearing.synthetic import CACHE
from benchmarks.hearing.trials import Look, Trial
from voice_host.hearing.evaluation import table
from voice_host.hearing.whisper.signals import candidates, signals
from voice_host.hearing.whisper.verdict import CALIBRATION, Calibration, Weights

_Heard = Sequence[tuple[Trial, list[Look]]]
_FOLDS = 5
_BENDS = 8
_SHRINKAGE = {1: 1.5, 3: 12.0}
"""By the number of readings. One reading has few signals, and shrunk further it is seldom sure."""
_TALK_WEIGHT = 3.0
"""A table has more talk than the recordings have."""


def fold(trial: Trial) -> int:
    """By speaker. German and Hungarian have one or two real ones, so there it is by word."""
    by_word = trial.lang != "en" and trial.source != "synthetic"
    return zlib.crc32((Path(trial.name).name if by_word else trial.speaker).encode()) % _FOLDS


def _design(heard: _Heard, stage: int):
    """Each candidate's signals, its look, whether it was said, and the looks' weight."""
    rows, looks, said, weights = [], [], [], []
    for trial, each in heard:
        for look in (look for look in each if len(look.readings) >= stage):
            readings = look.readings[:stage]
            for phrase in candidates(readings):
                rows.append(signals(phrase, readings, look.seconds, trial.lang))
                looks.append(len(weights))
                said.append(phrase.meaning == trial.meaning)
            weights.append(_TALK_WEIGHT if trial.group == "talk" else 1.0)
    values = np.array([list(row.values()) for row in rows])
    return list(rows[0]), values, np.array(looks), np.array(said), np.array(weights)


def _fit_stage(heard: _Heard, stage: int) -> Weights:
    """Penalised maximum likelihood of a softmax over each look's candidates and talk."""
    names, values, looks, said, weights = _design(heard, stage)
    constant = names.index("constant")
    centre, scale = values.mean(axis=0), values.std(axis=0) + 0.05
    centre[constant], scale[constant] = 0, 1
    x, shrinkage = (values - centre) / scale, _SHRINKAGE[stage]

    def unpack(vector):
        return vector[:_BENDS], vector[_BENDS:].reshape(len(names), 1 + _BENDS)

    def loss(vector):
        sizes, matrix = unpack(vector)
        sums = x @ matrix
        bends = np.tanh(sums[:, 1:])
        logits = sums[:, 0] + bends @ sizes
        odds = np.exp(np.minimum(logits, 50))
        totals = 1 + np.bincount(looks, odds, len(weights))
        value = weights @ np.log(totals) - (weights[looks] * said) @ logits
        errors = weights[looks] * (odds / totals[looks] - said)
        back = np.column_stack([errors, errors[:, None] * sizes * (1 - bends**2)])
        slope = np.concatenate([errors @ bends, (x.T @ back).ravel()])
        return value + shrinkage / 2 * vector @ vector, slope + shrinkage * vector

    start = np.random.default_rng(0).normal(0, 0.1, _BENDS + len(names) * (1 + _BENDS))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200})
    sizes, matrix = unpack(best.x)
    matrix = matrix / scale[:, None]
    matrix[constant] -= centre @ matrix
    linear, *bends = (dict(zip(names, unit, strict=True)) for unit in matrix.T.round(3).tolist())
    return Weights(linear, list(zip(sizes.round(3).tolist(), bends, strict=True)))


def fit(heard: _Heard) -> Calibration:
    return {stage: _fit_stage(heard, stage) for stage in _SHRINKAGE}


def _readings(folder: Path, fresh: bool) -> _Heard:
    """They take a quarter of an hour, so an interrupted run goes on where it stopped."""
    path = CACHE / f"readings-{zlib.crc32((folder / 'clips.csv').read_bytes()):08x}.pickle"
    known = pickle.loads(path.read_bytes()) if path.exists() and not fresh else {}
    material = [*trials.clips(folder), *trials.named_words(folder), *trials.spoken()]
    try:
        known.update(trials.listen(each for each in material if each[0] not in known))
    finally:
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(known))
    return [(trial, known[trial]) for trial, _, _ in material]


def main(folder: Path, fresh: bool = False, write: bool = False) -> None:
    heard = _readings(folder, fresh)
    without = [fit([each for each in heard if fold(each[0]) != k]) for k in range(_FOLDS)]
    held_out = [(trial, looks, without[fold(trial)]) for trial, looks in heard]
    for source in ("clips", "words", "synthetic"):
        print(f"Cross-validated: {source}\n")
        outcomes = [replay.outcome(*each) for each in held_out if each[0].source == source]
        show(table(outcomes))
        if source == "clips":
            show(goals(outcomes))
    show(voices.learning(held_out))
    if write:
        stages = {stage: asdict(weights) for stage, weights in fit(heard).items()}
        CALIBRATION.write_text(json.dumps(stages, indent=1) + "\n")


if __name__ == "__main__":
    typer.run(main)
