"""Playing what the table has reported, and then whatever was waiting for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.dialogue import evening, own_seat, warmth
from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Held
from voice_host.dialogue.outcome import Line, Outcome, refused
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Move, Refusal, State
from voice_host.engine.moves import says_the_same
from voice_host.phrases import Verdict

_LOUDEST_FIRST = ("penalty", "moo", "star")


def announce(said: Sequence[Event | Line]) -> Outcome:
    """The reply to moves that were made."""
    sounds = [(each.event if isinstance(each, Line) else each).sound for each in said]
    sound = next((s for s in (*_LOUDEST_FIRST, *sounds) if s and s in sounds), "heard")
    return Outcome(Verdict.ACCEPT, said, sound=sound, routine=True)


def play(context: Context, moves: Sequence[Move]) -> Outcome:
    """One breath. If a later move is refused, the earlier ones stand."""
    match = context.on_table
    before = match.state
    played, refusal = match.play_all(moves)
    if not played:
        assert refusal is not None
        return _refuse(context, moves[0], refusal)
    said: list[Event | Line] = [
        *(
            Line(event, "breath", shortened=True)
            for each in played[:-1]
            for event in each.step.events
        ),
        *played[-1].step.events,
        *([refusal.reason] if refusal and refusal.reason else []),
    ]
    return go_on(context, before, said, context.held, len(played))


def _refuse(context: Context, move: Move, refusal: Refusal) -> Outcome:
    """A table that insists on an impossible move knows something that the record does not."""
    match = context.on_table
    again = context.refused is not None and says_the_same(move, context.refused)
    if again and (inquiry := match.game.insisted(match.state, move)):
        return replace(play(context, [inquiry]), verdict=Verdict.ASK, sound=None)
    return refused(refusal).then(on.Refused(move)) if refusal.reason else refused(refusal)


def go_on(
    context: Context,
    before: State,
    said: Sequence[Event | Line],
    held: Sequence[Held] = (),
    new: int = 0,
) -> Outcome:
    """The match has changed, by so many `new` moves. Those reported too early follow in turn."""
    match = context.on_table
    since = len(match.played) - new
    told, waiting = list(said), tuple(held)
    while True:
        caught_up, waiting = _catch_up(match, waiting)
        told += (*caught_up, *(() if match.over else warmth.remarks(match, since)))
        since = len(match.played)
        told += own_seat.play(match, match.id, context.settings.current.strength)
        if since == len(match.played):
            break
    outcome = announce((*told, *_closing(context, before))).then(on.Moved(before, waiting))
    if match.over:
        return replace(outcome, sound="win" if match.state.winners else "lose")
    return evening.after_move(context, outcome, play)


def _closing(context: Context, before: State) -> Iterator[Event]:
    """The end of the game, and an offer to a child who has just been left alone."""
    state = context.on_table.state
    if state.over:
        yield from warmth.ending(context)
    if len(state.present) == len(state.children) == 1 < len(before.children):
        yield Event("offer-to-play")


def _catch_up(match: StoredMatch, held: Sequence[Held]) -> tuple[list[Event], tuple[Held, ...]]:
    said: list[Event] = []
    for at, (seat, move) in enumerate(held):
        if (question := match.question) is None:
            break
        if question.about_box or seat != question.player or seat != match.state.turn:
            return said, tuple(held[at:])
        if move in match.game.expected(match.state):
            played, refusal = match.play_all([move], joined=True)
            said.append(Event("caught-up", player=seat))
            if refusal:
                return [*said, *filter(None, [refusal.reason])], ()
            said += played[0].step.events
    return said, ()


def play_by(context: Context, seat: int, move: Move) -> Outcome:
    """A move is reported for a child who is not in turn, so a report before it was missed."""
    match = context.on_table
    question, action = match.question, match.game.action(match.state, move)
    aside = action and (action.survives or match.game.is_remark(action))
    # A child who rolls for the referee may well be named with the roll.
    helps = (
        question is not None
        and question.player == match.state.referee
        and seat == match.state.helper
    )
    if question is None or question.player in (None, seat) or aside or helps:
        return play(context, [move])
    if question.about_box or seat not in match.state.present:
        return refused(Refusal("answer-first"))
    held = (*(each for each in context.held if each.seat != seat), Held(seat, move))
    in_order = sorted(held, key=lambda each: (each.seat - match.state.turn) % match.state.seats)
    missed = Event("missed-a-turn", player=match.state.turn)
    # "What was it?" is the question, unless the turn has got as far as a question of its own.
    last = len(match.played) - 1
    begun = last >= 0 and match.mover(last) == match.state.turn and not match.is_about_box(last)
    waits = Outcome(Verdict.ASK, (missed,), begun).then(on.Moved(match.state, tuple(in_order)))
    if (seat, move) not in match.recent(1):
        return waits
    # It may be only a parent's echo of the last report.
    again = Event("really-again", player=seat)
    return on.confirm(again, lambda _: replace(waits, verdict=Verdict.ACCEPT), verdict=Verdict.ASK)
