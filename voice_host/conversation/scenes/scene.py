"""What a phase must provide. A scene reads the context, and returns triggers to change it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line, Outcome, refused
from voice_host.engine import Event, Question, Refusal
from voice_host.phrases import Heard
from voice_host.understanding.compound import Compound
from voice_host.understanding.intents import Intent, Offer, Reading


class Scene(ABC):
    alert: ClassVar[bool] = True
    """An answer is awaited, so a doubtful phrase is asked about and a silence draws a reminder."""

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def question(self) -> Question: ...

    @abstractmethod
    def offers(self, lang: str) -> Iterator[Offer]:
        """What may be said besides the general commands, the legal answers first."""

    @abstractmethod
    def take(self, intent: Intent) -> Outcome:
        """Act on one of `offers`."""

    def compound(self) -> Compound:
        """Which of `offers` may be followed by more."""
        return Compound()

    def take_compound(self, intents: Sequence[Intent]) -> Outcome:
        return self.take(intents[-1])

    @property
    def takes_names(self) -> bool:
        """Whether a name that is on no list may be said."""
        return False

    def new_name(self, heard: Heard, reading: Reading | None, *, asking: bool) -> Outcome | None:
        """None leaves the utterance to its phrase. `asking`: a yes or a no is awaited."""
        return None

    def prompt(self) -> Sequence[Event | Line]:
        """The open question as it is said."""
        return (self.question().prompt,)

    def player(self) -> str | None:
        """Whom the question is for."""
        seat = self.question().player
        return None if seat is None else self.context.people[seat]

    def speaker(self) -> str | None:
        """Who will answer it. For the referee that is the child who helps it."""
        match, player = self.context.match, self.player()
        return (
            match.players[match.state.helper]
            if match and player and player == match.referee
            else player
        )

    def undo(self) -> Outcome:
        return refused(Refusal("nothing-to-undo"))
