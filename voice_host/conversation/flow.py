"""A flow is a question that is laid over a phase: a confirmation, or a step of a repair.

It is plain data under a name, so it outlasts a restart. What its answers do is worked out anew.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, ClassVar, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from voice_host.conversation.outcome import Line, Outcome, Trigger, accepted
from voice_host.engine import NOTED, Event, Move, answers
from voice_host.engine.moves import Written
from voice_host.phrases import Verdict

if TYPE_CHECKING:
    from voice_host.conversation.context import Context

Said = Annotated[Move, PlainValidator(Written), PlainSerializer(str)]
"""A move that is stored as its text, and comes back without its class."""
Answers = Mapping[Move, Callable[["Context"], Outcome]]
FLOWS: dict[str, type["Flow"]] = {}


@dataclass_transform(frozen_default=True)
class Flow(Trigger):
    """As a trigger it lays itself over the phase. Whatever that phase takes answers it too.

    Its methods are given the context beneath it.
    """

    name: ClassVar[str]
    undo_drops_it: ClassVar[bool] = True
    """Otherwise an undo takes back the move that led to it."""

    def __init_subclass__(cls, name: str | None = None) -> None:
        if name is not None:
            dataclass(frozen=True)(cls)
            cls.name, FLOWS[name] = name, cls

    def question(self, context: "Context") -> Event:
        """By default, the message of its name."""
        return Event(self.name)

    def preamble(self, context: "Context") -> Sequence[Event | Line]:
        """What the question makes no sense without."""
        return ()

    def answers(self, context: "Context") -> Answers:
        raise NotImplementedError

    def unlisted(self, context: "Context") -> Answers:
        """Answers that are understood, but are not among the choices."""
        return {}

    def also(self, context: "Context") -> Answers:
        """Moves of the phase beneath that mean something else meanwhile."""
        return {}

    def names(self, context: "Context") -> tuple[str, ...]:
        """Those that its answers count through, if not the table's."""
        return ()

    def when_quiet(self, context: "Context") -> Outcome | None:
        """For a question that is said only once the table stops talking."""
        return None

    def asked(self, verdict: Verdict = Verdict.ACCEPT) -> Outcome:
        return Outcome(verdict).then(self)


class YesNo(Flow):
    def yes(self, context: "Context") -> Outcome:
        raise NotImplementedError

    def no(self, context: "Context") -> Outcome:
        return accepted(NOTED)

    def answers(self, context: "Context") -> Answers:
        return {answers.YES: self.yes, answers.NO: self.no}


@cache
def _adapter(name: str) -> TypeAdapter[Flow]:
    return TypeAdapter(FLOWS[name])


StoredFlow = Annotated[
    Flow,
    PlainValidator(lambda pair: _adapter(pair[0]).validate_python(pair[1])),
    PlainSerializer(lambda flow: (flow.name, _adapter(flow.name).dump_python(flow, mode="json"))),
]
