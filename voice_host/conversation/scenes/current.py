"""The scene of the phase that the conversation is in."""

from voice_host.conversation.context import Context
from voice_host.conversation.scenes import (
    choosing,
    guiding,
    learning,
    playing,
    seating,
    sleeping,
)
from voice_host.conversation.scenes.confirming import Confirming
from voice_host.conversation.scenes.scene import Scene
from voice_host.conversation.state import Phase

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
    """The scene apart from any flow laid over it."""
    return _SCENES[context.beneath.phase](context.beneath)


def scene(context: Context) -> Scene:
    return Confirming(context, context.flow, beneath(context)) if context.flow else beneath(context)
