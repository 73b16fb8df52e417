"""What the command line or the page asks the referee to start with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voice_host import paths
from voice_host.catalog import GAMES, MOST_PLAYERS
from voice_host.conversation import own_seat
from voice_host.engine import Game
from voice_host.errors import UsageError
from voice_host.language.messages import messages
from voice_host.language.names import check_names


@dataclass(frozen=True)
class Request:
    """What was asked for at the start. The rest is asked by voice."""

    game: Game[Any] | None = None
    players: tuple[str, ...] = ()
    lang: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    unattended: bool = False
    """Started at boot: nobody may be at the table yet."""
    referee: bool = False
    """The referee takes one more seat."""

    @classmethod
    def checked(
        cls,
        game_id: str | None = None,
        players: Sequence[str] = (),
        lang: str | None = None,
        options: Mapping[str, str] | None = None,
        *,
        unattended: bool = False,
        referee: bool = False,
    ) -> "Request":
        """From users' text. Anything wrong is a `UsageError`."""
        if lang is not None and lang not in paths.languages():
            known = ", ".join(paths.languages())
            raise UsageError(f"Unknown language {lang[:40]!r}. Choose one of {known}.")
        if game_id is not None and game_id not in GAMES:
            raise UsageError(f"Unknown game {game_id[:40]!r}. Choose one of {', '.join(GAMES)}.")
        game = None if game_id is None else GAMES[game_id]
        if referee and game and not game.strategy:
            playable = ", ".join(each.id for each in GAMES.values() if each.strategy)
            why = " ".join(messages("en").sentences(own_seat.why_not(game, "en"), ()))
            raise UsageError(f'The referee cannot play {game.id}: "{why}" It can play {playable}.')
        counts = game.players if game else range(1, MOST_PLAYERS + 1)
        if players and (seats := len(players) + referee) not in counts:
            lone = game and game.strategy and seats == 1
            raise UsageError(
                f"{game_id or 'A game'} takes {counts[0]} to {counts[-1]} players, not "
                f"{seats}{' with the referee' * referee}. Name that many, separated by commas"
                f"{', or add --referee-plays' if lone else ''}."
            )
        names = check_names(players)
        if options and game is None:
            raise UsageError("An option belongs to a game. Name the game too.")
        chosen = dict(_option(game, names, *pair) for pair in (options or {}).items() if game)
        return cls(game, names, lang, chosen, unattended, referee)


def _option(game: Game[Any], players: Sequence[str], name: str, value: str) -> tuple[str, str]:
    """`name` is an option's, or for one child `option.NAME`."""
    name, _, child = name.strip().partition(".")
    option = next((known for known in game.options if known.name == name.lower()), None)
    if option is None:
        known = ", ".join(option.name for option in game.options)
        remedy = f"Its options are: {known}." if known else "It has none: leave the option out."
        raise UsageError(f"{game.id} has no option {name[:40]!r}. {remedy}")
    if (value := value.strip().lower()) not in option.values:
        allowed = ", ".join(option.values)
        raise UsageError(f"The option {name} cannot be {value[:40]!r}. Choose one of {allowed}.")
    if child and not (option.per_player and child in players):
        raise UsageError(
            f"The option {name} cannot be set for {child[:40]!r}. Only an option that is per "
            "child can, and only for one of the named players."
        )
    return option.key(players.index(child) if child else None), value
