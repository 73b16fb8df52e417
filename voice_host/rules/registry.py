"""The games that the referee hosts, in the order of their boxes."""

from collections.abc import Mapping
from typing import Any

from voice_host.rules import farmerama
from voice_host.rules.facts import Section
from voice_host.rules.game import Game
from voice_host.rules.spieleschatz import (
    busy_farmer,
    ludo,
    market_day,
    memo,
    muh_muh,
    pasture,
    quartet,
    race,
    shopping,
    sleepyhead,
)

_HOSTED: tuple[Game[Any], ...] = (
    ludo.GAME,
    busy_farmer.GAME,
    shopping.GAME,
    pasture.GAME,
    memo.GAME,
    muh_muh.GAME,
    quartet.GAME,
    sleepyhead.GAME,
    market_day.GAME,
    race.GAME,
    farmerama.GAME,
)

GAMES: Mapping[str, Game[Any]] = {game.id: game for game in _HOSTED}
SECTIONS: Mapping[str, Section] = {
    section.name: section for game in _HOSTED for section in game.sections
}
