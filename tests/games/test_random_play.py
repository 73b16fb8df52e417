"""Every registered game, played at random through its phrases."""

import json
import random
import re
from importlib import import_module

import pytest

from tests.dialogue.helpers import Family, position
from voice_host import paths
from voice_host.dialogue import menu, referee
from voice_host.dialogue.menu import Act, Intent
from voice_host.language.messages import messages
from voice_host.rules.game import Step
from voice_host.rules.registry import GAMES

NAMES = ("Anna", "Bence", "Zoé", "Max", "Lili", "Tom")
MOST_MOVES = 6000
SEATINGS = [(game.id, seats) for game in GAMES.values() for seats in game.players]
EITHER = re.compile(r",? (?:or|oder|vagy) ")
FIRST_PERSON = {"Dobsz még": "dobok még", "megállsz": "megállok", "Forgatsz": "forgatok"}
"""A Hungarian verb is asked in the second person, and answered in the first."""


class RandomTable:
    def __init__(self, family, rng):
        self.family, self.rng = family.start(), rng
        self.table = family.dialogue._table
        self.match = self.table.match
        self.game = self.match.game
        self.conserved = import_module(
            f"tests.games.pieces.{self.game.id.replace('-', '_')}"
        ).conserved
        self.examined = set()
        self.words = []
        """The length of each reply in a routine turn."""

    def play(self, mischief=0.0):
        for _ in range(MOST_MOVES):
            if self.match.over:
                break
            self.examine()
            if self.rng.random() < mischief:
                self.repair()
            else:
                self.answer()
            self.check_state()
        reply = self.family.reply
        assert reply.over
        assert reply.choices == ()
        assert list(reply.winners) == [name for name in NAMES if name in reply.winners]
        self.check_resume()
        return self

    def answer(self):
        before, question = self.family.reply, self.match.question
        legal = self.game.legal(self.match.state)
        assert len(before.choices) == len(set(before.choices)) == len(legal) > 0
        index = self.rng.randrange(len(legal))
        reply = self.family.types(before.choices[index])
        assert reply.verdict == "accept", (before.choices[index], reply.say)
        assert self.match.moves[-1] == legal[index]
        if not (reply.over or question.about_box or self.match.question.about_box):
            self.words.append(sum(len(sentence.text.split()) for sentence in reply.say))
        if reply.over or self.rng.random() < 0.1:
            facts = self.family.store.facts()
            assert position(self.family.types(self.undo)) == (position(before))
            assert self.family.store.facts() == self.match.state.facts
            assert position(self.family.types(before.choices[index])) == position(reply)
            assert self.family.store.facts() == facts
        if self.rng.random() < 0.005:
            self.check_resume()

    @property
    def undo(self):
        return menu.find(referee.offers(self.table), "command:undo").text

    def repair(self):
        """Say anything that is listened for in the game, legal or not."""
        offers = [
            offer
            for offer in referee.offers(self.table)
            if offer.moves and offer.act in (Act.MOVE, Act.CORRECT, Act.QUERY)
        ]
        offer = self.rng.choice(offers)
        move = self.rng.choice(offer.moves)
        if move.kind == "leave" and self.rng.random() < 0.7:
            return
        before = self.family.reply
        reply = self.family.types(self.rng.choice(offer.entries_of(move))[1].text)
        self.match = self.table.match
        if reply.verdict != "accept":
            assert position(reply) == position(before)

    def examine(self):
        """At each new kind of question: all can be said, in one sense, and all can be told."""
        state, prompt = self.match.state, self.match.question.prompt
        if prompt.name in self.examined:
            return
        self.examined.add(prompt.name)
        assert "help" in messages(self.table.lang).forms(prompt.name)
        self.check_phrases()
        self.check_alternatives(prompt)
        events = [prompt, *self.game.standing(state)]
        for query in self.game.queries(state):
            events += self.game.answer(state, query)
        moves = [*self.game.expected(state), *self.game.repairs(state)]
        moves = self.rng.sample(moves, min(len(moves), 40)) + list(self.game.rule_moves(state))
        for move in (*self.game.legal(state)[:40], *self.game.table_moves(state), *moves):
            step = self.game.apply(state, move)
            if isinstance(step, Step):
                self.conserved(step.state)
                events += (*step.events, *self.game.put_back(step.state, state))
            elif step.reason:
                events.append(step.reason)
        for event in events:
            for form in ("", *messages(self.table.lang).forms(event.name)):
                for sentence in messages(self.table.lang).sentences(event, NAMES, form):
                    assert sentence[-1] in ".!?", (event, form, sentence)

    def check_phrases(self):
        meanings = {}
        for offer in referee.offers(self.table):
            for move in offer.moves:
                entries = offer.entries_of(move)
                assert entries, f"{offer.lang} cannot say {move}"
                for key, phrase in entries if offer.spoken else ():
                    first = meanings.setdefault(key, phrase)
                    # A whole answer wins over a correction, as the latest report does.
                    loses = Intent.parse(phrase.meaning).act is Act.CORRECT
                    assert first.meaning == phrase.meaning or loses, (first, phrase)

    def check_alternatives(self, prompt):
        """What "this or that?" offers is listened for, and no brief form invites a "yes"."""
        said = messages(self.table.lang)
        forms = ("", "brief") if "brief" in said.forms(prompt.name) else ("",)
        questions = [said.sentences(prompt, NAMES, form)[-1] for form in forms]
        if not (questions[0].endswith("?") and EITHER.search(questions[0])):
            return
        for question in questions:
            assert EITHER.search(question), question
            for words in EITHER.sub(", ", question[:-1].rpartition(": ")[2]).split(", "):
                assert self.family.listens_for(FIRST_PERSON.get(words, words)), question

    def check_state(self):
        state = self.match.state
        self.conserved(state)
        for section in self.game.sections:
            assert section.check(state.facts) is None

    def check_resume(self):
        reply = self.family.reply
        assert json.loads(json.dumps(reply.as_json()))["state"] == reply.state
        if not reply.over:
            assert position(Family(like=self.family).start().reply) == position(reply)
        again = type(self.match).resume(self.family.store, self.game, self.family.store.last_game())
        assert again.state == self.match.state


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize(("game", "seats"), SEATINGS)
def test_a_random_game_ends_from_an_empty_box_and_a_learned_one(game, seats, lang):
    rng = random.Random(f"{game} {seats} {lang}")
    first = RandomTable(Family(game, NAMES[:seats], lang), rng).play()
    second = RandomTable(Family(game, NAMES[:seats], lang, like=first.family), rng).play()
    words = first.words + second.words
    if GAMES[game].age:
        # What is left over are the rare events: a penalty, a reshuffle, a full list.
        assert sum(count <= 10 for count in words) >= 0.85 * len(words)


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize(
    ("game", "option"),
    [(game.id, option) for game in GAMES.values() for option in (None, *game.options)],
    ids=lambda value: getattr(value, "name", value),
)
def test_house_rules_and_repairs_leave_a_game_that_ends(game, option, lang):
    rng = random.Random(f"{game} {option and option.name} {lang}")
    options = {option.name: rng.choice(option.values[1:])} if option else {}
    seats = rng.choice(GAMES[game].players)
    table = RandomTable(Family(game, NAMES[:seats], lang, options), rng).play(mischief=0.08)
    assert table.match.over
