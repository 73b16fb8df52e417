"""The installed program at a virtual table, with synthesised players."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.audio.helpers import PATIENCE, VirtualRoom, until
from voice_host.audio.samples import RATE, VOICE_RATE, resample, silence
from voice_host.phrases import Verdict
from voice_host.runtime.simulated_players import SimulatedPlayers
from voice_host.session.reply import Reply, Sentence

PROGRAM = [sys.executable, "-c", "from voice_host.cli.main import main; main()"]

_UNHEARD_SECONDS = 5.0
_REPLY_OVER_SECONDS = 0.6


class _Output:
    """What a process has printed. A file is never behind, as a thread that reads a pipe may be."""

    def __init__(self, convert) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        self._convert, self._lines, self._taken = convert, [], 0

    def lines(self) -> list:
        if not self.file.closed:
            size = os.fstat(self.file.fileno()).st_size
            *whole, _ = os.pread(self.file.fileno(), size - self._taken, self._taken).split(b"\n")
            self._taken += sum(len(line) + 1 for line in whole)
            self._lines += [self._convert(line.decode()) for line in whole]
        return list(self._lines)

    def close(self) -> None:
        self.lines()
        self.file.close()


class Host:
    """`voice-host play --json` with these arguments."""

    def __init__(self, env: dict[str, str], home: Path, *args: str, within=()) -> None:
        self._out, self._err = _Output(_reply), _Output(str.rstrip)
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [*within, *PROGRAM, "play", "--json", *args],
            env=env | {"VOICE_HOST_HOME": str(home)},
            stdin=subprocess.PIPE,
            stdout=self._out.file,
            stderr=self._err.file,
            encoding="utf-8",
        )

    @property
    def replies(self) -> list[Reply]:
        return self._out.lines()

    @property
    def errors(self) -> list[str]:
        return self._err.lines()

    def reply(self, index: int) -> Reply:
        """Wait for the line with this number."""
        until(lambda: len(self.replies) > index or self.process.poll() is not None, "a reply")
        assert len(self.replies) > index, self.errors
        return self.replies[index]

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_) -> None:
        self.process.kill()
        self.process.__exit__(None, None, None)
        self._out.close()
        self._err.close()


def _reply(line: str) -> Reply:
    fields = json.loads(line)
    return Reply(
        **fields
        | {
            "verdict": fields["verdict"] and Verdict(fields["verdict"]),
            "say": tuple(Sentence(text, fields["lang"], text) for text in fields["say"]),
            "choices": tuple(fields["choices"]),
            "winners": tuple(fields["winners"]),
        }
    )


class Table:
    """Lets the players take turns with a `Host`."""

    def __init__(self, room: VirtualRoom, host: Host, players: SimulatedPlayers) -> None:
        self.room, self.host, self.players = room, host, players
        self._told = 0
        self.asked_at = host.started

    def wait_for_referee(self) -> None:
        """Return once the last reply has been heard from the loudspeaker, to its end."""
        speaker = self.room.loudspeaker
        self.host.reply(0)
        if any(reply.say for reply in self.host.replies[self._told :]):
            until(lambda: speaker.sounds and speaker.sounds[-1][1] > self.asked_at, "the voice")
        until(lambda: speaker.quiet_for() > _REPLY_OVER_SECONDS, "the end of the reply")
        for reply in self.host.replies[self._told :]:
            self.players.hear(reply)
            self._told += 1

    def answer(self) -> Reply | None:
        """Say the players' next line. Gives the reply, or None if there was none."""
        speech = resample(self.players.speak(self.players.next_line()), VOICE_RATE, RATE)
        before, self.asked_at = len(self.host.replies), time.monotonic()
        self.room.say(np.concatenate([silence(0.1), speech / 2, silence(0.1)]))
        deadline = time.monotonic() + _UNHEARD_SECONDS
        until(lambda: len(self.host.replies) > before or time.monotonic() > deadline, "a reply")
        self.wait_for_referee()
        return self.host.replies[before] if len(self.host.replies) > before else None
