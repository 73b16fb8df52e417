"""House rules from the Family screen: stored first, and then taken into the game on the table."""

from aiohttp import web

from voice_host.catalog import GAMES
from voice_host.session.reply import Reply
from voice_host.session.session import Session
from voice_host.settings.lenient_toml import matching
from voice_host.web.forms import Form, Text, read_form
from voice_host.web.link import LINK

routes = web.RouteTableDef()


class _Rule(Form):
    game: Text
    option: Text
    value: Text


def rule_now(
    session: Session, name: str, value: str, *, game: str | None = None, child: str | None = None
) -> Reply | None:
    """Set a rule in the game on the table too, if that game has it."""
    view = session.view()
    if view.game is None or game not in (None, view.game):
        return None
    option = next((each for each in GAMES[view.game].options if each.name == name), None)
    seated = matching(child, view.players) if child else None
    if option is None or (child and not seated):
        return None
    seat = view.players.index(seated) if seated else None
    return session.set_rule(option, matching(value, option.values), seat)


@routes.post("/api/house-rule")
async def _house_rule(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Rule), request.app[LINK]
    await link.save({("house_rules", form.game, form.option): form.value})
    told = await link.run(lambda it: rule_now(it, form.option, form.value, game=form.game))
    return web.json_response({"announced": told is not None})
