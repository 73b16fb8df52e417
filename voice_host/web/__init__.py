"""The table page: an adapter between browsers and the dialogue, with no rules of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from voice_host.errors import HostError
from voice_host.runtime.session import Session

_EXTRA = ("aiohttp", "ifaddr", "segno")


@contextmanager
def serving(session: Session, port: int) -> Iterator[Session]:
    """Serve the page, and give the session that the loop must run for the page to follow it."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise HostError(
            f"The table page needs {', '.join(missing)}. In Voice Host's folder run "
            "pip install '.[web]', or play with --no-web."
        )
    from voice_host.web.server import Server

    with Server(session, port) as server:
        yield server.link.watched()
