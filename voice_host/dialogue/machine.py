"""The phases of the conversation, and every way from one to another."""

from enum import StrEnum
from typing import NamedTuple

from transitions import Machine


class Phase(StrEnum):
    IDLE = "idle"
    LANGUAGE = "language"
    GAME = "game"
    ADVISING = "advising"
    PLAYERS = "players"
    STARTER = "starter"
    PLAYING = "playing"
    CONFIRMING = "confirming"
    PAUSED = "paused"
    DOZING = "dozing"
    FINISHED = "finished"
    LEARNING = "learning"


class Row(NamedTuple):
    """Of the rows for a trigger, the first whose guard, a property of `Table`, holds is taken."""

    trigger: str
    sources: tuple[Phase, ...]
    dest: Phase
    guard: str | None = None


_SET_UP = (Phase.GAME, Phase.ADVISING, Phase.PLAYERS, Phase.STARTER)
_RUNNING = (Phase.PLAYING, Phase.PAUSED, Phase.DOZING)
_BETWEEN = (Phase.IDLE, Phase.FINISHED)
_ANY = (*_BETWEEN, Phase.LANGUAGE, *_SET_UP, *_RUNNING, Phase.LEARNING)

ROWS = (
    Row("first_boot", (Phase.IDLE,), Phase.LANGUAGE),
    Row("set_up", _ANY, Phase.GAME, "needs_game"),
    Row("set_up", _ANY, Phase.PLAYERS, "needs_players"),
    Row("set_up", _ANY, Phase.STARTER),
    Row("advise", (*_BETWEEN, *_SET_UP), Phase.ADVISING),
    Row("play", _ANY, Phase.PLAYING, "running"),
    Row("play", _ANY, Phase.FINISHED, "has_game"),
    Row("play", _ANY, Phase.IDLE),
    Row("pause", _RUNNING, Phase.PAUSED),
    Row("long_silence", (Phase.PLAYING,), Phase.DOZING),
    Row("long_silence", (Phase.LEARNING,), Phase.DOZING, "running"),
    Row("long_silence", (*_SET_UP, Phase.FINISHED, Phase.LEARNING), Phase.IDLE),
    Row("learn", _ANY, Phase.LEARNING),
    Row("ask_first", _ANY, Phase.CONFIRMING),
    *(Row(f"back_to_{phase}", (Phase.CONFIRMING,), phase) for phase in _ANY),
)


def attach(model: object) -> None:
    """Give `model` its `phase` and `trigger`. A trigger with no row for the phase raises."""
    Machine(
        model,
        states=Phase,
        initial=Phase.IDLE,
        model_attribute="phase",
        auto_transitions=False,
        transitions=[
            {"trigger": trigger, "source": list(sources), "dest": dest, "conditions": guard}
            for trigger, sources, dest, guard in ROWS
        ],
    )


def diagram() -> str:
    """The table as Mermaid. `any` is every phase but `confirming`, which returns to its caller."""
    lines = ["stateDiagram-v2"]
    for trigger, sources, dest, guard in ROWS:
        if not trigger.startswith("back_to_"):
            label = f"{trigger} [{guard}]" if guard else trigger
            starts = ("any",) if sources == _ANY else sources
            lines += [f"    {source} --> {dest}: {label}" for source in starts]
    return "\n".join([*lines, f"    {Phase.CONFIRMING} --> any: back_to"])
