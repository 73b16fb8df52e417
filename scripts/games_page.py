"""Writes docs/games.md from the rules and the grammars: `python -m scripts.games_page`."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from voice_host import paths
from voice_host.catalog import GAMES, title
from voice_host.conversation.commands import every_command
from voice_host.engine import JUST_PLAY, Event, Game, Move, Step
from voice_host.engine.game import Leave, Turn
from voice_host.engine.options import SetRule
from voice_host.language.files import PLUGINS
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages

PAGE = Path(__file__).parent.parent / "docs" / "games.md"
_LANGUAGES = sorted(paths.languages(), key=lambda lang: lang != "en")
_NAMES = tuple((name,) for name in ("Anna", "Ben", "Mia", "Tom", "Lili", "Max"))
_MOST_REPAIRS = 2
_INTRODUCTION = """\
# Games and phrases

Examples of what can be said. The [page](page.md) offers every phrase that fits the moment, and
`grammars/` has all wordings. The German and Hungarian await a native speaker's review.
`python -m scripts.games_page` writes this page.

Set an option with `--option NAME=VALUE` (for one child, `NAME.CHILD=VALUE`), by voice, or in the
[settings](settings.md). Its first value is the default.

## In every game
"""


def _table(file: str, moves: Iterable[Move]) -> Iterator[str]:
    yield " | ".join(messages("en").text(Event(f"word-{x}")) for x in _LANGUAGES)
    yield "|".join(["---"] * len(_LANGUAGES))
    for move in moves:
        yield " | ".join(grammar(lang, file).phrases(move, _NAMES)[0] for lang in _LANGUAGES)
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


def _examples(game: Game[Any]) -> list[Move]:
    """One answer of each kind, and the first repairs."""
    answers, repairs = dict[str, Move](), dict[str, Move]()
    for index, state in enumerate(_states(game)):
        heard = game.repair_moves(state) if index % 25 == 0 else []
        for found, moves in ((answers, game.legal(state)), (repairs, heard)):
            for kind in dict.fromkeys(move.kind for move in moves):
                alike = [move for move in moves if move.kind == kind]
                found.setdefault(kind, alike[min(2, len(alike) - 1)])
    return [*answers.values(), *[*repairs.values()][:_MOST_REPAIRS]]


def _section(game: Game[Any]) -> Iterator[str]:
    yield f"## `{game.id}`\n"
    titles = "; ".join(dict.fromkeys(title(game, lang) for lang in _LANGUAGES))
    age = f", from age {game.age}" if game.age else ""
    just = "; has `just-play`" * (JUST_PLAY in game.options)
    yield f"{titles}. {game.players[0]} to {game.players[-1]} players{age}{just}.\n"
    own = [option for option in game.options if option is not JUST_PLAY]
    for option in own:
        values = (
            option.values if len(option.values) <= 3 else (option.values[0], "…", option.values[-1])
        )
        yield f"- `{option.name}` ({', '.join(values)}): {option.about}"
    if own:
        yield ""
    rules = (SetRule(option, option.values[-1]) for option in own)
    yield from _table(game.id, [*_examples(game), *rules])


def page() -> str:
    commands = {move.kind: move for move in reversed(every_command(1))}
    lines = [_INTRODUCTION, *_table("commands", [*reversed(commands.values()), Turn(0), Leave(0)])]
    lines += ["## Just playing\n", f"`just-play` (on, off): {JUST_PLAY.about}\n"]
    lines += _table("light", (SetRule(JUST_PLAY, value) for value in JUST_PLAY.values))
    for game in GAMES.values():
        lines += () if game.id in PLUGINS else _section(game)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
