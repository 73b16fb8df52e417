"""A kill and a restart, at any step of an evening, change neither the question nor its answers."""

import random
import shutil

import pytest

from tests.session.helpers import Family, position, text
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import routing
from voice_host.conversation.flow import FLOWS
from voice_host.conversation.state import Phase
from voice_host.language.names import first_names
from voice_host.session.persistence import plain
from voice_host.session.request import Request
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.understanding.intents import Act

_STEPS = 30


def at_home(home, store, request=None):
    family = Family()
    family.store, family.settings = store, SettingsFile.open(home)
    family.request = request or Request()
    return family.start()


def any_line(family, chance):
    if family.reply.choices and chance.random() < 0.55:
        return chance.choice(family.reply.choices)
    offers = [offer for offer in routing.offers(family.session.context) if offer.moves]
    commands = [offer for offer in offers if offer.act is Act.COMMAND]
    offer = commands[0] if chance.random() < 0.7 else chance.choice(offers)
    kind = chance.choice(sorted({move.kind for move in offer.moves}))
    return offer.reading(chance.choice([m for m in offer.moves if m.kind == kind])).phrase.text


def standing(family):
    context = family.session.context
    question = routing.current.scene(context).question()
    return position(family.reply), question, family.reply.lang, plain(context)


@pytest.mark.parametrize("seed", range(12))
def test_a_restart_gives_the_same_question_and_the_next_words_do_the_same(seed, tmp_path):
    chance, game = random.Random(seed), list(GAMES.values())[seed % len(GAMES)]
    lang, home, copy = paths.languages()[seed % 3], tmp_path / "home", tmp_path / "copy"
    options = {"pairs": "2"} if game.id == "memo" else {}
    request = Request.checked(game.id, first_names(lang)[: max(2, game.players[0])], lang, options)
    with Store.open(home, exclusive=True) as store:
        family = at_home(home, store, request)
        for _ in range(_STEPS):
            if family.session.context.phase is Phase.IDLE:
                # Nothing is open, so a start greets.
                break
            shutil.rmtree(copy, ignore_errors=True)
            with Store.open(shutil.copytree(home, copy), exclusive=True) as left:
                restarted, line = at_home(copy, left), any_line(family, chance)
                assert standing(restarted) == standing(family)
                assert restarted.types(line).verdict == family.types(line).verdict, line
                assert standing(restarted) == standing(family), line


@pytest.mark.parametrize(
    ("game", "lines", "flow"),
    [
        ("memo", ("last round", "no pair", "pair", "no pair"), "keep-for-tomorrow"),
        ("memo", ("pair", "that's not right", "yes"), "review"),
        ("memo", ("pair", "that's not right", "yes", "no"), "then-whose-turn"),
        ("memo", ("pair", "that's not right", "yes", "yes", "no"), "then-how-many"),
        ("memo", ("can I play too",), "who-joins"),
        ("ludo", ("one", "four", "seven", "eight"), "counted"),
        ("shopping", ("let's just play", "red", "apple"), "same-report"),
        ("race", ("let's just play", "red, it fits", "no"), "sure"),
        ("farmerama", ("end the game",), "score-now"),
    ],
)
def test_a_flow_outlasts_a_restart(game, lines, flow):
    family = Family(game, ["Anna", "Ben"]).start()
    before = family.types(*lines)
    again = family.restart()
    assert type(again.session.context.flow) is FLOWS[flow]
    assert position(again.reply) == position(before)
    assert again.types(before.choices[0]).verdict == "accept"


def test_after_a_pulled_plug_only_an_unfinished_game_is_taken_up(monkeypatch):
    family = Family("memo", ["Anna", "Ben"], options={"pairs": "2"}).start()
    family.types("play for ten more minutes", "pair", "good night")
    monkeypatch.setattr("voice_host.session.persistence.boot", lambda: "another boot")
    family = family.restart()
    assert family.session.context.phase is Phase.PLAYING
    assert "minutes" not in text(family.reply) + text(family.types("how much time is left"))
    assert family.types("pair").over
    monkeypatch.setattr("voice_host.session.persistence.boot", lambda: "a third")
    assert family.restart().session.context.phase is Phase.GAME


def test_a_routine_move_writes_nothing_but_itself(tmp_path):
    with Store.open(tmp_path, exclusive=True) as store:
        family = at_home(tmp_path, store, Request.checked("memo", ["Anna", "Ben"]))
        family.types("pair")
        log = tmp_path / "journal.sqlite3-wal"
        before = log.stat().st_size
        family.types(*["no pair"] * 10)
        assert log.stat().st_size - before == 10 * (24 + 4096)
