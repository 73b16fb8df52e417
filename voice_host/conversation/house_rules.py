"""The family's house rules, between the settings and a match."""

from collections.abc import Iterator, Sequence
from typing import Any

from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import DropGame, Remember
from voice_host.conversation.outcome import Outcome, accepted
from voice_host.engine import Event, Game, Option, State
from voice_host.engine.match import Match
from voice_host.engine.options import SetRule
from voice_host.settings.model import Settings


def of(game: Game[Any], players: Sequence[str], settings: Settings) -> dict[str, str]:
    """The family's options for a game, with those of single children."""
    options = dict(settings.house_rules.get(game.id, {}))
    for option in game.options:
        for seat, name in enumerate(players if option.per_player else ()):
            if own := settings.player(name).rule(option):
                options[option.key(seat)] = own
    return options


def _remembered(match: Match, option: Option, value: str | None, seat: int | None) -> Remember:
    owner = ("house_rules", match.game.id) if seat is None else ("players", match.players[seat])
    return Remember((*owner, option.name), value)


def changed(match: Match, before: State) -> Iterator[Remember]:
    """The settings follow the match, so that undoing a rule unsets it."""
    now = match.state.options
    for option in match.game.options if now is not before.options else ():
        for seat in (None, *range(min(before.seats, match.state.seats))):
            if (value := now.get(option.key(seat))) != before.options.get(option.key(seat)):
                yield _remembered(match, option, value, seat)


def without_a_move(context: Context, rule: SetRule) -> Outcome | None:
    """For a rule that holds already, or that cannot change under the match."""
    match, key = context.on_table, rule.option.key(rule.player)
    told = accepted(rule.told_in(match.game.id))
    told = told.doing(_remembered(match, rule.option, rule.value, rule.player))
    if match.state.options.get(key) == rule.value and key not in context.next_rules:
        return told
    if rule.option.midgame and not match.over:
        return None
    if not match.played:
        options, along = {**match.state.options, key: rule.value}, context.played_along
        again = on.Begin(match.game, match.children, options, referee=along, quietly=True)
        guide = [on.Guide(context.guide_step), on.Note(guided=context.guided)]
        return told.doing(DropGame(match.id)).then(again, *guide)
    later = {**context.next_rules, key: rule.value} if rule.player is None else context.next_rules
    return told.led_by(Event("from-next-game")).then(on.Note(next_rules=later))
