"""The commands that only ask the referee to tell something."""

from dataclasses import replace

from voice_host.conversation.context import Context
from voice_host.conversation.outcome import NO_GAME, Line, Outcome, accepted
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Move
from voice_host.language.messages import messages


class IsTurn(Move, kind="is-turn"):
    """The table asks whether it is this player's turn."""

    player: int


def whose_turn(context: Context) -> Outcome:
    question = context.on_table.question
    assert question is not None
    if question.player is None or "player" in question.prompt.details:
        return accepted(Line(question.prompt), asks=context.phase is not Phase.PLAYING)
    return accepted(Event("whose-turn", player=question.player))


def score(context: Context) -> Outcome:
    match = context.on_table
    return accepted(*match.game.tell_standing(match.state), asks=context.running)


def helping(context: Context) -> Outcome:
    scene = current.scene(context)
    prompt, lang = scene.question().prompt, context.language_of(scene.player())
    own = "help" in messages(lang).forms(prompt.name)
    lines = [Line(prompt, "help") if own else Line(Event("say-a-name"))]
    if context.phase is Phase.PLAYING:
        lines.append(Line(Event("general-help")))
    return replace(accepted(*lines, asks=scene.alert), lang=lang)


def explain(context: Context, *parts: str) -> Outcome:
    if (game := context.game) is None:
        return NO_GAME
    fresh = context.match is None or not context.match.played
    return accepted(*(Line(Event(f"{game.id}-{p}")) for p in (parts if fresh else parts[-1:])))
