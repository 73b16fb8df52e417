"""What a parent would notice and say. All of it is read from the record, so all of it is true."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line
from voice_host.engine import Event, State, Step
from voice_host.engine.game import PLAY_ON
from voice_host.engine.match import Match

_MISSES = 3
_LOOK_BACK = 40
_FAR_BEHIND = 2
_EARLY = 4
"""For so many moves a seat, the standing means little."""


# During the game


def remarks(match: Match, since: int) -> list[Event | Line]:
    """At most one kind word and the suspense, about the moves from `since` on."""
    if since >= len(match.played):
        return []
    kind = next(_kind_words(match, since), None)
    return [kind] if kind else [*_suspense(match, since)]


def _kind_words(match: Match, since: int) -> Iterator[Event | Line]:
    seat = _comeback(match, since, len(match.played))
    if seat is not None and all(_comeback(match, at, at + 1) != seat for at in range(since)):
        yield Event("comeback", player=seat)
    for at in range(since, len(match.played)):
        seat = match.before(at).turn
        if seat in match.state.children and _is_miss(match, at) and _misses(match, at) == _MISSES:
            yield Event("chin-up", player=seat)


def _suspense(match: Match, since: int) -> Iterator[Line]:
    """The `.suspense` form of each count that has changed, and how the mover now stands."""
    game, was, now, seat = match.game, match.before(since), match.state, match.before(since).turn

    def counted(state: State) -> list[Event]:
        told = (count.told(state, at) for count in game.counts for at in count.seats(state))
        return [*game.tell_standing(state), *told]

    if now.placed or match.played[-1].action.survives or game.is_repair(match.played[-1].action):
        return
    before = counted(was)
    for event in counted(now):
        if event not in before and event.details.get("player", -1) != now.referee:
            yield Line(event.about(game=game.id), "suspense", flourish=True)
    if not _is_a_race(match) or seat not in now.children or since < _EARLY * now.seats:
        return
    scores, leaders = game.score(now), game.leading(now)
    if seat in leaders and len(leaders) > 1 and seat not in game.leading(was):
        yield Line(Event("neck-and-neck"), flourish=True)
    far = max(_FAR_BEHIND, 2 * max(scores) / 3)
    if now.turn != seat and leaders and abs(scores[leaders[0]] - scores[seat]) >= far:
        yield Line(Event("far-behind", player=seat), flourish=True)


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
    """Who has won, and a kind word for the others."""
    match = context.on_table
    game, state = match.game, match.state
    winners = tuple(sorted(state.winners or ()))
    others = tuple(seat for seat in state.children if seat not in winners)
    if match.stopped:
        yield Event("goodbye")
    elif game.together:
        yield Event("won-together" if winners else "lost-together", players=state.present)
    elif state.placed:
        place = len(state.placed) + 1
        yield from [Event("placed", players=winners, count=len(winners), place=place)] * bool(
            winners
        )
    elif context.settings.talk != "brief" and _is_first_win(context, winners):
        yield Event("first-win", player=winners[0])
    else:
        yield Event("won", players=winners, count=len(winners)) if winners else Event("nobody-won")
    if context.settings.talk == "brief" or not (match.played and others and winners):
        return
    if len(others) > 1 and isinstance(game.apply(state, PLAY_ON), Step) and not state.placed:
        yield Event("may-play-on", players=others)
    elif len(others) == 1 and _has_led(match, others[0]):
        yield Event("you-led", player=others[0])
    else:
        yield Event("well-tried", players=others, count=len(others))


def _is_first_win(context: Context, winners: Sequence[int]) -> bool:
    match = context.on_table
    if len(winners) != 1 or winners[0] == match.state.referee or match.state.left_last is not None:
        return False
    earlier = (each for each in context.family.every_game() if each.id != match.id)
    return not any(match.players[winners[0]] in (each.winners or ()) for each in earlier)


def _has_led(match: Match, seat: int) -> bool:
    states = map(match.before, range(len(match.played)))
    return _is_a_race(match) and any(match.game.leading(state) == (seat,) for state in states)
