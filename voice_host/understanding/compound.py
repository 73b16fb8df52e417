"""Several moves in one utterance: what may follow what."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from voice_host.engine import Actor, Game, Move, Question, State, Step, answers
from voice_host.engine.game import Turn
from voice_host.engine.moves import says_the_same
from voice_host.engine.options import SetRule
from voice_host.language.carriers import Frame
from voice_host.language.grammar import Names
from voice_host.phrases import Role
from voice_host.understanding import counting
from voice_host.understanding.intents import Act, Offer


class Compound:
    """How far an utterance has got. It never changes, and as it stands here it takes one move."""

    def openers(self, lang: str) -> Iterator[Offer]:
        """What may begin it, but is not heard alone."""
        yield from ()

    def after(self, move: Move) -> "Compound | None":
        """None if nothing may follow."""
        return None

    def offers(self, lang: str) -> Iterator[Offer]:
        """What may come next."""
        yield from ()

    def takes(self, move: Move) -> bool:
        """Whether that may come next."""
        return False

    @property
    def awaited(self) -> bool:
        """More is likely to come, even after a pause."""
        return False

    def repeats(self, move: Move) -> bool:
        """Whether saying the last move again makes another."""
        return False


@dataclass(frozen=True)
class Either(Compound):
    """Words that can go on in several ways."""

    ways: Sequence[Compound]

    def after(self, move: Move) -> Compound | None:
        return _either(way.after(move) for way in self.ways if way.takes(move))

    def offers(self, lang: str) -> Iterator[Offer]:
        return (offer for way in self.ways for offer in way.offers(lang))

    @property
    def awaited(self) -> bool:
        return self.ways[0].awaited

    def repeats(self, move: Move) -> bool:
        return self.ways[0].repeats(move)


def _either(ways: Iterable[Compound | None]) -> Compound | None:
    left = [way for way in ways if way]
    return Either(left) if left[1:] else left[0] if left else None


@dataclass(frozen=True)
class Repeating(Compound):
    """An utterance may begin by saying the last report again, and then finish it."""

    now: Compound
    earlier: "InGame"
    report: Move

    def openers(self, lang: str) -> Iterator[Offer]:
        yield from self.now.openers(lang)
        yield self.earlier.offer([self.report], lang, Role.ILLEGAL)

    def after(self, move: Move) -> Compound | None:
        return _either(
            way.after(move) for way in (self.now, self.earlier)[: 1 + (move == self.report)]
        )


@dataclass(frozen=True)
class InGame(Compound):
    game: Game[Any]
    state: State
    names: Names
    last: Move | None = None
    last_asked: int | None = None
    counts: bool = False
    """The table is counting spaces aloud, so the state stays as it is."""
    start: "InGame | None" = None
    """Where the breath began, if `last` is its only move so far."""

    @cached_property
    def question(self) -> Question | None:
        return None if self.state.over else self.game.question(self.state)

    @cached_property
    def _frames(self) -> dict[str, tuple[Frame, ...]]:
        return {answers.YES.kind: (), answers.NO.kind: ()}

    def frames(self, move: Move) -> tuple[Frame, ...]:
        """ "I want blue" makes a wish, but rolls no die and reads nothing off the board."""
        if isinstance(move, SetRule):
            return (Frame.REQUEST,)
        if move.kind not in self._frames:
            action, question = self.game.action(self.state, move), self.question
            given = question is None or question.about_box or question.actor is Actor.CHANCE
            chosen = not given or (action is not None and action.chosen)
            frames = (Frame.REPORT, Frame.CHOICE) if chosen else (Frame.REPORT,)
            # Before a remark, the Hungarian "egy" is the roll and no article.
            self._frames[move.kind] = () if self.game.is_remark(action) else frames
        return self._frames[move.kind]

    def offer(self, moves: Sequence[Move], lang: str, role: Role, act: Act = Act.MOVE) -> Offer:
        """Answers to the open question, with the carriers that suit them."""
        seat = self.question.player if self.question else None
        return Offer(
            act, moves, lang, self.game.id, self.names, role, frames=self.frames, seat=seat
        )

    @cached_property
    def _joining(self) -> list[Move]:
        return [] if self.state.over else self.game.joining(self.state)

    @cached_property
    def _first(self) -> set[Move]:
        return set() if self.state.over else {*self.game.expected(self.state), *self._joining}

    def openers(self, lang: str) -> Iterator[Offer]:
        yield self.offer(self._joining, lang, Role.ILLEGAL)

    def after(self, move: Move) -> "InGame | None":
        if self.counts or (self.last is None and counting.begins(self.game, self.state, move)):
            return replace(self, last=move, counts=True)
        if self.last is None and move not in self._first:
            return None
        if self.start and move in self._counting_on:
            return replace(self.start, last=move, counts=True)
        if move in self.known:
            return None if isinstance(move, Turn) else replace(self, start=None)
        if self.game.confirmation(self.state, move):
            return None
        step = self.game.apply(self.state, move)
        if not isinstance(step, Step):
            return None
        asked = self.question.player if self.question else None
        start = self if self.last is None else None
        return InGame(self.game, step.state, self.names, move, asked, start=start)

    def takes(self, move: Move) -> bool:
        return move in (*self.following, *self._counting_on, *self.known)

    def counts_only(self, said: Sequence[Move]) -> bool:
        compound: InGame | None = self
        for move in said:
            compound = compound and compound.after(move)
        return compound is not None and compound.counts

    def reported(self, said: Sequence[Move]) -> list[Move] | None:
        """An utterance without what the referee knows already. None if it cannot be said here."""
        compound: InGame | None = self
        moves = []
        for at, move in enumerate(said):
            if compound is None or (at and not compound.takes(move)):
                return None
            if move not in compound.known:
                moves.append(move)
            compound = compound.after(move) if said[at + 1 :] else None
        return moves

    def said_alike(self, corrected: Move, lang: str) -> Move | None:
        """The answer to an open yes/no question that sounds like this correction: "no, blue"."""
        if answers.NO not in self._first or corrected in answers.YES_NO:
            return None
        heard = Offer(Act.MOVE, (), lang, self.game.id, self.names)
        said = {key for key, _ in replace(heard, act=Act.CORRECT).entries_of(corrected)[:1]}
        alike = (move for move in self._first if move.slots == corrected.slots)
        return next((m for m in alike if said & {key for key, _ in heard.entries_of(m)}), None)

    @cached_property
    def _counting_on(self) -> Sequence[Move]:
        """ "One" may be the answer, but "one, two" is a count."""
        if not (self.start and self.last and counting.TWO not in self.following):
            return ()
        return [counting.TWO] if counting.may_begin(self.game, self.start.state, self.last) else ()

    @cached_property
    def known(self) -> Sequence[Move]:
        """What a table adds although the record has it: "three, out", or "two, Ben's turn"."""
        if self.last is None or self.counts:
            return ()
        start = self.start
        rolled = start and start.question and start.question.actor is Actor.CHANCE
        told = self.game.unasked(start.state, self.last) if start and rolled else []
        asked = self.question.player if self.question else None
        if asked is not None and self.last_asked not in (None, asked):
            told.append(Turn(asked))
        return [move for move in told if move not in self.following]

    @cached_property
    def following(self) -> Sequence[Move]:
        last, question = self.last, self.question
        assert last is not None
        if self.counts:
            return counting.next_numbers(last)
        moves = dict.fromkeys((*self.game.may_follow(self.state), *self._joining))
        if self.state.referee is not None and self.last_asked == self.state.referee:
            # What is added to the referee's turn is about that turn, and is no child's move.
            own = question is None or question.player == self.last_asked
            remarks = [each.kind for each in self.game.remarks]
            moves = dict.fromkeys(move for move in moves if own or move.kind in remarks)
        if question and question.in_a_row:
            return list(moves)
        # "Red tractor, blue tractor" is a child who has thought again, not two children's cards.
        same_child = question is None or question.player == self.last_asked

        others = (move for move in moves if not says_the_same(move, last))
        return [move for move in others if same_child or move.kind != last.kind]

    def offers(self, lang: str) -> Iterator[Offer]:
        yield self.offer([*self.following, *self._counting_on, *self.known], lang, Role.ANSWER)

    @property
    def awaited(self) -> bool:
        return self.counts or (self.question is not None and self.question.in_a_row)

    def repeats(self, move: Move) -> bool:
        return move in self.following
