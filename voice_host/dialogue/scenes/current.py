"""The scene of the phase that the conversation is in."""

from voice_host.dialogue.context import Context, Phase
from voice_host.dialogue.scenes import (
    choosing,
    guiding,
    learning,
    opening,
    playing,
    seating,
    sleeping,
)
from voice_host.dialogue.scenes.confirming import Confirming
from voice_host.dialogue.scenes.scene import Scene

_SCENES: dict[Phase, type[Scene]] = {
    Phase.IDLE: choosing.Idle,
    Phase.LANGUAGE: choosing.ChoosingLanguage,
    Phase.GAME: choosing.ChoosingGame,
    Phase.ADVISING: choosing.Advising,
    Phase.PLAYERS: seating.ChoosingPlayers,
    Phase.STARTER: seating.ChoosingStarter,
    Phase.PLAYING: playing.Playing,
    Phase.PAUSED: playing.Paused,
    Phase.DOZING: playing.Dozing,
    Phase.FINISHED: playing.Finished,
    Phase.LEARNING: learning.Learning,
    Phase.GUIDING: guiding.Guiding,
    Phase.ASLEEP: sleeping.Asleep,
}


def beneath(context: Context) -> Scene:
    """The scene apart from any yes/no question laid over it."""
    context = context.beneath
    if context.phase is Phase.PLAYING and opening.applies(context):
        return opening.Opening(context)
    return _SCENES[context.phase](context)


def scene(context: Context) -> Scene:
    if context.confirmation is None:
        return beneath(context)
    return Confirming(context, context.confirmation, beneath(context))
