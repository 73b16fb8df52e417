"""Answers from the Table screen. Each names the revision of the screen that it was given on."""

from aiohttp import web
from pydantic import field_validator

from voice_host.dialogue.intents import Intent
from voice_host.phrases import Verdict
from voice_host.web.forms import Form, RefusedError, Text, done, read_form
from voice_host.web.link import LINK

routes = web.RouteTableDef()


class _Tap(Form):
    revision: Text
    meaning: Text

    @field_validator("meaning")
    @classmethod
    def _readable(cls, meaning: str) -> str:
        Intent.parse(meaning)
        return meaning


class _Line(Form):
    revision: Text
    text: Text


@routes.post("/api/tap")
async def _tap(request: web.Request) -> web.Response:
    tap = await read_form(request, _Tap)
    reply = await request.app[LINK].answer(tap.revision, lambda it: it.tapped(tap.meaning))
    if reply is None:
        raise RefusedError(409, "not-now")
    return done()


@routes.post("/api/type")
async def _type(request: web.Request) -> web.Response:
    line = await read_form(request, _Line)
    reply = await request.app[LINK].answer(line.revision, lambda it: it.typed(line.text))
    if reply is None or reply.verdict is Verdict.IGNORE:
        raise RefusedError(422, "not-understood")
    return done()
