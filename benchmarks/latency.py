"""Times the installed program on virtual devices: answer to reply, start, idle CPU and memory.

    python -m benchmarks.latency [--seconds 100] [--talk RECORDING] [-- PLAY_FLAGS...]

With a recording of talk, it also measures the CPU under it, and replies at a quarter of a core.
Needs PulseAudio's programs, and a machine with nothing else to do.
"""

import argparse
import contextlib
import os
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.hearing import synthetic
from tests.audio.helpers import VirtualRoom
from tests.runtime.helpers import Host, Table
from training.clip import trimmed
from voice_host import paths
from voice_host.audio.files import read
from voice_host.audio.samples import RATE, Samples
from voice_host.phrases import Verdict
from voice_host.runtime.demo import NAMES
from voice_host.runtime.simulated_players import SimulatedPlayers
from voice_host.settings.file import SettingsFile

_IDLE_SECONDS = 12
_SLICE = 0.005
_FIRST_TALK, _LATER_TALK, _GAP = 30, 6, 0.7
"""Seconds of talk before the first answer and before the others, and between talk and answer."""
_QUESTIONS = (
    "Can I jump over the other animals?",
    "Which die do we need for this game?",
    "What happens if the die falls off the table?",
    "Am I allowed to split my steps?",
    "Are you a real person or a robot?",
    "Which way round do the animals go?",
    "How many tries have I got left?",
    "What do I have to do to win?",
)

Beside = Callable[[Host], contextlib.AbstractContextManager]


@contextlib.contextmanager
def _ludo(flags: Sequence[str], languages: Sequence[str] = ()) -> Iterator[Table]:
    """A game that listens, for two children or for one in each of the languages."""
    with (
        tempfile.TemporaryDirectory() as home,
        VirtualRoom() as room,
        SimulatedPlayers(seed=1) as players,
    ):
        settings, names = SettingsFile.open(Path(home)), NAMES[: len(languages) or 2]
        for name, lang in zip(names, languages, strict=False):
            settings.change(("players", name, "language"), lang)
        with Host(room.env, Path(home), "ludo", "--players", ",".join(names), *flags) as host:
            host.reply(0)
            print(f"Warm start to listening: {time.monotonic() - host.started:.1f} s")
            table = Table(room, host, players)
            table.wait_for_referee()
            yield table


def reply_times(
    seconds: float,
    flags: Sequence[str] = (),
    beside: Beside = contextlib.nullcontext,
    talk: Samples | None = None,
) -> list[float]:
    """Milliseconds from the end of each accepted answer to the first sound at the loudspeaker.

    `beside(host)` is entered once the program listens, to put other load on it.
    """
    times = []
    turns = (
        []
        if talk is None
        else np.split(talk, range(_FIRST_TALK * RATE, len(talk), _LATER_TALK * RATE))
    )
    with _ludo(flags) as table, beside(table.host):
        room, end = table.room, time.monotonic() + seconds
        while time.monotonic() < end and not table.players.over:
            if turns:
                room.say(turns.pop(0))
                time.sleep(_GAP)
                table.wait_for_referee()
            reply = table.answer()
            if reply and reply.verdict is Verdict.ACCEPT and reply.say:
                begun = next(s for s, _ in room.loudspeaker.sounds if s > table.asked_at)
                times.append(1000 * (begun - room.microphone.sounds[-1][1]))
    return times


def question_times(flags: Sequence[str]) -> list[float]:
    """The same for questions of about two seconds, which are no set phrase."""
    times, questions = [], [synthetic.speak(text, "en", "cori") for text in _QUESTIONS]
    with _ludo(flags) as table:
        room = table.room
        time.sleep(_IDLE_SECONDS)
        for question in questions:
            asked_at = time.monotonic()
            room.say(trimmed(question))
            time.sleep(3)
            table.wait_for_referee()
            if begun := [start for start, _ in room.loudspeaker.sounds if start > asked_at]:
                times.append(1000 * (begun[0] - room.microphone.sounds[-1][1]))
    return times


@contextlib.contextmanager
def _quartered(host: Host):
    """Keep the referee and its second ear on one core, and stop them three slices in four."""
    done, pids = threading.Event(), _family(host.process.pid)
    pids = [
        pid for pid in pids if b"_device_worker" not in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]
    for task in (task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir()):
        os.sched_setaffinity(int(task.name), {0})

    def send(number: int) -> None:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)

    def throttle() -> None:
        while not done.wait(_SLICE):
            send(signal.SIGSTOP)
            time.sleep(3 * _SLICE)
            send(signal.SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def summary(times: Sequence[float]) -> str:
    median, high = np.percentile(times, [50, 95])
    figures = f"median {median:.0f} ms, mean {np.mean(times):.0f} ms, 95th percentile {high:.0f} ms"
    return f"{figures}, of {len(times)} answers"


def _family(pid: int) -> list[int]:
    children = (
        int(child)
        for task in Path(f"/proc/{pid}/task").iterdir()
        for child in (task / "children").read_text().split()
    )
    return [pid, *children]


def _cpu_seconds(pids: Sequence[int]) -> float:
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def _megabytes(pids: Sequence[int], file: str, key: str) -> float:
    lines = (line for pid in pids for line in Path(f"/proc/{pid}/{file}").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{key}:")) * 1.024e-3


def _share(pids: Sequence[int], seconds: float) -> float:
    before = _cpu_seconds(pids)
    time.sleep(seconds)
    return (_cpu_seconds(pids) - before) / seconds


def _footprint(flags: Sequence[str], talk: Samples | None) -> None:
    """A table at which each child has another language."""
    languages = paths.languages()
    with _ludo(flags, languages) as table:
        while len({reply.lang for reply in table.host.replies[:-1]}) < len(languages):
            table.answer()
        time.sleep(2)
        pids = _family(table.host.process.pid)
        share = _share(pids, _IDLE_SECONDS)
        print(f"In a quiet room: {share:.1%} of a core, in {len(pids)} processes")
        if talk is not None:
            with table.room.talking(talk):
                print(f"Under unbroken talk: {_share(pids, _FIRST_TALK):.1%} of a core")
        print(
            f"Resident with {len(languages)} languages: "
            f"{_megabytes(pids, 'smaps_rollup', 'Pss'):.0f} MB in all (PSS); main process "
            f"{_megabytes(pids[:1], 'status', 'VmRSS'):.0f} MB (RSS), "
            f"at its peak {_megabytes(pids[:1], 'status', 'VmHWM'):.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=100, help="how long to play")
    parser.add_argument("flags", nargs="*", help="more flags for `play`, after --")
    parser.add_argument("--talk", type=Path, help="some minutes of people talking")
    args = parser.parse_args()
    talk = None if args.talk is None else read(args.talk)
    if args.seconds:
        print(f"End of answer to first sound: {summary(reply_times(args.seconds, args.flags))}")
        print(f"End of a question to first sound: {summary(question_times(args.flags))}")
    if args.seconds and talk is not None:
        times = reply_times(_FIRST_TALK + 2 * args.seconds, args.flags, _quartered, talk)
        print(f"The same after talk, at a quarter of a core: {summary(times)}")
    _footprint(args.flags, talk)


if __name__ == "__main__":
    main()
