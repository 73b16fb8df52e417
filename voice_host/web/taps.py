"""Answers from the Table screen. Each names the revision of the screen that it was given on."""

from aiohttp import web
from pydantic import field_validator

from voice_host.phrases import Verdict
from voice_host.session.reply import Reply
from voice_host.session.session import Session
from voice_host.understanding.intents import Intent
from voice_host.web import offered
from voice_host.web.forms import Form, RefusedError, Text, done, read_form
from voice_host.web.link import LINK

routes = web.RouteTableDef()


class _Tap(Form):
    revision: Text
    meaning: Text

    @field_validator("meaning")
    @classmethod
    def _readable(cls, meaning: str) -> str:
        Intent.parse_all(meaning)
        return meaning


class _Line(Form):
    revision: Text
    text: Text


@routes.get("/api/offers")
async def _offers(request: web.Request) -> web.Response:
    link = request.app[LINK]
    revision, offers = await link.look(
        lambda it: (link.revision(it), offered.beside_the_rows(it.context))
    )
    return web.json_response({"revision": revision, "offers": offers})


def _answers_for_the_child(session: Session, intent: Intent) -> bool:
    """Whether the tap says what a child was trying to say. A repair or a command does not."""
    context = session.context
    choices = session.view().choices if context.flow is None else ()
    meant = {each.phrase.meaning for each in choices} | {
        a.meaning for a in offered.instead(context)
    }
    return str(intent) in meant


def _told(reply: Reply) -> web.Response:
    """A refusal comes with its reason, since a sheet may cover the reply."""
    reason = " ".join(each.text for each in reply.say if each not in reply.question)
    return web.json_response({"refused": reason}) if reply.verdict is Verdict.REFUSE else done()


@routes.post("/api/tap")
async def _tap(request: web.Request) -> web.Response:
    tap, link = await read_form(request, _Tap), request.app[LINK]
    intent, taught = Intent.parse_all(tap.meaning)[0], False

    def play(session: Session) -> Reply | None:
        nonlocal taught
        taught = _answers_for_the_child(session, intent) and link.last_word.teach(session, intent)
        return session.tapped(tap.meaning)

    if (reply := await link.answer(tap.revision, play)) is None:
        raise RefusedError(409, "not-now")
    return web.json_response({"taught": True}) if taught else _told(reply)


@routes.post("/api/type")
async def _type(request: web.Request) -> web.Response:
    line = await read_form(request, _Line)
    reply = await request.app[LINK].answer(line.revision, lambda it: it.typed(line.text))
    if reply is None or reply.verdict is Verdict.IGNORE:
        raise RefusedError(422, "not-understood")
    return _told(reply)
