"""The way in: who is paired, and the requests by which a browser pairs."""

from aiohttp import web
from aiohttp.typedefs import Handler

from voice_host import paths
from voice_host.web.forms import Form, RefusedError, Text, done, read_form
from voice_host.web.link import LINK
from voice_host.web.pairing import Pairing
from voice_host.web.signpost import spoken

PAIRING = web.AppKey("pairing", Pairing)
"""Absent when the page is served on loopback alone."""
_COOKIE = "voice-host"
_COOKIE_SECONDS = 365 * 24 * 3600
_OPEN = ("/api/door", "/api/door/say-code", "/api/door/pair")

routes = web.RouteTableDef()


class _Code(Form):
    code: Text


def admitted(request: web.Request) -> bool:
    pairing = request.app.get(PAIRING)
    return pairing is None or pairing.knows(request.cookies.get(_COOKIE, ""))


def unpair_others(request: web.Request) -> None:
    if (pairing := request.app.get(PAIRING)) is not None:
        pairing.keep_only(request.cookies.get(_COOKIE, ""))


@web.middleware
async def paired_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """All that is the family's is under /api/. The page's own files and texts are no secret."""
    if request.path.startswith("/api/") and request.path not in _OPEN and not admitted(request):
        raise RefusedError(401, "unpaired")
    return await handler(request)


def _pairing(request: web.Request) -> Pairing:
    if PAIRING not in request.app:
        raise web.HTTPNotFound
    return request.app[PAIRING]


@routes.get("/api/door")
async def _door(request: web.Request) -> web.Response:
    lang = request.app[LINK].lang
    return web.json_response(
        {"admitted": admitted(request), "lang": lang, "languages": paths.languages()}
    )


@routes.post("/api/door/say-code")
async def _say_code(request: web.Request) -> web.Response:
    await read_form(request, Form)
    event = spoken(_pairing(request).code_to_say())
    await request.app[LINK].run(lambda session: session.announce(event))
    return done()


@routes.post("/api/door/pair")
async def _pair(request: web.Request) -> web.Response:
    form = await read_form(request, _Code)
    token = _pairing(request).pair(form.code)
    response = done()
    response.set_cookie(_COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Strict")
    return response


@routes.post("/api/door/unpair-others")
async def _unpair_others(request: web.Request) -> web.Response:
    await read_form(request, Form)
    unpair_others(request)
    await request.app[LINK].changed()
    return done()
