"""The scene of the phase that the table is in."""

from voice_host.dialogue.machine import Phase
from voice_host.dialogue.scenes import choosing, learning, playing, seating
from voice_host.dialogue.scenes.confirming import Confirming
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.table import Table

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
}


def beneath(table: Table) -> Scene:
    """The scene apart from any yes/no question laid over it."""
    return _SCENES[table.confirmation.phase if table.confirmation else table.phase](table)


def scene(table: Table) -> Scene:
    if table.confirmation is None:
        return beneath(table)
    return Confirming(table, table.confirmation, beneath(table))
