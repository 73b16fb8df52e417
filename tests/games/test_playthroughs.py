from pathlib import Path

import pytest

from tests.games.playthrough import replay
from voice_host.catalog import GAMES

PLAYTHROUGHS = sorted((Path(__file__).parent / "playthroughs").glob("*.txt"))


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_the_referee_answers_as_recorded(path):
    recorded = path.read_text(encoding="utf-8")
    assert replay(recorded)[0] == recorded


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_through_to_its_end(game):
    scripts = [path.read_text(encoding="utf-8") for path in PLAYTHROUGHS]
    assert any(replay(script)[1].over for script in scripts if f"game: {game}\n" in script)
