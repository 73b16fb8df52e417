"""The Family screen's requests about the children: their names, own settings and voices."""

import asyncio
import re
from typing import Any

from aiohttp import web
from pydantic import field_validator

from voice_host import paths
from voice_host.catalog import OWN_RULES
from voice_host.conversation import own_seat
from voice_host.engine import Event
from voice_host.errors import UsageError
from voice_host.language.messages import messages
from voice_host.language.names import check_name
from voice_host.session import children
from voice_host.settings.file import Changes
from voice_host.settings.lenient_toml import matching
from voice_host.web.forms import Form, RefusedError, Text, done, read_form
from voice_host.web.house_rules import rule_now
from voice_host.web.link import LINK, Link

_RECENT_PLAYERS = 20
_OWN = ("say_as", "language", "animal", "smallest")

routes = web.RouteTableDef()


class _Name(Form):
    name: Text


class _NewName(_Name):
    new: Text


class _Own(_Name):
    setting: Text
    value: Text | bool

    @field_validator("setting")
    @classmethod
    def _known(cls, setting: str) -> str:
        if setting not in (*_OWN, *(option.name for _, option in OWN_RULES)):
            raise ValueError
        return setting


def family_names(link: Link) -> list[str]:
    names = list(link.settings.current.players)
    recent = own_seat.children_among(link.store.recent_players(_RECENT_PLAYERS))
    for name in (*recent, *link.store.voices()):
        if matching(name, names) is None:
            names.append(name)
    return names


def overview(link: Link) -> list[dict[str, Any]]:
    settings, voices = link.settings.current, link.store.voices()
    return [
        settings.player(name).model_dump()
        | {"name": name, "listed": name in settings.players}
        | {"voice": matching(name, voices) is not None}
        for name in family_names(link)
    ]


def _checked(name: str) -> str:
    try:
        return check_name(name)
    except UsageError:
        raise RefusedError(422, "name") from None


def _names_in(typed: str) -> list[str]:
    """A list such as "Anna, Ben and Mia" is several children, whichever language joins it."""
    ands = (re.escape(messages(lang).text(Event("word-and"))) for lang in paths.languages())
    parts = re.split(rf"[,;]|\s(?:[&+]|{'|'.join(ands)})\s", typed)
    return [_checked(part) for part in parts if part.strip()] or [_checked(typed)]


@routes.post("/api/player/add")
async def _add(request: web.Request) -> web.Response:
    typed, link = (await read_form(request, _Name)).name, request.app[LINK]
    listed = link.settings.current.players
    known, names = await asyncio.to_thread(family_names, link), list[str]()
    for name in _names_in(typed):
        if not matching(name, known) and children.sounds_like(name, (*known, *names)):
            raise RefusedError(409, "name-taken")
        if matching(name, names) is None:
            names.append(matching(name, known) or name)
    await link.save({("players", name): {} for name in names if name not in listed})
    return web.json_response({"name": names[0], "names": names})


@routes.post("/api/player/set")
async def _set(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Own), request.app[LINK]
    name = _checked(form.name)
    change: Changes = {("players", name, form.setting): form.value or None}
    await link.save(change)
    return await rule_now(link, form.setting, str(form.value), child=name)


@routes.post("/api/player/erase-voice")
async def _erase_voice(request: web.Request) -> web.Response:
    name, link = _checked((await read_form(request, _Name)).name), request.app[LINK]
    if link.settings.current.player(name).learn_voice:
        await link.save({("players", name, "learn_voice"): False})
    erased = await asyncio.to_thread(link.store.forget_voice, name)
    await link.changed()
    if not erased:
        raise RefusedError(507, "storage")
    return done()


async def _everywhere(link: Link, old: str, new: str | None) -> web.Response:
    """On the session's thread, so that no move is stored under a name that is half changed."""
    try:
        await link.forget(lambda session: session.rename(old, new))
    except children.NameTakenError:
        raise RefusedError(409, "name-taken") from None
    except children.StillPlayingError:
        raise RefusedError(409, "still-playing") from None
    return done()


@routes.post("/api/player/rename")
async def _rename(request: web.Request) -> web.Response:
    form = await read_form(request, _NewName)
    old, (new, *others) = _checked(form.name), _names_in(form.new)
    if others:
        raise RefusedError(422, "one-name")
    return await _everywhere(request.app[LINK], old, new)


@routes.post("/api/player/remove")
async def _remove(request: web.Request) -> web.Response:
    name = _checked((await read_form(request, _Name)).name)
    return await _everywhere(request.app[LINK], name, None)
