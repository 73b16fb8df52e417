"""The loop for a recording: as fast as it can, on the recording's clock."""

import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path

from voice_host.audio.files import read_blocks
from voice_host.audio.samples import Samples
from voice_host.dialogue.reply import Reply
from voice_host.errors import UsageError
from voice_host.hearing.listener import Listener
from voice_host.runtime.session import Session
from voice_host.runtime.tape import Tape


def run_recording(
    session: Session, listener: Listener, path: Path, voice: str = "auto", out: Path | None = None
) -> None:
    """Play from the recording at `path`. The referee is silent unless `out` names a file."""
    blocks = read_blocks(path)
    if out is not None and out.exists() and out.samefile(path):
        raise UsageError(f"--out would overwrite the recording {path}. Name another file.")
    with contextlib.nullcontext() if out is None else Tape(out, voice, session) as tape:
        first = session.start()
        if tape is not None:
            tape.prepare(first.lang)
        run_blocks(session, listener, first, blocks, tape.say if tape else None)


def run_blocks(
    session: Session,
    listener: Listener,
    first: Reply,
    blocks: Iterable[Samples],
    say: Callable[[Reply], None] | None = None,
) -> None:
    """Go on from the reply `first`. A block is asked for only once the last has been answered."""
    dialogue = session.dialogue
    listener.on_utterance = session.hooks.utterance

    def deliver(reply: Reply) -> None:
        session.report(reply)
        if say is not None:
            say(reply)
        if reply.say:
            dialogue.spoke(listener.now, listener.now)
        listener.expect(dialogue.vocabulary())

    with session.running():
        deliver(first)
        session.hooks.ready()
        session.hooks.listening(True)
        try:
            for block in blocks:
                if session.inbox.stopping:
                    return
                session.beat()
                for heard in listener.feed(block):
                    deliver(dialogue.heard(heard))
                for reply in session.inbox.serve(dialogue):
                    deliver(reply)
                if listener.too_loud and (plea := dialogue.too_loud()):
                    deliver(plea)
                if not listener.in_speech and (reminder := dialogue.tick(listener.now)):
                    deliver(reminder)
            for heard in listener.flush():
                deliver(dialogue.heard(heard))
        finally:
            session.hooks.listening(False)
