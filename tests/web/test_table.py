"""The Table screen in Chromium."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.web.helpers import Client, button, expect_turn, fits_width
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.language.numbers import spell

LUDO = ("ludo", "--players", "Mia,Ben")
MARKUP = "<img src=x onerror=a()>{name}$&"
OFFERED = """() => {
  const shown = () => [...document.querySelectorAll(".choice")].map((each) => each.dataset.key);
  const groups = () => document.querySelectorAll(".groups button");
  return [shown(), ...[...groups()].map((_, n) => (groups()[n].click(), shown()))].flat();
}"""
UNDRAWN = """() => [...document.querySelectorAll("use")]
  .map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id))"""


def tap(page, target):
    """Taps, and waits for the screen that follows."""
    table = page.locator(".table")
    target.wait_for()
    before = table.get_attribute("data-revision")
    target.click()
    expect(table).not_to_have_attribute("data-revision", before)


def test_a_whole_game_by_taps(play, page):
    referee = play("--lang", "en")
    page.goto(referee.url)
    for name in ("Ludo", "Mia", "Ben", "that's all", "Mia", "8"):
        tap(page, page.locator(".choices").get_by_role("button", name=name, exact=True))
    while not page.locator(".banner.won").count():
        state = Client(referee.port).table()["state"]
        path = state["herds"][0]["path"]
        if state["turn"] == 1 and not state["herds"][1]["path"]:
            roll = 3
        else:
            roll = min(3, 8 - path[0]) if path and state["turn"] == 0 else 3 - 2 * state["turn"]
        answers = page.locator(".choice")
        tap(page, answers.last if state["waiting"] else answers.nth(roll - 1))
    expect(page.locator(".banner .winner")).to_contain_text("Mia")
    expect(page.locator(".count").first).to_have_text("3")
    tap(page, button(page, "Play again"))
    expect_turn(page, "Ben")
    assert all(reply.say and reply.verdict == "accept" for reply in referee.replies[1:])


def test_a_spoken_move_appears_and_can_be_undone(play, page):
    referee = play(*LUDO, "--lang", "de")
    page.goto(referee.url)
    expect_turn(page, "Mia")
    before = referee.hears("zwanzig")
    expect(page.locator(".heard q")).to_have_text("zwanzig")
    picture = page.locator(".board").inner_html()
    reply = referee.hears("drei")
    expect_turn(page, "Ben")
    expect(page.locator(".heard q")).to_have_text("drei")
    expect(page.locator(".said")).to_have_text(" ".join(each.text for each in reply.say))
    expect(page.locator(".recent li").first).to_contain_text("Miadrei")
    assert page.locator(".board").inner_html() != picture
    tap(page, button(page, "Zurück"))
    expect_turn(page, "Mia")
    assert referee.reply(3).state == before.state
    assert page.locator(".board").inner_html() == picture


def test_the_open_question_stays_in_view_after_an_aside(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben")
    page.goto(referee.url)
    referee.hears("red tractor", "red boots")
    expect(page.locator(".heard q")).to_have_text("red boots")
    assert page.locator(".asked").count() == 0
    referee.hears("what is on top")
    expect(page.locator(".asked")).to_contain_text("Ben")


def test_a_double_tap_is_one_move(play, page):
    referee = play("memo", "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    button(page, "no pair").dblclick()
    expect_turn(page, "Ben")
    assert referee.hears("whose turn").turn == "Ben"


def test_a_game_by_keyboard_with_a_repair(play, page):
    referee = play("memo", "--players", "Mia,Ben")
    page.goto(referee.url)
    pair = button(page, "pair")
    expect(pair).to_be_enabled()
    for _ in range(3):
        page.keyboard.press("Tab")
    for pairs in ("1", "2"):
        expect(pair).to_be_focused()
        expect(pair).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator(".count").first).to_have_text(pairs)
    page.get_by_text("Put something right").press("Enter")
    tap(page, button(page, "It is Ben's turn"))
    expect_turn(page, "Ben")
    expect(pair).to_be_enabled()
    page.get_by_label("Type what you would say").fill("Ben has three pairs")
    page.keyboard.press("Enter")
    expect(page.locator(".count")).to_have_text(["2", "3"])


def test_a_name_with_markup_stays_text(play, page):
    referee = play("memo", "--players", f"Ben,{MARKUP}")
    page.goto(referee.url)
    page.get_by_text("Put something right").click()
    tap(page, button(page, f"It is {MARKUP}'s turn"))
    tap(page, button(page, "pair"))
    expect_turn(page, MARKUP)
    expect(page.locator(".said")).to_contain_text(MARKUP)
    expect(page.locator(".recent li").first).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert fits_width(page)
    page.get_by_role("link", name="Family").click()
    for panel in ("players", "history"):
        page.locator(f".{panel} summary").click()
        expect(page.locator(f".{panel}")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert fits_width(page)


def test_it_reconnects_by_itself(play, page):
    first = play(*LUDO)
    first.hears("twenty", "three")
    page.goto(first.url)
    expect(page.locator(".status")).to_have_text("Not listening")
    first.stop()
    expect(page.locator(".status")).to_have_text("Connecting…")
    expect(button(page, "three")).to_be_disabled()
    play(port=first.port)
    expect(page.locator(".status")).to_have_text("Not listening")
    tap(page, button(page, "three"))
    expect_turn(page, "Mia")


def test_every_game_is_drawn_and_offers_every_answer(play, page):
    referee, chance, fetched = play(), random.Random(1), []
    client = Client(referee.port)
    page.on("request", lambda request: fetched.append(request.url))
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(referee.url)
    for number, game in enumerate(GAMES.values()):
        lang = paths.languages()[number % len(paths.languages())]
        players = ["Mia", "Ben", "Zsófi", "Paul", "Lotta", "Emil"][: game.players[-1]]
        count = len(referee.replies)
        client.post("/api/start", {"game": game.id, "players": players, "lang": lang})
        referee.reply(count)
        for moves in (0, 1, 1, 7, 30):
            for _ in range(moves):
                if choices := referee.replies[-1].choices:
                    referee.hears(chance.choice(choices))
            table = client.table()
            expect(page.locator(".table")).to_have_attribute("data-revision", table["revision"])
            assert set(page.evaluate(OFFERED)) == {each["meaning"] for each in table["choices"]}
            assert page.evaluate(UNDRAWN) == []
            assert not re.search("NaN|undefined|null", page.locator("main").inner_html())
            assert fits_width(page), game.id
    assert all(url.startswith(referee.url) for url in fetched)


def test_the_picture_does_not_tell_who_was_given_a_card(play, page):
    referee = play("quartet", "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    pictures = set()
    for wanted in ("tractor", "bucket"):
        referee.hears(f"Ben, {wanted}", "yes")
        expect(page.locator(".recent")).to_contain_text(f"yesMMiaBen, {wanted}")
        pictures.add(page.locator(".board").inner_html())
        referee.hears("undo", "undo")
    assert len(pictures) == 1


@pytest.mark.usefixtures("home_network")
def test_pairing_by_the_spoken_code(play, page):
    referee = play(*LUDO, "--lang", "hu")
    page.goto(referee.url)
    page.get_by_label("Kód").fill("x")
    button(page, "Párosítás").click()
    expect(page.get_by_role("alert")).to_contain_text("Nem ez a kód")
    assert "Mia" not in page.content()
    button(page, "Mondd a kódot").click()
    digits = {spell("hu", digit): str(digit) for digit in range(10)}
    words = re.findall(r"\w+", referee.reply(1).say[0].text)
    page.get_by_label("Kód").fill("".join(digits.get(word, "") for word in words))
    button(page, "Párosítás").click()
    expect_turn(page, "Mia")
    referee.stop()
    play(port=referee.port)
    page.reload()
    expect_turn(page, "Mia")


@pytest.mark.usefixtures("home_network")
def test_pairing_by_the_qr_codes_address(play, page):
    referee = play(*LUDO)
    page.goto(f"{referee.url}#code={referee.printed_code()}")
    expect_turn(page, "Mia")
    assert page.url == referee.url
    assert any("▀" in line for line in referee.errors)


@pytest.mark.usefixtures("home_network")
def test_after_five_wrong_codes_even_the_right_one_is_refused(play, page):
    referee = play(*LUDO)
    page.goto(referee.url)
    for attempt in range(6):
        page.get_by_label("Code").fill("wrong" if attempt < 5 else referee.printed_code())
        with page.expect_response("**/pair") as answer:
            button(page, "Pair").click()
        assert answer.value.status == (403 if attempt < 4 else 429)
    expect(page.get_by_role("alert")).to_contain_text("Too many wrong codes")
    assert "Mia" not in page.content()
