"""Several moves in one utterance: what may follow what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from voice_host.dialogue import counting
from voice_host.dialogue.intents import Act, Offer
from voice_host.engine import Actor, Game, Move, Question, State, Step, answers, light
from voice_host.engine.game import Turn
from voice_host.engine.moves import says_the_same
from voice_host.engine.options import SetRule
from voice_host.language.carriers import Frame
from voice_host.language.grammar import Names
from voice_host.phrases import Role


class Breath:
    """How far an utterance has got. It never changes, and as it stands here it takes one move."""

    def openers(self, lang: str) -> Iterator[Offer]:
        """What may begin it, but is not heard alone."""
        yield from ()

    def after(self, move: Move) -> "Breath | None":
        """None if nothing may follow."""
        return None

    def offers(self, lang: str) -> Iterator[Offer]:
        """What may come next."""
        yield from ()

    @property
    def awaited(self) -> bool:
        """More is likely to come, even after a pause."""
        return False

    def repeats(self, move: Move) -> bool:
        """Whether saying the last move again makes another."""
        return False


def _is_of_the_roll(remark: Move) -> bool:
    return remark.slots.get("player") is None


@dataclass(frozen=True)
class InGame(Breath):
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

    def reported(self, said: Sequence[Move]) -> list[Move] | None:
        """A whole breath without what the referee knows already. None if it only counts."""
        breath: InGame | None = self
        moves = []
        for move in said:
            if not (breath and move in breath.known):
                moves.append(move)
            breath = breath and breath.after(move)
        return None if breath and breath.counts else moves

    @cached_property
    def _counting_on(self) -> Sequence[Move]:
        """ "One" may be the answer, but "one, two" is a count."""
        if not (self.start and self.last and counting.TWO not in self.following):
            return ()
        return [counting.TWO] if counting.may_begin(self.game, self.start.state, self.last) else ()

    @cached_property
    def _lightly(self) -> State | None:
        """The game at this roll, if it were played in the light way."""
        rolls = self.question is not None and self.question.actor is Actor.CHANCE
        if not rolls or self.state.light or light.JUST_PLAY not in self.game.options:
            return None
        step = self.game.apply(self.state, light.PLAY)
        return step.state if isinstance(step, Step) else None

    @cached_property
    def known(self) -> Sequence[Move]:
        """What a table adds although the record has it: "three, out", or "two, Ben's turn"."""
        if self.last is None or self.counts:
            return ()
        told: list[Move] = []
        lightly = self.start and self.start._lightly
        if lightly and isinstance(step := self.game.apply(lightly, self.last), Step):
            told += (move for move in self.game.may_follow(step.state) if _is_of_the_roll(move))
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
