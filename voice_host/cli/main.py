"""How the `voice-host` process begins and ends. It imports nothing slow before Ctrl-C is safe."""

import os
import sys

_INTERRUPTED = 130


def _report(kind: type[BaseException], *details: "Any") -> None:
    if not issubclass(kind, KeyboardInterrupt):
        sys.__excepthook__(kind, *details)


# Python has loaded `os` and `sys` before it gets here. Any other import takes a moment.
sys.excepthook = _report

import signal  # noqa: E402
import threading  # noqa: E402
from typing import Any  # noqa: E402


def main() -> None:
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    def unraisable(failure: "sys.UnraisableHookArgs") -> None:
        if failure.exc_type is KeyboardInterrupt:
            os._exit(_INTERRUPTED)
        sys.__unraisablehook__(failure)

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = unraisable
    try:
        from voice_host.cli.app import run

        run()
    except SystemExit as end:
        _leave(_INTERRUPTED if interrupted else end.code)
    except BaseException:
        # A library that is interrupted while it loads may raise something else for it.
        if not interrupted:
            raise
        _leave(_INTERRUPTED)


def _leave(code: int | str | None) -> None:
    """Python's shutdown aborts the process if a voice is still rendering on another thread."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if threading.active_count() == 1 or isinstance(code, str):
        sys.exit(code)
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(code or 0)
