"""How the referee starts: with a named game, the unfinished one, or a greeting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voice_host import paths
from voice_host.dialogue import starting
from voice_host.dialogue.match import Match
from voice_host.dialogue.outcome import Outcome, accepted
from voice_host.dialogue.table import Draft, Table
from voice_host.errors import UsageError
from voice_host.language.names import check_names
from voice_host.rules.game import Game
from voice_host.rules.moves import Event
from voice_host.rules.registry import GAMES
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_DEFAULT_LANGUAGE = "en"
_MOST_PLAYERS = max(game.players[-1] for game in GAMES.values())


@dataclass(frozen=True)
class Request:
    """What was asked for at the start. The rest is asked by voice."""

    game: Game[Any] | None = None
    players: tuple[str, ...] = ()
    lang: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    unattended: bool = False
    """Started at boot: nobody may be at the table yet."""

    @classmethod
    def checked(
        cls,
        game_id: str | None = None,
        players: Sequence[str] = (),
        lang: str | None = None,
        options: Mapping[str, str] | None = None,
        *,
        unattended: bool = False,
    ) -> "Request":
        """From users' text. Anything wrong is a `UsageError`."""
        if lang is not None and lang not in paths.languages():
            known = ", ".join(paths.languages())
            raise UsageError(f"Unknown language {lang[:40]!r}. Choose one of {known}.")
        if game_id is not None and game_id not in GAMES:
            raise UsageError(f"Unknown game {game_id[:40]!r}. Choose one of {', '.join(GAMES)}.")
        game = None if game_id is None else GAMES[game_id]
        counts = game.players if game else range(1, _MOST_PLAYERS + 1)
        if players and len(players) not in counts:
            raise UsageError(
                f"{game_id or 'A game'} takes {counts[0]} to {counts[-1]} players, not "
                f"{len(players)}. Name that many, separated by commas."
            )
        names = check_names(players)
        if options and game is None:
            raise UsageError("An option belongs to a game. Name the game too.")
        chosen = dict(_option(game, names, *pair) for pair in (options or {}).items() if game)
        return cls(game, names, lang, chosen, unattended)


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


def lay_table(store: Store, settings: SettingsFile, request: Request) -> Table:
    """The table as it was left. Nothing is written yet."""
    last = store.last_game()
    known = (request.lang, settings.current.language, last and last.lang, _DEFAULT_LANGUAGE)
    table = Table(store, settings, next(lang for lang in known if lang in paths.languages()))
    if last is None:
        return table
    table.last_players = last.players
    unfinished = last.winners is None and not last.given_up and last.game in GAMES
    if unfinished and request.game is None and request.players in ((), last.players):
        table.match = Match.resume(store, GAMES[last.game], last)
        if request.lang is None and last.lang in paths.languages():
            table.lang = last.lang
    return table


def open_table(table: Table, request: Request) -> Outcome:
    if (match := table.match) is not None:
        if request.lang is not None:
            table.store.set_language(match.id, request.lang)
        table.trigger("play")
        if request.unattended and table.running:
            table.trigger("pause")
        return accepted(Event.of("resumed", phrase=starting.title(match.game, table.lang)))
    if request.game is not None and request.players:
        return starting.begin(table, request.game, request.players, request.options)
    if request.unattended and not (request.lang or table.settings.current.language):
        table.trigger("first_boot")
        return accepted()
    given = bool(request.players)
    draft = Draft(request.game, list(request.players), request.options, (), given, given)
    return starting.set_up(table, draft).led_by(Event("hello"))
