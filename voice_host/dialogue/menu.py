"""What may be said now, and what a phrase then means."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from voice_host.language.grammar import Names, grammar
from voice_host.language.text import bare, exact_key, loose_keys
from voice_host.phrases import Phrase, Role
from voice_host.rules.moves import Move


class Act(StrEnum):
    """What a phrase does with its move."""

    MOVE = "move"
    """Answers the open question, or repairs the game."""
    CORRECT = "correct"
    QUERY = "query"
    COMMAND = "command"
    CHATTER = "chatter"


@dataclass(frozen=True, slots=True)
class Intent:
    act: Act
    move: Move

    @classmethod
    def parse(cls, meaning: str) -> "Intent":
        act, _, move = meaning.partition(":")
        return cls(Act(act), Move.parse(move))

    def __str__(self) -> str:
        return f"{self.act}:{self.move}"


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

    def entries(self) -> Iterator[tuple[str, Phrase]]:
        for move in self.moves:
            yield from self.entries_of(move)

    def entries_of(self, move: Move) -> tuple[tuple[str, Phrase], ...]:
        """The move's phrases, the usual one first, each with its `exact_key`."""
        return _entries(self.lang, self.file, self.names, self.act, self.role, move)


@lru_cache(maxsize=8192)
def _entries(
    lang: str, file: str, names: Names, act: Act, role: Role, move: Move
) -> tuple[tuple[str, Phrase], ...]:
    texts = grammar(lang, file).phrases(move, names)
    if act is Act.CORRECT:
        usual, *others = grammar(lang, "commands").phrases(Move("correction"))
        texts = (
            *(f"{usual} {text}" for text in texts),
            *(f"{lead} {text}" for lead in others for text in texts[:1]),
        )
    meaning = str(Intent(act, move))
    return tuple((exact_key(text), Phrase(text, lang, meaning, role)) for text in texts)


def read(offers: Iterable[Offer], text: str) -> Phrase | None:
    """The phrase that was typed. Missing accents are forgiven where that leaves one meaning."""
    key, seen = exact_key(text), []
    if not key:
        return None
    for offer in offers:
        seen.append(offer)
        for known, phrase in offer.entries():
            if known == key:
                return phrase
    loose = bare(key)
    for offer in seen:
        close = {
            phrase.meaning: phrase
            for known, phrase in offer.entries()
            # A stray accent makes another word of one word ("hát"), but not of a sentence.
            if (" " in phrase.text or not known.isascii()) and loose in loose_keys(known)
        }
        if close:
            return close.popitem()[1] if len(close) == 1 else None
    return None


def find(offers: Iterable[Offer], meaning: str, lang: str | None = None) -> Phrase | None:
    """The usual phrase for a meaning, if it is on offer."""
    intent = Intent.parse(meaning)
    for offer in offers:
        if offer.act is intent.act and lang in (None, offer.lang) and intent.move in offer.moves:
            return next((phrase for _, phrase in offer.entries_of(intent.move)), None)
    return None


def choices(offers: Iterable[Offer]) -> tuple[Phrase, ...]:
    """One phrase for each legal answer. Those offers come first."""
    found = []
    for offer in offers:
        if offer.role is not Role.ANSWER or not offer.listed:
            break
        found += [offer.entries_of(move)[0][1] for move in offer.moves]
    return tuple(found)


def spoken(offers: Iterable[Offer]) -> tuple[Phrase, ...]:
    """What to listen for."""
    phrases: dict[str, Phrase] = {}
    for offer in offers:
        if offer.spoken:
            for key, phrase in offer.entries():
                phrases.setdefault(key, phrase)
    return tuple(phrases.values())
