"""Putting the parts together for `play`. Each heavy part is imported only when it is used."""

import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host import models, paths
from voice_host.appliance import suspect_game
from voice_host.appliance.crashes import LastRun
from voice_host.appliance.observers import observing
from voice_host.audio.errors import NoSoundDevice
from voice_host.cli.terminal import Conversation, print_json
from voice_host.engine import Event
from voice_host.errors import HostError, UsageError
from voice_host.runtime.inbox import Inbox
from voice_host.runtime.rig import Rig
from voice_host.runtime.text_loop import run_typed
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.lock import AlreadyRunningError
from voice_host.store.store import Store

if TYPE_CHECKING:
    from voice_host.hearing.protocol import Recognizer

_log = logging.getLogger(__name__)
_ONLY_SET_PHRASES = (
    "Only set phrases are understood. After `voice-host models` the referee also answers "
    "questions, and takes reports in your own words."
)


@dataclass(frozen=True)
class Wiring:
    """The command line's choice of parts. None leaves a choice to the settings."""

    text: bool
    audio: Path | None
    out: Path | None
    json: bool
    recognizer: str | None
    voice: str | None
    web: bool | None
    port: int | None


def host(request: Request, wiring: Wiring, last_run: LastRun) -> None:
    """Unattended, a part that fails is left out and told of. At a terminal it is an error."""
    unattended, troubles = request.unattended, list[Event]()
    settings = SettingsFile.open(paths.home(), unattended=unattended)
    settings.keep_spare()
    troubles += map(Event, settings.take_notices())
    chosen = settings.current
    web = chosen.web.enabled if wiring.web is None else wiring.web
    if wiring.port is not None and not web and not settings.faulty:
        raise UsageError("--port is the port of the table page. Add --web.")

    @contextmanager
    def dispensable(trouble: Event) -> Iterator[None]:
        try:
            yield
        except (HostError, OSError) as error:
            if not unattended or isinstance(error, AlreadyRunningError):
                raise
            _log.warning("%s", error)
            troubles.append(trouble)

    with ExitStack() as stack:
        store = stack.enter_context(Store.in_memory())
        with dispensable(Event("notes-unreadable")):
            store = stack.enter_context(Store.open(paths.home(), exclusive=True))
        if unattended:
            stack.enter_context(suspect_game.watching(store, last_run, troubles.append))
        inbox, conversation = Inbox(), Conversation()
        tell = troubles.append if unattended else lambda _: None
        hooks = stack.enter_context(observing(inbox, chosen.gpio.button, chosen.gpio.light, tell))
        report = print_json if wiring.json else conversation
        rig = Rig(Session(store, settings, request), report, inbox, hooks, troubles)
        if web:
            from voice_host.web import serving

            port = chosen.web.port if wiring.port is None else wiring.port
            with dispensable(Event("page-failed")):
                rig = stack.enter_context(serving(rig, port))
        voice = str(wiring.voice or chosen.voice)
        if not wiring.text:
            try:
                return _listen(rig, wiring, voice, unattended)
            except NoSoundDevice as error:
                print(f"{error} For now, type what you would say.", file=sys.stderr)
        conversation.typed = True
        if models.encoder() is None:
            print(_ONLY_SET_PHRASES, file=sys.stderr)
        return run_typed(rig, voice, wiring.out)


def _listen(rig: Rig, wiring: Wiring, voice: str, unattended: bool) -> None:
    session = rig.session

    def open_chosen() -> "Recognizer":
        from voice_host.hearing.choose import open_recognizer
        from voice_host.runtime.stand_by import StandBy

        kind = str(wiring.recognizer or session.settings.current.recognizer)
        if unattended:
            return StandBy(kind, session.languages, rig.troubles.append)
        return open_recognizer(kind, session.languages)

    if wiring.audio is None:
        from voice_host.runtime.live import run_live

        run_live(rig, open_chosen, voice, wiring.out, unattended)
    else:
        from voice_host.audio.files import read_blocks
        from voice_host.hearing.listener import Listener
        from voice_host.runtime.recording import run_recording

        # A bad file is refused before a model is fetched for it.
        read_blocks(wiring.audio)
        run_recording(rig, Listener(open_chosen()), wiring.audio, voice, wiring.out)
