"""The page's texts, drawings and cards keep up with the languages and the games."""

import re
from pathlib import Path

import pytest

import voice_host.web
from tests.session.helpers import Family
from voice_host import paths
from voice_host.catalog import GAMES, SECTIONS
from voice_host.games.components import deck, things
from voice_host.language.names import first_names
from voice_host.web.card import card
from voice_host.web.texts import catalogue, page_texts

WEB = Path(voice_host.web.__file__).parent


def source(pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in WEB.rglob(pattern))


def blanks(lang):
    return {name: set(re.findall(r"\{(\w+)\}", text)) for name, text in page_texts(lang).items()}


@pytest.mark.parametrize("lang", paths.languages())
def test_each_language_has_every_text_with_the_same_blanks(lang):
    assert blanks(lang) == blanks("en")
    assert [game["id"] for game in catalogue(lang)["games"]] == list(GAMES)


def test_every_text_that_is_asked_for_exists():
    shown = re.findall(r'\btext\("([\w-]+)"', source("*.js"))
    reasons = re.findall(r'(?:RefusedError\(\d+, |Refusal\()"([\w-]+)"', source("*.[pj][ys]"))
    facts = (f"{s.name}-{fact.name}" for s in SECTIONS.values() for fact in s.facts)
    wanted = {*shown, *(f"error-{r}" for r in reasons), *(f"fact-{f}" for f in facts)}
    assert {name.replace("_", "-") for name in wanted} <= page_texts("en").keys()


def test_everything_that_can_be_named_is_drawn_once():
    drawn = re.findall(r'\bid="([\w-]+)"', source("*.svg"))
    assert len(drawn) == len(set(drawn))
    named = {*things.ANIMALS.values, *things.FOODS.values, *deck.PICTURES, *deck.FARM_THINGS}
    assert named <= set(drawn)
    assert {f"{game}.js" for game in GAMES} <= {path.name for path in WEB.glob("static/games/*")}


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize("game", GAMES)
def test_a_cards_commands_and_house_rules_are_understood(game, lang):
    lists = card(game, lang)["lists"]
    printed = [e["text"] for each in card(game, lang)["answers"] for e in each["examples"]]
    assert len({*printed, *lists["repairs"]}) == len(printed) + len(lists["repairs"])
    family = Family(game, first_names(lang)[: GAMES[game].players[-1]], lang).start()
    switches = (card(game, lang)["light"] or {"phrases": []})["phrases"][::2]
    for phrase in (*switches, *lists["house-rules"], *lists["commands"]):
        assert family.session.typed(phrase).heard == phrase
    family.session.tapped("move:no")
    for phrase in (*lists["repairs"][:2], *lists["evening"]):
        assert family.session.typed(phrase).heard == phrase
