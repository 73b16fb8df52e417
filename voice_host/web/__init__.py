"""The table page: an adapter between browsers and the session, with no rules of its own."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from voice_host.errors import HostError
from voice_host.runtime.rig import Rig

_EXTRA = ("aiohttp", "ifaddr", "segno")


@contextmanager
def serving(rig: Rig, port: int) -> Iterator[Rig]:
    """Serve the page, and give the rig that the loop must run for the page to follow it."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise HostError(
            f"The table page needs {', '.join(missing)}. In Voice Host's folder run "
            "pip install '.[web]', or play with --no-web."
        )
    from voice_host.web.server import Server

    with Server(rig, port, time.monotonic) as server:
        yield server.watched()
