"""Whether a language has the words for a game. A plug-in must pass this before it is listed."""

import random
from collections.abc import Iterable
from typing import Any

from voice_host.engine import Event, Game, Move, Step
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages
from voice_host.language.names import first_names

_TRIAL_MOVES = 12


class CoverageError(Exception):
    """A move has no phrase, or a game does not keep to its own declaration."""


def check_language(game: Game[Any], lang: str) -> None:
    """Raises at the first thing in a game's first few moves that cannot be said or told."""
    names = first_names(lang)[: game.players[-1]]
    said, told, chance = grammar(lang, game.id), messages(lang), random.Random(0)

    def can_say(moves: Iterable[Move]) -> None:
        for move in moves:
            if not said.phrases(move, tuple((name,) for name in names)):
                raise CoverageError(f"grammars/{lang}/{game.id}.yaml has no phrase for {move}")

    def can_tell(events: Iterable[Event]) -> None:
        for event in events:
            told.sentences(event, names)

    if not said.words("game", game.id):
        raise CoverageError(f"grammars/{lang}/{game.id}.yaml has no titles")
    can_tell(Event(f"{game.id}-{part}") for part in ("title", "setup", "rules", "starter"))
    step = game.start(len(names), {}, {})
    rules = game.rule_moves(step.state)
    can_say((*rules, *game.query_moves(step.state)))
    can_tell((*(rule.told_in(game.id) for rule in rules), *game.tell_standing(step.state)))
    for _ in range(_TRIAL_MOVES):
        can_tell(step.events)
        if step.state.over:
            return
        can_tell([game.question(step.state).prompt])
        can_say(legal := game.legal(step.state))
        outcome = game.apply(step.state, move := chance.choice(legal))
        if not isinstance(outcome, Step):
            raise CoverageError(f"{game.id} refuses its own choice {move}")
        step = outcome
