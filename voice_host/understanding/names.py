"""The names that a child can be called by, and telling a typed name from talk."""

from collections.abc import Iterable

from voice_host.engine import Event
from voice_host.games.components import things
from voice_host.language.carriers import Frame, carrier_words, listed_words, talk_words
from voice_host.language.messages import messages
from voice_host.language.numbers import spellings
from voice_host.language.text import exact_key
from voice_host.wordgraph import words

_MOST_WORDS = 2


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """The first spelling of each."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(exact_key(name), name)
    return tuple(first.values())


def of_animal(animal: str, lang: str) -> str:
    return messages(lang).text(Event(f"word-{animal}")).capitalize()


def of_animals(lang: str) -> tuple[str, ...]:
    return tuple(of_animal(animal, lang) for animal in things.ANIMALS.values)


def introduced(text: str, lang: str) -> str:
    """The name in "hey, my name is Thandiwe"."""
    carrying = carrier_words(lang, Frame.INTRODUCTION)
    rest = [part for part in text.split() if not carrying.issuperset(words(part))]
    named = " ".join(rest).rstrip(".!")
    return named if len(rest) < len(text.split()) and named.istitle() else text


def is_like_a_name(text: str, lang: str) -> bool:
    said = [word for word in words(text) if len(word) > 1]
    short = len(text.split()) <= _MOST_WORDS and not text.endswith(("?", "!"))
    everyday = said and carrier_words(lang, *Frame).issuperset(said)
    everyday = everyday or is_a_pronoun(text, lang)
    return short and not everyday and talk_words(lang).isdisjoint(said) and not counts(said, lang)


def counts(said: Iterable[str], lang: str) -> bool:
    """Whether one of these words is a small number."""
    return any(word in spellings(lang, n, counting=True) for word in said for n in range(21))


def without(names: Iterable[str], others: Iterable[str]) -> tuple[str, ...]:
    taken = set(map(exact_key, others))
    return tuple(name for name in names if exact_key(name) not in taken)


def is_a_pronoun(text: str, lang: str) -> bool:
    """ "Everyone" and "nobody" stand where a name would."""
    return not listed_words(lang, "pronouns").isdisjoint(words(text))
