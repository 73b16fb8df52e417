"""Has sentences written down in the background, for as long as the machine is up to it."""

import logging
import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from math import inf

import numpy as np

from voice_host import models
from voice_host.audio.worker import Worker
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.protocol import RATE, Samples

LATE = 4.0
"""Seconds. By then the table has moved on."""

_log = logging.getLogger(__name__)
_LEAST_MEMORY = 1.7e9
_STRIKES = 3
"""So many late or failed sentences in a row, and it is given up."""
_LOOK_EVERY, _HUNG = 5.0, 120


def has_room() -> bool:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >= _LEAST_MEMORY


class Scribe:
    def __init__(self, *, live: bool) -> None:
        """At a `live` table, time counts. A recording waits for each sentence."""
        self.live = live
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._worker: Worker | None = None
        self._installed, self._looked_at = False, -inf
        self._strikes = 0 if has_room() else _STRIKES

    @property
    def able(self) -> bool:
        """The model may arrive in the middle of a game."""
        if not self._installed and time.monotonic() > self._looked_at + _LOOK_EVERY:
            self._looked_at, self._installed = time.monotonic(), bool(models.sentences())
            if self._installed and self.live and self._strikes < _STRIKES:
                self._thread.submit(self._try_out)
        return self._installed and self._strikes < _STRIKES

    def write(self, samples: Samples, lang: str) -> Future[str]:
        """Empty if it fails."""
        return self._thread.submit(self._write, samples, accent(lang).alphabet)

    def close(self) -> None:
        self._strikes = _STRIKES
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._let_go()

    def _try_out(self) -> None:
        """Loads the model, and finds out whether the machine is too slow before a child does."""
        hiss = np.random.default_rng(0).standard_normal(2 * RATE, np.float32)
        for _ in range(_STRIKES):
            self._write(hiss, "a")
            if not self._strikes:
                return

    def _write(self, samples: Samples, alphabet: str) -> str:
        if self._strikes >= _STRIKES:
            return ""
        began, text = time.monotonic(), ""
        try:
            folder = str(models.sentences())
            worker = self._worker = self._worker or Worker(
                f"{__package__}._worker", folder, timeout=_HUNG
            )
            worker.send(samples, alphabet)
            (text,) = worker.receive()
            late = self.live and time.monotonic() - began > LATE
            self._strikes = self._strikes + 1 if late or self._strikes >= _STRIKES else 0
        except OSError:
            self._strikes += 1
            self._let_go()
        if self._strikes == _STRIKES:
            _log.warning("This machine is too slow or too small for whole sentences.")
        if self._strikes >= _STRIKES:
            self._let_go()
        return text

    def _let_go(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()


@cache
def for_recordings() -> Scribe:
    """It loads the model at the first sentence, and keeps it until the program ends."""
    return Scribe(live=False)
