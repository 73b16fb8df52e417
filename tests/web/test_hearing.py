"""What the page shows of speech, with the real recognizer and a synthesised child."""

import contextlib
import math
import queue
import re
import threading
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.audio.helpers import until
from tests.hearing.helpers import TALK, quiet, recognizer, recording
from tests.web.helpers import (
    OUT_OF_SIGHT,
    Client,
    Clock,
    button,
    expect_toast,
    expect_turn,
    open_panel,
    tap,
)
from voice_host.hearing.listener import Listener
from voice_host.runtime.recording import run_blocks
from voice_host.runtime.rig import Rig
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.web import last_word
from voice_host.web.server import Server


class Room:
    """Ludo for Mia and Ben. The room's clock stands still between two sounds."""

    def __init__(self):
        self.store, self.settings = Store.in_memory(), SettingsFile.in_memory()
        self.session = Session(
            self.store,
            self.settings,
            Request.checked("ludo", ["Mia", "Ben"], None, {"just-play": "off"}),
        )
        self.replies, self._sounds = [], queue.Queue()

    def blocks(self):
        while True:
            try:
                sound = self._sounds.get(timeout=0.02)
            except queue.Empty:
                yield quiet(0)
                continue
            yield from np.array_split(sound, len(sound) // 1600)
            self._sounds.task_done()

    def sounds(self, sound):
        self._sounds.put(sound)
        until(lambda: not self._sounds.unfinished_tasks, "the end of the sound")

    def says(self, words, gain=0.5):
        self.sounds(gain * recording(1.5, words, 1.5))

    def learns(self, name):
        self.settings.change(("players", name, "learn_voice"), True)
        self.session.changed()

    def learned(self, name):
        return [example.meaning for example in self.store.examples(name)]


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(last_word, "_FRESH_SECONDS", math.inf)
    room = Room()
    with (
        contextlib.closing(room.store),
        Server(Rig(room.session, room.replies.append), 0, Clock()) as server,
    ):
        rig, room.url = server.link.watched(), f"http://127.0.0.1:{server.port}/"
        room.session.start()
        room.learns("Mia")
        arguments = (rig, Listener(recognizer()), room.session.typed("twenty"), room.blocks())
        loop = threading.Thread(target=run_blocks, args=arguments)
        loop.start()
        yield room
        rig.inbox.stop()
        loop.join()


def test_one_tap_corrects_a_word_and_teaches_it_only_for_a_child_who_is_learned(room, page):
    page.goto(room.url)
    room.says("three")
    expect(page.locator(".heard q")).to_have_text("three")
    expect(page.get_by_role("img", name=re.compile(r"Voice -\d+ dB, room -\d+ dB"))).to_be_visible()
    assert page.evaluate(OUT_OF_SIGHT) == []
    tap(page, button(page, "It was: two"))
    expect_toast(page, "I have learned that word.")
    assert room.learned("Mia") == ["move:dots n=2"]
    assert room.replies[-1].state["herds"][0]["barn"] == 3
    tap(page, button(page, "three"))
    expect_turn(page, "Ben")
    room.says("three")
    tap(page, button(page, "It was: one"))
    assert (room.learned("Mia"), room.learned("Ben")) == (["move:dots n=2"], [])


def test_talk_is_shown_as_such_and_is_never_taught(room, page):
    page.goto(room.url)
    room.says(TALK, gain=0.02)
    expect(page.locator(".heard")).to_have_text("Heard, but not as an answertoo soft")
    tap(page, button(page, "three"))
    assert room.learned("Mia") == []


def test_a_missed_word_is_taught_by_the_tap_on_its_answer(room, page):
    page.goto(room.url)
    room.says("tee")
    room.says(TALK)
    expect(page.locator(".heard q")).to_have_text(re.compile("three|two"))
    tap(page, page.locator("[data-key='move:dots n=3']"))
    assert room.learned("Mia") == ["move:dots n=3"]


def test_the_hearing_check_gives_advice_and_leaves_the_game_alone(room, page):
    page.goto(f"{room.url}#family")
    check = open_panel(page, "check")
    before = room.replies[-1].state

    def advice(name, sound_of):
        button(check, name).click()
        for word in ("three", "yellow", "yes"):
            expect(check.get_by_role("status").first).to_have_text(f"Say: {word}")
            room.sounds(sound_of(word))
            if room.session.check.running and room.session.check.word == word:
                room.sounds(quiet(7))
        return check.get_by_role("group", name=name).get_by_role("status")

    expect(advice("Mia", lambda word: recording(1, word, 1.5) / 2)).to_contain_text("All three")
    expect(advice("Ben", lambda _: quiet(1))).to_contain_text("Nothing was heard")
    faint = advice("Ben", lambda _: recording(1, "potato", 1.5) / 50)
    expect(faint).to_contain_text("Move the microphone closer, or turn it towards Ben")
    mumbled = advice("Ben", lambda _: recording(1, "potato", 1.5) / 2)
    expect(mumbled).to_contain_text("Loud enough, but not understood")
    expect(check.get_by_role("group", name="Mia")).to_contain_text("All three")
    assert room.replies[-1].state == before
    button(check, "Mia").click()
    button(check, "Stop").click()
    expect(button(check, "Stop")).to_have_count(0)
    room.says("three")
    assert room.replies[-1].turn == "Ben"
    Client(urlsplit(room.url).port).tap("command:good-night")
    button(check, "Mia").click()
    expect_toast(page, "asleep")


def test_the_check_says_when_there_is_no_microphone(play, page):
    page.goto(f"{play().url}#family")
    button(open_panel(page, "check"), "Start").click()
    expect_toast(page, "no microphone")
