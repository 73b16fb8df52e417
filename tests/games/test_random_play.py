"""Every registered game, played at random through its phrases."""

import random
import re
from importlib import import_module
from itertools import cycle

import pytest

from tests.dialogue.helpers import Family
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.language.messages import messages
from voice_host.playtest import Playtest

NAMES = ("Anna", "Bence", "Zoé", "Max", "Lili", "Tom")
SEATINGS = [(game.id, seats) for game in GAMES.values() for seats in game.players]
EITHER = re.compile(r",? (?:or|oder|vagy) ")
FIRST_PERSON = {"Dobsz még": "dobok még", "megállsz": "megállok", "Forgatsz": "forgatok"}
"""A Hungarian verb is asked in the second person, and answered in the first."""


class RandomTable(Playtest):
    """What plug-ins are held to, and more: pieces, short replies and sayable alternatives."""

    def __init__(self, family, rng):
        self.family = family.start()
        super().__init__(family.dialogue, family.reply, rng)
        pieces = import_module(f"tests.games.pieces.{self.game.id.replace('-', '_')}")
        self.conserved = pieces.conserved
        self.words = []
        """The length of each reply in a routine turn."""

    def play(self, mischief=0.0):
        super().play(mischief)
        assert list(self.reply.winners) == [name for name in NAMES if name in self.reply.winners]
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
        said = messages(self.dialogue.context.lang)
        forms = ("", "brief") if "brief" in said.forms(prompt.name) else ("",)
        questions = [said.sentences(prompt, NAMES, form)[-1] for form in forms]
        if not (questions[0].endswith("?") and EITHER.search(questions[0])):
            return
        for question in questions:
            assert EITHER.search(question), question
            for words in EITHER.sub(", ", question[:-1].rpartition(": ")[2]).split(", "):
                assert self.family.listens_for(FIRST_PERSON.get(words, words)), question


def in_turn_of_language(cases):
    """Over the two tests, each game is played in every language."""
    return [(*case, lang) for case, lang in zip(cases, cycle(paths.languages()), strict=False)]


@pytest.mark.parametrize(("game", "seats", "lang"), in_turn_of_language(SEATINGS))
def test_a_random_game_ends_from_an_empty_box_and_a_learned_one(game, seats, lang):
    rng = random.Random(f"{game} {seats} {lang}")
    first = RandomTable(Family(game, NAMES[:seats], lang), rng).play()
    second = RandomTable(Family(game, NAMES[:seats], lang, like=first.family), rng).play()
    words = first.words + second.words
    if GAMES[game].age:
        # What is left over are the rare events: a penalty, a reshuffle, a full list.
        assert sum(count <= 10 for count in words) >= 0.85 * len(words)


@pytest.mark.parametrize(
    ("game", "option", "lang"),
    in_turn_of_language(
        (game.id, option) for game in GAMES.values() for option in (None, None, *game.options)
    ),
    ids=lambda value: getattr(value, "name", value),
)
def test_house_rules_and_repairs_leave_a_game_that_ends(game, option, lang):
    rng = random.Random(f"{game} {option and option.name} {lang}")
    options = {option.name: rng.choice(option.values[1:])} if option else {}
    seats = rng.choice(GAMES[game].players)
    RandomTable(Family(game, NAMES[:seats], lang, options), rng).play(mischief=0.08)
