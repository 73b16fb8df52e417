"""The settings of plug-ins. They stay in the file, unread, while a plug-in is gone or broken.

An unknown game or option is otherwise a typing mistake. So the file's table `[plugins]` notes the
options of each plug-in for which the referee has written a rule.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from voice_host.catalog import GAMES, OWN_RULES, SKIPPED
from voice_host.language.files import PLUGINS
from voice_host.settings.lenient_toml import fold

TABLE = "plugins"


def notes_for(path: tuple[str, ...]) -> Iterator[tuple[tuple[str, str], str]]:
    """The entries of `[plugins]` that a change to `path` needs."""
    for game in map(GAMES.__getitem__, PLUGINS):
        own = [option.name for option in game.options if option.per_player]
        if path[:2] == ("house_rules", game.id) or (path[0] == "players" and path[-1] in own):
            yield (TABLE, game.id), ", ".join(option.name for option in game.options)


def without_the_absent(document: Mapping[str, Any]) -> dict[str, Any]:
    noted = document.get(TABLE, {})
    if not isinstance(noted, Mapping):
        return dict(document)
    absent = {*SKIPPED, *noted} - GAMES.keys()
    rules = {rule for game in absent for rule in str(noted.get(game, "")).split(", ") if rule}
    rules -= {option.name for _, option in OWN_RULES}
    kept = {key: value for key, value in document.items() if key != TABLE}
    for key, table in kept.items():
        if fold(key) == "house_rules":
            kept[key] = _without(table, absent)
        elif fold(key) == "players" and isinstance(table, Mapping):
            kept[key] = {name: _without(own, rules) for name, own in table.items()}
    return kept


def _without(table: object, keys: set[str]) -> object:
    if not isinstance(table, Mapping):
        return table
    return {key: value for key, value in table.items() if fold(key) not in map(fold, keys)}
