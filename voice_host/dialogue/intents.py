"""What may be said now, and the intent that a phrase then has."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from voice_host.engine import Move, Word
from voice_host.engine.moves import Written
from voice_host.language.grammar import Names, grammar
from voice_host.language.text import bare, exact_key, loose_keys
from voice_host.phrases import Phrase, Role


class Act(StrEnum):
    """What a phrase does with its move."""

    MOVE = "move"
    """Answers the open question, or repairs the game."""
    CORRECT = "correct"
    QUERY = "query"
    COMMAND = "command"
    CHATTER = "chatter"


class Intent(NamedTuple):
    act: Act
    move: Move

    @classmethod
    def parse(cls, meaning: str) -> "Intent":
        """From a `Phrase.meaning`. Its move has no type until `find` has met it in an offer."""
        act, _, move = meaning.partition(":")
        return cls(Act(act), Written(move))

    def __str__(self) -> str:
        return f"{self.act}:{self.move}"


class Reading(NamedTuple):
    """A phrase as it was understood."""

    phrase: Phrase
    intent: Intent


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

    def entries(self) -> Iterator[tuple[Move, str, Phrase]]:
        for move in self.moves:
            for key, phrase in self.entries_of(move):
                yield move, key, phrase

    def reading(self, move: Move, phrase: Phrase | None = None) -> Reading:
        """The move in this phrase, or else in its usual one."""
        return Reading(phrase or self.entries_of(move)[0][1], Intent(self.act, move))

    def entries_of(self, move: Move) -> tuple[tuple[str, Phrase], ...]:
        """The move's phrases, the usual one first, each with its `exact_key`."""
        return _entries(self.lang, self.file, self.names, self.act, self.role, move)


@lru_cache(maxsize=8192)
def _entries(
    lang: str, file: str, names: Names, act: Act, role: Role, move: Move
) -> tuple[tuple[str, Phrase], ...]:
    texts = grammar(lang, file).phrases(move, names)
    if act is Act.CORRECT:
        usual, *others = grammar(lang, "commands").phrases(Word("correction"))
        texts = (
            *(f"{usual} {text}" for text in texts),
            *(f"{lead} {text}" for lead in others for text in texts[:1]),
        )
    meaning = str(Intent(act, move))
    return tuple((exact_key(text), Phrase(text, lang, meaning, role)) for text in texts)


def read(offers: Iterable[Offer], text: str) -> Reading | None:
    """What was typed. Missing accents are forgiven where that leaves one meaning."""
    key, seen = exact_key(text), []
    if not key:
        return None
    for offer in offers:
        seen.append(offer)
        for move, known, phrase in offer.entries():
            if known == key:
                return offer.reading(move, phrase)
    loose = bare(key)
    for offer in seen:
        close = {
            move: phrase
            for move, known, phrase in offer.entries()
            # A stray accent makes another word of one word ("hát"), but not of a sentence.
            if (" " in phrase.text or not known.isascii()) and loose in loose_keys(known)
        }
        if close:
            return offer.reading(*close.popitem()) if len(close) == 1 else None
    return None


def find(offers: Iterable[Offer], meaning: str, lang: str | None = None) -> Reading | None:
    """What was heard or tapped, in its usual phrase, if it is on offer."""
    wanted = Intent.parse(meaning)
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
    phrases: dict[str, Phrase] = {}
    for offer in offers:
        for _, key, phrase in offer.entries() if offer.spoken else ():
            phrases.setdefault(key, phrase)
    return tuple(phrases.values())
