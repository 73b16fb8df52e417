"""From the tables of a settings file to `Settings`, or to one message about the first mistake."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from voice_host.errors import HostError
from voice_host.settings.model import MOST_PLAYERS, Gpio, Player, Section, Settings, Web
from voice_host.settings.typed import EntryError, fold, matching, quoted, suggestion

_S = TypeVar("_S", bound=Section)
_Path = tuple[str, ...]


def settings_from(table: Mapping[str, Any], name: str) -> Settings:
    """`name` stands for the file in messages."""
    try:
        values = dict(_entries(table, Settings.model_fields, ()))
        values["web"] = _section(Web, values.get("web", {}), ("web",))
        values["gpio"] = _section(Gpio, values.get("gpio", {}), ("gpio",))
        values["players"] = _players(values.get("players", {}))
        values["house_rules"] = _house_rules(values.get("house_rules", {}))
        return _section(Settings, values, ())
    except EntryError as mistake:
        raise HostError(f"{name}: {mistake}") from None


def _table(value: object, path: _Path) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise EntryError(path, f"must be a table. Write [{'.'.join(path)}] with its lines below.")
    seen = set()
    for key in value:
        if fold(key) in seen:
            raise EntryError((*path, key), "is there twice. Remove one.")
        seen.add(fold(key))
    return value


def _entries(table: object, known: Iterable[str], path: _Path) -> Iterator[tuple[str, Any]]:
    """The table's entries under their proper keys."""
    for key, value in _table(table, path).items():
        if (proper := matching(key, known)) is not None:
            yield proper, value
        elif path and matching(key, Settings.model_fields):
            raise EntryError(
                (*path, key), "is in the wrong place. Move it above the first [table]."
            )
        else:
            raise EntryError((*path, key), f"is unknown. {suggestion(key, known)}")


def _section(section: type[_S], table: object, path: _Path) -> _S:
    values = dict(_entries(table, section.model_fields, path))
    try:
        return section.model_validate(values)
    except ValidationError as faults:
        fault = faults.errors()[0]
        if not fault["loc"]:
            raise EntryError(path, f"is not possible. {fault['ctx']['error']}") from None
        key = str(fault["loc"][0])
        remedy = section.model_fields[key].description
        raise EntryError((*path, key), f"cannot be {quoted(values[key])}. {remedy}") from None


def _players(table: object) -> dict[str, Player]:
    players = _table(table, ("players",))
    if len(players) > MOST_PLAYERS:
        raise EntryError(("players",), f"has more than {MOST_PLAYERS} names. Remove some.")
    return {name: _section(Player, entries, ("players", name)) for name, entries in players.items()}


def _house_rules(table: object) -> dict[str, dict[str, str]]:
    return {
        game: {key: str(value) for key, value in _table(rules, ("house_rules", game)).items()}
        for game, rules in _table(table, ("house_rules",)).items()
    }
