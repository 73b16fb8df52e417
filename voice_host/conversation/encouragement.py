"""What a parent would notice and say. All of it is read from the record, so all of it is true."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from voice_host.catalog import GAMES, title
from voice_host.conversation import own_seat
from voice_host.conversation.context import RECALLED_GAMES, Context
from voice_host.conversation.outcome import Line
from voice_host.engine import Event
from voice_host.engine.match import Match
from voice_host.language.names import NOBODY

_MISSES = 3
_LOOK_BACK = 40
_FAR_BEHIND = 2
_FEWEST_TURNS = 3


def greeting(context: Context) -> list[Event | Line]:
    """Hello, and for a family that has played before, how its last finished game went."""
    past = (each for each in context.family.history() if each.winners is not None)
    last = next((each for each in past if each.game in GAMES), None)
    if last is None or context.settings.talk == "brief":
        return [Event("hello")]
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
    return [Event("hello-again"), Line(told, names=winners)]


# During the game


def remarks(match: Match, since: int) -> list[Event]:
    """At most one, about the moves from `since` on."""
    if since >= len(match.played):
        return []
    seat = _comeback(match, since, len(match.played))
    if seat is not None and all(_comeback(match, at, at + 1) != seat for at in range(since)):
        return [Event("comeback", player=seat)]
    missed = (at for at in range(since, len(match.played)) if _is_miss(match, at))
    unlucky = (match.before(at).turn for at in missed if _misses(match, at) == _MISSES)
    return [Event("chin-up", player=seat) for seat in unlucky if seat != match.state.referee][:1]


def _is_miss(match: Match, index: int) -> bool:
    return any(event.name in match.game.misses for event in match.played[index].step.events)


def _misses(match: Match, last: int) -> int:
    """How many of this child's turns in a row have brought nothing but a miss."""
    seat, count = match.before(last).turn, 0
    recent = range(last, max(last - _LOOK_BACK, -1), -1)
    for mover, indices in groupby(recent, key=lambda at: match.before(at).turn):
        if mover == seat:
            turn = list(indices)
            gained = _gain(match, turn[-1], turn[0] + 1, seat)
            if gained or not any(_is_miss(match, at) for at in turn):
                break
            count += 1
    return count


def _scores(match: Match, index: int) -> Sequence[int]:
    return match.game.score(match.before(index))


def _gain(match: Match, first: int, end: int, seat: int) -> bool:
    """Whether the seat's count has moved the way that leads to a win."""
    was, now = _scores(match, first), _scores(match, end)
    if seat >= len(was) or was[seat] == now[seat]:
        return False
    leaders = match.game.leading(match.before(end))
    return (now[seat] > was[seat]) == (not leaders or now[leaders[0]] == max(now))


def _scores_at_the_end(match: Match) -> bool:
    return match.game.ending(match.before(0)) is not None


def _is_a_race(match: Match) -> bool:
    """Whether the counts tell, all along, who is ahead."""
    return not (match.game.together or _scores_at_the_end(match))


def _comeback(match: Match, first: int, end: int) -> int | None:
    """The child who has just taken the lead alone, and was far behind since they last had it."""
    leaders = match.game.leading(match.before(end)) if _is_a_race(match) else ()
    if len(leaders) != 1 or match.game.leading(match.before(first)) == leaders:
        return None
    for index in reversed(range(end)):
        ahead, scores = match.game.leading(match.before(index)), _scores(match, index)
        if ahead == leaders or leaders[0] >= len(scores):
            break
        if ahead and abs(scores[ahead[0]] - scores[leaders[0]]) >= _FAR_BEHIND:
            return leaders[0]
    return None


# At its end


def ending(context: Context) -> Iterator[Event]:
    """Who has won, the score, a kind word for the others, and one moment to remember."""
    match = context.on_table
    game, state = match.game, match.state
    winners = tuple(sorted(state.winners or ()))
    others = tuple(seat for seat in state.children if seat not in winners)
    if match.stopped:
        yield Event("goodbye")
    elif game.together:
        yield Event("won-together" if winners else "lost-together", players=state.present)
    else:
        yield Event("won", players=winners, count=len(winners)) if winners else Event("nobody-won")
    if context.settings.talk == "brief" or not match.played:
        return
    if not game.together and state.left_last is None:
        yield from _first_wins(context, winners)
    # A team that did not count has no score, and needs none.
    if not (_scores_at_the_end(match) or (game.together and state.light)):
        yield from game.tell_standing(state)
    if others and winners:
        yield Event("well-tried", players=others, count=len(others))
    yield from filter(None, [_moment(match, winners)])


def _first_wins(context: Context, winners: Sequence[int]) -> Iterator[Event]:
    match, history = context.on_table, context.family.history()
    earlier = [each for each in history if each.id != match.id]
    for seat in winners if len(history) < RECALLED_GAMES and len(winners) == 1 else ():
        before = any(match.players[seat] in (each.winners or ()) for each in earlier)
        if not before and seat != match.state.referee:
            yield Event("first-win", player=seat)


def _moment(match: Match, winners: Sequence[int]) -> Event | None:
    game, moves = match.game, range(len(match.played))
    turns = sum(1 for _ in groupby(match.before(at).turn for at in moves))
    length = Event("moment-turns", n=turns) if turns >= _FEWEST_TURNS else None
    if game.round:
        return Event("moment-rounds", n=game.round(match.state))
    if not _is_a_race(match):
        return length
    for at in reversed(moves):
        if (seat := _comeback(match, at, at + 1)) is not None:
            return Event("moment-comeback", player=seat)
    alone_ahead = (game.leading(match.before(at)) for at in moves)
    led = [leaders[0] for leaders in alone_ahead if len(leaders) == 1 < len(match.state.present)]
    if loser := [seat for seat in led if seat not in winners and seat in match.state.present]:
        return Event("moment-led", player=max(loser, key=loser.count))
    if led:
        return Event("moment-first", player=led[0])
    return length
