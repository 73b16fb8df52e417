"""Keeping the open pages up to date. A slow page misses pictures; nothing queues up for it."""

import asyncio
import contextlib
import json
import time
from collections.abc import Iterator

from aiohttp import web

from voice_host.web.door import admitted
from voice_host.web.forms import RefusedError
from voice_host.web.link import Link
from voice_host.web.picture import picture

MOST_PAGES = 32
_HEAD_START_SECONDS = 0.05
"""The voice goes first: it shares the interpreter with the server."""
_BEAT_SECONDS = 5.0
_STUCK_SECONDS = 10.0


class Feed:
    """One look at the table serves every page."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._pages: set[asyncio.Event] = set()
        self._looking = asyncio.Lock()
        self._seen = -1
        self._picture = ""

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._pages) >= MOST_PAGES:
            raise RefusedError(429, "wait")
        socket = web.WebSocketResponse(max_msg_size=128, compress=False, heartbeat=_STUCK_SECONDS)
        with self._subscribed() as news:
            await socket.prepare(request)
            sending = asyncio.create_task(self._send(request, socket, news))
            try:
                # A page only listens here, so whatever arrives ends the connection.
                await socket.receive()
            finally:
                sending.cancel()
        return socket

    @contextlib.contextmanager
    def _subscribed(self) -> Iterator[asyncio.Event]:
        loop, news = asyncio.get_running_loop(), asyncio.Event()

        def on_news() -> None:
            # The server may close between the session's look at `on_news` and this call.
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(loop.call_later, _HEAD_START_SECONDS, self._wake)

        self._pages.add(news)
        self._link.on_news = on_news
        try:
            yield news
        finally:
            self._pages.discard(news)
            if not self._pages:
                self._link.on_news = None

    def _wake(self) -> None:
        for news in self._pages:
            news.set()

    async def _send(
        self, request: web.Request, socket: web.WebSocketResponse, news: asyncio.Event
    ) -> None:
        link, shown = self._link, ""
        try:
            while admitted(request):
                news.clear()
                latest = await self._latest()
                word = link.last_word.shown()
                status = {
                    "listening": link.listening,
                    "unsettled": link.unsettled,
                    "word": word,
                    "now": time.time(),
                }
                table = f', "table": {latest}' if latest != shown else ""
                shown = latest
                async with asyncio.timeout(_STUCK_SECONDS):
                    await socket.send_str(f'{{"status": {json.dumps(status)}{table}}}')
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _BEAT_SECONDS)
        except (TimeoutError, ConnectionError):
            pass
        finally:
            if not socket.closed and request.transport is not None:
                request.transport.abort()

    async def _latest(self) -> str:
        """The last picture stands while the referee is too busy to be looked at."""
        async with self._looking:
            if self._seen != self._link.changes:
                with contextlib.suppress(RefusedError):
                    await self._look()
            return self._picture

    async def _look(self) -> None:
        link = self._link
        self._seen, table = await link.look(lambda it: (link.changes, picture(link, it)))
        self._picture = json.dumps(table)
