"""All that a plug-in imports. This is the only public module; docs/extending.md describes it."""

from voice_host.engine import (
    JUST_PLAY,
    Action,
    Actor,
    Count,
    Event,
    Game,
    Move,
    NumberFact,
    Option,
    Query,
    Refusal,
    Section,
    Stage,
    State,
    Step,
    Wait,
    Word,
    ask,
    each_seat,
    per_seat,
    put,
)
from voice_host.engine.answers import Dots, die, number, yes_no
from voice_host.engine.game import TOO_LATE, just_sit_down
from voice_host.engine.referee import Strength, no_choices

__all__ = [
    "JUST_PLAY",
    "TOO_LATE",
    "Action",
    "Actor",
    "Count",
    "Dots",
    "Event",
    "Game",
    "Move",
    "NumberFact",
    "Option",
    "Query",
    "Refusal",
    "Section",
    "Stage",
    "State",
    "Step",
    "Strength",
    "Wait",
    "Word",
    "ask",
    "check_game",
    "die",
    "each_seat",
    "just_sit_down",
    "no_choices",
    "number",
    "per_seat",
    "put",
    "yes_no",
]


def check_game(game_id: str, seed: int = 0) -> None:
    """Plays an installed game at random in every language, with undo, repairs and resume.

    It raises at the first phrase or message that is missing or ambiguous, and at the first rule
    that breaks the engine's promises. It keeps nothing, and needs no sound device or model.
    """
    # The session loads every plug-in, and they import this module.
    from voice_host.playtest import play_at_random

    play_at_random(game_id, seed)
