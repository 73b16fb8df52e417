"""The Family screen's requests: games, players, settings and what is remembered.

Files are written on a worker thread, so that neither the dialogue nor the other pages wait.
"""

import asyncio
from typing import Annotated, Any, Literal

from aiohttp import web
from pydantic import Field, field_validator

from voice_host.catalog import GAMES, OWN_RULES
from voice_host.dialogue.dialogue import Dialogue
from voice_host.dialogue.intents import Act, Intent
from voice_host.dialogue.reply import Reply
from voice_host.dialogue.request import Request
from voice_host.dialogue.scenes.choosing import Language
from voice_host.engine.options import SetRule
from voice_host.errors import UsageError
from voice_host.language.names import check_name
from voice_host.settings import box
from voice_host.settings.file import Value
from voice_host.settings.lenient_toml import MOST_BYTES, matching
from voice_host.web import door
from voice_host.web.forms import Form, RefusedError, Text, done, read_bytes, read_form
from voice_host.web.link import LINK, Link

_PAST_GAMES = 50
_RECENT_PLAYERS = 20

routes = web.RouteTableDef()


class _Start(Form):
    game: Text
    players: Annotated[list[Text], Field(min_length=1)]
    lang: Text | None = None


class _Setting(Form):
    name: Literal["language", "talk", "volume", "speed", "sounds", "web.home_network"]
    value: Text | bool | int | float


class _Name(Form):
    name: Text


class _Own(_Name):
    setting: Text
    value: Text

    @field_validator("setting")
    @classmethod
    def _known(cls, setting: str) -> str:
        if setting not in ("say_as", "language", *(option.name for _, option in OWN_RULES)):
            raise ValueError
        return setting


class _Rule(Form):
    game: Text
    option: Text
    value: Text


class _Everything(Form):
    erase: Literal["everything"]


def _overview(link: Link) -> dict[str, Any]:
    store, settings = link.store, link.settings.current
    voices = store.voices()
    names = list(settings.players)
    for name in (*store.recent_players(_RECENT_PLAYERS), *voices):
        if matching(name, names) is None:
            names.append(name)
    return {
        "settings": settings.model_dump(exclude={"players"}),
        "players": [
            settings.player(name).model_dump()
            | {"name": name, "listed": name in settings.players}
            | {"voice": matching(name, voices) is not None}
            for name in names
        ],
        "box": [
            {"section": section.name, "games": box.games_using(section), "facts": facts}
            for section, facts in box.known_by_section(store.facts())
        ],
        "history": [
            {
                "game": past.game,
                "started": past.started.isoformat(),
                "players": past.players,
                "winners": past.winners,
                "given_up": past.given_up,
            }
            for past in store.history(_PAST_GAMES)
        ],
    }


@routes.get("/api/family")
async def _family(request: web.Request) -> web.Response:
    overview = await asyncio.to_thread(_overview, request.app[LINK])
    return web.json_response(overview | {"pairing": door.PAIRING in request.app})


@routes.post("/api/start")
async def _start(request: web.Request) -> web.Response:
    form = await read_form(request, _Start)
    wanted = Request.checked(form.game, form.players, form.lang)
    await request.app[LINK].run(lambda dialogue: dialogue.begin(wanted))
    return done()


async def _change(link: Link, path: tuple[str, ...], value: Value | None) -> None:
    await asyncio.to_thread(link.settings.change, path, value)
    await link.changed()


@routes.post("/api/setting")
async def _setting(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Setting), request.app[LINK]
    await _change(link, tuple(form.name.split(".")), form.value)
    if form.name == "language" and (lang := link.settings.current.language):
        switch = Intent(Act.COMMAND, Language(lang))
        await link.run(lambda dialogue: dialogue.tapped(str(switch)))
    return done()


def _rule_now(
    dialogue: Dialogue, name: str, value: str, *, game: str | None = None, child: str | None = None
) -> Reply | None:
    """Set a rule in the game on the table too, if that game has it."""
    view = dialogue.view()
    if view.game is None or game not in (None, view.game):
        return None
    option = next((each for each in GAMES[view.game].options if each.name == name), None)
    seated = matching(child, view.players) if child else None
    if option is None or (child and not seated):
        return None
    seat = view.players.index(seated) if seated else None
    table_rule = dialogue.settings.current.house_rules.get(view.game, {}).get(name)
    move = SetRule(option, value or table_rule or option.values[0], seat)
    return dialogue.tapped(str(Intent(Act.MOVE, move)))


@routes.post("/api/house-rule")
async def _house_rule(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Rule), request.app[LINK]
    await _change(link, ("house_rules", form.game, form.option), form.value)
    told = await link.run(lambda it: _rule_now(it, form.option, form.value, game=form.game))
    return web.json_response({"announced": told is not None})


def _checked(name: str) -> str:
    try:
        return check_name(name)
    except UsageError:
        raise RefusedError(422, "name") from None


@routes.post("/api/player/add")
async def _add_player(request: web.Request) -> web.Response:
    name, link = _checked((await read_form(request, _Name)).name), request.app[LINK]
    if (known := matching(name, link.settings.current.players)) is None:
        await _change(link, ("players", name), {})
    return web.json_response({"name": known or name})


@routes.post("/api/player/set")
async def _set_player(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Own), request.app[LINK]
    name = _checked(form.name)
    # In this order, because the dialogue remembers a rule that the family may be unsetting.
    await link.run(lambda it: _rule_now(it, form.setting, form.value, child=name))
    await _change(link, ("players", name, form.setting), form.value or None)
    return done()


async def _erase_voice(link: Link, name: str) -> None:
    if link.settings.current.player(name).learn_voice:
        await _change(link, ("players", name, "learn_voice"), False)
    erased = await asyncio.to_thread(link.store.forget_voice, name)
    await link.changed()
    if not erased:
        raise RefusedError(507, "storage")


@routes.post("/api/player/erase-voice")
async def _forget_voice(request: web.Request) -> web.Response:
    await _erase_voice(request.app[LINK], _checked((await read_form(request, _Name)).name))
    return done()


@routes.post("/api/player/remove")
async def _remove_player(request: web.Request) -> web.Response:
    name, link = _checked((await read_form(request, _Name)).name), request.app[LINK]
    await _change(link, ("players", name), None)
    await _erase_voice(link, name)
    return done()


@routes.get("/api/box")
async def _export_box(request: web.Request) -> web.Response:
    store = request.app[LINK].store
    text = await asyncio.to_thread(lambda: box.export_box(store.facts()))
    as_file = {"Content-Disposition": 'attachment; filename="box.toml"'}
    return web.Response(text=text, content_type="application/toml", headers=as_file)


@routes.post("/api/box/import")
async def _import_box(request: web.Request) -> web.Response:
    data, store = await read_bytes(request, MOST_BYTES), request.app[LINK].store
    replace = request.query.get("replace") == "true"
    await asyncio.to_thread(
        lambda: store.change_facts(box.read_box(data, "The file", store.facts(), replace=replace))
    )
    return _saved(store.saving)


@routes.post("/api/box/forget")
async def _forget_facts(request: web.Request) -> web.Response:
    form, store = await read_form(request, _Name), request.app[LINK].store
    await asyncio.to_thread(
        lambda: store.change_facts(dict.fromkeys(box.keys_named([form.name], store.facts())))
    )
    return _saved(store.saving)


@routes.post("/api/erase")
async def _erase(request: web.Request) -> web.Response:
    await read_form(request, _Everything)
    link, erased = request.app[LINK], []

    # On the dialogue's thread, so that no move falls between the erasing and the reset.
    def erase(dialogue: Dialogue) -> Reply:
        erased.append(dialogue.store.erase_everything())
        return dialogue.reset()

    await link.run(erase)
    door.unpair_others(request)
    await _change(link, ("players",), None)
    return _saved(all(erased))


def _saved(saved: bool) -> web.Response:
    if not saved:
        raise RefusedError(507, "storage")
    return done()
