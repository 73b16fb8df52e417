"""The text of a new settings file."""

from collections.abc import Iterator
from functools import cache

import tomlkit

from voice_host.settings.model import Gpio, Player, Section, Settings, Web

_HEAD = """\
# Voice Host's settings. What you change by voice or on the table page is written here too,
# and your comments are kept. Restart the referee after editing. A line that you remove
# takes its default.
"""
_HOUSE_RULES = """\
[house_rules]
# One table a game. `voice-host games` lists the games and their options.
#
# [house_rules.GAME]
# OPTION = "VALUE"
"""
_PLAYERS = """\
[players]
# One table a player. Every line in it is optional.
#
# [players.NAME]"""


@cache
def template() -> str:
    """Every setting at its default, under its description."""
    parts = [_HEAD, *(f"{entry}\n" for entry in _entries(Settings))]
    for name, section in (("web", Web), ("gpio", Gpio)):
        parts.append("\n".join([f"[{name}]", f"# {section.__doc__}", *_entries(section), ""]))
    player = (f"# {name}: {field.description}" for name, field in Player.model_fields.items())
    return "\n".join([*parts, _HOUSE_RULES, _PLAYERS, *player, ""])


def _entries(section: type[Section]) -> Iterator[str]:
    for name, field in section.model_fields.items():
        if field.description:
            default = tomlkit.item("" if field.default is None else field.default)
            yield f"# {field.description}\n{name} = {default.as_string()}"
