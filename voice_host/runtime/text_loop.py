"""The loop for typed lines. It never reminds, and loads no sound library unless it is to speak."""

import contextlib
import errno
import logging
import os
import select
import sys
import time
from pathlib import Path

from voice_host.errors import HostError
from voice_host.runtime.rig import MAX_WAIT_SECONDS, Rig
from voice_host.session.reply import Reply

_log = logging.getLogger(__name__)

MAX_LINE_BYTES = 4096
_READ_BYTES = 65_536


class _Lines:
    """Splits bytes into lines, holding no more than one line's limit however long the input."""

    def __init__(self) -> None:
        self._open = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that `data` completes. Empty `data` is the end of input."""
        if not data:
            return [self._open] if self._open else []
        *whole, rest = (self._open + data).split(b"\n")
        self._open = rest[: MAX_LINE_BYTES + 1]
        return whole


def _text(line: bytes) -> str:
    if len(line) > MAX_LINE_BYTES:
        _log.warning("Ignored a line of over %d bytes. Type one phrase a line.", MAX_LINE_BYTES)
        return ""
    return line.decode("utf-8-sig", errors="replace").rstrip("\r")


def _read(source: int) -> bytes:
    try:
        return os.read(source, _READ_BYTES)
    except OSError as error:
        # A terminal that has hung up, or the unreadable input that `nohup` leaves.
        if error.errno in (errno.EIO, errno.EBADF):
            return b""
        raise HostError(f"Cannot read the input: {error.strerror}. Give lines of text.") from error


def run_typed(rig: Rig, voice: str = "auto", out: Path | None = None, source: int = 0) -> None:
    """Answer each line of the file descriptor `source` until it ends."""
    session, inbox = rig.session, rig.inbox
    with contextlib.ExitStack() as stack:
        tape = None
        if out is not None:
            from voice_host.runtime.tape import Tape

            tape = stack.enter_context(Tape(out, voice, rig))

        def deliver(reply: Reply) -> None:
            rig.report(reply)
            if tape is not None:
                tape.say(reply)

        first = rig.start()
        if tape is not None:
            tape.prepare(first.lang)
        stack.enter_context(rig.running())
        deliver(first)
        rig.hooks.ready()
        # If standard input was closed, its number now belongs to some other file.
        lines, ended = _Lines(), source == 0 and sys.stdin is None
        while not (ended or inbox.stopping):
            rig.beat()
            readable, _, _ = select.select([source, inbox.fileno()], [], [], MAX_WAIT_SECONDS)
            for reply in inbox.serve(session):
                deliver(reply)
            if warning := session.watch(time.monotonic()):
                deliver(warning)
            if source in readable:
                data = _read(source)
                ended = not data
                for line in lines.feed(data):
                    if not inbox.stopping:
                        deliver(session.typed(_text(line)))
