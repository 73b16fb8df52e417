"""The card of what to say. Trial games find the moves, and the grammars give their phrases."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from voice_host.catalog import GAMES, title
from voice_host.conversation.joining import Joins
from voice_host.engine import DONT_KNOW, JUST_PLAY, Event, Game, Move, Step, Word
from voice_host.engine.answers import YES_NO
from voice_host.engine.asking import PLAY
from voice_host.engine.options import SetRule
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages
from voice_host.language.names import first_names
from voice_host.web.offered import DOUBTS
from voice_host.web.texts import rule_phrases

_TRIAL_MOVES = 250
_ASIDES_EVERY = 10
_ALL_UP_TO = 10
_EXAMPLES = 3
_KINDS_IN_FULL = 5
_MOST_KINDS = 20
_MOST_LINES = 12
_COMMANDS = ("repeat", "whose-turn", "score", "help", "rules", "pause", "continue", "new-game")


def _answers(moves: Iterable[Move]) -> list[Move]:
    """The ways into the light way have their own part of the card."""
    return [move for move in moves if move not in (PLAY, DONT_KNOW)]


def _trial_states(game: Game[Any]) -> Iterator[Any]:
    chance = random.Random(0)
    # A rule that is fixed for a whole game may bring moves of its own.
    variants = {option.name: option.values[-1] for option in game.options if not option.midgame}
    light = [{JUST_PLAY.name: "on"}] if JUST_PLAY in game.options else []
    for options in (*light, {}, variants):
        state = game.start(game.players[-1], options, {}).state
        for _ in range(_TRIAL_MOVES):
            if state.over:
                break
            yield state
            step = game.apply(state, chance.choice(_answers(game.legal(state))))
            assert isinstance(step, Step)
            state = step.state


def _by_kind(moves: Iterable[Move]) -> list[list[Move]]:
    kinds: dict[str, list[Move]] = defaultdict(list)
    for move in dict.fromkeys(moves):
        kinds[move.kind].append(move)
    return list(kinds.values())


@cache
def _moves(game_id: str) -> tuple[list[list[Move]], list[Move], list[Move]]:
    """The kinds of answer with their moves; and an example of each repair and each query."""
    game = GAMES[game_id]
    states = list(_trial_states(game))
    # Routine answers come before those about the box.
    answers = _by_kind(
        move
        for state in sorted(states, key=lambda state: game.question(state).about_box)
        for move in _answers(game.legal(state))
    )
    some = states[::_ASIDES_EVERY]
    # What random play never makes legal, such as a harvest, is still listened for.
    offered = {kind[0].kind for kind in answers}
    expected = (move for state in some for move in _answers(game.expected(state)))
    answers += _by_kind(move for move in expected if move.kind not in offered)
    repairs = _by_kind(m for s in some for m in (*game.table_moves(s), *game.repair_moves(s)))
    queries = _by_kind(move for state in some for move in game.query_moves(state))
    return (
        answers[:_MOST_KINDS],
        [kind[len(kind) // 4] for kind in repairs],
        [kind[0] for kind in queries],
    )


def _examples(moves: Sequence[Move], crowded: bool) -> Sequence[Move]:
    if crowded:
        return moves[:1]
    if len(moves) <= _ALL_UP_TO and not any("n" in move.slots for move in moves[_EXAMPLES:]):
        return moves
    return moves[:: len(moves) // (_EXAMPLES + 1) + 1][:_EXAMPLES]


def _light_way(game: Game[Any], lang: str) -> dict[str, Any]:
    moves = (PLAY, DONT_KNOW, SetRule(JUST_PLAY, "off"))
    return {
        "how": " ".join(messages(lang).sentences(PLAY.told_in(game.id), ())),
        "phrases": [grammar(lang, game.id).phrases(move)[0] for move in moves],
    }


@cache
def card(game_id: str, lang: str) -> dict[str, Any]:
    game, commands = GAMES[game_id], grammar(lang, "commands")
    names = tuple((name,) for name in first_names(lang)[: game.players[-1]])
    answers, repairs, queries = _moves(game_id)

    def say(move: Move) -> str:
        return grammar(lang, game_id).phrases(move, names)[0]

    def usual(*kinds: str) -> list[str]:
        return [commands.phrases(Word(kind))[0] for kind in kinds]

    def drawn(move: Move) -> dict[str, Any]:
        return {"text": say(move), "kind": move.kind, "slots": dict(move.slots)}

    shown = [_examples(kind, place >= _KINDS_IN_FULL) for place, kind in enumerate(answers)]
    # "Out" answers a question, and is also said unasked.
    printed: set[str] = set()
    for at, some in enumerate(shown):
        shown[at] = [move for move in some if say(move) not in printed]
        printed |= {*map(say, some)}
    correction = f"{commands.phrases(Word('correction'))[0]} {say(_correctable(answers))}"
    company = ("guide", *(["play-with-me"] if game.strategy else []))
    joins = commands.phrases(Joins(1), names)[0]
    rules = (option for option in game.options if option is not JUST_PLAY)
    return {
        "title": title(game, lang),
        "rules": " ".join(messages(lang).sentences(Event(f"{game_id}-rules"), ())),
        "answers": [
            {"examples": list(map(drawn, some)), "more": any(say(m) not in printed for m in kind)}
            for some, kind in zip(shown, answers, strict=True)
            if some
        ],
        "light": _light_way(game, lang) if JUST_PLAY in game.options else None,
        "lists": {
            "repairs": [
                *usual(*DOUBTS),
                *({correction} - printed),
                *usual("undo"),
                *(p for p in map(say, repairs) if p not in printed),
            ][:_MOST_LINES],
            "queries": list(map(say, queries))[:_MOST_LINES],
            "commands": usual(*_COMMANDS),
            "evening": [*usual(*company), joins, *usual("last-round", "good-night", "wake")],
            "house-rules": [rule_phrases(game, option, lang)[1][1] for option in rules],
        },
    }


def _correctable(answers: Sequence[Sequence[Move]]) -> Move:
    """An example for "no, X" that is no yes or no itself."""
    others = (kind for kind in answers if kind[0] not in YES_NO)
    kind = next(others, answers[0])
    return kind[len(kind) // 3]
