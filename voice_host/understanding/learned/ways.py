"""From a topic and the things that a sentence names to moves that are on offer."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise, product
from pathlib import Path
from typing import NamedTuple

from voice_host.engine import Move
from voice_host.phrases import Role
from voice_host.understanding.expected import Expected
from voice_host.understanding.intents import Act, Offer, Reading
from voice_host.understanding.learned.mentions import WEAK, Mention, Sentence

TABLE = tomllib.loads(Path(__file__).with_name("topics.toml").read_text(encoding="utf-8"))


class Pattern(NamedTuple):
    kind: str
    slots: dict[str, str]
    """Each with its fixed value, or with none."""

    def fits(self, move: Move) -> bool:
        if move.kind != self.kind or move.slots.keys() != self.slots.keys():
            return False
        return all(value in ("", str(move.slots[slot])) for slot, value in self.slots.items())


class Meant(NamedTuple):
    reading: Reading
    sure: bool
    """The sentence names nothing else that it could mean."""


class _Rank(NamedTuple):
    """The lower, the likelier."""

    weak: bool
    doubt: int
    denied: bool
    gap: int
    """Words that stand together belong together: "my blue boots on the red tractor"."""
    illegal: bool


class _Fit(NamedTuple):
    rank: _Rank
    places: tuple[int, ...]
    offer: Offer
    move: Move


def _pattern(text: str) -> Pattern:
    kind, *slots = text.split()
    return Pattern(kind, dict(slot.partition("=")[::2] for slot in slots))


@cache
def of(topic: str) -> list[list[Pattern]]:
    ways = TABLE["ways"].get(topic, [topic])
    return [[_pattern(step) for step in way.split(" + ")] for way in ways]


def meant(topic: str, acts: Sequence[Act], said: Sentence, expected: Expected) -> Meant | None:
    offers = [o for o in expected.offers() if o.act in acts and o.lang == said.lang]
    for first, *rest in of(topic):
        openers = expected.compound.openers(said.lang) if rest else ()
        found = _best(first, said, chain(offers, openers), expected, alone=not rest)
        if found is None:
            continue
        if _is_half(topic, said, offers):
            return found._replace(sure=False) if said.words[2:] else None
        if not rest:
            return found
        later = expected.compound.after(found.reading.intent.move)
        following = list(later.offers(said.lang)) if later else []
        if second := _best(rest[0], said, following, expected):
            return Meant(found.reading.and_then(second.reading), found.sure and second.sure)
    return None


def _is_half(topic: str, said: Sentence, offers: Iterable[Offer]) -> bool:
    if topic not in TABLE["of_two"] or said.has("denying"):
        return False
    return len({fit.places for fit in _fits(_pattern(TABLE["of_two"][topic]), said, offers)}) == 1


def named(said: Sentence, offers: Iterable[Offer]) -> Move | None:
    """The move of any kind that a question is about."""
    offered = list(offers)
    shapes = dict.fromkeys((m.kind, *m.slots) for o in offered for m in o.moves if m.slots)
    patterns = (Pattern(kind, dict.fromkeys(slots, "")) for kind, *slots in shapes)
    if fits := [fit for pattern in patterns for fit in _fits(pattern, said, offered)]:
        return min(fits, key=lambda fit: (-len(fit.places), fit.rank)).move
    plain = ((offer, move) for offer in offered for move in offer.moves if not move.slots)
    return next((m for o, m in plain if any(said.find(key for key, _ in o.entries_of(m)))), None)


def _fits(pattern: Pattern, said: Sentence, offers: Iterable[Offer]) -> Iterator[_Fit]:
    sought, seen = [slot for slot, value in pattern.slots.items() if not value], set()
    for offer in offers:
        for move in filter(pattern.fits, offer.moves):
            if move not in seen and move != offer.replaces:
                seen.add(move)
                for found in product(*(said.of(move, slot, offer.file) for slot in sought)):
                    places = tuple(each.at for each in found)
                    if len(set(places)) == len(places):
                        yield _Fit(_rank(found, said, offer), places, offer, move)


def _rank(found: Sequence[Mention], said: Sentence, offer: Offer) -> _Rank:
    places, doubts = sorted(each.at for each in found), [each.doubt for each in found]
    gap = min((b - a for a, b in pairwise(places)), default=0)
    denied = any(map(said.denies, found))
    return _Rank(WEAK in doubts, sum(doubts), denied, gap, offer.role is Role.ILLEGAL and gap > 0)


def _best(
    pattern: Pattern,
    said: Sentence,
    offers: Iterable[Offer],
    expected: Expected,
    *,
    alone: bool = True,
) -> Meant | None:
    """Alone, "no red" is no roll of red. Before a second move, the "no" may be that one's."""
    offered = list(offers)
    fits = sorted(_fits(pattern, said, offered), key=lambda fit: fit.places)
    if not fits:
        return _about_the_asker(pattern, offered, expected)
    if _counts_up(fits):
        return Meant(fits[-1].offer.reading(fits[-1].move), True)
    if not alone:
        fits = [fit._replace(rank=fit.rank._replace(denied=False)) for fit in fits]
    best = min(fits, key=lambda fit: fit.rank)
    if best.rank.weak and not alone:
        return None
    rivals = {fit.move for fit in fits if fit.rank == best.rank}
    sure = len(rivals) == 1 and not (best.rank.weak or best.rank.denied)
    return Meant(best.offer.reading(best.move), sure)


def _counts_up(fits: Sequence[_Fit]) -> bool:
    """ "One, two, three dots"."""
    plain = (fit for fit in fits if not (fit.rank.weak or fit.rank.denied))
    numbers = list(dict.fromkeys(fit.move.steps for fit in plain))
    return numbers in ([1, 2], [2, 3], [1, 2, 3]) and fits[-1].move.steps == numbers[-1]


def _about_the_asker(pattern: Pattern, offers: Sequence[Offer], expected: Expected) -> Meant | None:
    """A query that names nobody is about the child in turn."""
    if list(pattern.slots) != ["player"] or expected.match is None:
        return None
    own = pattern._replace(slots={"player": str(expected.match.state.turn)})
    asked = (o.reading(m) for o in offers if o.act is Act.QUERY for m in o.moves if own.fits(m))
    return next((Meant(reading, True) for reading in asked), None)
