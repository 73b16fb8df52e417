"""The core of the page in Firefox and WebKit. The other files test all of it in Chromium."""

import pytest

from tests.audio.helpers import until
from tests.web import drivers
from tests.web.helpers import KEPT_AWAKE, OUT_OF_SIGHT, WAKE_UP, Client

FOUR = ("--players", "Mia,Ben,Zsófi,Paul")


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        yield driver


@pytest.fixture
def tab(driver):
    yield driver
    assert driver.evaluate("() => window.faults") == []


def test_a_game_is_played_and_put_right_on_a_small_phone(play, tab):
    referee = play("ludo", "--option", "just-play=off", *FOUR)
    referee.hears("twenty")
    tab.goto(referee.url)
    tab.click("[data-key='move:dots n=3']")
    tab.shows(".banner", "Ben")
    assert tab.evaluate("() => innerWidth") == 360
    assert tab.evaluate(OUT_OF_SIGHT) == []
    tab.click(".seats li:nth-child(2) [data-about*=ludo-at-home]")
    tab.click(".sheet [data-key='move:ludo-at-home n=2 player=1']")
    tab.shows(".seats li:nth-child(2) .count", "2")
    tab.click("[data-key='command:undo']")
    tab.shows(".seats li:nth-child(2) .count", "0")


def test_many_answers_are_all_in_sight(play, tab):
    referee = play()
    tab.goto(referee.url)
    for game in ("quartet", "muh-muh", "pasture"):
        Client(referee.port).post("/api/start", {"game": game, "players": FOUR[1].split(",")})
        tab.shows(".asked", Client(referee.port).table()["rows"][0]["question"])
        assert tab.evaluate(OUT_OF_SIGHT) == [], game


def test_typing_goes_on_through_a_move(play, tab):
    referee = play("ludo", "--option", "just-play=off", *FOUR)
    tab.goto(f"{referee.url}#family")
    tab.click("[data-key=guest]")
    tab.type("Anna, Lo")
    referee.hears("twenty")
    tab.shows(".box dd", "20")
    tab.type(f"tta{drivers.ENTER}")
    tab.shows("[data-key=seat-Lotta]", "6Lotta")


def test_the_screen_is_kept_on_over_plain_http_and_comes_back_at_once(play, tab):
    referee = play("memo", *FOUR)
    referee.hears("pause")
    tab.goto(referee.url)
    tab.evaluate("() => delete Navigator.prototype.wakeLock")
    tab.click("[data-key='command:continue']")
    until(lambda: tab.evaluate(KEPT_AWAKE), "the video")
    tab.evaluate(WAKE_UP)
    referee.hears("no pair")
    tab.shows(".banner", "Ben")


@pytest.mark.usefixtures("home_network")
def test_pairing_and_a_card(program, tab):
    referee = program("memo", *FOUR)
    tab.goto(referee.url)
    tab.click(".pairing input")
    tab.type(referee.printed_code() + drivers.ENTER)
    tab.shows(".banner", "Mia")
    tab.goto(f"{referee.url}card.html?game=memo&lang=en")
    tab.shows(".answers", "no pair")
