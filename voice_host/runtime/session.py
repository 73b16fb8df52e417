"""What every loop is given."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from voice_host.dialogue.reply import Reply
from voice_host.phrases import Heard
from voice_host.runtime.inbox import Inbox

if TYPE_CHECKING:
    from voice_host.dialogue.dialogue import Dialogue

MAX_WAIT_SECONDS = 1.0
"""The longest that a loop waits between two calls of `Hooks.alive`."""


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
    utterance: Callable[[Heard], None] = _nothing
    """For all speech, before the dialogue gets it; also for what is too distant to get there."""


@dataclass(frozen=True)
class Session:
    """The dialogue, and everyone who watches it or talks to it besides the table."""

    dialogue: "Dialogue"
    report: Callable[[Reply], None]
    inbox: Inbox = field(default_factory=Inbox)
    hooks: Hooks = Hooks()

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
