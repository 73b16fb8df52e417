"""`box` and `history`, on a made-up box."""

import pytest
from typer.testing import CliRunner

from voice_host import paths
from voice_host.cli.app import app
from voice_host.errors import HostError
from voice_host.store.store import JOURNAL_FILE, Store

_FACTS = {"ludo.path_length": 20, "ludo.barn_order": ("cow", "pig")}


def _run(*arguments, piped=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), piped, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture
def running():
    with Store.open(paths.home(), exclusive=True) as store:
        store.change_facts(_FACTS)
        yield store


def test_a_box_is_shown_exported_forgotten_and_imported_beside_a_running_game(running, tmp_path):
    assert "  ludo.barn_order = cow, pig\n" in _run("box", "show").stdout
    _run("box", "export", tmp_path / "box.toml")
    assert _run("box", "export").stdout == (tmp_path / "box.toml").read_text()
    assert _run("box", "forget", "ludo.path_length").stdout == "Forgot 1 fact.\n"
    assert running.facts() == {"ludo.barn_order": ("cow", "pig")}
    _run("box", "forget")
    assert "Nothing is known" in _run("box").stdout
    assert _run("box", "import", tmp_path / "box.toml").stdout == "Imported 2 facts.\n"
    assert running.facts() == _FACTS
    _run("box", "import", "--replace", "-", piped="ludo.path_length = 8")
    assert running.facts() == {"ludo.path_length": 8}


def test_a_failed_import_changes_nothing(running, tmp_path):
    (tmp_path / "box.toml").write_text("[ludo]\npath_length = 30\nbarn_spacing = 99")
    for file in ("box.toml", "missing.toml", "."):
        with pytest.raises(HostError, match=str(tmp_path / file)):
            _run("box", "import", "--replace", tmp_path / file)
    assert running.facts() == _FACTS


def test_an_export_that_cannot_be_written_says_so(tmp_path):
    with pytest.raises(HostError, match=r"Cannot write .*box\.toml"):
        _run("box", "export", tmp_path / "missing/box.toml")


def test_history_lists_games_and_winners(running):
    assert "No games yet" in _run("history").stdout
    for winners in (["Győző", "[b]Ben"], [], None, None):
        game = running.begin_game("ludo", ["Győző", "[b]Ben"], "hu", {}, {})
        running.write(game, keep=0, add=[], learned={}, winners=winners)
    rows = [line.split("  ")[1:] for line in _run("history").stdout.splitlines()[1:]]
    results = ["unfinished", "given up", "lost together", "won by Győző, [b]Ben"]
    assert rows == [["ludo", "Győző, [b]Ben", result] for result in results]
    assert "older games" in _run("history", "--limit=3").stdout


def test_a_recovery_is_reported_on_standard_error():
    (paths.home() / JOURNAL_FILE).write_text("garbage")
    assert "was damaged" in _run("history").stderr
