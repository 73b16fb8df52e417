import contextlib

import pytest

from tests.audio.helpers import until
from tests.web.helpers import Client, status_of
from voice_host.web.forms import RefusedError
from voice_host.web.pairing import FILE_NAME, Pairing


class Door:
    def __init__(self, home):
        self.now, self.codes = 0.0, []
        self.pairing = Pairing(home, self.codes.append, lambda: self.now)

    def refusal(self, code):
        with pytest.raises(RefusedError) as refused:
            self.pairing.pair(code)
        return refused.value.reason

    def guess(self):
        return [self.refusal("wrong") for _ in range(5)]


def test_a_code_pairs_one_browser(tmp_path):
    door = Door(tmp_path)
    code = door.codes[0]
    assert door.pairing.knows(door.pairing.pair(f" {code[:3]} {code[3:]}"))
    assert not door.pairing.knows("")
    assert door.refusal(code) == "wrong-code"


def test_five_wrong_codes_lock_the_door_for_longer_each_time(tmp_path):
    door = Door(tmp_path)
    assert door.guess() == ["wrong-code"] * 4 + ["locked"]
    assert door.refusal(door.codes[-1]) == "locked"
    door.now += 60
    assert door.refusal(door.codes[0]) == "wrong-code"
    assert door.guess()[3:] == ["locked"] * 2
    door.now += 119
    assert door.refusal(door.codes[-1]) == "locked"
    door.now += 1
    assert door.pairing.pair(door.codes[-1])


def test_the_code_is_not_said_over_and_over(tmp_path):
    door, said = Door(tmp_path), []
    for door.now in range(700):
        try:
            assert door.pairing.code_to_say() == door.codes[0]
            said.append(door.now)
        except RefusedError:
            continue
    assert said[:6] == [0, 5, 10, 15, 20, 600]


def test_a_pairing_outlasts_the_run_and_the_file_gives_no_token_away(tmp_path):
    door = Door(tmp_path)
    token = door.pairing.pair(door.codes[0])
    assert Door(tmp_path).pairing.knows(token)
    assert token not in (tmp_path / FILE_NAME).read_text()


def test_pairing_works_without_a_place_to_write(tmp_path, caplog):
    door = Door(tmp_path / "missing")
    assert door.pairing.knows(door.pairing.pair(door.codes[0]))
    assert "only for this run" in caplog.text


@pytest.mark.usefixtures("home_network")
def test_an_unpaired_browser_sees_and_does_nothing(play):
    referee = play("memo", "--players", "Mia,Ben")
    stranger = Client(referee.port)
    stranger.headers["Cookie"] = "voice-host=guessed"
    assert not stranger.get("/api/door").json["admitted"]
    assert status_of(stranger.live()) == 401
    for path in ("/api/family", "/api/box", "/%61pi/family"):
        assert stranger.get(path).status == 401
    for path in ("/api/tap", "/api/start", "/api/erase", "/api/door/unpair-others"):
        assert stranger.post(path).status == 401
    assert stranger.post("/api/door/say-code").json == {}
    assert stranger.post("/api/door/say-code", Origin="http://other.test").status == 403
    assert stranger.get("/", Host="other.test", Origin=None).status == 403


@pytest.mark.usefixtures("home_network")
def test_unpairing_ends_another_browsers_view(program):
    referee = program()
    parent, guest = Client(referee.port), Client(referee.port)
    first = referee.printed_code()
    cookie = parent.pair(first).headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Strict" in cookie
    until(lambda: referee.printed_code() != first, "the next code")
    assert guest.pair(referee.printed_code()).status == 200
    with guest.live() as watching:
        watching.recv(1)
        parent.post("/api/door/unpair-others")
        with contextlib.suppress(ConnectionResetError):
            until(lambda: watching.recv(65536) == b"", "the end of the connection")
    assert guest.get("/api/family").status == 401
    assert parent.get("/api/family").status == 200
