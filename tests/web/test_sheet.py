"""Repairs, commands and questions by tap, in Chromium."""

import random

import pytest
from playwright.sync_api import expect

from tests.session.helpers import Family
from tests.web.helpers import BROKEN_WORDS, button, catch_up, expect_turn, tap
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import routing
from voice_host.understanding.intents import Act, Intent
from voice_host.web import offered

PLAYERS = ("Mia", "Ben", "Zsófi", "Paul")
# Walks every branch as the sheet would show it, and notes rows that read alike or have no label.
WALK = """async (moves) => {
  const { branches } = await import("./narrowing.js");
  const found = { reached: 0, deepest: 0, alike: [] };
  function walk(some, depth) {
    const rows = branches(some, depth === 1);
    const labels = rows.map((row) => row.label);
    found.alike.push(...labels.filter((label, index) => labels.indexOf(label) < index));
    found.alike.push(...labels.filter((label) => /, …$|undefined|^null$/.test(label)));
    found.deepest = Math.max(found.deepest, depth);
    for (const row of rows) row.about ? walk(row.moves, depth + 1) : found.reached++;
  }
  Object.values(Object.groupBy(moves, (move) => move.section)).forEach((some) => walk(some, 1));
  return found;
}"""


def mid_game(game, lang, variant):
    options = {each.name: each.values[-1] for each in game.options if variant and not each.midgame}
    family = Family(game.id, PLAYERS[: game.players[-1]], lang, options).start()
    chance = random.Random(2)
    for _ in range(25):
        if choices := family.reply.choices:
            family.types(chance.choice(choices))
    return family.session


def test_everything_on_offer_is_a_few_taps_away_under_its_own_label(play, page):
    page.goto(play().url)
    alike = {}
    for game in GAMES.values():
        for number, lang in enumerate(paths.languages()):
            session = mid_game(game, lang, variant=number % 2)
            moves = offered.beside_the_rows(session.context)
            shown = {each["meaning"] for each in moves}
            offers = (
                o for o in routing.offers(session.context) if o.act in (Act.QUERY, Act.COMMAND)
            )
            assert {str(Intent(o.act, move)) for o in offers for move in o.moves} <= shown
            found = page.evaluate(WALK, moves)
            assert (found["reached"], found["deepest"] <= 5) == (len(moves), True)
            alike |= {(game.id, lang): found["alike"]} if found["alike"] else {}
    assert alike == {}


@pytest.mark.parametrize(
    ("game", "lines", "wrong", "taps", "heard"),
    [
        ("memo", ["pair"], ".count >> nth=1", ["Ben has four pairs"], "Ben has four pairs"),
        ("muh-muh", ["red tractor"], "[data-about*=on-top]", ["Blue", "boots"], "blue boots"),
        (
            "ludo --option just-play=off",
            ["twenty", "three"],
            "[data-about*=ludo-stands] text",
            ["five"],
            "five",
        ),
        ("farmerama --option farms=tracked", [], ".tally >> nth=5", ["four water"], "four water"),
    ],
)
def test_a_tap_on_what_is_wrong_leads_to_its_repair(play, page, game, lines, wrong, taps, heard):
    referee = play(*game.split(), "--players", "Mia,Ben")
    before = referee.hears(*lines)
    page.goto(referee.url)
    page.locator(wrong).click()
    for name in taps:
        page.locator(".sheet").get_by_role("button", name=name).first.click()
    after = referee.reply(len(lines) + 1)
    assert heard in after.heard
    assert after.state != before.state
    expect(page.locator(".sheet")).to_be_hidden()


def test_farmerama_is_scored_now_and_a_figure_is_corrected(play, page):
    referee = play("farmerama", "--players", "Mia,Ben")
    page.goto(referee.url)
    button(page, "Score now").click()
    tap(page, button(page.locator(".sheet"), "score now"))
    assert referee.hears("seven").state["figures"][0]["sheep"] == 7
    catch_up(page)
    page.locator(".tally[data-about*=sheep]").click()
    tap(page, page.locator(".sheet button[data-key*=farm-recount]"))
    tap(page, button(page.locator(".choices"), "9"))
    expect(page.locator(".tally[data-about*=sheep]")).to_have_text("9")
    while not any("sheep" in choice for choice in referee.replies[-1].choices):
        referee.hears("two")
    catch_up(page)
    paddocks = page.locator("[data-kind=farm-grazing] svg")
    expect(paddocks).to_have_count(16)
    assert len({each.inner_html() for each in paddocks.all()}) == 16


def test_a_repair_that_is_begun_in_a_pause_goes_on_with_the_game(play, page):
    referee = play("memo", "--players", "Mia,Ben")
    referee.hears("pause")
    page.goto(referee.url)
    page.locator(".count").last.click()
    tap(page, button(page.locator(".sheet"), "Continue"))
    tap(page, button(page, "Ben has two pairs"))
    expect(page.locator(".count")).to_have_text(["0", "2"])


def test_an_open_sheet_follows_the_game_and_keeps_its_place(play, page):
    referee = play("memo", "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    button(page, "Put right").click()
    page.get_by_role("button", name="Whose turn it is").click()
    referee.hears("no pair")
    expect_turn(page, "Ben")
    tap(page, page.get_by_role("button", name="it is Zoe's turn"))
    expect_turn(page, "Zoe")
    button(page, "More").click()
    tap(page, button(page, "what is the score"))
    assert referee.replies[-1].heard == "what is the score"


def test_a_tap_that_would_end_the_game_is_asked_about(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben")
    referee.hears("red tractor")
    page.goto(referee.url)
    page.locator(".fan").last.click()
    tap(page, button(page, "Ben has no cards left"))
    expect(page.locator(".asked")).to_contain_text("That would end the game.")
    tap(page, button(page, "no"))
    assert referee.replies[-1].score == referee.replies[1].score


def test_the_sheet_offers_only_faces_that_the_die_has_and_counts_in_order(play, page):
    referee = play("ludo", "--players", "Mia,Ben", "--lang", "hu")
    referee.hears("három")
    page.goto(referee.url)
    button(page, "Javítás").click()
    page.get_by_role("button", name="Nem „három”, hanem…").click()
    expect(page.locator(".rows button")).to_have_text(["egy", "kettő"])
    button(page, "Bezárás").click()
    button(page, "Egyéb").click()
    timer = page.get_by_role("button", name="Időzítő, percben")
    timer.wait_for()
    assert page.evaluate(BROKEN_WORDS) == []
    timer.click()
    expect(page.locator(".sheet .number")).to_have_text([str(n) for n in range(1, 61)])
