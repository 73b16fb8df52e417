"""The words around a move's core: `grammars/<lang>/carriers.yaml`. They serve every game."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache

from voice_host.language.files import grammar_file
from voice_host.language.grammar import expand
from voice_host.language.text import exact_key
from voice_host.wordgraph import words

Chain = tuple[tuple[str, ...], ...]
"""Slots in a row, each with the texts that may fill it. An empty text makes a slot optional."""


class Frame(StrEnum):
    """A set of carriers."""

    ANY = "any"
    """Fillers and cheers, which go with everything."""
    REPORT = "report"
    """For what has happened: "I got …"."""
    CHOICE = "choice"
    """For what a player decides: "I want …". Of a roll, that is only a wish."""
    REQUEST = "request"
    """For a command: "can you …"."""
    INTRODUCTION = "introduction"
    """For a name: "this is …"."""
    CORRECTION = "correction"


@cache
def carriers(lang: str, frame: Frame, part: str) -> tuple[Chain, ...]:
    lines = grammar_file(lang, "carriers")[frame].get(part, ())
    return tuple(tuple(expand(f"({slot.strip()})") for slot in line.split("~")) for line in lines)


def texts(lang: str, *frames: Frame) -> Iterator[str]:
    """Whatever fills a slot of these frames."""
    for frame in frames:
        for part in grammar_file(lang, "carriers")[frame]:
            chains = carriers(lang, frame, part)
            yield from (text for chain in chains for slot in chain for text in slot if text)


@cache
def carrier_words(lang: str, *frames: Frame) -> frozenset[str]:
    return frozenset(words(" ".join(texts(lang, *frames))))


@cache
def listed_words(lang: str, name: str) -> frozenset[str]:
    """One of the file's `words`."""
    return frozenset(map(exact_key, words(grammar_file(lang, "carriers")["words"][name])))


@cache
def talk_words(lang: str) -> frozenset[str]:
    """Words that give talk away: negations, questions, wishes, and the things of a kitchen."""
    return frozenset(words(grammar_file(lang, "carriers")["talk"]))
