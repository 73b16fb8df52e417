import os

import pytest

# The tests hold our own games to more than a plug-in that a developer has installed must meet.
os.environ["VOICE_HOST_PLUGINS"] = "off"


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the games and settings of whoever runs it."""
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path_factory.mktemp("home")))
