"""The installed games. Ours and every plug-in's are found by the entry point `voice_host.games`."""

import logging
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from voice_host import paths
from voice_host.engine import Event, Game, Option, Section
from voice_host.errors import HostError
from voice_host.language import files
from voice_host.language.coverage import check_language
from voice_host.language.messages import messages

_log = logging.getLogger(__name__)
_OURS = "voice_host.games."
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
# A child's own rules share a table of the settings with these.
_PERSONAL = ("language", "say-as", "learn-voice")


def _check_declaration(name: str, game: object, others: Mapping[str, Game[Any]]) -> Game[Any]:
    if not isinstance(game, Game):
        raise TypeError("its entry point is no Game")
    if game.id != name or not _ID.fullmatch(name):
        raise ValueError("the entry point and the game need one id, in small letters and hyphens")
    if not game.players or game.players[0] < 1:
        raise ValueError("it takes no players")
    for option in game.options:
        if not _ID.fullmatch(option.name) or option.name in _PERSONAL or len(option.values) < 2:
            raise ValueError(f"the option {option.name!r} needs another name, or more values")
    taken = {section.name: section for other in others.values() for section in other.sections}
    for section in game.sections:
        if taken.get(section.name, section) is not section:
            raise ValueError(f"another game has a section called {section.name!r}")
    return game


def _load_plugin(entry: EntryPoint, others: Mapping[str, Game[Any]]) -> Game[Any]:
    """The game, once it has proved playable in every language."""
    if entry.name in others or entry.name in files.grammar_names("en"):
        raise ValueError("its id is taken")
    # Standard output may be carrying JSON lines.
    with redirect_stdout(sys.stderr):
        game = _check_declaration(entry.name, entry.load(), others)
    with files.adding(game.id, Path(str(import_module(entry.module).__file__)).parent):
        for lang in paths.languages():
            check_language(game, lang)
    return game


def discover(entries: Iterable[EntryPoint]) -> tuple[dict[str, Game[Any]], set[str]]:
    """The games, ours first and in the order of their boxes; and the plug-ins that are skipped."""
    entries = sorted(entries, key=lambda entry: entry.name)
    ours = (entry.load() for entry in entries if entry.module.startswith(_OURS))
    games = {game.id: game for game in sorted(ours, key=lambda game: game.number)}
    if not games:
        raise HostError("No games are registered. Install Voice Host again, with pip.")
    plugins = [entry for entry in entries if not entry.module.startswith(_OURS)]
    for entry in () if os.environ.get("VOICE_HOST_PLUGINS") == "off" else plugins:
        try:
            games[entry.name] = _load_plugin(entry, games)
        except (Exception, SystemExit) as fault:
            why = " ".join(f"{type(fault).__name__}: {fault}".split())
            _log.warning("The plug-in %s (%s) is skipped. %s", entry.name, entry.module, why)
    return games, {entry.name for entry in plugins} - games.keys()


GAMES, SKIPPED = discover(entry_points(group="voice_host.games"))
SECTIONS: Mapping[str, Section] = {s.name: s for game in GAMES.values() for s in game.sections}
OWN_RULES: list[tuple[Game[Any], Option]] = [
    (game, option) for game in GAMES.values() for option in game.options if option.per_player
]
"""The options that a child may have a value of their own for."""
MOST_PLAYERS = max(game.players[-1] for game in GAMES.values())


def title(game: Game[Any], lang: str) -> str:
    return messages(lang).text(Event(f"{game.id}-title"))
