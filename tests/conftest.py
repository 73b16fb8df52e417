import pytest


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test may touch the games and settings of whoever runs it."""
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path_factory.mktemp("home")))
