"""House rules from the Family screen: stored first, and then taken into the game on the table."""

from aiohttp import web

from voice_host.session.reply import Reply
from voice_host.session.session import Session
from voice_host.settings.lenient_toml import matching
from voice_host.web.forms import Form, Text, read_form
from voice_host.web.link import LINK, Link

routes = web.RouteTableDef()


class _Rule(Form):
    game: Text
    option: Text
    value: Text


async def rule_now(
    link: Link, name: str, value: str, *, game: str | None = None, child: str | None = None
) -> web.Response:
    """Set a rule in the game on the table too. The answer says if it has to wait for another."""
    later = game is not None

    def set_rule(session: Session) -> Reply | None:
        nonlocal later
        match = session.context.match
        if match is None or game not in (None, match.game.id):
            return None
        option = next((each for each in match.game.options if each.name == name), None)
        seated = matching(child, match.players) if child else None
        if option is None or (child and not seated):
            return None
        seat, wanted = (
            match.players.index(seated) if seated else None,
            matching(value, option.values),
        )
        reply = session.set_rule(option, wanted, seat)
        now = session.context.on_table.state
        later = now.over or (wanted is not None and now.option(option, seat) != wanted)
        return reply

    await link.run(set_rule)
    return web.json_response({"later": later})


@routes.post("/api/house-rule")
async def _house_rule(request: web.Request) -> web.Response:
    form, link = await read_form(request, _Rule), request.app[LINK]
    await link.save({("house_rules", form.game, form.option): form.value})
    return await rule_now(link, form.option, form.value, game=form.game)
