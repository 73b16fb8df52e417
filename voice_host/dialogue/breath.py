"""Several moves in one utterance: what may follow what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from voice_host.dialogue import counting
from voice_host.dialogue.intents import Act, Offer
from voice_host.engine import Actor, Game, Move, Question, State, Step, answers
from voice_host.engine.moves import says_the_same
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


@dataclass(frozen=True)
class InGame(Breath):
    game: Game[Any]
    state: State
    names: Names
    last: Move | None = None
    last_asked: int | None = None
    counts: bool = False
    """The table is counting spaces aloud, so the state stays as it is."""

    @cached_property
    def question(self) -> Question | None:
        return None if self.state.over else self.game.question(self.state)

    @cached_property
    def _frames(self) -> dict[str, tuple[Frame, ...]]:
        return {answers.YES.kind: (), answers.NO.kind: ()}

    def frames(self, move: Move) -> tuple[Frame, ...]:
        """ "I want blue" makes a wish, but rolls no die and reads nothing off the board."""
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
        if self.game.confirmation(self.state, move):
            return None
        step = self.game.apply(self.state, move)
        if not isinstance(step, Step):
            return None
        asked = self.question.player if self.question else None
        return InGame(self.game, step.state, self.names, move, asked)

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
        yield self.offer(self.following, lang, Role.ANSWER)

    @property
    def awaited(self) -> bool:
        return self.counts or (self.question is not None and self.question.in_a_row)

    def repeats(self, move: Move) -> bool:
        return move in self.following
