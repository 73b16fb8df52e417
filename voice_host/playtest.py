"""A game played at random through its phrases, and checked after every line."""

import json
import random
from collections.abc import Iterator, Mapping
from typing import Any

from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import own_seat, pieces, routing
from voice_host.engine import Event, Step, answers
from voice_host.engine.answers import NO
from voice_host.engine.game import Leave
from voice_host.engine.match import Match
from voice_host.language.messages import messages
from voice_host.language.names import first_names
from voice_host.session.reply import Reply
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.understanding.intents import Act

_MOST_MOVES = 6000
_MOVES_TRIED = 40
_JOINS = 0.1


def _require(holds: object, promise: str, *about: object) -> None:
    if not holds:
        raise AssertionError(f"Expected that {promise}: {', '.join(map(str, about))}")


def position(reply: Reply) -> tuple[object, ...]:
    """What undo and resume must restore."""
    return reply.state, reply.turn, reply.score, reply.choices, reply.over, reply.winners


class Playtest:
    """One game, which has just been started."""

    def __init__(self, session: Session, reply: Reply, chance: random.Random) -> None:
        self.session, self.reply, self.chance = session, reply, chance
        self.game = self.match.game
        self._examined: set[str] = set()

    @property
    def match(self) -> Match:
        assert self.session.context.match is not None
        return self.session.context.match

    def play(self, mischief: float = 0.0) -> None:
        """To the end. `mischief` is the share of lines that are not among the choices."""
        for _ in range(_MOST_MOVES):
            if (question := self.match.question) is None:
                break
            if question.prompt.name not in self._examined:
                self._examined.add(question.prompt.name)
                self.examine(question.prompt)
            if self.chance.random() < mischief * _JOINS:
                self.join()
            elif self.chance.random() < mischief:
                self.say_anything()
            else:
                self.answer()
            self.check_state(self.match.state)
        _require(self.reply.over and not self.reply.choices, "random choices end the game")
        self.check_resume()

    def answer(self) -> None:
        before, context = self.reply, self.session.context
        legal = [move for move in self.match.legal if not pieces.is_in_doubt(context, move)]
        distinct = len(before.choices) == len(set(before.choices)) == len(legal) > 0
        _require(distinct, "each legal move has a choice of its own", legal, before.choices)
        move, choice = self.chance.choice(list(zip(legal, before.choices, strict=True)))
        reply = self._type(choice)
        _require(reply.verdict == "accept", "a choice is accepted", choice, reply.say)
        at, said = next(
            (a, e.move) for a, e in reversed([*enumerate(self.match.played)]) if not e.own
        )
        finishes_a_report = at < len(context.on_table.played)
        _require(said == move or finishes_a_report, "a choice means its move", choice, move)
        if not finishes_a_report and (reply.over or self.chance.random() < 0.1):
            self.check_undo(before, choice)
        if self.chance.random() < 0.005:
            self.check_resume()

    def say_anything(self) -> None:
        """Whatever is listened for in the game, legal or not."""
        acts = (Act.MOVE, Act.CORRECT, Act.QUERY)
        offers = routing.offers(self.session.context)
        offer = self.chance.choice([each for each in offers if each.moves and each.act in acts])
        move, before = self.chance.choice(offer.moves), self.reply
        if isinstance(move, Leave) and self.chance.random() < 0.7:
            return
        _require(offer.entries_of(move), f"{offer.lang} has a phrase for every move", move)
        reply = self._type(self.chance.choice(offer.entries_of(move))[1].text)
        if self.session.context.flow is not None:
            reply = self._type(self.session.context.phrase(NO, offer.lang))
        unchanged = position(reply) == position(before)
        _require(reply.verdict == "accept" or unchanged, "a refusal changes nothing", move)

    def join(self) -> None:
        """A child who has left, a newcomer, or one who is playing already."""
        names = own_seat.children_among((*self.match.players, *first_names("en")[:2]))
        before, moves = self.reply, len(self.match.played)
        self.reply = self.session.join(self.chance.choice(names)) or before
        if len(self.match.played) > moves:
            self.check_resume()
            if self.chance.random() < 0.3:
                _require(position(self._undo()) == position(before), "undo unseats a child")

    def examine(self, prompt: Event) -> None:
        """At each new kind of question: all can be said, in one sense, and all can be told."""
        told = messages(self.session.context.lang)
        asked = own_seat.in_first_person(prompt, self.match.state.referee, told.lang).name
        _require("help" in told.forms(asked), "a question has .help", told.lang, asked)
        self._check_phrases()
        for each in (prompt, *self._possible_events()):
            event = own_seat.in_first_person(each, self.match.state.referee, told.lang)
            if {"animal", "small", "suspense"}.intersection(told.forms(event.name)):
                event = event.about(player=0, kind="pig", game=self.match.game.id)
            for form in ("", *told.forms(event.name)):
                for sentence in told.sentences(event, self.match.players, form):
                    _require(sentence[-1] in ".!?", "a sentence ends", event.name, form, sentence)

    def _check_phrases(self) -> None:
        meanings: dict[tuple[str, ...], str] = {}
        yielding = {*answers.YES_NO, *self.game.repair_moves(self.match.state)}
        for offer in routing.offers(self.session.context):
            for move in offer.moves:
                _require(offer.entries_of(move), f"{offer.lang} has a phrase for every move", move)
            for move, key, phrase in offer.entries() if offer.spoken else ():
                first = meanings.setdefault(key, phrase.meaning)
                # A whole answer wins over a correction, and a game's phrase over a general one.
                alone = first == phrase.meaning or offer.act in (Act.CORRECT, Act.COMMAND)
                # A game's own words win over the rarer words for a yes, a no or a repair.
                alone = alone or (move in yielding and phrase != offer.reading(move).phrase)
                _require(alone, "a phrase has one meaning", phrase.text, first, phrase.meaning)

    def _possible_events(self) -> Iterator[Event]:
        game, state = self.game, self.match.state
        yield from game.tell_standing(state)
        for query in game.query_moves(state):
            yield from game.answer(state, query)
        others = [*game.expected(state), *game.repair_moves(state)]
        others = self.chance.sample(others, min(len(others), _MOVES_TRIED))
        shared = (*game.table_moves(state), *game.rule_moves(state))
        for move in (*game.legal(state)[:_MOVES_TRIED], *shared, *others):
            outcome = game.apply(state, move)
            if isinstance(outcome, Step):
                self.check_state(outcome.state)
                yield from (*outcome.events, *game.what_to_put_back(outcome.state, state))
            elif outcome.reason:
                yield outcome.reason

    def check_state(self, state: Any) -> None:
        for section in self.game.sections:
            _require(not (problem := section.check(state.facts)), "the facts agree", problem)

    def check_undo(self, before: Reply, choice: str) -> None:
        store, after = self.session.store, self.reply
        facts = store.facts()
        _require(position(self._undo()) == position(before), "undo restores", choice)
        _require(store.facts() == self.match.state.facts, "undo unlearns the box", choice)
        again = position(self._type(choice)) == position(after) and store.facts() == facts
        _require(again, "a move does the same each time", choice)

    def check_resume(self) -> None:
        reply, store = self.reply, self.session.store
        _require(json.loads(json.dumps(reply.state)) == reply.state, "the state prints as JSON")
        if not reply.over:
            resumed = Session(store, self.session.settings, Request()).start()
            _require(position(resumed) == position(reply), "a restart resumes the game")
        replayed = self.session.context.family.match(self.match.id)
        same = replayed and replayed.state == self.match.state
        _require(same, "the journal replays to the same state")

    def _undo(self) -> Reply:
        undo = routing.expected(self.session.context).find("command:undo")
        assert undo is not None
        return self._type(undo.phrase.text)

    def _type(self, line: str) -> Reply:
        self.reply = self.session.typed(line)
        return self.reply


def play_at_random(game_id: str, seed: int) -> None:
    """In each language: the fewest and the most players, each house rule, and with the referee."""
    _require(game_id in GAMES, "the game is installed, and was not skipped as broken", game_id)
    game, chance = GAMES[game_id], random.Random(seed)
    tables: list[tuple[int, Mapping[str, str], bool]] = [
        (game.players[0], {}, False),
        (game.players[-1], {}, False),
    ]
    for option in game.options:
        rule = {option.name: chance.choice(option.values[1:])}
        tables.append((chance.choice(game.players), rule, False))
    if game.strategy:
        tables.append((max(game.players[0] - 1, 1), {}, True))
    for lang in paths.languages():
        for seats, options, referee in tables:
            request = Request.checked(
                game_id, first_names(lang)[:seats], lang, options, referee=referee
            )
            with Store.in_memory() as store:
                # The second game starts from the box that the first has learned.
                for mischief in (0.0, 0.1):
                    session = Session(store, SettingsFile.in_memory(), request, shielded=False)
                    Playtest(session, session.start(), chance).play(mischief)
