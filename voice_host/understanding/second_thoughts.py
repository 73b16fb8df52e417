"""A speaker may take back her own words, in the same breath."""

from collections.abc import Iterator, Sequence
from functools import cache

from voice_host.engine import Move, Word, answers
from voice_host.engine.match import Match
from voice_host.language.carriers import Frame, carrier_words, carriers
from voice_host.language.grammar import grammar
from voice_host.understanding import intents
from voice_host.understanding.expected import Expected
from voice_host.understanding.intents import MOVING, Act, Intent, Reading
from voice_host.wordgraph import words

_MOST_WORDS = 16
_Words = Sequence[str]


def is_held_back(expected: Expected, text: str) -> bool:
    """Whoever ends on "wait" is still thinking: "yes, wait", or "three, no, hang on"."""
    said = words(text)
    for lang in expected.languages:
        for holding in map(words, grammar(lang, "commands").phrases(Word("holding"))):
            rest = said[: -len(holding)] if said[-len(holding) :] == holding else ()
            if rest and (rest[-1] in intents.denials(lang) or _move(expected, rest)):
                return intents.read(expected.offers(), text) is None
    return False


def mended(expected: Expected, text: str) -> Reading | None:
    """ "Three, no, two" and "two, not three" are a two. It corrects a last report of three."""
    for taken_back, meant, with_lead in _parts(text, expected.lang):
        wrong, right = (_move(expected, said, [Act.MOVE]) for said in (taken_back, meant))
        if right and not wrong:
            wrong = _completed(expected, taken_back, meant)
        elif wrong and not right:
            right = _completed(expected, meant, taken_back)
        if not (wrong and right):
            continue
        old, new = wrong.intent.move, right.intent.move
        rivals = {old, new} <= {each.intent.move for each in expected.choices()}
        # In "no, no red flower" and "two water, no corn", the "no" belongs to a report.
        alike = old.kind == new.kind or (rivals and (new not in answers.YES_NO or len(meant) == 1))
        other = alike and _move(expected, with_lead)
        if alike and old != new and not (other and other.intent.move not in (old, new)):
            corrects = old == last_report(expected.match)
            return intents.find(expected.offers(), Intent(Act.CORRECT, new)) if corrects else right
    return None


def last_report(match: Match | None) -> Move | None:
    return next((match.played[at].move for at, _ in match.utterances(1)), None) if match else None


def _move(expected: Expected, said: _Words, acts: Sequence[Act] = MOVING) -> Reading | None:
    found = expected.read(" ".join(said))
    return found if found and found.intent.act in acts else None


def _completed(expected: Expected, piece: _Words, whole: _Words) -> Reading | None:
    """The lone word of "red, no, blue boots" or "red boots, no, blue" stands for a whole report."""
    places = range(len(whole)) if len(piece) == 1 < len(whole) else ()
    lines = (" ".join((*whole[:at], *piece, *whole[at + 1 :])) for at in places)
    found = (intents.read(expected.offers(), line) for line in lines)
    return next((each for each in found if each and each.intent.act is Act.MOVE), None)


@cache
def _leads(lang: str) -> frozenset[_Words]:
    chains = carriers(lang, Frame.CORRECTION, "before")
    return frozenset(words(each) for chain in chains for slot in chain for each in slot if each)


def _parts(text: str, lang: str) -> Iterator[tuple[_Words, _Words, _Words]]:
    """What may be taken back, what replaces it, and the later one with its "no" or "not"."""
    said = words(text)
    nots = next(slot for slot in carriers(lang, Frame.CORRECTION, "not")[0] if all(slot))
    for end in reversed(range(2, len(said) if len(said) <= _MOST_WORDS else 0)):
        # Hungarian has one word for both, and only the pause tells "no, two" from "not two".
        if (word := said[end - 1]) in nots and f"{word}," not in text.lower():
            if f", {word} " in text.lower():
                yield said[end:], said[: end - 1], said[end - 1 :]
            continue
        lead = min((at for at in range(1, end) if said[at:end] in _leads(lang)), default=0)
        for at in range(lead, 0, -1):
            yield said[:at], said[end:], said[lead:]
            if said[at - 1] not in carrier_words(lang, Frame.CORRECTION, Frame.ANY):
                break
