"""When a last round is over, and how the game then stands."""

from collections.abc import Iterator
from itertools import groupby

from voice_host.conversation.context import Context
from voice_host.engine import Event, Step
from voice_host.engine.match import Match


def round_is_over(context: Context) -> bool:
    """It is when the turn comes to a child who has had theirs."""
    match, since = context.on_table, context.last_round
    if since is None or match.over or since >= len(match.played):
        return False
    states = [match.before(at) for at in range(since, len(match.played) + 1)]
    if count := match.game.round:
        return count(states[-1]) > count(states[0])
    turns = [seat for seat, _ in groupby(state.turn for state in states)]
    alone = len(match.state.present) == 1
    return alone or len(set(turns)) < len(turns) or min(turns) < turns[0]


def standing(match: Match) -> Iterator[Event]:
    """The leaders are not named while the last child may still add what would change them."""
    game, state = match.game, match.state
    yield Event("round-is-over")
    if game.together or game.ending(state):
        return
    leaders = game.leading(state)
    for move in (move for move in match.legal if game.is_remark(game.action(state, move))):
        step, seat = game.apply(state, move), match.play([move])[0].mover(len(match.played))
        if isinstance(step, Step) and game.leading(step.state) != leaders and seat is not None:
            yield Event("anything-to-add", player=seat)
            return
    level = len(leaders) == len(state.present) > 1
    yield Event("all-level" if level else "leading", players=leaders, count=len(leaders))
