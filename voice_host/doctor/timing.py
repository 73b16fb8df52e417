"""How fast this machine hears, speaks and saves. It needs no sound device."""

import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from voice_host.audio.samples import RATE, VOICE_RATE, Samples, resample, silence
from voice_host.doctor.finding import Finding, Grade
from voice_host.doctor.script import answers
from voice_host.doctor.speaker import Speaker
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import hear_recording
from voice_host.hearing.listener import Listener
from voice_host.session.expect import expectation
from voice_host.store.store import Store

_SLOW_MS = 700
"""Longer than this, a child starts to repeat the answer."""
_SLOW_SAVE_MS = 150
_BUSY_SHARE = 0.25
_QUIET_SECONDS = 10
_PADDING_SECONDS = 0.6
_COOL_IT = "Check the power supply and the cooling, and stop other programs."


def time_speaking(speaker: Speaker, rounds: int) -> Finding:
    """New sentences only: one that has been said comes from the cache."""
    colours = answers(speaker.lang, "colour").values()
    foods = answers(speaker.lang, "food").values()
    first, *texts = [f"{colour}, {food}." for colour in colours for food in foods][: rounds + 1]
    speaker.render([first])
    times = []
    for text in texts:
        began = time.perf_counter()
        speaker.render([text])
        times.append(_ms_since(began))
    remedy = f'{_COOL_IT} `voice = "pyttsx3"` in the settings is plainer and faster.'
    return _judged("speaking", "a new two-word sentence", times, _SLOW_MS, remedy)


def time_hearing(
    speaker: Speaker, recognizer: str, expects: Sequence[str], rounds: int
) -> Iterator[Finding]:
    """The referee's voice says answers to its recognizer."""
    began = time.perf_counter()
    listener = Listener(open_recognizer(recognizer, [speaker.lang]))
    yield Finding(Grade.OK, "hearing", f"The recognizer loads in {_ms_since(began):.0f} ms.")
    for expect in expects:
        expected = expectation(speaker.lang, expect)
        phrases = list(answers(speaker.lang, expect).items())
        said = [phrases[(turn + 1) * 7 % len(phrases)] for turn in range(rounds + 1)]
        # The first recognition warms the models up, and is not counted.
        results = [
            (value, hear_recording(listener, [_clip(speaker, text)], expected))
            for value, text in said
        ][1:]
        right = sum(answer.value == value for value, answer in results)
        what = f"{expect} ({right} of {rounds} understood in the referee's own voice)"
        if right:
            times = [answer.ms for _, answer in results if answer.ms]
            yield _judged("hearing", what, times, _SLOW_MS, _COOL_IT)
        else:
            remedy = "A synthetic voice may be at fault: try yours with `voice-host doctor listen`."
            yield Finding(Grade.NOTE, "hearing", f"{what}. {remedy}")
    yield _time_waiting(listener)


def time_saving(home: Path, rounds: int) -> Finding:
    """In a scratch journal beside the real one, so on the same card."""
    times = []
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (
            tempfile.TemporaryDirectory(dir=home) as scratch,
            Store.open(Path(scratch), exclusive=True) as store,
        ):
            game = store.begin_game("timing", (), "", {}, {})
            for number in range(rounds):
                began = time.perf_counter()
                store.write(game, keep=number, add=["move"], learned={}, winners=None)
                times.append(_ms_since(began))
            saved = store.saving
    except OSError:
        saved = False
    if not saved:
        return Finding(Grade.PROBLEM, "saving", f"{home} is full or read-only. Make room there.")
    return _judged("saving", "a move", times, _SLOW_SAVE_MS, "Use a faster card (class A1 or A2).")


def peak_memory() -> Finding:
    unit = 1 if sys.platform == "darwin" else 1024
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20
    return Finding(Grade.OK, "memory", f"{megabytes:.0f} MB at most during these checks.")


def _time_waiting(listener: Listener) -> Finding:
    hiss = np.random.default_rng(0).normal(0, 0.001, _QUIET_SECONDS * RATE).astype(np.float32)
    listener.reset()
    began = time.process_time()
    listener.feed(hiss)
    share = (time.process_time() - began) / _QUIET_SECONDS
    text = f"Waiting for speech takes {share:.1%} of a core."
    if share > _BUSY_SHARE:
        return Finding(Grade.NOTE, "hearing", f"{text} {_COOL_IT}")
    return Finding(Grade.OK, "hearing", text)


def _clip(speaker: Speaker, text: str) -> Samples:
    padding = silence(_PADDING_SECONDS)
    return np.concatenate([padding, resample(speaker.render([text]), VOICE_RATE, RATE), padding])


def _ms_since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


def _judged(topic: str, what: str, times: Sequence[float], slow: float, remedy: str) -> Finding:
    median = statistics.median(times)
    text = f"{what}: median {median:.0f} ms, slowest of {len(times)} {max(times):.0f} ms."
    if median > slow:
        return Finding(Grade.NOTE, topic, f"{text} That is slow. {remedy}")
    return Finding(Grade.OK, topic, text)
