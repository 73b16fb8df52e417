"""What is the same for every family: the page's files, its texts and the cards."""

import asyncio
from pathlib import Path

from aiohttp import web

from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.web.card import card
from voice_host.web.texts import catalogue, picture

_STATIC = Path(__file__).parent / "static"
# Not left to the system's table: a browser refuses a module that comes with the wrong type.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_FILES = {
    path.relative_to(_STATIC).as_posix(): path
    for path in _STATIC.rglob("*")
    if path.suffix in _TYPES
}

routes = web.RouteTableDef()


def _language(request: web.Request) -> str:
    if (lang := request.match_info["lang"]) not in paths.languages():
        raise web.HTTPNotFound
    return lang


@routes.get("/texts/{lang}")
async def _texts(request: web.Request) -> web.Response:
    return web.json_response(await asyncio.to_thread(catalogue, _language(request)))


@routes.get("/api/card/{game}/{lang}")
async def _card(request: web.Request) -> web.Response:
    if (game := request.match_info["game"]) not in GAMES:
        raise web.HTTPNotFound
    return web.json_response(await asyncio.to_thread(card, game, _language(request)))


@routes.get("/pictures/{game}.svg")
async def _picture(request: web.Request) -> web.FileResponse:
    if (path := picture(request.match_info["game"])) is None:
        raise web.HTTPNotFound
    return web.FileResponse(path, headers={"Content-Type": _TYPES[".svg"]})


@routes.get("/{name:(?!api/).*}")
async def _file(request: web.Request) -> web.FileResponse:
    path = _FILES.get(request.match_info["name"] or "index.html")
    if path is None:
        raise web.HTTPNotFound
    return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix]})
