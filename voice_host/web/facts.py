"""The Family screen's requests about what is known of the box."""

import asyncio
from typing import Any

from aiohttp import web

from voice_host.settings import box
from voice_host.settings.lenient_toml import MOST_BYTES
from voice_host.web.forms import Form, RefusedError, Text, done, read_bytes, read_form
from voice_host.web.link import LINK, Link

routes = web.RouteTableDef()


class _Section(Form):
    name: Text


def overview(link: Link) -> list[dict[str, Any]]:
    return [
        {"section": section.name, "games": box.games_using(section), "facts": facts}
        for section, facts in box.known_by_section(link.store.facts())
    ]


@routes.get("/api/box")
async def _export(request: web.Request) -> web.Response:
    store = request.app[LINK].store
    text = await asyncio.to_thread(lambda: box.export_box(store.facts()))
    as_file = {"Content-Disposition": 'attachment; filename="box.toml"'}
    return web.Response(text=text, content_type="application/toml", headers=as_file)


async def _changes(request: web.Request) -> box.Changes:
    data, store = await read_bytes(request, MOST_BYTES), request.app[LINK].store
    replace = request.query.get("replace") == "true"
    try:
        return await asyncio.to_thread(
            lambda: box.read_box(data, "The file", store.facts(), replace=replace)
        )
    except box.BoxError as error:
        where = {"key": error.key, "line": error.line}
        raise RefusedError(422, f"box-{error.problem}", where=where) from None


@routes.post("/api/box/preview")
async def _preview(request: web.Request) -> web.Response:
    """What importing the same body would do."""
    values = list((await _changes(request)).values())
    forgotten = values.count(None)
    return web.json_response({"forgotten": forgotten, "brought": len(values) - forgotten})


async def _change(link: Link, changes: box.Changes) -> web.Response:
    await asyncio.to_thread(link.store.change_facts, changes, must_store=True)
    await link.changed()
    return done()


@routes.post("/api/box/import")
async def _import(request: web.Request) -> web.Response:
    return await _change(request.app[LINK], await _changes(request))


@routes.post("/api/box/forget")
async def _forget(request: web.Request) -> web.Response:
    form, store = await read_form(request, _Section), request.app[LINK].store
    keys = await asyncio.to_thread(lambda: box.keys_named([form.name], store.facts()))
    return await _change(request.app[LINK], dict.fromkeys(keys))
