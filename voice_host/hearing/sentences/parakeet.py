"""Runs the exported Parakeet: sound in, a sentence out."""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.hearing.protocol import RATE, Matrix, Samples
from voice_host.models.running import session

MOST_ROWS = 112
"""Of 80 ms. No utterance is longer."""

_HOP, _WINDOW, _FFT, _BANDS = 160, 400, 512, 128
_BLANK, _STATE = 8192, 640
_MOST_AT_A_ROW = 10


@cache
def _filters() -> Matrix:
    """Slaney's mel bands: evenly spaced up to 1 kHz, then by ratios, each of the same area."""
    ratio = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / ratio, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(ratio * (mels - 15)))
    hertz = np.fft.rfftfreq(_FFT, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, (0, 2 / (c[2] - c[0]), 0)) for c in corners], np.float32)


def _features(samples: Samples) -> Matrix:
    sharpened = np.append(samples[0], samples[1:] - 0.97 * samples[:-1]) / (samples.std() + 1e-9)
    frames = sliding_window_view(np.pad(0.05 * sharpened, _WINDOW // 2), _WINDOW)[:-1:_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW), _FFT)).astype(np.float32) ** 2
    logs = np.log(np.einsum("bf,tf->tb", _filters(), power) + 2**-24)[: 8 * MOST_ROWS]
    return np.asarray((logs - logs.mean(axis=0)) / (logs.std(axis=0) + 1e-5), np.float32)


class Parakeet:
    def __init__(self, folder: Path, threads: int) -> None:
        self._encoder = session(folder / "encoder.onnx", threads)
        self._decoder = session(folder / "decoder.onnx")
        self._tokens: list[str] = json.loads((folder / "tokens.json").read_bytes())
        self._barred: dict[str, Matrix] = {}

    def transcribe(self, samples: Samples, letters: str) -> str:
        """It knows 25 languages and cannot be told which, so it gets only these `letters`."""
        rows = self._encoder.run(None, {"mel": _features(samples)[None, None]})[0]
        return self._decode(rows, letters)

    def _decode(self, rows: Matrix, letters: str) -> str:
        if letters not in self._barred:
            spelled = re.compile(f"[{letters}0-9▁.,?!'-]+", re.IGNORECASE)
            barred = [0.0 if spelled.fullmatch(each) else -np.inf for each in self._tokens[:_BLANK]]
            self._barred[letters] = np.array([*barred, 0.0], np.float32)
        names = [each.name for each in self._decoder.get_inputs()]
        state, said, at = [np.zeros((1, _STATE), np.float32)] * 4, [_BLANK], 0
        here: set[int] = set()
        while at < len(rows):
            given = rows[at : at + 1], np.array(said[-1:], np.float32), *state
            (scores,), *after = self._decoder.run(None, dict(zip(names, given, strict=True)))
            token = int((scores[: _BLANK + 1] + self._barred[letters]).argmax())
            # Nobody says a piece twice in 80 ms, but the decoder can do so without end.
            new = token != _BLANK and token not in here and len(here) < _MOST_AT_A_ROW
            if new:
                state = after
                said.append(token)
                here.add(token)
            if rows_on := max(int(scores[_BLANK + 1 :].argmax()), not new):
                at, here = at + rows_on, set()
        return "".join(self._tokens[token] for token in said[1:]).replace("▁", " ").strip()
