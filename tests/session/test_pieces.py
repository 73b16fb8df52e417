"""A report that comes in pieces ends where the whole one does."""

import random

import pytest

from tests.session.helpers import Family, position, text
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import routing
from voice_host.conversation.pieces import SameReport
from voice_host.conversation.scenes.playing import Playing
from voice_host.engine import JUST_PLAY, Actor
from voice_host.engine.answers import NO, YES
from voice_host.games.components.things import ANY_FOOD
from voice_host.language.names import first_names

BOARD_GAMES = [name for name, game in GAMES.items() if JUST_PLAY in game.options and game.age]


def light(game, *lines, lang="en", players=("Anna", "Ben")):
    family = Family(game, players, lang, {"just-play": "on"}).start()
    family.types(*lines)
    return family


def says(family, line, answer):
    """Returns how many questions it drew."""
    family.types(line)
    if asked := isinstance(family.session.context.flow, SameReport):
        family.types(family.session.context.phrase(answer))
    return int(asked)


def a_report(context, chance):
    """A roll and what may be added to it: the two pieces, and the whole."""
    match, now = context.on_table, Playing(context).in_game()
    roll = chance.choice([move for move in match.legal if move.kind in ("dots", "colour")])
    wholes = {f: whole for f in ANY_FOOD if (whole := match.game.whole(match.state, roll, f))}
    after = now.after(roll)
    added = (
        [move for move in after.following if move in (*after.known, *match.play([roll])[0].legal)]
        if after
        else []
    )
    added = [m for m in added if after.after(m) and not match.game.confirmation(after.state, m)]
    if not (wholes or added):
        return None
    second = chance.choice([*wholes, *added])
    first, rest = context.phrase(roll), context.phrase(second)
    return first, rest, context.phrase(wholes[second]) if second in wholes else f"{first}, {rest}"


@pytest.mark.parametrize("way", JUST_PLAY.values)
@pytest.mark.parametrize("game", BOARD_GAMES)
def test_pieces_and_a_repeated_first_piece_end_like_the_whole(game, way):
    lang = paths.languages()[(BOARD_GAMES.index(game) + len(way)) % 3]
    chance, tried = random.Random(f"{game} {way} {lang}"), 0
    whole, apart, twice = families = [
        Family(game, first_names(lang)[:3], lang, {"just-play": way}).start() for _ in range(3)
    ]
    for _ in range(40):
        context = whole.session.context
        if not context.running:
            break
        rolls = context.match.question.actor is Actor.CHANCE
        if rolls and (report := a_report(context, chance)):
            first, rest, both = report
            says(whole, both, NO)
            for family, second in ((apart, rest), (twice, both)):
                says(family, first, NO)
                assert says(family, second, YES) <= 1
                assert position(family.reply)[1:3] == position(whole.reply)[1:3], (first, second)
                assert family.session.context.match.state == whole.session.context.match.state
            tried += 1
        else:
            line = chance.choice([c.phrase.text for c in routing.expected(context).choices()])
            for family in families:
                says(family, line, NO)
    assert tried or way == "off"


@pytest.mark.parametrize("game", ["shopping", "market-day"])
def test_a_food_belongs_to_the_colour_before_it(game):
    lines = ("rot, Apfel", "blau", "gelb, Käse")
    pieces = light(game, *lines, "grün", "Salat", lang="de").reply
    assert position(pieces) == position(light(game, *lines, "grün, Salat", lang="de").reply)
    assert (pieces.over, pieces.turn) == (False, "Anna")


@pytest.mark.parametrize(("answer", "score"), [("Anna", (1, 0)), ("yes", (1, 0)), ("Ben", (0, 1))])
def test_in_doubt_it_asks_by_name_and_only_once(answer, score):
    family = light("shopping", "red", "apple")
    assert (family.reply.verdict, text(family.reply)) == ("ask", "Was that still Anna's go?")
    assert tuple(family.types(answer).score.values()) == score
    assert family.restart().types("blue", "egg").verdict == "accept"


@pytest.mark.parametrize("game", ["busy-farmer", "race"])
def test_the_taught_phrase_after_its_first_word_is_one_roll(game):
    three = {"lang": "de", "players": ("Anna", "Ben", "Cleo")}
    twice = light(game, "rot", "Rot, passt", **three)
    assert position(twice.reply) == position(light(game, "Rot, passt", **three).reply)
    assert position(twice.types("zurück")) == position(light(game, **three).reply)


def test_a_spoken_report_may_begin_with_its_first_piece_again():
    family = Family("muh-muh", ["Anna", "Ben"]).start()
    family.types("red tractor", "red bucket")
    assert family.says("red bucket, I want blue").state["wish"] == "blue"


def test_two_scraps_make_a_card():
    family = Family("muh-muh", ["Anna", "Ben"]).start()
    assert family.types("red tractor", "red", "boots").score == {"Anna": 4, "Ben": 5}
