"""Whole sentences, composed from the phrases on offer.

    fillers · a name · a carrier · an article · CORE · the core again, a carrier, fillers · and …

Only the core is needed. After "and" comes the next move of the compound, in the same shape.
Each method adds one part to a place of the graph, when a search first comes to that place.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import groupby
from operator import itemgetter

from voice_host.engine import Move
from voice_host.engine.moves import Written
from voice_host.language.carriers import Chain, Frame, carriers, texts
from voice_host.language.grammar import Names
from voice_host.phrases import Phrase, Role
from voice_host.understanding.compound import Compound
from voice_host.understanding.intents import BARE, Act, Key, Offer, Reading
from voice_host.wordgraph import Exit, Graph, Place, words

# Nats. Each part makes a sentence less likely than its bare core, and than a whole phrase.
_SLOT, _CARRIER, _FILLER, _NAME, _AGAIN, _NEXT = 0.3, 0.9, 2.2, 2.0, 2.0, 2.0
_MOST_FILLERS, _MOST_TAILS = 3, 4
_MOST_PREVIEWED = 40

_Core = tuple[str, Move, Phrase]
"""The words, their move, and the phrase that they stand for."""


@lru_cache(maxsize=4096)
def _cores_of(offer: Offer, _: str, *, typed: bool) -> tuple[dict[Key, _Core], list[_Core]]:
    """Those of an offer of one move. A number in digits sounds like its word, where it has one."""
    # Moves are equal by their text, so the module keeps two games' moves apart in the cache.
    [move] = offer.moves
    entries = offer.entries_of(move)
    spoken = [each for each in entries if not any(map(str.isdigit, each[1].text))]
    cores: dict[Key, _Core] = {}
    for key, phrase in entries if typed or not spoken else spoken:
        cores.setdefault(key, (phrase.text, move, phrase))
    return cores, [*cores.values()]


@dataclass(frozen=True, eq=False)
class _Group:
    """The cores of one offer that take the same carriers."""

    offer: Offer
    frames: tuple[Frame, ...]
    cores: Sequence[_Core]
    said: Reading | None
    """What came before them in the breath."""
    compound: Compound
    alone: bool = True
    """One of them is a sentence without another move."""

    @property
    def personal(self) -> bool:
        """A player's name may come with them."""
        return Frame.REPORT in self.frames

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple(map(itemgetter(0), self.cores))

    @cached_property
    def texts_of(self) -> dict[Move, list[str]]:
        found: dict[Move, list[str]] = defaultdict(list)
        for move, cores in groupby(self.cores, key=itemgetter(1)):
            found[move] += map(itemgetter(0), cores)
        return found

    @cached_property
    def _moves(self) -> dict[Move, Move]:
        return {move: move for move in self.offer.moves}

    def with_player(self, move: Move, seat: int) -> Move | None:
        """The same move about that player, if there is one: a name then fills its slot."""
        return None if "player" in move.slots else self._moves.get(Written(f"{move} player={seat}"))

    def whole(self, reading: Reading) -> Reading:
        return self.said.and_then(reading) if self.said else reading


_Mean = Callable[[_Group, Move, Phrase], Reading | None]


def _always(phrase: Phrase | None, cost: float, to: Place, _: int) -> Exit:
    return phrase, cost, to


def _plainly(group: _Group, move: Move, phrase: Phrase) -> Reading:
    return group.offer.reading(move, phrase)


@dataclass(frozen=True)
class Composer:
    languages: Sequence[str]
    """Those of the table, the question's first. A phrase in any other stays bare."""
    names: Names
    typed: bool
    asking: bool = False
    """It ends in a question mark, so "you rolled a three" reports nothing."""
    _end: Place = field(default_factory=Place, init=False)

    def graph(self, offers: Sequence[Offer], compound: Compound) -> Graph:
        def start(here: Place) -> None:
            openers = (offer for lang in self.languages for offer in compound.openers(lang))
            first = (replace(each, alone=False) for each in self._groups(openers, None, compound))
            self._open([*self._groups(offers, None, compound), *first], here)

        return Graph(Place(start), self._end, partial(self._parts, offers, compound))

    def _parts(self, offers: Sequence[Offer], compound: Compound) -> Iterator[str]:
        lang = self.languages[0]
        yield from texts(lang, *Frame)
        yield from (name for each in self.names for name in each)
        first = [*compound.openers(lang), *(each for each in offers if each.role is Role.ANSWER)]
        moves = [move for offer in first for move in offer.moves][:_MOST_PREVIEWED]
        later = (each for move in moves if (each := compound.after(move)))
        for offer in (*compound.openers(lang), *(o for each in later for o in each.offers(lang))):
            yield from (phrase.text for _, _, phrase in offer.entries())

    def _groups(
        self, offers: Iterable[Offer], said: Reading | None, compound: Compound
    ) -> Iterator[_Group]:
        """Of two offers of a phrase, the first wins."""
        taken: set[Key] = set()
        for offer in offers:
            by_frames: dict[tuple[Frame, ...], list[_Core]] = defaultdict(list)
            corrects, bare = offer.act is Act.CORRECT, offer.bare
            for move in offer.moves if offer.spoken or self.typed else ():
                frames = self._frames(offer, move)
                keys, cores = self._sayable(offer, move)
                if not taken.isdisjoint(keys):
                    cores = [core for key, core in keys.items() if key not in taken]
                taken.update(keys)
                if cores:
                    by_frames[() if corrects else frames] += cores
                if corrects and offer.lang in self.languages:
                    meant = offer.reading(move).phrase
                    plain = self._sayable(bare, move)[1]
                    by_frames[(Frame.CORRECTION, *frames)] += [(c[0], move, meant) for c in plain]
            yield from (_Group(offer, *each, said, compound) for each in by_frames.items())

    def _frames(self, offer: Offer, move: Move) -> tuple[Frame, ...]:
        return offer.frames(move) if offer.lang in self.languages else ()

    def _sayable(self, offer: Offer, move: Move) -> tuple[dict[Key, _Core], list[_Core]]:
        one = replace(offer, moves=(move,), frames=BARE, seat=None, replaces=None)
        return _cores_of(one, type(move).__module__, typed=self.typed)

    @cached_property
    def _name_words(self) -> frozenset[str]:
        return frozenset(word for each in self.names for name in each for word in words(name))

    def _link(self, here: Place, said: Iterable[str], lang: str, to: Place, cost: float) -> None:
        texts = tuple(said)
        here.add_all(texts, lang, self._name_words, lambda at: (None, cost * bool(texts[at]), to))

    def _chain(self, chain: Chain, lang: str, to: Place) -> Place:
        for slot in reversed(chain):
            to = Place(partial(self._link, said=slot, lang=lang, to=to, cost=_SLOT))
        return to

    def _carry(self, here: Place, lang: str, frame: Frame, part: str, to: Place) -> None:
        if frame is Frame.REPORT and self.asking and part != "near":
            return
        cost = _FILLER if frame is Frame.ANY else _CARRIER
        for chain in carriers(lang, frame, part):
            here.add("", lang, self._chain(chain, lang, to), cost=cost)

    # Before the core

    def _open(self, groups: Sequence[_Group], here: Place) -> None:
        for lang in dict.fromkeys(group.offer.lang for group in groups):
            body = Place(partial(self._body, [g for g in groups if g.offer.lang == lang], lang))
            self._fillers(lang, body, _MOST_FILLERS * (lang in self.languages), here)

    def _fillers(self, lang: str, body: Place, most: int, here: Place) -> None:
        here.add("", lang, body)
        if most:
            more = Place(partial(self._fillers, lang, body, most - 1))
            self._carry(here, lang, Frame.ANY, "before", more)

    def _body(self, groups: Sequence[_Group], lang: str, here: Place) -> None:
        self._subject([g for g in groups if Frame.CORRECTION not in g.frames], lang, here)
        for group in (each for each in groups if Frame.CORRECTION in each.frames):
            plain = [replace(group, frames=group.frames[1:])]
            self._correction(group.offer, Place(partial(self._subject, plain, lang)), here)

    def _correction(self, offer: Offer, right: Place, here: Place) -> None:
        """ "Oops, …", or "not three but …"."""
        lang, later = offer.lang, Place(partial(self._fillers, offer.lang, right, 1))
        for chain in carriers(lang, Frame.CORRECTION, "before"):
            allowed = tuple(tuple(filter(offer.allows_lead, slot)) for slot in chain)
            here.add("", lang, self._chain(allowed, lang, later), cost=_CARRIER)
        if offer.replaces is not None:
            wrong = self._sayable(offer.bare, offer.replaces)
            but = Place(lambda place: self._carry(place, lang, Frame.CORRECTION, "but", right))
            denied = self._chain((tuple(text for text, _, _ in wrong[1]),), lang, but)
            self._carry(here, lang, Frame.CORRECTION, "not", denied)

    def _subject(self, groups: Sequence[_Group], lang: str, here: Place) -> None:
        self._carried(groups, _plainly, ("", "before"), here)
        personal = [group for group in groups if group.personal]
        for seat, names in enumerate(self.names if personal else ()):
            named = Place(partial(self._named, personal, seat))
            after = Place(partial(self._fillers, lang, named, 1))
            forms = carriers(lang, Frame.ANY, "name")[0][0]
            said = (form.replace("NAME", name) for form in forms for name in names)
            self._link(here, said, lang, after, _NAME)

    def _named(self, groups: Sequence[_Group], seat: int, here: Place) -> None:
        def mean(group: _Group, move: Move, phrase: Phrase, *, told: bool) -> Reading | None:
            offer = group.offer
            if about := group.with_player(move, seat):
                return offer.reading(about)
            if "player" in move.slots:
                return None
            if seat == offer.seat:
                return offer.reading(move, phrase)
            # "Ben, stop!" is said to Ben, but "Ben, three" and "Ben stops" are said of him.
            if group.said or offer.act is not Act.MOVE or not (told or move.slots):
                return None
            return offer.reading(move, phrase).made_by(seat, self.names[seat][0])

        def spoken_to(group: _Group, move: Move, phrase: Phrase) -> Reading | None:
            """ "Ben, I got a three" says nothing of Ben."""
            if about := group.with_player(move, seat):
                return group.offer.reading(about)
            return None if "player" in move.slots else group.offer.reading(move, phrase)

        self._carried(groups, partial(mean, told=False), ("",), here)
        self._carried(groups, partial(mean, told=True), ("named",), here)
        self._carried(groups, spoken_to, ("addressed",), here)

    def _carried(
        self, groups: Sequence[_Group], mean: _Mean, parts: Sequence[str], here: Place
    ) -> None:
        """`parts` name the carriers that may come first; an empty one stands for none."""
        cores = {group: Place(partial(self._cores, group, mean)) for group in groups}
        for group in groups if "" in parts else ():
            here.add("", group.offer.lang, cores[group])
        for frame in dict.fromkeys(frame for group in groups for frame in group.frames):
            lang, core, near = groups[0].offer.lang, Place(), Place()
            for group in (each for each in groups if frame in each.frames):
                core.add("", lang, cores[group])
            near.add("", lang, core)
            self._carry(near, lang, frame, "near", core)
            for part in parts:
                self._carry(here, lang, frame, part or "near", near if part else core)

    def _cores(self, group: _Group, mean: _Mean, here: Place) -> None:
        after: dict[Move, Place] = {}

        def lead(number: int) -> Exit | None:
            _, move, phrase = group.cores[number]
            if not (reading := mean(group, move, phrase)):
                return None
            whole = group.whole(reading)
            if move not in after:
                after[move] = Place(partial(self._close, group, move, whole))
            return whole.phrase, 0.0, after[move]

        here.add_all(group.texts, group.offer.lang, self._name_words, lead)

    # After the core

    def _close(self, group: _Group, move: Move, said: Reading, here: Place) -> None:
        lang, last, stop = group.offer.lang, said.intents[-1].move, Place()
        compound = group.compound.after(last) if said.intent.act is Act.MOVE else None
        if group.alone:
            awaited = (
                replace(said.phrase, awaits_more=True) if compound and compound.awaited else None
            )
            stop.add("", lang, self._end, awaited)
        if compound:
            onward = self._groups(compound.offers(lang), said, compound)
            following = Place(lambda place: self._open(list(onward), place), dear=True)
            stop.add("", lang, following, cost=_NEXT)
        again = () if compound and compound.repeats(last) else group.texts_of[move]
        self._tails(group, again, stop, _MOST_TAILS * (lang in self.languages), here)
        if group.personal and "player" not in last.slots:
            self._addressed(group, move, stop, here)

    def _tails(
        self, group: _Group, again: Sequence[str], stop: Place, most: int, here: Place
    ) -> None:
        lang = group.offer.lang
        here.add("", lang, stop)
        if most:
            more = Place(partial(self._tails, group, again, stop, most - 1))
            repeated = Place(partial(self._link, said=again, lang=lang, to=more, cost=_AGAIN))
            here.add("", lang, repeated)
            for frame in (*group.frames, Frame.ANY):
                self._carry(here, lang, frame, "after", more)
            for frame in group.frames:
                self._carry(here, lang, frame, "near", repeated)

    def _addressed(self, group: _Group, move: Move, stop: Place, here: Place) -> None:
        """A name after the core: "do you have a tractor, Ben", or only "three, Ben"."""
        for seat, names in enumerate(self.names):
            # A name that says nothing is dearer than one that begins the breath's next move.
            to, phrase, cost = stop, None, _NAME + _NEXT
            if about := group.with_player(move, seat):
                whole = group.whole(group.offer.reading(about))
                to = Place(partial(self._close, group, about, whole))
                phrase, cost = whole.phrase, _NAME
            here.add_all(
                names, group.offer.lang, self._name_words, partial(_always, phrase, cost, to)
            )
