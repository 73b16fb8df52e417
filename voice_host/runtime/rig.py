"""What every loop is given."""

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from voice_host.conversation.state import Phase
from voice_host.engine import Event
from voice_host.phrases import Heard
from voice_host.runtime.inbox import Inbox
from voice_host.session.reply import Reply
from voice_host.session.wording import sentences

if TYPE_CHECKING:
    from voice_host.session.session import Session

MAX_WAIT_SECONDS = 1.0
"""The longest that a loop waits between two calls of `Hooks.alive`."""
_RETRY_SAVING_SECONDS = 5.0


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Hooks:
    """Observers, called on the loop's thread. They must return at once."""

    ready: Callable[[], None] = _nothing
    """Once, when the models are loaded and the first reply has been reported."""
    alive: Callable[[], None] = _nothing
    """On every pass of the loop: many times a second, and also while a device is missing."""
    listening: Callable[[bool], None] = _nothing
    """Whenever it changes whether a spoken word would be heard."""
    deaf: Callable[[bool], None] = _nothing
    """Whenever it changes whether a fault keeps the referee from hearing anything."""
    utterance: Callable[[Heard], None] = _nothing
    """For all speech, before the session gets it; also for what is too distant to get there."""


class Every:
    """Says yes at most once in so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._last = time.monotonic()

    def due(self) -> bool:
        if time.monotonic() - self._last < self._seconds:
            return False
        self._last = time.monotonic()
        return True


@dataclass(frozen=True)
class Rig:
    """The session, and everyone who watches it or talks to it besides the table."""

    session: "Session"
    report: Callable[[Reply], None]
    inbox: Inbox = field(default_factory=Inbox)
    hooks: Hooks = Hooks()
    troubles: list[Event] = field(default_factory=list)
    """What an unattended referee has yet to tell the table: mostly faults that it works around."""
    _retry_saving: Every = field(default_factory=lambda: Every(_RETRY_SAVING_SECONDS))

    def start(self) -> Reply:
        """The first reply, which begins with the troubles so far."""
        first, context = self.session.start(), self.session.context
        unchosen = context.phase is Phase.LANGUAGE
        languages = dict.fromkeys(each.lang for each in first.say) if unchosen else [context.lang]
        told = [
            sentence
            for lang in languages
            for trouble in self.troubles
            for sentence in sentences(trouble, "", lang, (), context.settings)
        ]
        self.troubles.clear()
        return replace(first, say=(*told, *first.say))

    def beat(self) -> None:
        """Call on every pass of a loop."""
        self.hooks.alive()
        if self._retry_saving.due():
            self.session.store.take_up()
            self.session.settings.take_up()

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """While inside, SIGTERM and SIGINT stop the loop between two steps, never within one."""
        with contextlib.ExitStack() as stack:
            stack.callback(self.inbox.close)
            if threading.current_thread() is threading.main_thread():
                for number in (signal.SIGTERM, signal.SIGINT):
                    before = signal.signal(number, lambda *_: self.inbox.stop())
                    stack.callback(signal.signal, number, before)
            yield
            self.session.close()
