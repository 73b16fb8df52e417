"""A typed line that no sentence of the graph fits may still hold one phrase, in another order.

It does if it has all of that phrase's words, and beside them only small words that carry nothing.
One word that belongs to neither makes it talk.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from voice_host.engine import Move, answers
from voice_host.language.carriers import Frame, carrier_words, listed_words
from voice_host.language.text import bare, exact_key, spaced
from voice_host.phrases import Role
from voice_host.understanding.intents import Act, Key, Offer, Reading

_MOST_WORDS = 9
_SHORT_WORD = 7
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_ALIKE = 5
"""Words that begin with so many like letters are forms of one."""
_MAY_ASK = frozenset({Frame.CHOICE, Frame.REQUEST})
"""The moves that a question can be: "may I have blue?"."""

_Word = frozenset[str]
"""A typed word, with the stems that it may be a form of."""


def _words(text: str) -> list[str]:
    """Without stretching: "jaaa" is "ja"."""
    return _STRETCHED.sub(r"\1", text).replace(",", "").split()


def _stems(word: str, lang: str) -> _Word:
    cuts = (word.removesuffix(end) for end in listed_words(lang, "endings") if word.endswith(end))
    stems = {stem for stem in cuts if len(stem) > 2}
    # A Hungarian suffix lengthens the vowel before it.
    return frozenset({word, *stems, *(stem[:-1] + bare(stem[-1]) for stem in stems)})


def _people(lang: str) -> frozenset[str]:
    return listed_words(lang, "people")


@cache
def _small(lang: str, frames: tuple[Frame, ...]) -> frozenset[str]:
    """The words that may be left over. One that marks a correction never is, elsewhere."""
    found = {*carrier_words(lang, Frame.ANY, *frames), *listed_words(lang, "particles")}
    marks = listed_words(lang, "correcting")
    kept = found | marks if Frame.CORRECTION in frames else found - marks
    return frozenset(map(exact_key, kept - listed_words(lang, "denying"))) - _people(lang)


def _fit(said: Sequence[_Word], keys: Sequence[Key], spare: frozenset[str], lang: str) -> int:
    """How many letters of the line one of these phrases explains; 0 if none can be meant."""
    own = {word for key in keys for word in key}
    if not all(word & own or max(word, key=len) in spare for word in said):
        return 0
    heard, articles = frozenset().union(*said), listed_words(lang, "articles")
    needed = (set(key) - articles or set(key) for key in keys)
    return max((len(" ".join(words)) for words in needed if words <= heard), default=0)


def _candidates(offer: Offer, words: Sequence[str], asking: bool) -> Iterator[tuple[int, Move]]:
    lang, corrects = offer.lang, offer.act is Act.CORRECT
    said = [_stems(word, lang) for word in words]
    if corrects and listed_words(lang, "correcting").isdisjoint(words):
        return
    seats = offer.names if offer.seat is None else offer.names[offer.seat : offer.seat + 1]
    named = {exact_key(name) for each in seats for name in each}
    names = frozenset(max(word, key=len) for word in said if word & named)
    cores = offer.bare if corrects else offer
    for move in offer.moves:
        agrees = offer.role is Role.ANSWER and move in answers.YES_NO
        frames = (Frame.REPORT,) if agrees else offer.frames(move)
        if not frames and offer.act is not Act.QUERY and not move.slots.keys() & {"player"}:
            continue
        keys = [key for key, _ in cores.entries_of(move)]
        if offer.act is not Act.QUERY and not _MAY_ASK.intersection(frames):
            if asking:
                continue
            # A line that begins with a verb asks something, unless its phrase does: "hat er nicht".
            if words[0] in listed_words(lang, "asking"):
                keys = [key for key in keys if key[0] == words[0]]
        spare = _small(lang, (*frames, Frame.CORRECTION) if corrects else frames)
        own = names if Frame.REPORT in frames else frozenset()
        fit = _fit(said, keys, spare | own, lang)
        # A lone number, "back" or "stop" turns up in any talk: "I'm counting to three".
        commonplace = all(isinstance(value, int) for value in move.slots.values())
        of_a_player = own and listed_words(lang, "asking").isdisjoint(words)
        if fit > _SHORT_WORD * (commonplace and not corrects and not of_a_player):
            yield fit, move


def _yes_or_no(offers: Sequence[Offer], text: str) -> Reading | None:
    """ "No, not the cow": a plain answer, and then words from the game that do not undo it."""
    first, comma, rest = text.partition(", ")
    asked = offers[0] if offers else None
    if not (asked and comma and set(answers.YES_NO) <= set(asked.moves)):
        return None
    lang, words = asked.lang, _words(rest)
    known = {
        w for offer in offers if offer.lang == lang for _, key, _ in offer.entries() for w in key
    }
    known |= _small(lang, (Frame.REPORT,)) | listed_words(lang, "denying")
    if not all(_stems(word, lang) & known for word in words):
        return None
    for move in answers.YES_NO:
        denies = move == answers.YES and not listed_words(lang, "denying").isdisjoint(words)
        if not denies and any(key == tuple(_words(first)) for key, _ in asked.entries_of(move)):
            return asked.reading(move)
    return None


def echoed(asked: Offer, text: str, prompt: str) -> Reading | None:
    """A yes/no question answered in its own words: "no red flower", or "yes, a red one"."""
    lang, (first, *later) = asked.lang, spaced(text).split(", ")
    denying = listed_words(lang, "denying")
    agrees = later and any(key == tuple(_words(first)) for key, _ in asked.entries_of(answers.YES))
    words = _words(" ".join(later if agrees else (first, *later)))
    own = {bare(word)[:_ALIKE] for word in _words(spaced(prompt))}
    if words and denying.issuperset(words) and not agrees:
        return asked.reading(answers.NO)
    small = denying | _small(lang, (Frame.REPORT, Frame.CORRECTION))
    rest = [_stems(word, lang) for word in words if word not in small]
    if "?" in text or not rest or not all(own & {bare(s)[:_ALIKE] for s in word} for word in rest):
        return None
    if denying.isdisjoint(words):
        return asked.reading(answers.YES) if agrees else None
    # "No, the cow" may be a correction.
    return None if agrees or (later and first in denying) else asked.reading(answers.NO)


def turned_round(text: str, lang: str) -> str | None:
    """ "Two, not one" as "not one, two"."""
    right, _, wrong = spaced(text).rpartition(", ")
    denied = right and " " in wrong and wrong.split()[0] in listed_words(lang, "denying")
    return f"{wrong}, {right}" if denied else None


def read(offers: Iterable[Offer], text: str, languages: Sequence[str]) -> Reading | None:
    """The one move that explains most of the line. Of equal offers, the first wins."""
    tidy, offered = spaced(text), [offer for offer in offers if offer.lang in languages]
    # "Grandpa, …" is said to him, but "Grandpa has a red tractor" is about him.
    called = frozenset().union(*map(_people, languages))
    words = _words(" ".join(part for part in tidy.split(", ") if part not in called))
    if not 1 < len(words) <= _MOST_WORDS:
        return None
    best: list[Reading] = []
    most, first = 0, None
    for offer in offered:
        for fit, move in _candidates(offer, words, text.rstrip().endswith("?")):
            reading = offer.reading(move)
            if fit > most:
                best, most, first = [reading], fit, offer
            elif fit == most and offer is first:
                best.append(reading)
    return best[0] if len(best) == 1 else _yes_or_no(offered, tidy)
