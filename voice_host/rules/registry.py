"""The games that the referee hosts, in the order of their boxes."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from voice_host.rules.facts import Section
from voice_host.rules.game import Game

_MODULES = (
    "spieleschatz.ludo",
    "spieleschatz.busy_farmer",
    "spieleschatz.shopping",
    "spieleschatz.pasture",
    "spieleschatz.memo",
    "spieleschatz.muh_muh",
    "spieleschatz.quartet",
    "spieleschatz.sleepyhead",
    "spieleschatz.market_day",
    "spieleschatz.race",
    "farmerama",
)
_FOUND = (
    import_module(f"voice_host.rules.{m}") for m in _MODULES if find_spec(f"voice_host.rules.{m}")
)

GAMES: Mapping[str, Game[Any]] = {m.GAME.id: m.GAME for m in _FOUND if hasattr(m, "GAME")}
SECTIONS: Mapping[str, Section] = {
    section.name: section for game in GAMES.values() for section in game.sections
}
