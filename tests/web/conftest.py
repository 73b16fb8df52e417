import contextlib

import pytest

from tests.audio.helpers import PATIENCE
from tests.web.helpers import KEEP_TOASTS, SMALL_PHONE, Referee, Served, chromium


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Serves the page from this process, with these arguments and always on the same home."""
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path))
    with contextlib.ExitStack() as stack:
        yield lambda *args, **port: stack.enter_context(Served(tmp_path, *args, **port))


@pytest.fixture
def program(tmp_path):
    """For what the terminal shows: starts the program with these arguments."""
    with contextlib.ExitStack() as stack:
        yield lambda *args, **port: stack.enter_context(Referee(tmp_path, *args, **port))


@pytest.fixture
def home_network(tmp_path):
    (tmp_path / "settings.toml").write_text("[web]\nhome_network = true\n")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A phone. A script's error, or anything that the security policy blocks, fails the test."""
    faults = []
    with contextlib.closing(browser.new_context(viewport=SMALL_PHONE)) as context:
        context.set_default_timeout(1000 * PATIENCE)
        page = context.new_page()
        page.add_init_script(KEEP_TOASTS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: _is_fault(line) and faults.append(line.text))
        page.questions, page.agrees = [], True
        page.on("dialog", lambda dialog: _answer(page, dialog))
        yield page
    assert faults == []


def _answer(page, dialog):
    page.questions.append(dialog.message)
    dialog.accept() if page.agrees else dialog.dismiss()


def _is_fault(line):
    refused = line.text.startswith(("Failed to load resource", "WebSocket connection"))
    return line.type == "error" and not refused
