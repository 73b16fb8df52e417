"""Starting and stopping the hearing check, and how it stands."""

from typing import Any

from aiohttp import web

from voice_host.conversation.state import Phase
from voice_host.session.hearing_check import Attempt, HearingCheck
from voice_host.session.reply import Reply
from voice_host.session.session import Session
from voice_host.web.forms import Form, RefusedError, Text, done, read_form
from voice_host.web.last_word import loudness
from voice_host.web.link import LINK

routes = web.RouteTableDef()


class _Child(Form):
    name: Text


def _attempt(attempt: Attempt) -> dict[str, Any]:
    heard = attempt.heard
    return {
        "word": attempt.word,
        "understood": attempt.understood,
        "heard": heard.phrase.text if heard and heard.phrase else None,
        "loudness": heard and loudness(heard),
    }


def shown(check: HearingCheck | None) -> dict[str, Any] | None:
    if check is None:
        return None
    return {
        "player": check.player,
        "attempts": list(map(_attempt, check.attempts)),
        "word": check.word if check.running else None,
        "advice": None if check.running else check.advice,
    }


@routes.post("/api/check/start")
async def _start(request: web.Request) -> web.Response:
    name, link = (await read_form(request, _Child)).name, request.app[LINK]
    if not link.can_hear:
        raise RefusedError(409, "no-microphone")

    def start(session: Session) -> Reply:
        if session.context.phase is Phase.ASLEEP:
            raise RefusedError(409, "asleep")
        learned = session.settings.current.player(name).learn_voice
        examples = session.store.examples(name) if learned else ()
        session.check = HearingCheck(name, session.context.language_of(name), examples)
        return session.announce(session.check.prompt())

    await link.run(start)
    return done()


@routes.post("/api/check/stop")
async def _stop(request: web.Request) -> web.Response:
    await read_form(request, Form)

    def stop(session: Session) -> Reply:
        session.check = None
        return session.view().standing

    await request.app[LINK].run(stop)
    return done()
