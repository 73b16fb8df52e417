"""A child process for a native library that may hang, abort or print.

PortAudio and eSpeak do all three, and neither can be reset from inside a process.
"""

import os
import socket
import struct
import subprocess
import sys
from multiprocessing.connection import Connection
from typing import Any

_STALLED_SECONDS = 5


class Channel:
    """One end of a two-way line for plain values. A broken or stalled line raises `OSError`."""

    def __init__(self, descriptor: int) -> None:
        self._connection = Connection(descriptor)

    def fileno(self) -> int:
        return self._connection.fileno()

    def send(self, *message: Any) -> None:
        self._connection.send(message)

    def receive(self) -> tuple[Any, ...]:
        try:
            return tuple(self._connection.recv())
        except EOFError as error:
            raise ConnectionResetError("the other process has ended") from error


class Worker(Channel):
    """Runs a module, which reaches us through `parent()` and ends when that line closes."""

    def __init__(self, module: str, *args: str, timeout: int = _STALLED_SECONDS) -> None:
        ours, theirs = socket.socketpair()
        # A `Connection` has no time limit of its own, and a worker may hang in mid-message.
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            ours.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", timeout, 0))
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module, *args],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                # Ctrl-C in the terminal is for the parent, which then stops its workers.
                process_group=0,
            )
        super().__init__(ours.detach())

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._connection.close()
        self._process.kill()
        self._process.wait()


def parent() -> Channel:
    """A worker's line to the process that started it."""
    return Channel(sys.stdin.fileno())
