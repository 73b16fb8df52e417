"""Telling a new report from the sounds that follow the last one: echoes and counting aloud."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from voice_host.engine import Move
from voice_host.phrases import Heard

# Passing the die on and rolling it takes longer than this.
_ECHO_SECONDS = 1.5
# A long reply does not make the same answer an echo for all its length.
_LONGEST_ECHO_SECONDS = 4.0
_COUNTING_GAP_SECONDS = 1.2
# Dots are counted too, with no move before them. No die is rolled in so short a gap.
_DOTS_GAP_SECONDS = 0.9
_COUNTING_BEGINS_SECONDS = 12.0


class Kind(Enum):
    NEW = auto()
    REPEAT = auto()
    COUNTING = auto()
    """A "two" hard upon a "one" that was taken for a roll, and must now be taken back."""


@dataclass
class _Last:
    said: Sequence[Move]
    end: float
    steps: int
    counting_gap: float
    """A "two" within so many seconds shows that it was the "one" of a count."""
    own: Sequence[Move]
    """The referee's moves that followed it."""
    reply_end: float = inf


class Repeats:
    def __init__(self) -> None:
        self._last: _Last | None = None
        self._count: tuple[int, float] | None = None
        """The number that slow counting has reached, and when."""

    def accepted(self, said: Sequence[Move], heard: Heard, own: Sequence[Move]) -> None:
        last, steps = self._last, said[0].steps
        walking = last and last.steps > 1 and heard.start - last.end < _COUNTING_BEGINS_SECONDS
        most = max((steps, *(each.steps for each in own)))
        gap = _COUNTING_GAP_SECONDS if walking else _DOTS_GAP_SECONDS
        self._last = _Last(said, heard.end, most, gap if steps == 1 else -inf, own)
        self._count = None

    def counted(self, n: int, heard: Heard) -> None:
        self._count = (n, heard.end)

    def forget(self) -> None:
        self._last = None

    def spoke(self, start: float, end: float) -> None:
        if self._last is not None and self._last.reply_end == inf:
            self._last.reply_end = end

    def judge(self, said: Sequence[Move], heard: Heard) -> Kind:
        steps = said[0].steps
        if self._count is not None:
            reached, when = self._count
            if steps == reached + 1 and heard.start - when < _COUNTING_GAP_SECONDS:
                self.counted(steps, heard)
                return Kind.REPEAT
        if (last := self._last) is None:
            return Kind.NEW
        gap = heard.start - last.end
        if steps == 2 and gap < last.counting_gap:
            self.counted(steps, heard)
            self.forget()
            return Kind.COUNTING
        during_reply = heard.start < last.reply_end and gap < _LONGEST_ECHO_SECONDS
        # "Red, it fits" says more than "red" did.
        echo = said == last.said[: len(said)] and (gap < _ECHO_SECONDS or during_reply)
        # Its own roll comes back from the room, or from a child who says it after it.
        echo = echo or (said[0] in last.own and heard.start < last.reply_end < inf)
        return Kind.REPEAT if echo else Kind.NEW
