"""The referee in a seat of its own: its name, its moves, and why it cannot play some games."""

from collections.abc import Iterable
from typing import Any

from voice_host import paths
from voice_host.catalog import GAMES, title
from voice_host.engine import Event, Game, Move
from voice_host.engine.match import Match
from voice_host.engine.referee import Strength
from voice_host.language.messages import messages
from voice_host.language.text import exact_key

_NAME = Event("referee-name")
_SPARE = " 2"


def name(lang: str, children: Iterable[str]) -> str:
    """In the score and in the stored game."""
    usual = messages(lang).text(_NAME)
    return usual + _SPARE * (exact_key(usual) in map(exact_key, children))


def called(lang: str) -> str:
    """As the table speaks of it: "the referee"."""
    return messages(lang).text(_NAME, "called")


def friend(lang: str) -> str:
    """The name of its character."""
    return messages(lang).text(_NAME, "friend")


def children_among(names: Iterable[str]) -> tuple[str, ...]:
    """Of a stored game's players."""
    own = {name(lang, ()) for lang in paths.languages()}
    return tuple(each for each in names if each.removesuffix(_SPARE) not in own)


def seats_for_children(game: Game[Any]) -> range:
    """How many children can play if the referee is willing. At a full table it makes room."""
    fewest = game.players.start - (game.strategy is not None)
    return range(max(fewest, 1), game.players.stop)


def why_not(game: Game[Any], lang: str) -> Event:
    reason = f"{game.id}-cannot-play"
    return Event(reason if reason in messages(lang).files else "cannot-play")


def playable_with(children: int) -> list[Game[Any]]:
    """The games that have a seat for it beside so many children."""
    return [game for game in GAMES.values() if game.strategy and children < game.players[-1]]


def can_play(children: int, lang: str) -> list[Event]:
    titles = "; ".join(title(game, lang) for game in playable_with(children))
    return [Event("can-play", phrase=titles)] if titles else []


def next_move(match: Match, strength: str) -> Move | None:
    """Chance depends only on the game's number and on how many moves the referee has made.

    So undo and resume repeat its rolls, and no other report draws another roll.
    """
    made = 0 if match.state.referee is None else sum(each.own for each in match.played)
    return match.game.own_move(match.state, Strength(strength), f"{match.id} {made}")


def play(match: Match, strength: str) -> tuple[Match, list[Event]]:
    """All its moves that need no word from the table. They join the last utterance."""
    told: list[Event] = []
    while move := next_move(match, strength):
        begins = not (match.played and match.played[-1].own)
        match, refusal = match.play([move], joined=True, own=True)
        if refusal:
            raise AssertionError(f"{match.game.id} refuses the move of its strategy, {move}")
        told += [Event("my-roll", sound="roll")] * (begins and match.played[-1].action.rolled)
        told += match.played[-1].step.events
    return match, told


def in_first_person(event: Event, seat: int | None, lang: str) -> Event:
    """The message `<id>-mine`, if the event is about the referee and there is one.

    Among `players` the referee is left out, and `count` follows.
    """
    mine, details = f"{event.name}-mine", event.details
    if seat is None or mine not in messages(lang).files:
        return event
    if isinstance(players := details.get("players"), tuple) and seat in players:
        others = tuple(int(each) for each in players if each != seat)
        return Event.of(mine, {**details, "players": others, "count": len(others)})
    return Event.of(mine, details) if details.get("player") == seat else event
