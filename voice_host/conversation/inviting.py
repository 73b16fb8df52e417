"""What the table asks of the referee as a player: to play, to stop, and how well to play."""

from dataclasses import replace

from voice_host.conversation import joining, own_seat, rematch, turns
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import Remember
from voice_host.conversation.outcome import SILENCE, Outcome, accepted
from voice_host.conversation.scenes import choosing
from voice_host.conversation.state import Draft, Phase
from voice_host.engine import Event, Move, Refusal
from voice_host.engine.game import ComeBack, Join, Leave, Turn

_GLAD = Event("glad-to-play")


class SetStrength(Move, kind="strength"):
    level: str


def play_with_me(context: Context) -> Outcome:
    match = context.match if joining.is_open(context) else None
    if match is None:
        return _before_a_game(context, context.draft or Draft()).after(on.Note(invited=True))
    game, state, children = match.game, match.state, match.children
    if game.strategy is None:
        if not context.running:
            again = Draft(None, children, complete=True)
            return choosing.decline(context, game, again).after(on.Note(invited=True))
        instead = own_seat.can_play(len(children), context.lang)
        return accepted(own_seat.why_not(game, context.lang), *instead).then(on.Note(invited=True))
    if context.running and state.referee in state.present:
        return accepted(Event("already-playing", player=state.referee))
    arrival = Join(state.seats, referee=1) if state.referee is None else ComeBack(state.referee)
    outcome = joining.take_seat(context, own_seat.name(context.lang, match.players), arrival)
    if not isinstance(outcome, Refusal):
        return outcome
    if context.running:
        return accepted(*filter(None, [outcome.reason]), Event("i-play-next")).then(
            on.Note(invited=True)
        )
    return rematch.begin(replace(context, invited=True)).after(on.Note(invited=True)).led_by(_GLAD)


def _before_a_game(context: Context, draft: Draft) -> Outcome:
    """A child who has given their name and then asks for the referee has named everyone."""
    complete = draft.complete or (context.phase is Phase.PLAYERS and bool(draft.players))
    draft = replace(draft, complete=complete, regulars=())
    if draft.game is None or draft.game.strategy:
        return accepted(_GLAD).then(on.SetUp(draft))
    return choosing.decline(context, draft.game, draft)


def _own_seat(context: Context) -> int | None:
    state = context.on_table.state if context.running else None
    return state.referee if state and state.referee in state.present else None


def play_without_you(context: Context) -> Outcome:
    seat = _own_seat(context)
    outcome = accepted(Event("left-mine")) if seat is None else turns.play(context, [Leave(seat)])
    return outcome.after(on.Note(invited=False))


def your_turn(context: Context) -> Outcome:
    """If it has just rolled, or is asking for help with its turn, it says how things stand."""
    seat = _own_seat(context)
    if seat is None or context.phase is not Phase.PLAYING:
        return SILENCE
    match = context.on_table
    asked = match.question and match.question.player
    if asked == seat or (match.played and match.played[-1].own):
        return accepted()
    return turns.play(context, [Turn(seat)])


def set_strength(context: Context, said: SetStrength) -> Outcome:
    told = accepted(Event("strength-set", level=said.level))
    return told.doing(Remember(("strength",), said.level))
