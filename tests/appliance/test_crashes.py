"""A game that crashes the service is set aside, and any other loop of crashes is spoken."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.appliance.helpers import MEMO, settings, times_told
from tests.audio.helpers import PATIENCE, VirtualRoom, until
from tests.cli.helpers import COMMAND, play
from voice_host import paths
from voice_host.appliance import crashes, suspect_game
from voice_host.audio.samples import RATE
from voice_host.errors import HostError
from voice_host.store.lock import AlreadyRunningError
from voice_host.store.store import Store

_BROKEN_INSTALLATION = "import sys; sys.modules['voice_host.cli.assemble'] = None; "


class Service:
    """Only what a start does about crashes, on a clock that the test turns."""

    def __init__(self, home, store):
        self.home, self.store = home, store
        self.now, self.told, self.audible = 10_000.0, [], True

    def alarm(self):
        self.told += ["alarm"] * self.audible
        return self.audible

    def run(self, failure=None, times=1):
        for _ in range(times):
            with (
                pytest.raises(type(failure)) if failure else contextlib.nullcontext(),
                crashes.recording(self.home, self.alarm) as last,
                suspect_game.watching(self.store, last, lambda it: self.told.append(it.name)),
            ):
                if failure:
                    raise failure

    def begin(self):
        return self.store.begin_game("made-up", ["Mia"], "en", {}, {})


@pytest.fixture
def service(tmp_path, monkeypatch):
    # pytest has a fault handler of its own.
    for name in ("enable", "disable"):
        monkeypatch.setattr(crashes.faulthandler, name, lambda *_: None)
    with Store.open(tmp_path, exclusive=True) as store:
        service = Service(tmp_path, store)
        monkeypatch.setattr(crashes, "time", SimpleNamespace(monotonic=lambda: service.now))
        yield service


def ended_by(fate):
    command = [*COMMAND, "play", "--service", "--text", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as service:
        first = json.loads(service.stdout.readline())
        os.kill(service.pid, fate)
        service.wait()
    return first


def test_three_crashes_set_a_game_aside_and_a_pulled_plug_is_no_crash():
    settings()
    play(*MEMO, typed="Paar\n")
    for fate in (signal.SIGSEGV, signal.SIGKILL, signal.SIGABRT, signal.SIGSEGV):
        assert ended_by(fate)["score"] == {"Mia": 1, "Ben": 0}
    first = ended_by(signal.SIGKILL)
    assert (times_told(first["say"], "game-set-aside"), first["score"]) == (1, {})
    with Store.open(paths.home(), exclusive=True) as store:
        assert len(store.last_game().moves) == 1


@pytest.mark.parametrize(("between", "set_aside"), [("", 1), ("moves", 0), ("a good run", 0)])
def test_only_crashes_in_a_row_count(service, between, set_aside):
    game = service.begin()
    for number in range(4):
        service.run(KeyError("Mia"))
        assert "Mia" not in (service.home / crashes.FILE_NAME).read_text()
        if between == "moves":
            moves = ["x"] * 5 * (number + 1)
            service.store.write(game, keep=0, add=moves, learned={}, winners=None)
        elif between:
            service.run()
    assert len(service.told) == service.store.last_game().given_up == set_aside


def test_a_game_comes_back_when_the_crashes_go_on_without_it(service):
    service.begin()
    service.run(KeyError(), times=12)
    assert service.told == ["game-set-aside", "alarm"]
    assert not service.store.last_game().given_up


def test_a_second_game_that_crashes_is_set_aside_in_a_loop_too(service):
    service.run(KeyError(), times=5)
    service.begin()
    service.run(KeyError(), times=3)
    assert service.told == ["alarm", "game-set-aside"]


@pytest.mark.parametrize("failure", [HostError("a device"), OSError(5, "the card")])
def test_a_loop_of_errors_is_told_once_and_blames_no_game(service, failure):
    service.begin()
    service.run(failure, times=12)
    assert service.told == ["alarm"]


@pytest.mark.parametrize("seconds", [600, -600], ids=["a good run", "a boot"])
def test_a_new_loop_is_told_again(service, seconds):
    service.run(KeyError(), times=6)
    service.now += seconds
    service.run(KeyError(), times=3)
    assert service.told == ["alarm"]
    service.run()
    assert service.told == ["alarm"] * 2


def test_the_alarm_waits_for_a_loudspeaker(service):
    service.audible = False
    service.run(KeyError(), times=8)
    service.audible = True
    service.run(KeyError(), times=3)
    assert service.told == ["alarm"]


def test_waiting_for_another_referee_is_no_crash(service):
    service.run(AlreadyRunningError(), times=8)
    assert service.told == []


def test_a_service_that_cannot_even_load_says_so_aloud_and_once():
    settings("speed = 1.4")
    command = [sys.executable, "-c", _BROKEN_INSTALLATION + COMMAND[-1], "play", "--service"]
    with VirtualRoom() as room:
        options = {"env": room.env, "capture_output": True, "text": True, "timeout": PATIENCE}
        logs = [subprocess.run(command, **options).stderr for _ in range(6)]
        until(lambda: sum(map(len, room.loudspeaker.blocks)) > 3 * RATE, "the alarm")
    assert [times_told([log], "keeps-crashing") for log in logs] == [0, 0, 0, 0, 1, 0]
