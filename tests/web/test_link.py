"""The crossing between the threads, with the test as the session's loop."""

import asyncio

import pytest

from voice_host.runtime.rig import Hooks, Rig
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.web import link as link_module
from voice_host.web.forms import RefusedError
from voice_host.web.link import SETTLE_SECONDS, Link


class Loop:
    def __init__(self):
        self.now, self.reported, self.lights = 100.0, [], []
        request = Request.checked("memo", ["Mia", "Ben"])
        self.session = Session(Store.in_memory(), SettingsFile.in_memory(), request)
        hooks = Hooks(listening=self.lights.append)
        self.link = Link(Rig(self.session, self.reported.append, hooks=hooks), lambda: self.now)
        self.rig = self.link.watched()

    def serve(self):
        for reply in self.rig.inbox.serve(self.session):
            self.rig.report(reply)

    async def tap_on_fresh_screen(self, meaning):
        revision = self.link.revision(self.session.view())
        asyncio.get_running_loop().call_soon(self.serve)
        return await self.link.answer(revision, lambda session: session.tapped(meaning))


@pytest.fixture
def loop():
    loop = Loop()
    loop.rig.report(loop.session.start())
    yield loop
    loop.rig.inbox.close()
    loop.session.store.close()


def test_the_second_half_of_a_double_tap_is_refused_on_the_refreshed_screen(loop):
    assert asyncio.run(loop.tap_on_fresh_screen("move:no-pair")).turn == "Ben"
    loop.now += SETTLE_SECONDS / 2
    with pytest.raises(RefusedError, match="stale"):
        asyncio.run(loop.tap_on_fresh_screen("move:no-pair"))
    loop.now += SETTLE_SECONDS
    assert asyncio.run(loop.tap_on_fresh_screen("move:no-pair")).turn == "Mia"


def test_a_tap_just_after_the_child_was_understood_after_all_is_refused(loop):
    loop.rig.report(loop.session.typed("no pair"))
    with pytest.raises(RefusedError, match="stale"):
        asyncio.run(loop.tap_on_fresh_screen("move:no-pair"))


def test_a_tap_that_has_waited_too_long_is_never_played(loop, monkeypatch):
    monkeypatch.setattr(link_module, "_PATIENCE_SECONDS", 0.01)
    with pytest.raises(RefusedError, match="busy"):
        asyncio.run(loop.link.run(lambda session: session.tapped("move:no-pair")))
    loop.serve()
    assert len(loop.reported) == 1


def test_it_passes_on_whether_the_referee_listens(loop):
    told = []
    loop.link.on_news = lambda: told.append(loop.link.listening)
    loop.rig.hooks.listening(True)
    loop.rig.hooks.listening(False)
    assert told == loop.lights == [True, False]
