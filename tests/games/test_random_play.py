"""Every registered game, played at random: on the engine, and through its phrases."""

import random
import re
from importlib import import_module
from itertools import cycle, product

import pytest

from tests.session.helpers import Family
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.engine import JUST_PLAY
from voice_host.engine.match import Match, stored_text
from voice_host.language.messages import messages
from voice_host.playtest import Playtest

NAMES = ("Anna", "Bence", "Zoé", "Max", "Lili", "Tom")
EITHER = re.compile(r",? (?:or|oder|vagy) ")
FIRST_PERSON = {"Dobsz még": "dobok még", "megállsz": "megállok", "Forgatsz": "forgatok"}
"""A Hungarian verb is asked in the second person, and answered in the first."""


class RandomTable(Playtest):
    """What plug-ins are held to, and more: pieces, short replies and sayable alternatives."""

    def __init__(self, family, rng):
        self.family = family.start()
        super().__init__(family.session, family.reply, rng)
        self.conserved = pieces_of(self.game).conserved
        self.words = []
        """The length of each reply in a routine turn."""

    def play(self, mischief=0.0):
        super().play(mischief)
        assert list(self.reply.winners) == [n for n in self.reply.score if n in self.reply.winners]
        return self

    def answer(self):
        question = self.match.question
        super().answer()
        if not (self.reply.over or question.about_box or self.match.question.about_box):
            self.words.append(sum(len(sentence.text.split()) for sentence in self.reply.say))

    def check_state(self, state):
        super().check_state(state)
        self.conserved(state)

    def examine(self, prompt):
        """What "this or that?" offers is listened for, and no brief form invites a "yes"."""
        super().examine(prompt)
        said = messages(self.session.context.lang)
        forms = ("", "brief") if "brief" in said.forms(prompt.name) else ("",)
        questions = [said.sentences(prompt, NAMES, form)[-1] for form in forms]
        if not (questions[0].endswith("?") and EITHER.search(questions[0])):
            return
        for question in questions:
            assert EITHER.search(question), question
            for words in EITHER.sub(", ", question[:-1].rpartition(": ")[2]).split(", "):
                assert self.family.listens_for(FIRST_PERSON.get(words, words)), question


def pieces_of(game):
    return import_module(f"tests.games.pieces.{game.id.replace('-', '_')}")


def ways_to_play(game):
    """Every number of players, counted and not, and each house rule."""
    ways = [{"just-play": way} for way in JUST_PLAY.values] if JUST_PLAY in game.options else [{}]
    rules = [{o.name: o.values[-1]} for o in game.options if o is not JUST_PLAY]
    yield from product(game.players, ways)
    yield from zip(cycle(game.players), (way | rule for way in ways for rule in rules))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_random_games_end_and_lose_no_piece(game):
    """On the engine alone: from an empty box, and then with repairs from the one it has learned."""
    conserved = pieces_of(game).conserved
    for seats, options in ways_to_play(game):
        rng, facts = random.Random(f"{game.id} {seats} {options}"), {}
        for mischief in (0.0, 0.08):
            match = begun = Match(game, NAMES, game.start(seats, options, facts))
            while not match.over:
                assert len(match.played) < 6000, (seats, options)
                if rng.random() < mischief:
                    heard = (game.expected, game.repair_moves, game.table_moves, game.rule_moves)
                    match, _ = match.play(
                        [rng.choice(rng.choice(heard)(match.state) or match.legal)]
                    )
                else:
                    match, refusal = match.play([move := rng.choice(match.legal)])
                    assert refusal is None, (seats, options, move)
                conserved(match.state)
                assert not any(section.check(match.state.facts) for section in game.sections)
            assert begun.replayed(map(stored_text, match.played)).state == match.state
            facts = match.state.facts


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_game_can_be_said_and_told(game, lang):
    """Each language takes another way of playing, so that over the three all are covered."""
    rng, turn = random.Random(f"{game.id} {lang}"), paths.languages().index(lang)
    options = {o.name: o.values[-1] for o in game.options if len(o.values) == 2 and turn == 1}
    options |= {"just-play": "on" if turn == 2 else "off"} if JUST_PLAY in game.options else {}
    family = Family(game.id, NAMES[: game.players[turn % len(game.players)]], lang, options)
    words = RandomTable(family, rng).play(mischief=0.08 * bool(turn)).words
    if game.age and not turn:
        # What is left over are the rare events: a penalty, a reshuffle, a full list.
        assert sum(count <= 10 for count in words) >= 0.8 * len(words)
