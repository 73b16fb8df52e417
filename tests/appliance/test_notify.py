import contextlib
import os
import socket
import uuid

import pytest

from voice_host.appliance.notify import Notifier
from voice_host.appliance.observers import observing
from voice_host.runtime.inbox import Inbox


@pytest.fixture(params=["path", "abstract"])
def received(request, tmp_path_factory, monkeypatch):
    """Stands where systemd does; calling it gives the messages since the last call."""
    in_folder = request.param == "path"
    address = str(tmp_path_factory.mktemp("n") / "s") if in_folder else f"@{uuid.uuid4()}"
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    monkeypatch.setenv("WATCHDOG_USEC", "8000000")
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(address if in_folder else address.replace("@", "\0"))

        def drain():
            messages = []
            with contextlib.suppress(BlockingIOError):
                while True:
                    messages.append(manager.recv(100, socket.MSG_DONTWAIT).decode())
            return messages

        yield drain


def test_a_run_is_ready_then_alive_then_stopping(received):
    with contextlib.closing(Inbox()) as inbox, observing(inbox) as hooks:
        assert received() == []
        hooks.ready()
        hooks.alive()
    assert received() == ["READY=1", "WATCHDOG=1", "STOPPING=1"]


def test_being_alive_is_not_being_ready(received):
    Notifier().alive()
    assert received() == ["WATCHDOG=1"]


def test_the_watchdog_is_fed_four_times_a_period_however_fast_the_loop(received):
    now = 0.0
    notifier = Notifier(lambda: now)
    for tick in range(800):
        now = tick / 100
        notifier.alive()
    assert received().count("WATCHDOG=1") == 4


@pytest.mark.parametrize(("name", "value"), [("WATCHDOG_PID", "0"), ("WATCHDOG_USEC", "soon")])
def test_a_watchdog_that_is_not_ours_is_not_fed(received, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    Notifier().alive()
    assert received() == []


def test_a_manager_that_does_not_read_cannot_block_the_loop(received):
    notifier = Notifier()
    for _ in range(2000):
        notifier.stopping()
    notifier.ready()
    messages = received()
    notifier.alive()
    assert (messages + received())[-2:] == ["READY=1", "WATCHDOG=1"]
