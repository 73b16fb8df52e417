"""The family's house rules, between the settings file and a match."""

from collections.abc import Sequence
from typing import Any

from voice_host.dialogue.context import Context
from voice_host.dialogue.stored_match import StoredMatch, changes
from voice_host.engine import Game, Option, State
from voice_host.settings.model import Settings


def of(game: Game[Any], players: Sequence[str], settings: Settings) -> dict[str, str]:
    """The family's options for a game, with those of single children."""
    options = dict(settings.house_rules.get(game.id, {}))
    for option in game.options:
        for seat, name in enumerate(players if option.per_player else ()):
            if own := settings.player(name).rule(option):
                options[option.key(seat)] = own
    return options


def remember(
    context: Context, match: StoredMatch, option: Option, value: str | None, seat: int | None
) -> None:
    owner = ("house_rules", match.game.id) if seat is None else ("players", match.players[seat])
    context.remember((*owner, option.name), value)


def remember_changes(context: Context, match: StoredMatch, before: State) -> None:
    """The settings follow the match, so that undoing a rule unsets it."""
    changed = changes(before.options, match.state.options)
    for option in match.game.options if changed else ():
        for seat in (None, *range(min(before.seats, match.state.seats))):
            if option.key(seat) in changed:
                remember(context, match, option, changed[option.key(seat)], seat)
