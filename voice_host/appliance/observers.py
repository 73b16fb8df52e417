"""The appliance's observers, put together for one run of a loop."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from voice_host.appliance.gpio import Panel
from voice_host.appliance.notify import Notifier
from voice_host.engine import Event
from voice_host.runtime.inbox import Inbox
from voice_host.runtime.rig import Hooks


@contextmanager
def observing(
    inbox: Inbox,
    button: int | None = None,
    light: int | None = None,
    tell: Callable[[Event], None] = lambda _: None,
) -> Iterator[Hooks]:
    """Hooks for the rig that serves `inbox`. Without systemd and pins they do nothing."""
    notifier = Notifier()
    with closing(Panel(inbox, button, light)) as panel:
        if panel.failed:
            tell(Event("panel-failed"))
        try:
            yield Hooks(
                ready=notifier.ready,
                alive=notifier.alive,
                listening=panel.listening,
                deaf=panel.deaf,
            )
        finally:
            notifier.stopping()
