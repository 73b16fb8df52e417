"""Starting and stopping, and taps as the server sees them."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import ifaddr
import pytest

from tests.audio.helpers import PATIENCE
from tests.runtime.helpers import Host
from tests.web.helpers import Client
from voice_host.errors import HostError
from voice_host.web import serving

MEMO = ("memo", "--players", "Mia,Ben")


def test_a_busy_port_is_one_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with Host({}, tmp_path, "--text", "--web", "--port", port) as host:
            assert host.process.wait(PATIENCE) == 1
    [message] = host.errors
    assert port in message
    assert "--port" in message


def test_a_missing_extra_is_one_message(monkeypatch):
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    with pytest.raises(HostError, match=r"needs aiohttp.*\[web\]"), serving(None, 0):
        pass


def test_it_listens_on_loopback_alone_and_ends_with_its_input(program):
    referee = program(*MEMO)
    # The port is free on every other address of this machine only if it is bound to one.
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    for address in {"127.0.0.2", *own} - {"127.0.0.1"}:
        socket.create_server((address, referee.port)).close()
    with Client(referee.port).live() as open_page:
        open_page.recv(1)
        referee.process.stdin.close()
        assert referee.process.wait(PATIENCE) == 0
    assert len(referee.errors) == 1


def test_a_tap_is_the_spoken_move(play):
    referee = play(*MEMO)
    client = Client(referee.port)
    assert client.tap("move:no-pair").status == 200
    tapped = referee.reply(1)
    spoken = referee.hears("undo", "no pair")
    assert (tapped.heard, tapped.state, tapped.turn) == (spoken.heard, spoken.state, "Ben")
    assert tapped.say


def test_a_tap_on_a_stale_screen_is_refused(play):
    referee = play(*MEMO)
    client = Client(referee.port)
    seen = client.table()["revision"]
    referee.hears("no pair")
    assert client.tap("move:pair", seen).json["error"] == "stale"
    assert client.table()["score"] == [0, 0]


def test_table_talk_does_not_make_a_screen_stale(play):
    referee = play(*MEMO)
    client = Client(referee.port)
    seen = client.table()["revision"]
    referee.hears("who wants an apple")
    assert client.tap("move:pair", seen).status == 200


def test_of_taps_at_once_one_is_played(play):
    client = Client(play(*MEMO).port)
    seen = client.table()["revision"]
    with ThreadPoolExecutor(4) as fingers:
        answers = fingers.map(lambda _: client.tap("move:pair", seen).status, range(4))
    assert sorted(answers) == [200, 409, 409, 409]
    assert client.table()["score"] == [1, 0]


def test_a_screen_from_an_earlier_run_is_stale(play):
    first = play(*MEMO)
    seen = Client(first.port).table()["revision"]
    first.stop()
    client = Client(play(*MEMO).port)
    assert client.tap("move:pair", seen).json["error"] == "stale"


def test_a_page_that_does_not_read_holds_up_nobody(program):
    referee = program("quartet", "--players", "A,B,C,D,E,F")
    client = Client(referee.port)
    with client.live() as stuck, client.socket(client.head("GET /art/animals.svg") * 2000):
        stuck.recv(1)
        for _ in range(20):
            assert referee.hears("B, tractor", "undo").turn == "A"
        referee.hears("B, tractor", "no")
        assert client.table()["turn"] == "B"
        assert referee.stop() == 0
