"""A child process for a native library that may hang, abort or print.

PortAudio and eSpeak do all three, and neither can be reset from inside a process.
"""

import marshal
import os
import socket
import struct
import subprocess
import sys
from typing import Any

_LENGTH = struct.Struct("!I")
_STALLED_SECONDS = 5.0


class Channel:
    """One end of a two-way line for plain values. A broken line raises `OSError`."""

    def __init__(self, end: socket.socket) -> None:
        self._socket = end

    def fileno(self) -> int:
        return self._socket.fileno()

    def send(self, *message: Any) -> None:
        data = marshal.dumps(message)
        self._socket.sendall(_LENGTH.pack(len(data)) + data)

    def receive(self) -> tuple[Any, ...]:
        (length,) = _LENGTH.unpack(self._read(_LENGTH.size))
        return tuple(marshal.loads(self._read(length)))

    def _read(self, length: int) -> bytes:
        data = bytearray()
        while len(data) < length:
            part = self._socket.recv(length - len(data))
            if not part:
                raise ConnectionResetError("the other process has ended")
            data += part
        return bytes(data)


class Worker(Channel):
    """Runs a module, which reaches us through `parent()` and ends when that line closes."""

    def __init__(self, module: str, *args: str, timeout: float = _STALLED_SECONDS) -> None:
        ours, theirs = socket.socketpair()
        ours.settimeout(timeout)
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
        super().__init__(ours)

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._socket.close()
        self._process.kill()
        self._process.wait()


def parent() -> Channel:
    """A worker's line to the process that started it."""
    return Channel(socket.socket(fileno=sys.stdin.fileno()))
