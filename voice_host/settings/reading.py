"""From the tables of a settings file to `Settings`, or to one message about the first mistake."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from voice_host.catalog import GAMES
from voice_host.engine import Option
from voice_host.errors import HostError
from voice_host.language.names import check_name
from voice_host.settings.lenient_toml import (
    EntryError,
    Keys,
    entries,
    matching,
    quoted,
    table,
    truth,
)
from voice_host.settings.model import MOST_PLAYERS, Gpio, Player, Section, Settings, Web

_S = TypeVar("_S", bound=Section)


def settings_from(document: Mapping[str, Any], name: str) -> Settings:
    """`name` stands for the file in messages."""
    try:
        values = dict(entries(document, Settings.model_fields, ()))
        values["web"] = _section(Web, values.get("web", {}), ("web",))
        values["gpio"] = _section(Gpio, values.get("gpio", {}), ("gpio",))
        values["players"] = _players(values.get("players", {}))
        values["house_rules"] = _house_rules(values.get("house_rules", {}))
        return _section(Settings, values, ())
    except EntryError as mistake:
        raise HostError(f"{name}: {mistake}") from None


def _section(section: type[_S], value: object, path: Keys) -> _S:
    if path:
        _refuse_strays(value, path, own=section.model_fields)
    values = dict(entries(value, section.model_fields, path))
    try:
        return section.model_validate(values)
    except ValidationError as faults:
        fault = faults.errors()[0]
        if not fault["loc"]:
            raise EntryError(path, f"is not possible. {fault['ctx']['error']}") from None
        key = str(fault["loc"][0])
        remedy = str(fault.get("ctx", {}).get("error", "")) or section.model_fields[key].description
        raise EntryError((*path, key), f"cannot be {quoted(values[key])}. {remedy}") from None


def _refuse_strays(value: object, path: Keys, own: Mapping[str, object]) -> None:
    """A setting typed at the end of the file lands in the last table."""
    for key, entry in table(value, path).items():
        stray = matching(key, Settings.model_fields) and not matching(key, own)
        if stray and not isinstance(entry, Mapping):
            raise EntryError((*path, key), "is in the wrong place. Put it above the first [table].")


def _players(value: object) -> dict[str, Player]:
    _refuse_strays(value, ("players",), own={})
    typed = table(value, ("players",))
    if len(typed) > MOST_PLAYERS:
        raise EntryError(("players",), f"has more than {MOST_PLAYERS} names. Remove some.")
    return {_name(name): _section(Player, own, ("players", name)) for name, own in typed.items()}


def _name(name: str) -> str:
    try:
        return check_name(name)
    except HostError as fault:
        raise EntryError(("players", name), f"is not possible. {fault}") from None


def _house_rules(value: object) -> dict[str, dict[str, str]]:
    _refuse_strays(value, ("house_rules",), own={})
    chosen = {}
    for game, rules in entries(value, GAMES, ("house_rules",)):
        path = ("house_rules", game)
        options = {option.name: option for option in GAMES[game].options}
        _refuse_strays(rules, path, own=options)
        chosen[game] = {
            name: _option_value(options[name], typed, (*path, name))
            for name, typed in entries(rules, options, path)
        }
    return chosen


def _option_value(option: Option, typed: object, path: Keys) -> str:
    switch = {True: "on", False: "off", None: ""}[truth(typed)]
    value = matching(str(typed), option.values) or matching(switch, option.values)
    if value is None:
        allowed = ", ".join(f'"{value}"' for value in option.values)
        raise EntryError(path, f"cannot be {quoted(typed)}. Use one of: {allowed}.")
    return value
