"""Writes docs/games.md from the rules and the grammars: `python -m scripts.games_page`."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from voice_host import paths
from voice_host.catalog import GAMES, title
from voice_host.conversation.commands import every_command
from voice_host.engine import Event, Game, Move, Step
from voice_host.engine.game import Leave, Turn
from voice_host.engine.options import SetRule
from voice_host.language.files import PLUGINS
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages

PAGE = Path(__file__).parent.parent / "docs" / "games.md"
_LANGUAGES = sorted(paths.languages(), key=lambda lang: lang != "en")
_NAMES = tuple((name,) for name in ("Anna", "Ben", "Mia", "Tom", "Lili", "Max"))
_INTRODUCTION = """\
# Games and phrases

One example of each thing that can be said. Other numbers, colours and names work the same way, and
`grammars/` holds the other wordings. The German and Hungarian await a native speaker's review.
`python -m scripts.games_page` writes this page from the program, and a test keeps it current.

An option is set for one game with `--option NAME=VALUE`, for one child with
`--option NAME.CHILD=VALUE`, and for good by voice or in the [settings](settings.md). Its first
value is the default.

## In every game
"""


def _table(file: str, rows: Iterable[tuple[str, Move]]) -> Iterator[str]:
    yield "| | " + " | ".join(messages("en").text(Event(f"word-{x}")) for x in _LANGUAGES) + " |"
    yield "|---" * (len(_LANGUAGES) + 1) + "|"
    for label, move in rows:
        said = (grammar(lang, file).phrases(move, _NAMES)[0] for lang in _LANGUAGES)
        yield f"| {label} | {' | '.join(said)} |"
    yield ""


def _states(game: Game[Any]) -> Iterator[Any]:
    """Random games, with the default rules and with each option."""
    rng = random.Random(0)
    for options in ({}, *({option.name: option.values[-1]} for option in game.options)):
        for _ in range(2):
            state = game.start(game.players[-1], options, {}).state
            while not state.over:
                yield state
                step = game.apply(state, rng.choice(game.legal(state)))
                assert isinstance(step, Step)
                state = step.state


def _examples(game: Game[Any]) -> Iterator[tuple[str, Move]]:
    found: dict[str, dict[str, Move]] = {"Answer": {}, "Ask": {}, "Repair": {}}
    asked = set()
    for index, state in enumerate(_states(game)):
        heard = {"Answer": game.legal(state)}
        if (name := game.question(state).prompt.name) not in asked or index % 25 == 0:
            asked.add(name)
            heard |= {"Ask": game.query_moves(state), "Repair": game.repair_moves(state)}
        for label, moves in heard.items():
            for kind in dict.fromkeys(move.kind for move in moves):
                alike = [move for move in moves if move.kind == kind]
                found[label].setdefault(kind, alike[min(2, len(alike) - 1)])
    return ((label, move) for label, moves in found.items() for move in moves.values())


def _section(game: Game[Any]) -> Iterator[str]:
    yield f"## `{game.id}`\n"
    titles = " · ".join(dict.fromkeys(title(game, lang) for lang in _LANGUAGES))
    age = f", from age {game.age}" if game.age else ""
    yield f"{titles}. {game.players[0]} to {game.players[-1]} players{age}.\n"
    rules = []
    for option in game.options:
        yield f"- `{option.name}` ({', '.join(option.values)}): {option.about}"
        values = option.values if len(option.values) <= 3 else option.values[-1:]
        rules += [(f"`{option.name}={value}`", SetRule(option, value)) for value in values]
        if option.per_player:
            rules.append((f"`{option.name}.Anna={values[-1]}`", SetRule(option, values[-1], 0)))
    if game.options:
        yield ""
    yield from _table(game.id, [*_examples(game), *rules])


def page() -> str:
    commands: dict[object, Move] = {}
    for move in every_command(1):
        commands.setdefault(move if move.kind == "talk" else move.kind, move)
    general = [*commands.values(), Turn(0), Leave(0)]
    lines = [_INTRODUCTION, *_table("commands", ((f"`{move.kind}`", move) for move in general))]
    for game in GAMES.values():
        lines += () if game.id in PLUGINS else _section(game)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
