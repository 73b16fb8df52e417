"""The server's socket and thread, and what the terminal is told of them."""

import asyncio
import contextlib
import logging
import os
import socket
import sys
import threading
from collections.abc import Callable
from typing import Self

import segno
from aiohttp import web

from voice_host import paths
from voice_host.errors import HostError
from voice_host.runtime.rig import Rig
from voice_host.web import (
    address,
    door,
    facts,
    family,
    files,
    guards,
    house_rules,
    players,
    sound_check,
    taps,
)
from voice_host.web.feed import Feed
from voice_host.web.link import LINK, Link
from voice_host.web.pairing import Pairing
from voice_host.web.signpost import Signpost

_LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_MOST_CONNECTIONS = 128
"""The referee's files and devices share the process's descriptors with them."""
_CLOSING_SECONDS = 0.2

# aiohttp would print a traceback for every malformed request.
_unheard = logging.Logger(__name__)
_unheard.addHandler(logging.NullHandler())


class Server:
    def __init__(self, rig: Rig, port: int, clock: Callable[[], float]) -> None:
        self.link = Link(rig, clock)
        self._home_network = self.link.settings.current.web.home_network
        self._socket = _listen(_EVERY_INTERFACE if self._home_network else _LOOPBACK, port)
        self.port = self._socket.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="table-page", daemon=True)
        _say(f"The table page is at {self._address()}")
        self._app = self._application()
        self._signpost = Signpost(rig, self.port, self._app.get(door.PAIRING))

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def watched(self) -> Rig:
        """The rig that the loop must run for the page to follow it."""
        return self._signpost.watched(self.link.watched())

    def _address(self) -> str:
        at_home = address.number() or f"{address.machine()}.local"
        return f"http://{at_home if self._home_network else _LOOPBACK}:{self.port}/"

    def _show_code(self, code: str) -> None:
        _say(f"To pair a browser, type the code {code} there, or scan this:")
        with contextlib.suppress(OSError):
            segno.make_qr(f"{self._address()}#code={code}").terminal(sys.stderr, compact=True)

    def _application(self) -> web.Application:
        app = web.Application(
            middlewares=[guards.refusals, guards.own_site(self._home_network), door.paired_only]
        )
        app[LINK] = self.link
        if self._home_network:
            app[door.PAIRING] = Pairing(paths.home(), self._show_code, self.link.clock)
        app.on_response_prepare.append(guards.add_headers)
        app.router.add_get("/api/live", Feed(self.link).serve)
        for part in (door, taps, family, players, house_rules, facts, sound_check, files):
            app.add_routes(part.routes)
        return app

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._app,
            logger=_unheard,
            access_log=None,
            auto_decompress=False,
            lingering_time=1,
            shutdown_timeout=_CLOSING_SECONDS,
        )
        await runner.setup()
        server = runner.server
        assert server is not None

        def connect() -> asyncio.Protocol:
            # The oldest make room, so idle connections lock nobody out: a page reconnects.
            for old in server.connections[:-_MOST_CONNECTIONS]:
                if old.transport is not None:
                    old.transport.abort()
            return server()

        listener = await self._loop.create_server(connect, sock=self._socket)
        await self._stopping.wait()
        listener.close()
        await runner.cleanup()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as fault:
        raise HostError(
            f"The table page cannot use port {port}: {os.strerror(fault.errno or 0)}. Choose "
            "another with --port, or --port 0 for any free one."
        ) from None


def _say(line: str) -> None:
    with contextlib.suppress(OSError):
        print(line, file=sys.stderr, flush=True)
