"""What the server refuses. One referee hears it all, and must not move."""

import contextlib
import json
import time

import pytest

from tests.web.helpers import Client, Referee, status_of
from voice_host.web.feed import MOST_PAGES
from voice_host.web.link import SETTLE_SECONDS

TAP = {"revision": "", "meaning": "move:pair"}


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    with Referee(tmp_path_factory.mktemp("home"), "memo", "--players", "Mia,Ben") as referee:
        time.sleep(SETTLE_SECONDS)
        yield referee
        assert len(referee.replies) == 1
        assert referee.stop() == 0
    assert referee.errors == [f"The table page is at {referee.url}"]


@pytest.fixture
def client(referee):
    return Client(referee.port)


def test_the_page_comes_with_a_strict_policy(client):
    answer = client.get("/", Origin=None)
    policy = answer.headers["Content-Security-Policy"]
    assert answer.status == 200
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert client.get("/api/family").headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("host", ["other.test", "127.0.0.1.other.test", "localhost@other.test", ""])
@pytest.mark.parametrize("path", ["/", "/api/family"])
def test_a_foreign_host_header_is_refused(client, host, path):
    assert client.get(path, Host=host, Origin=None).status == 403


def test_localhost_is_its_own_name(client):
    assert client.get("/", Host=f"localhost:{client.port}", Origin=None).status == 200


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", None])
def test_a_tap_needs_the_pages_own_origin(client, origin):
    tap = TAP | {"revision": client.table()["revision"]}
    assert client.post("/api/tap", tap, Origin=origin).status == 403


def test_another_site_cannot_watch(client):
    assert status_of(client.live(Origin="http://other.test")) == 403
    assert client.get("/api/family", Origin="http://other.test").status == 403
    assert status_of(client.live()) == 101


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b"[" * 4000,
        b'{"revision": "\\ud800", "meaning": "move:pair"}',
        TAP | {"revision": 1},
        TAP | {"meaning": "pair"},
        TAP | {"meaning": "move:" + "x" * 300},
        TAP | {"extra": True},
        {"meaning": "move:pair"},
    ],
    ids=lambda body: repr(body)[:40],
)
def test_a_malformed_tap_is_refused(client, body):
    assert client.post("/api/tap", body).status == 400


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/api/start", {"game": "chess", "players": ["Mia", "Ben"]}),
        ("/api/start", {"game": "ludo", "players": ["Mia"]}),
        ("/api/start", {"game": "ludo", "players": ["Mia", "mia"]}),
        ("/api/start", {"game": "ludo", "players": []}),
        ("/api/start", {"game": "ludo", "players": ["Mia", "Ben"], "lang": "xx"}),
        ("/api/setting", {"name": "volume", "value": 11}),
        ("/api/setting", {"name": "volume", "value": True}),
        ("/api/setting", {"name": "speed", "value": float("nan")}),
        ("/api/setting", {"name": "microphone", "value": "x"}),
        ("/api/house-rule", {"game": "memo", "option": "pairs", "value": "99"}),
        ("/api/house-rule", {"game": "", "option": "", "value": ""}),
        ("/api/player/add", {"name": " "}),
        ("/api/player/add", {"name": "Mia\0"}),
        ("/api/player/set", {"name": "Mia", "setting": "strictness", "value": "harsh"}),
        ("/api/player/set", {"name": "Mia", "setting": "say_as", "value": "a\0b"}),
        ("/api/box/forget", {"name": ""}),
        ("/api/box/import", b"[ludo]\npath_length = 2"),
        ("/api/box/import", b"\x00\xff"),
        ("/api/erase", {}),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_a_wrong_value_changes_nothing(client, path, form):
    before = client.get("/api/family").json
    assert client.post(path, form).status in (400, 422)
    assert client.get("/api/family").json == before


@pytest.mark.parametrize("meaning", ["move:dots n=3", "command:nothing", "move:pair = =", "move:"])
def test_a_meaning_that_is_not_on_offer_is_refused(client, meaning):
    assert client.tap(meaning).json["error"] == "not-now"


def test_a_form_from_a_plain_page_is_refused(client):
    assert client.post("/api/tap", TAP, Content_Type="text/plain").status == 415


@pytest.mark.parametrize("path", ["/api/tap", "/api/box/import"])
def test_an_oversized_body_is_refused_before_it_has_come(client, path):
    announced = client.head(f"POST {path}", Content_Length=str(10**9))
    assert status_of(client.socket(announced)) == 413
    endless = client.head(f"POST {path}", Transfer_Encoding="chunked") + "fffff\r\n" + "x" * 70_000
    assert status_of(client.socket(endless)) == 413


def test_a_body_that_stops_is_given_up(client):
    assert status_of(client.socket(client.head("POST /api/tap", Content_Length="9") + "{")) == 408


def test_broken_http_is_refused(client):
    assert status_of(client.socket("hello\r\n\r\n")) == 400
    assert client.get("/", Cookie="x" * 20_000).status == 400
    assert (
        client.post("/api/tap", json.dumps(TAP).encode()[::-1], Content_Encoding="gzip").status
        == 400
    )


@pytest.mark.parametrize(
    "path",
    ["/../server.py", "/%2e%2e/server.py", "/art", "/texts/..", "/texts/xx", "/api/card/chess/en"],
)
def test_only_the_pages_own_files_are_served(client, path):
    assert client.get(path).status == 404


def test_there_is_no_pairing_on_loopback(client):
    assert client.get("/api/door").json["admitted"]
    assert client.post("/api/door/say-code").status == 404


def test_idle_connections_lock_nobody_out(client):
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(client.socket()) for _ in range(300)]
        assert client.table()["turn"] == "Mia"
        with contextlib.suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""


def test_the_number_of_pages_is_limited(client):
    with contextlib.ExitStack() as stack:
        for _ in range(MOST_PAGES):
            stack.enter_context(client.live()).recv(1)
        assert status_of(client.live()) == 429
