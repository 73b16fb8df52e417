"""The crossing between the threads, with the test as the dialogue's loop."""

import asyncio
from types import SimpleNamespace

import pytest

from voice_host.dialogue.dialogue import Dialogue
from voice_host.dialogue.request import Request
from voice_host.runtime.session import Hooks, Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.web import link as link_module
from voice_host.web.forms import RefusedError
from voice_host.web.link import SETTLE_SECONDS, Link


class Loop:
    def __init__(self):
        self.now, self.reported, self.lights = 100.0, [], []
        request = Request.checked("memo", ["Mia", "Ben"])
        self.dialogue = Dialogue(Store.in_memory(), SettingsFile.in_memory(), request)
        hooks = Hooks(listening=self.lights.append)
        self.link = Link(Session(self.dialogue, self.reported.append, hooks=hooks))
        self.session = self.link.watched()

    def serve(self):
        for reply in self.session.inbox.serve(self.dialogue):
            self.session.report(reply)

    async def tap_on_fresh_screen(self, meaning):
        revision = self.link.revision(self.dialogue.view())
        asyncio.get_running_loop().call_soon(self.serve)
        return await self.link.answer(revision, lambda dialogue: dialogue.tapped(meaning))


@pytest.fixture
def loop(monkeypatch):
    loop = Loop()
    monkeypatch.setattr(link_module, "time", SimpleNamespace(monotonic=lambda: loop.now))
    loop.session.report(loop.dialogue.start())
    yield loop
    loop.session.inbox.close()
    loop.dialogue.store.close()


def test_the_second_half_of_a_double_tap_is_refused_on_the_refreshed_screen(loop):
    assert asyncio.run(loop.tap_on_fresh_screen("move:no-pair")).turn == "Ben"
    loop.now += SETTLE_SECONDS / 2
    with pytest.raises(RefusedError, match="stale"):
        asyncio.run(loop.tap_on_fresh_screen("move:no-pair"))
    loop.now += SETTLE_SECONDS
    assert asyncio.run(loop.tap_on_fresh_screen("move:no-pair")).turn == "Mia"


def test_a_tap_just_after_the_child_was_understood_after_all_is_refused(loop):
    loop.session.report(loop.dialogue.typed("no pair"))
    with pytest.raises(RefusedError, match="stale"):
        asyncio.run(loop.tap_on_fresh_screen("move:no-pair"))


def test_a_tap_that_has_waited_too_long_is_never_played(loop, monkeypatch):
    monkeypatch.setattr(link_module, "_PATIENCE_SECONDS", 0.01)
    with pytest.raises(RefusedError, match="busy"):
        asyncio.run(loop.link.run(lambda dialogue: dialogue.tapped("move:no-pair")))
    loop.serve()
    assert len(loop.reported) == 1


def test_it_passes_on_whether_the_referee_listens(loop):
    told = []
    loop.link.on_news = lambda: told.append(loop.link.listening)
    loop.session.hooks.listening(True)
    loop.session.hooks.listening(False)
    assert told == loop.lights == [True, False]
