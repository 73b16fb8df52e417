"""The Family screen's requests: its overview, starting a game, settings, backups and erasing.

Files are written on a worker thread, so that neither the session nor the other pages wait.
"""

import asyncio
from datetime import date
from typing import Annotated, Any, Literal

from aiohttp import web
from pydantic import Field

from voice_host.language.text import exact_key
from voice_host.session.backup import MOST_BYTES, Backup, BackupError
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.web import door, facts, players
from voice_host.web.forms import Form, RefusedError, Text, done, read_bytes, read_form
from voice_host.web.link import LINK, Link

_PAST_GAMES = 50

routes = web.RouteTableDef()


class _Start(Form):
    game: Text
    players: Annotated[list[Text], Field(min_length=1)]
    lang: Text | None = None
    referee: bool = False


class _Setting(Form):
    name: Literal[
        "language",
        "talk",
        "volume",
        "loudest",
        "speed",
        "sounds",
        "strength",
        "close_microphone",
        "web.home_network",
    ]
    value: Text | bool | int | float


class _Everything(Form):
    erase: Literal["everything"]


def _overview(link: Link) -> dict[str, Any]:
    return {
        "settings": link.settings.current.model_dump(exclude={"players"}),
        "faulty": link.settings.faulty,
        "players": players.overview(link),
        "box": facts.overview(link),
        "history": [
            {
                "game": past.game,
                "started": past.started.isoformat(),
                "players": past.players,
                "winners": None if past.stopped else past.winners,
                "given_up": past.given_up or past.stopped,
            }
            for past in link.store.history(_PAST_GAMES)
        ],
    }


@routes.get("/api/family")
async def _family(request: web.Request) -> web.Response:
    overview = await asyncio.to_thread(_overview, request.app[LINK])
    return web.json_response(overview | {"pairing": door.PAIRING in request.app})


@routes.post("/api/start")
async def _start(request: web.Request) -> web.Response:
    form = await read_form(request, _Start)
    if len({*map(exact_key, form.players)}) < len(form.players):
        raise RefusedError(422, "same-names")
    wanted = Request.checked(form.game, form.players, form.lang, referee=form.referee)
    await request.app[LINK].run(lambda session: session.begin(wanted))
    return done()


@routes.post("/api/setting")
async def _setting(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Setting), request.app[LINK]
    await link.save({tuple(form.name.split(".")): form.value})
    if form.name == "language" and (lang := link.settings.current.language):
        await link.run(lambda session: session.set_language(lang))
    return done()


@routes.get("/api/backup")
async def _backup(request: web.Request) -> web.Response:
    link = request.app[LINK]
    saved = await link.look(lambda session: Backup.of(session.store, session.settings))
    as_file = {"Content-Disposition": f'attachment; filename="voice-host-{date.today()}.backup"'}
    return web.Response(body=await asyncio.to_thread(saved.packed), headers=as_file)


@routes.post("/api/restore")
async def _restore(request: web.Request) -> web.Response:
    data, link = await read_bytes(request, MOST_BYTES, "backup-too-large"), request.app[LINK]
    try:
        saved = await asyncio.to_thread(Backup.unpacked, data, link.settings)
    except BackupError as error:
        raise RefusedError(422, f"backup-{error.problem}") from None
    await link.forget(lambda session: session.restore(saved))
    return done()


@routes.post("/api/erase")
async def _erase(request: web.Request) -> web.Response:
    await read_form(request, _Everything)
    link = request.app[LINK]
    door.unpair_others(request)
    await link.forget(Session.erase_everything)
    return done()
