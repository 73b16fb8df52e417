"""What the family has played, told aloud."""

from collections import Counter

from voice_host.catalog import GAMES, title
from voice_host.conversation import own_seat
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line, Outcome, accepted
from voice_host.engine import Event, Move
from voice_host.language.names import NOBODY


class WinsOf(Move, kind="wins-of"):
    player: int | None = None


def last_game(context: Context) -> Line | None:
    """How the last finished game went."""
    now = context.on_table.id if context.running else None
    past = (each for each in context.family.history() if each.winners is not None)
    if (last := next((e for e in past if e.game in GAMES and e.id != now), None)) is None:
        return None
    game, winners = GAMES[last.game], last.winners or ()
    name, seats = title(game, context.lang), tuple(range(len(winners)))
    if not winners or NOBODY in winners:
        told = Event("last-time-played", phrase=name)
    elif game.together:
        told = Event("last-time-together", phrase=name)
    elif own_seat.children_among(winners) != winners:
        told = Event("last-time-mine" if len(winners) == 1 else "last-time-played", phrase=name)
    else:
        told = Event("last-time-won", phrase=name, players=seats, count=len(seats))
    return Line(told, names=winners)


def last_time(context: Context) -> Outcome:
    return accepted(last_game(context) or Event("no-record"), asks=False)


def wins(context: Context) -> Counter[str]:
    """Of each child, in the games that are played against each other."""
    together = {game.id for game in GAMES.values() if game.together}
    past = (each for each in context.family.every_game() if each.game not in together)
    won = (name for each in past for name in each.winners or ())
    spelled = {name.casefold(): name for name in context.people}
    children = (name for name in own_seat.children_among(won) if name != NOBODY)
    return Counter(spelled.setdefault(name.casefold(), name) for name in children)


def most_wins(context: Context) -> Outcome:
    if not (counted := wins(context)):
        return accepted(Event("no-winner-yet"), asks=False)
    most = max(counted.values())
    best = tuple(name for name, n in counted.items() if n == most)
    told = Event("most-wins", players=tuple(range(len(best))), count=len(best), n=most)
    return accepted(Line(told, names=best), asks=False)


def wins_of(context: Context, said: WinsOf) -> Outcome:
    if (seat := context.speaker if said.player is None else said.player) in (None, context.referee):
        return most_wins(context)
    assert seat is not None
    return accepted(
        Event("wins-of", player=seat, n=wins(context)[context.people[seat]]), asks=False
    )


def team_wins(context: Context) -> Outcome:
    together = {game.id for game in GAMES.values() if game.together}
    n = sum(each.game in together and bool(each.winners) for each in context.family.every_game())
    return accepted(Event("team-wins", n=n), asks=False)
