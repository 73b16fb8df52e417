"""Playing what the table has reported, and then whatever was waiting for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.conversation import encouragement, own_seat
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.flow import Answers, Said, YesNo
from voice_host.conversation.outcome import Line, Outcome, refused
from voice_host.conversation.rounds import round_is_over, standing
from voice_host.conversation.state import Held
from voice_host.engine import Actor, Event, Move, Refusal, Step
from voice_host.engine.asking import PLAY
from voice_host.engine.match import Change, Match
from voice_host.engine.moves import says_the_same
from voice_host.phrases import Verdict

_LOUDEST_FIRST = ("penalty", "moo", "star")


class Sure(YesNo, name="sure"):
    """The game doubts a move. Saying it again is a yes."""

    move: Said

    def question(self, context: Context) -> Event:
        match = context.on_table
        return match.game.confirmation(match.state, self.move) or Event("is-that-right")

    def yes(self, context: Context) -> Outcome:
        return play(context, [self.move])

    def also(self, context: Context) -> Answers:
        return {self.move: self.yes}


class WouldEnd(YesNo, name="would-end"):
    """A finger slips as easily as a word is misheard."""

    move: Said

    def question(self, context: Context) -> Event:
        return Event(self.name, phrase=context.phrase(self.move))

    def yes(self, context: Context) -> Outcome:
        return play(context, [self.move])


def ends_by_repair(match: Match, move: Move) -> bool:
    """Whether it would end the game, and is no answer."""
    step = match.game.apply(match.state, move)
    ends = not match.over and isinstance(step, Step) and step.state.over
    return ends and move not in match.game.expected(match.state)


class ReallyAgain(YesNo, name="really-again"):
    """A report for the child who has just made it may be only a parent's echo."""

    report: Held

    def question(self, context: Context) -> Event:
        return Event(self.name, player=self.report.seat)

    def yes(self, context: Context) -> Outcome:
        return replace(_hold(context, self.report), verdict=Verdict.ACCEPT)


def report(context: Context, moves: Sequence[Move]) -> Outcome:
    """As `play`, unless the game wants a move confirmed."""
    match = context.on_table
    if len(moves) == 1 and match.game.confirmation(match.state, moves[0]):
        return Sure(moves[0]).asked(Verdict.ASK)
    return play(context, moves)


def play(context: Context, moves: Sequence[Move]) -> Outcome:
    """One utterance. If a later move is refused, the earlier ones stand."""
    before = context.on_table
    match, refusal = before.play(moves)
    if match is before:
        assert refusal is not None
        return _refuse(context, moves[0], refusal)
    since = len(before.played)
    said = [*told(match, since), *([refusal.reason] if refusal and refusal.reason else [])]
    return go_on(context, match, said, context.held, since)


def told(match: Match, since: int) -> list[Event | Line]:
    """The moves of one utterance, all but the last in short."""
    *earlier, last = (
        about_mover(match.played[at].step.events, match.mover(at), match)
        for at in range(since, len(match.played))
    )
    return [*(Line(e, "breath", shortened=True) for each in earlier for e in each), *last]


def about_mover(events: Sequence[Event], seat: int | None, match: Match) -> Sequence[Event]:
    """An event that names nobody is about the child who moved."""
    if seat is None or seat == match.state.referee:
        return events
    return [event.about(player=seat) for event in events]


def corrected(context: Context, change: Change | Refusal, held: Sequence[Held] = ()) -> Outcome:
    if isinstance(change, Refusal):
        return refused(change)
    return go_on(context, change.match, (Event("corrected"), *change.events), held)


def _refuse(context: Context, move: Move, refusal: Refusal) -> Outcome:
    """A table that insists on an impossible move knows something that the record does not."""
    match = context.on_table
    again = context.refused is not None and says_the_same(move, context.refused)
    if again and (inquiry := match.game.insisted(match.state, move)):
        return replace(play(context, [inquiry]), verdict=Verdict.ASK, sound=None)
    return refused(refusal).then(on.Note(refused=move)) if refusal.reason else refused(refusal)


def go_on(
    context: Context,
    match: Match,
    said: Sequence[Event | Line],
    held: Sequence[Held] = (),
    since: int | None = None,
) -> Outcome:
    """`match` has new moves from `since` on. Those reported too early follow, and the referee's."""
    lines, waiting = [*said, *_how_to_report(context, match)], tuple(held)
    since = len(match.played) if since is None else since
    while True:
        match, caught_up, waiting = _catch_up(match, waiting)
        lines += (*caught_up, *(() if match.over else encouragement.remarks(match, since)))
        since = len(match.played)
        match, own = own_seat.play(match, context.settings.strength)
        lines += own
        if since == len(match.played):
            break
    lines += _closing(context.on_table, replace(context, match=match))
    sounds = [(each.event if isinstance(each, Line) else each).sound for each in lines]
    sound = next((s for s in (*_LOUDEST_FIRST, *sounds) if s and s in sounds), "heard")
    if match.over and not match.stopped:
        sound = "win" if match.winners else "lose"
    outcome = Outcome(Verdict.ACCEPT, lines, sound=sound, routine=True, ending=match.over)
    return outcome.then(on.Moved(match, waiting))


def _how_to_report(context: Context, match: Match) -> list[Event]:
    """After the first roll of a family's first game, since the opening has no room for it."""
    before = context.on_table
    reports = [at for at, made in enumerate(before.played) if not made.action.survives]
    reported = any(not made.action.survives for made in match.played[len(before.played) :])
    if len(reports) > 1 or not (reported and match.state.light) or match.over:
        return []
    opening = before.game.question(before.before(reports[0]) if reports else before.state)
    # A question about the first roll shows how to report it, so the rest waits for its answer.
    asks = [each.question and each.question.actor is not Actor.CHANCE for each in (before, match)]
    due = asks[0] if reports else not asks[1]
    if opening.actor is not Actor.CHANCE or not due:
        return []
    known = any(e.game == match.game.id and e.id != match.id for e in context.family.history())
    return [] if known else [PLAY.told_in(match.game.id)]


def _closing(before: Match, context: Context) -> Iterator[Event]:
    """The end of the game or of its last round, and an offer to a child who is left alone."""
    state = context.on_table.state
    if state.over:
        yield from encouragement.ending(context)
    elif round_is_over(context):
        yield from standing(context.on_table)
    if (
        len(state.present) == len(state.children) == 1 < len(before.state.children)
        and not state.placed
    ):
        yield Event("offer-to-play")


def _catch_up(match: Match, held: Sequence[Held]) -> tuple[Match, list[Event], tuple[Held, ...]]:
    said: list[Event] = []
    for at, early in enumerate(held):
        if (question := match.question) is None:
            break
        if question.about_box or not early.seat == question.player == match.state.turn:
            return match, said, tuple(held[at:])
        if early.move in match.game.expected(match.state):
            match, refusal = match.play([early.move], joined=True)
            said.append(Event("caught-up", player=early.seat))
            if refusal:
                return match, [*said, *filter(None, [refusal.reason])], ()
            said += match.played[-1].step.events
    return match, said, ()


def play_by(context: Context, seat: int, move: Move) -> Outcome:
    """A move is reported for a child who is not in turn, so a report before it was missed."""
    match, state = context.on_table, context.on_table.state
    question, action = match.question, match.game.action(state, move)
    aside = action and (action.survives or match.game.is_remark(action))
    if question is None or question.player in (None, seat) or aside:
        return play(context, [move])
    # A child who rolls for the referee may well be named with the roll.
    if question.player == state.referee and seat == state.helper:
        return play(context, [move])
    if question.about_box or seat not in state.present:
        return refused(Refusal("answer-first"))
    if (seat, move) in match.recent(1):
        return ReallyAgain(Held(seat, move)).asked(Verdict.ASK)
    return _hold(context, Held(seat, move))


def _hold(context: Context, early: Held) -> Outcome:
    match, state = context.on_table, context.on_table.state
    held = (*(each for each in context.held if each.seat != early.seat), early)
    in_order = tuple(sorted(held, key=lambda each: (each.seat - state.turn) % state.seats))
    # "What was it?" is the question, unless the turn has got as far as a question of its own.
    last = len(match.played) - 1
    begun = last >= 0 and match.mover(last) == state.turn and not match.is_about_box(last)
    missed = Outcome(Verdict.ASK, (Event("missed-a-turn", player=state.turn),), begun)
    return missed.then(on.Moved(match, in_order), on.Guide(None))
