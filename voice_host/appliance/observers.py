"""The appliance's observers, put together for one run of a loop."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from voice_host.appliance.gpio import Panel
from voice_host.appliance.notify import Notifier
from voice_host.runtime.inbox import Inbox
from voice_host.runtime.session import Hooks


@contextmanager
def observing(inbox: Inbox, button: int | None = None, light: int | None = None) -> Iterator[Hooks]:
    """Hooks for the session that serves `inbox`. Without systemd and pins they do nothing."""
    notifier = Notifier()
    with closing(Panel(inbox, button, light)) as panel:
        try:
            yield Hooks(ready=notifier.ready, alive=notifier.alive, listening=panel.listening)
        finally:
            notifier.stopping()
