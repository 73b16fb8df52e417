"""The one crossing between the session's thread and the server's."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from aiohttp import web

from voice_host.phrases import Heard, Verdict
from voice_host.runtime.inbox import Job
from voice_host.runtime.rig import Rig
from voice_host.session.reply import Reply, Sentence
from voice_host.session.session import Session
from voice_host.settings.file import Changes
from voice_host.web.forms import RefusedError
from voice_host.web.last_word import LastWord

SETTLE_SECONDS = 0.6
"""A tap this soon after a move was aimed at the screen before it, however fresh its revision."""
_PATIENCE_SECONDS = 10.0

T = TypeVar("T")


@dataclass(frozen=True)
class Talk:
    """The last exchange that was more than table talk."""

    heard: str | None = None
    verdict: Verdict | None = None
    said: tuple[Sentence, ...] = ()
    moved: bool = False
    """Words changed the game, so they may have been misheard. A tap is beyond doubt."""


def _language(session: Session) -> str | None:
    return session.context.lang if session.has_language else None


class Link:
    """On the session's thread it only notes what happened, and never waits for the server."""

    def __init__(self, rig: Rig, clock: Callable[[], float]) -> None:
        self._rig = rig
        self.clock = clock
        self.store = rig.session.store
        self.settings = rig.session.settings
        self.lang = _language(rig.session)
        """The table's language, once it has one."""
        self.talk = Talk()
        self.last_word = LastWord()
        self.listening = self.can_hear = False
        self.changes = 0
        """It grows whenever a new look at the table might show something else."""
        self.on_news: Callable[[], object] | None = None
        """Called on either thread. None while no page is open."""
        self._moved = 0.0
        self._last = Reply(None, None, (), rig.session.context.lang)
        self._tapped: Reply | None = None
        # Revisions start again with every run, and a page outlives a run.
        self._run = secrets.token_hex(4)

    def watched(self) -> Rig:
        rig = self._rig

        def report(reply: Reply) -> None:
            # First, so that a page opened after a printed line is never behind that line.
            self._note(reply)
            rig.report(reply)

        def listening(now: bool) -> None:
            rig.hooks.listening(now)
            self.listening, self.can_hear = now, now or self.can_hear
            self._tell()

        def deaf(now: bool) -> None:
            rig.hooks.deaf(now)
            self.can_hear = not now

        def utterance(heard: Heard) -> None:
            rig.hooks.utterance(heard)
            if (check := rig.session.check) and check.running:
                check.overhear(heard)
            else:
                self.last_word.hear(heard, self._last.turn, self._last.lang)
                self._tell()

        hooks = replace(rig.hooks, listening=listening, deaf=deaf, utterance=utterance)
        return replace(rig, report=report, hooks=hooks)

    def revision(self, session: Session) -> str:
        return f"{self._run}-{session.revision}"

    @property
    def unsettled(self) -> float:
        """The seconds until a tap will be taken."""
        return max(0.0, self._moved + SETTLE_SECONDS - self.clock())

    async def run(self, job: Job) -> Reply | None:
        """Have the loop run `job` and speak its reply. A job that waits too long is dropped."""
        submitted = self._rig.inbox.submit(job)
        done = asyncio.wrap_future(submitted)
        try:
            await asyncio.wait([done], timeout=_PATIENCE_SECONDS)
        finally:
            dropped = submitted.cancel()
        if dropped:
            raise RefusedError(503, "busy")
        return await done

    async def look(self, read: Callable[[Session], T]) -> T:
        seen: list[T] = []
        await self.run(lambda session: seen.append(read(session)))
        return seen[0]

    async def answer(self, revision: str, job: Job) -> Reply | None:
        """Run `job` only if the table is still as the screen with `revision` showed it."""

        def guarded(session: Session) -> Reply | None:
            if revision != self.revision(session) or self.unsettled:
                raise RefusedError(409, "stale")
            self._tapped = job(session)
            return self._tapped

        return await self.run(guarded)

    async def forget(self, job: Job) -> None:
        """Run a `job` that changes or erases names. The last exchange may hold them."""

        def forgetting(session: Session) -> Reply | None:
            reply, self.talk, self.last_word = job(session), Talk(), LastWord()
            return reply

        await self.run(forgetting)

    async def save(self, changes: Changes) -> None:
        """Change settings on the card, or else not at all."""
        await asyncio.to_thread(self.settings.change_all, changes, must_store=True)
        await self.changed()

    async def changed(self) -> None:
        """After settings or voices have been changed from the page."""
        await self.run(Session.changed)
        self.changes += 1
        self._tell()

    def _note(self, reply: Reply) -> None:
        self.lang = _language(self._rig.session)
        if reply.say or reply.heard:
            moved = reply.state != self._last.state and reply is not self._tapped
            self.talk = Talk(reply.heard, reply.verdict, reply.say, moved)
        self.last_word.follow(reply)
        self._last = reply
        if reply.verdict in (Verdict.ACCEPT, Verdict.ASK):
            self._moved = self.clock()
        self.changes += 1
        self._tell()

    def _tell(self) -> None:
        if (on_news := self.on_news) is not None:
            on_news()


LINK = web.AppKey("link", Link)
