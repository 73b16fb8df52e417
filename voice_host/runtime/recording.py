"""The loop for a recording: as fast as it can, on the recording's clock."""

import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path

from voice_host.audio.files import read_blocks
from voice_host.audio.samples import Samples
from voice_host.errors import UsageError
from voice_host.hearing.listener import Listener
from voice_host.runtime.rig import Rig
from voice_host.runtime.tape import Tape
from voice_host.session.reply import Reply


def run_recording(
    rig: Rig, listener: Listener, path: Path, voice: str = "auto", out: Path | None = None
) -> None:
    """Play from the recording at `path`. The referee is silent unless `out` names a file."""
    blocks = read_blocks(path)
    if out is not None and out.exists() and out.samefile(path):
        raise UsageError(f"--out would overwrite the recording {path}. Name another file.")
    with contextlib.nullcontext() if out is None else Tape(out, voice, rig) as tape:
        first = rig.start()
        if tape is not None:
            tape.prepare(first.lang)
        run_blocks(rig, listener, first, blocks, tape.say if tape else None)


def run_blocks(
    rig: Rig,
    listener: Listener,
    first: Reply,
    blocks: Iterable[Samples],
    say: Callable[[Reply], None] | None = None,
) -> None:
    """Go on from the reply `first`. A block is asked for only once the last has been answered."""
    session = rig.session
    listener.on_utterance = rig.hooks.utterance

    def deliver(reply: Reply) -> None:
        rig.report(reply)
        if say is not None:
            say(reply)
        if reply.say:
            session.spoke(listener.now, listener.now)
        listener.expect(session.vocabulary())

    with rig.running():
        deliver(first)
        rig.hooks.ready()
        rig.hooks.listening(True)
        try:
            for block in blocks:
                if rig.inbox.stopping:
                    return
                rig.beat()
                for heard in listener.feed(block):
                    deliver(session.heard(heard))
                for reply in rig.inbox.serve(session):
                    deliver(reply)
                if listener.too_loud and (plea := session.too_loud()):
                    deliver(plea)
                if not listener.in_speech and (reminder := session.tick(listener.now)):
                    deliver(reminder)
            for heard in listener.flush():
                deliver(session.heard(heard))
        finally:
            rig.hooks.listening(False)
