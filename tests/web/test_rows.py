"""Every button of every game says what it does, and does it for the child whose badge it bears."""

import random
import re

import pytest

from tests.web.helpers import BROKEN_WORDS, OUT_OF_SIGHT, Client, button, catch_up, fits_width, tap
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import routing
from voice_host.conversation.triggers import Moved
from voice_host.engine import JUST_PLAY
from voice_host.web.texts import catalogue

PLAYERS = ("Mia", "Ben", "Zsófi", "Paul")
# Opens every tab and page, and gives each button with the question and the initial above it.
BUTTONS = """() => {
  const each = (level, read) => {
    const tabs = () => document.querySelectorAll(`.${level}-tabs button`);
    return tabs().length ? [...tabs()].flatMap((_, n) => (tabs()[n].click(), read())) : read();
  };
  const shown = () => [...document.querySelectorAll(".choice")];
  return each("row", () => each("page", () => shown().map((it) => {
    const above = it.closest(".answers").querySelector(".asked");
    return [it.dataset.key, above.lastChild.textContent, above.querySelector("text")?.textContent];
  })));
}"""
UNDRAWN = """() => [...document.querySelectorAll("use")]
  .map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id))"""


def whose(session, meaning):
    """The initials of those whose record a tap would change, or else of whoever makes its move."""
    context, before = session.context, session.context.match
    outcome = routing.decide(context, routing.expected(context).find(meaning))
    assert outcome.verdict != "refuse", meaning
    after = next((each.match for each in outcome.triggers if isinstance(each, Moved)), None)
    if after is None:
        return None
    at = next(n for n, made in enumerate(after.played) if before.played[n : n + 1] != (made,))
    made, was = after.played[at], after.before(at)
    changed = was.seats_unlike(made.step.state) if after.game.is_remark(made.action) else []
    if made.move.kind == "lay":
        changed = [s for s in was.present if made.step.state.laid[s] != was.laid[s]] or [None]
    seats = changed or [after.mover(at)]
    return None if None in seats else {after.players[seat][0] for seat in seats}


def ways(game):
    own = [option for option in game.options if not option.midgame and option.name == "farms"]
    yield {}, False
    for option in (*own, *([JUST_PLAY] if JUST_PLAY in game.options else [])):
        yield {option.name: option.values[-1]}, False
    if game.strategy:
        yield {}, True


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_button_is_in_sight_under_its_question_and_its_childs_badge(play, page, game):
    referee, chance = play(), random.Random(1)
    client = Client(referee.port)
    page.goto(referee.url)
    for number, (options, seated) in enumerate(ways(game)):
        lang = paths.languages()[(game.number + number) % 3]
        for option in game.options:
            if option.name in ("just-play", "farms"):
                value = options.get(option.name, option.values[0])
                client.post(
                    "/api/house-rule", {"game": game.id, "option": option.name, "value": value}
                )
        players = PLAYERS[: min(game.players[-1] - seated, 4 - 2 * seated)]
        client.post(
            "/api/start", {"game": game.id, "players": players, "lang": lang, "referee": seated}
        )
        client.tap("move:no")
        for step in range(12):
            rows = referee.look(lambda session: session.view().rows)
            meanings = [a.meaning for row in rows for a in row.answers if "know" not in a.meaning]
            if not meanings:
                break
            if step in (0, 1, 2, 5, 8, 11):
                check(referee, page, rows)
            repairs = [f"move:turn player={seat}" for seat in range(len(players))]
            client.tap(chance.choice(repairs if step == 7 else meanings))


def check(referee, page, rows):
    catch_up(page)
    assert page.evaluate(OUT_OF_SIGHT) == []
    assert page.evaluate(BROKEN_WORDS) == page.evaluate(UNDRAWN) == []
    assert not re.search("NaN|undefined|null", page.locator("main").inner_html())
    assert fits_width(page)
    buttons = {tuple(each) for each in page.evaluate(BUTTONS)}
    assert {each[0] for each in buttons} == {a.meaning for row in rows for a in row.answers}
    owners = referee.look(lambda session: {each: whose(session, each[0]) for each in buttons})
    for (meaning, question, badge), initials in owners.items():
        assert len(question.split()) > 1, meaning
        assert initials is None or badge in initials, (meaning, question)


@pytest.mark.parametrize("game", ["shopping", "market-day"])
def test_a_colour_and_then_a_food_are_one_childs_turn(play, page, game):
    referee = play(game, "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    tap(page, button(page, "red"))
    tap(page, button(page.get_by_role("group", name="What did Mia take?"), "plum"))
    state = referee.replies[-1].state
    assert (referee.replies[-1].turn, state["visits"], state["last"]["food"]) == (
        "Ben",
        [1, 0, 0],
        "plum",
    )


def test_a_late_word_after_a_repair_bears_the_badge_of_the_child_who_rolled(play, page):
    referee = play("ludo", "--players", "Mia,Ben,Zoe")
    referee.hears("three", "three", "three", "three", "Zoe has one animal home")
    page.goto(referee.url)
    before = catch_up(page)["state"]["herds"]
    tap(page, button(page.get_by_role("group", name="Mia just now"), "Came out"))
    after = referee.replies[-1].state["herds"]
    assert [was != now for was, now in zip(before, after, strict=True)] == [True, False, False]


def test_a_total_is_booked_as_a_total(play, page):
    referee = play("farmerama", "--players", "Mia,Ben")
    referee.hears("score now", "yes")
    page.goto(referee.url)
    button(page, "Just the total").click()
    button(page, "30–59").click()
    tap(page, button(page, "40"))
    figures = referee.replies[-1].state["figures"][0]
    assert (figures["total"], figures["sheep"]) == (40, None)


@pytest.mark.parametrize("lang", paths.languages())
def test_every_house_rule_has_a_label_of_its_own_and_each_value_an_explanation(lang):
    for game in catalogue(lang)["games"]:
        for option in game["options"]:
            assert option["label"] not in dict(option["values"]).values()
            assert len({*option["told"].values()}) == len(option["values"])
