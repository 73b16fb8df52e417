"""What may be said now, and the intent that a phrase then has."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from voice_host.engine import Move, Word, answers
from voice_host.engine.moves import Written
from voice_host.language.carriers import Frame
from voice_host.language.grammar import Names, grammar
from voice_host.language.text import bare, exact_key, keys, loose_keys, spaced
from voice_host.phrases import Phrase, Role
from voice_host.wordgraph import words

_AND = " + "

Key = tuple[str, ...]
"""A phrase's words, as `spaced` writes them."""


class Act(StrEnum):
    """What a phrase does with its move."""

    MOVE = "move"
    """Answers the open question, or repairs the game."""
    CORRECT = "correct"
    QUERY = "query"
    COMMAND = "command"
    CHATTER = "chatter"
    BY = "by"
    """Names the player who made the move that follows, although another is in turn."""


MOVING = (Act.MOVE, Act.CORRECT, Act.BY)


class Intent(NamedTuple):
    act: Act
    move: Move

    @classmethod
    def parse(cls, meaning: str) -> "Intent":
        """From a `Phrase.meaning`. Its move has no type until `find` has met it in an offer."""
        act, _, move = meaning.partition(":")
        return cls(Act(act), Written(move))

    @classmethod
    def parse_all(cls, meaning: str) -> list["Intent"]:
        """From the meaning of a whole breath."""
        return list(map(cls.parse, meaning.split(_AND)))

    def __str__(self) -> str:
        return f"{self.act}:{self.move}"


class Reading(NamedTuple):
    """A phrase, or several in a breath, as understood."""

    phrase: Phrase
    intent: Intent
    later: tuple[Intent, ...] = ()

    @property
    def intents(self) -> tuple[Intent, ...]:
        return (self.intent, *self.later)

    def and_then(self, other: "Reading") -> "Reading":
        first, second = self.phrase, other.phrase
        text, meaning = f"{first.text}, {second.text}", f"{first.meaning}{_AND}{second.meaning}"
        whole = replace(first, text=text, meaning=meaning)
        return Reading(whole, self.intent, (*self.later, *other.intents))

    def made_by(self, seat: int, name: str) -> "Reading":
        by = Intent(Act.BY, answers.Player(seat))
        return Reading(Phrase(name, self.phrase.lang, str(by), Role.COMMAND), by).and_then(self)


def framed(*frames: Frame) -> Callable[[Move], tuple[Frame, ...]]:
    """For `Offer.frames`: the same carriers for every move."""
    return lambda _: frames


BARE = framed()


@dataclass(frozen=True)
class Offer:
    """Some moves and the grammar that says them. Of two offers of a phrase, the first wins."""

    act: Act
    moves: Sequence[Move]
    lang: str
    file: str = "commands"
    names: Names = ()
    role: Role = Role.COMMAND
    spoken: bool = True
    """False for phrases that are safe to type, but too like table talk to listen for."""
    listed: bool = True
    """False for answers to another question, and for other ways to give a listed answer."""
    frames: Callable[[Move], tuple[Frame, ...]] = BARE
    """The carriers that each move takes."""
    seat: int | None = None
    """Whose moves they are."""
    replaces: Move | None = None
    """The report that these corrections are for."""
    after_no: bool = True
    """False for corrections whose "no" would answer the open question."""
    only_usual: bool = False
    """Each move is offered in its first phrase alone."""

    @property
    def bare(self) -> "Offer":
        """Its corrections without the "no"."""
        return replace(self, act=Act.MOVE, after_no=True)

    def allows_lead(self, lead: str) -> bool:
        if self.after_no or denials(self.lang).isdisjoint(words(lead)):
            return True
        return recants(lead, self.lang)

    def entries(self) -> Iterator[tuple[Move, Key, Phrase]]:
        for move in self.moves:
            for key, phrase in self.entries_of(move):
                yield move, key, phrase

    def reading(self, move: Move, phrase: Phrase | None = None) -> Reading:
        """The move in this phrase, or else in its usual one."""
        return Reading(phrase or self.entries_of(move)[0][1], Intent(self.act, move))

    def entries_of(self, move: Move) -> tuple[tuple[Key, Phrase], ...]:
        """The move's phrases, the usual one first, each with its key."""
        names = self.names if "player" in move.slots else ()
        entries = _entries(self.lang, self.file, names, self.act, self.role, move)
        entries = entries[:1] if self.only_usual else entries
        if self.after_no:
            return entries
        return tuple(entry for entry in entries if self.allows_lead(entry[1].text))


@cache
def denials(lang: str) -> frozenset[str]:
    return frozenset(text for text in grammar(lang).phrases(answers.NO) if " " not in text)


def has_word(kind: str, text: str, lang: str) -> bool:
    """One of those that the commands' grammar lists under `kind`."""
    return not set(grammar(lang, "commands").phrases(Word(kind))).isdisjoint(words(text))


def recants(text: str, lang: str) -> bool:
    """Whether it has a word that makes a correction of any "no": "no, I *meant* blue"."""
    return has_word("recanting", text, lang) or has_word("rolling", text, lang)


@lru_cache(maxsize=8192)
def _entries(
    lang: str, file: str, names: Names, act: Act, role: Role, move: Move
) -> tuple[tuple[Key, Phrase], ...]:
    texts = grammar(lang, file).phrases(move, names)
    if act is Act.CORRECT:
        usual, *others = grammar(lang, "commands").phrases(Word("correction"))
        texts = (
            *(f"{usual} {text}" for text in texts),
            *(f"{lead} {text}" for lead in others for text in texts[:1]),
        )
    meaning = str(Intent(act, move))
    return tuple((keys(text), Phrase(text, lang, meaning, role)) for text in texts)


def read(offers: Iterable[Offer], text: str) -> Reading | None:
    """A bare phrase, typed word for word."""
    wanted = spaced(text)
    key = tuple(wanted.replace(",", "").split())
    for offer in offers:
        for move, known, phrase in offer.entries():
            if known == key and ("," in phrase.text or "," not in wanted):
                return offer.reading(move, phrase)
    return None


def read_loosely(offers: Iterable[Offer], text: str) -> Reading | None:
    """A bare phrase whatever its spaces and accents, where that leaves one meaning."""
    key = exact_key(text)
    loose = bare(key)
    for offer in offers if key else ():
        close = {
            move: phrase
            for move, known, phrase in offer.entries()
            if (whole := "".join(known)) == key
            # A stray accent makes another word of one word ("hát"), but not of a sentence.
            or ((len(known) > 1 or not whole.isascii()) and loose in loose_keys(whole))
        }
        if close:
            return offer.reading(*close.popitem()) if len(close) == 1 else None
    return None


def find(offers: Iterable[Offer], wanted: Intent, lang: str | None = None) -> Reading | None:
    """An intent in its usual phrase, if it is on offer."""
    for offer in offers:
        if offer.act is wanted.act and lang in (None, offer.lang) and wanted.move in offer.moves:
            return offer.reading(offer.moves[offer.moves.index(wanted.move)])
    return None


def choices(offers: Iterable[Offer]) -> tuple[Reading, ...]:
    """One phrase for each legal answer. Those offers come first."""
    found: list[Reading] = []
    for offer in offers:
        if offer.role is not Role.ANSWER or not offer.listed:
            break
        found += map(offer.reading, offer.moves)
    return tuple(found)


def spoken(offers: Iterable[Offer]) -> tuple[Phrase, ...]:
    """What to listen for."""
    phrases: dict[Key, Phrase] = {}
    for offer in offers:
        for _, key, phrase in offer.entries() if offer.spoken else ():
            phrases.setdefault(key, phrase)
    return tuple(phrases.values())
