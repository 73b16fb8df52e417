"""What passes between the session and a recognizer. Neither knows the other."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voice_host.wordgraph import Graph

AFTERTHOUGHT = 0.8
"""Seconds. What follows an answer so soon is the rest of it: "three, please"."""


class Role(StrEnum):
    """How a phrase stands to the open question."""

    ANSWER = "answer"
    """A legal answer."""
    ILLEGAL = "illegal"
    """The right kind of answer, but none of the choices: "five" for a die, a card that does not
    fit, or two answers in one breath. The rules decide what becomes of it."""
    COMMAND = "command"
    """A general command, a correction, a repair or a question. Many, and each of them rare."""
    DECOY = "decoy"
    """Expected talk, such as counting steps aloud. Hearing it means ignoring it."""


class Verdict(StrEnum):
    """What became of an utterance. Only the rules refuse; a recognizer gives the other three."""

    ACCEPT = "accept"
    REFUSE = "refuse"
    ASK = "ask"
    IGNORE = "ignore"


@dataclass(frozen=True, slots=True)
class Phrase:
    """One way to say one thing.

    `text` is written as its language writes it in mid-sentence ("nein, zwei", "roter Traktor").
    A number comes both as a word and in digits. Phrases with the same `meaning` are not rivals;
    a meaning is the same string in every language and every run.
    """

    text: str
    lang: str
    meaning: str
    role: Role
    awaits_more: bool = False
    """Another move is likely to follow in the same breath."""


@dataclass(frozen=True, slots=True)
class Example:
    """A child saying something, as a recognizer's features. It holds no audio."""

    meaning: str
    lang: str
    features: bytes = field(repr=False)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Everything that makes sense now: up to a few thousand phrases, most of them commands.

    It is compared by identity. The session hands out the same object while nothing changes,
    and the same `Phrase` values from one question to the next.
    """

    lang: str
    """The language of the open question. Some phrases are in other languages."""
    phrases: tuple[Phrase, ...]
    examples: tuple[Example, ...] = ()
    """The learned voice of the player who is being asked."""
    learns: bool = False
    """Whether that player's voice is being learned, so that `Heard.features` is wanted."""
    names: tuple[str, ...] = ()
    """The players' names, which may come from another language."""
    graph: "Graph | None" = None
    """Whole sentences around the phrases. Without it, each is said bare."""
    takes_sentences: bool = False
    """Words that are none of the phrases may be meant too, so `Heard.transcript` is wanted."""
    takes_names: bool = False
    """A name that is not among the phrases may be said, so `Heard.name` is wanted."""


@dataclass(frozen=True, slots=True)
class NewName:
    """An utterance taken as a name, whatever else it may be."""

    spelling: str
    """Written so that the language's voices say it much as it was heard."""
    introduced: bool
    """It came with words such as "my name is"."""
    lead: float = inf
    """By how many nats it fits the sound better than any phrase does."""


@dataclass(frozen=True, slots=True)
class Transcript:
    """A sentence as the second ear wrote it down, and what the first ear thinks of that."""

    text: str
    fits: bool = True
    """It is close to the phonemes that were heard."""
    overrules: bool = True
    """It is other words than the likeliest phrase, and fits the phonemes better."""
    alike: bool = False
    """It sounds like the first ear's likeliest phrase, however it is spelled: "I meant to"."""
    with_a_name: str | None = None
    """Another reading, with a player's name in place of a word that sounds like it."""


@dataclass(frozen=True)
class Heard:
    """One utterance and the recognizer's verdict on it."""

    verdict: Verdict
    phrase: Phrase | None
    """The accepted or proposed phrase; None when ignored."""
    start: float = 0.0
    end: float = 0.0
    """When the speech began and ended, in seconds on the session's clock."""
    ranked: tuple[Phrase, ...] = ()
    """The likeliest few meanings, best first, whatever the verdict."""
    near_miss: bool = False
    """Ignored, but more like a failed answer than like talk."""
    level: float = 0.0
    """How loud it was, in decibels."""
    background: float = -100.0
    """The room's recent peaks, in decibels."""
    ms: float = 0.0
    """The time that recognition took."""
    features: bytes | None = field(default=None, repr=False)
    """What an `Example` of this utterance would hold, if the recognizer can learn."""
    name: NewName | None = None
    transcript: Transcript | None = None
    unwritten: bool = False
    """It sounded like a sentence, and there is no second ear to write it down."""
