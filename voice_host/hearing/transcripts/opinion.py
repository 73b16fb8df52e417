"""When a sentence is worth a transcript, and what the transcript changes about the verdict.

Whisper knows the language, and our network knows who is nearest. So a transcript counts only
as far as it also fits the phonemes. Having none says nothing: Whisper fails on small children.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import inf
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from voice_host.hearing.phonemes.alignment import losses
from voice_host.hearing.phonemes.pronunciation import accent, folded, pronunciations
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.phonemes.search import Match
from voice_host.hearing.phonemes.verdict import Odds
from voice_host.hearing.protocol import Recognition
from voice_host.hearing.transcripts.beam import Draft
from voice_host.phrases import Heard, Phrase, Reader, Role, Verdict, Vocabulary
from voice_host.wordgraph import words

_FEWEST_PHONEMES = 6
"""On single words Whisper is no better than our network."""
_BEYOND_DOUBT, _WELL_HEARD = 0.9, -4.0
"""The probability and the score of a sentence that is taken without a second opinion."""
_MOST_READ, _MOST_WAYS = 3, 3
"""Of the drafts, and of a word's pronunciations."""

# Nats a phoneme behind the network's best free path.
_FITS_WELL, _FITS, _MAY_FIT = 1.0, 2.0, 3.0
# Nats behind Whisper's best draft.
_CLOSE, _NEAR = 1.5, 4.0
# The log-probabilities of a draft.
_CERTAIN, _LIKELY = -1.5, -6.0
_OTHER_WORDS = 3
"""So many phonemes apart. "It came up too" is no evidence against "it came up two"."""


class _Transcript(NamedTuple):
    draft: Draft
    sounds: str
    misfit: float
    phrase: Phrase | None
    """What it means, if anything."""

    @property
    def is_certain(self) -> bool:
        return self.draft.score > _CERTAIN


def _match(phrase: Phrase | None, reading: Reading) -> Match | None:
    return next((each for each in reading.findings.matches if each.phrase == phrase), None)


def is_reviewable(odds: Odds, heard: Heard, reading: Reading, vocabulary: Vocabulary) -> bool:
    if not accent(vocabulary.lang).transcribed or vocabulary.takes_names:
        return False
    sure = bool(odds) and odds[0][1] > _BEYOND_DOUBT
    if sure and odds[0][0].role is Role.DECOY:
        return False
    if heard.verdict is Verdict.ACCEPT:
        match = _match(heard.phrase, reading)
        if not (match and match.parts) or (sure and match.score > _WELL_HEARD):
            return False
    return len(reading.phonemes) >= _FEWEST_PHONEMES


def _misfit(sounds: str, reading: Reading) -> float:
    possible = 0 < len(sounds) < len(reading.chances)
    return float(losses(sounds, reading.chances).sum()) / len(sounds) if possible else inf


def _as_said(text: str, reading: Reading, lang: str) -> str:
    """Its phonemes, with each word pronounced in the way that fits the sound best."""
    ways = [[sounds for sounds, _ in pronunciations(word, lang)] for word in words(text)]
    said = [each[0] if each else "" for each in ways]

    def misfit(at: int, way: str) -> float:
        return _misfit(folded("".join((*said[:at], way, *said[at + 1 :]))), reading)

    for at, each in enumerate(ways):
        if len(each) > 1:
            said[at] = min(each[:_MOST_WAYS], key=partial(misfit, at))
    return folded("".join(said))


def _fitting(
    drafts: Sequence[Draft], reading: Reading, reader: Reader, lang: str
) -> Iterator[_Transcript]:
    for draft in (each for each in drafts if each.score > _LIKELY):
        sounds = _as_said(draft.text, reading, lang)
        if (misfit := _misfit(sounds, reading)) < _MAY_FIT:
            phrase = reader.read(draft.text.strip())
            yield _Transcript(draft, sounds, misfit, phrase)


def _outweighs(own: _Transcript, first: Heard, reading: Reading) -> bool:
    """Whether a transcript is likelier than the sentences which our network heard."""
    rivals = (each.sounds for each in reading.findings.matches if each.phrase in first.ranked)
    ours = min((_misfit(sounds, reading) for sounds in rivals), default=inf)
    return own.misfit < _FITS and (own.is_certain or own.misfit < ours)


def _is_bent(own: _Transcript, transcripts: Sequence[_Transcript]) -> bool:
    """Whether talk that fits better is about as likely. The hint draws Whisper to our words."""
    close = (each for each in transcripts if each.draft.score > own.draft.score - _CLOSE)
    return any(each.phrase is None and each.misfit < own.misfit for each in close)


def _proposal(
    transcripts: Sequence[_Transcript], first: Heard, reading: Reading
) -> tuple[Verdict, Phrase] | None:
    """Best of all is a meaning that both have found. Else it is the first that Whisper has."""
    best, ours = transcripts[0], [phrase.meaning for phrase in first.ranked[:2]]
    meaningful = [
        (own, own.phrase, best.draft.score - own.draft.score)
        for own in transcripts
        if own.phrase and own.phrase.role is not Role.DECOY
    ]
    for own, phrase, behind in meaningful:
        backed = first.phrase is not None or not _is_bent(own, transcripts)
        if phrase.meaning in ours[:1] and behind < _NEAR and backed:
            return Verdict.ACCEPT, phrase
    undecided = first.verdict is not Verdict.ACCEPT
    for own, phrase, behind in meaningful:
        if behind < _CLOSE and _outweighs(own, first, reading):
            # Among so many commands, one is near to any talk.
            plain = phrase.role is Role.ANSWER or (own.is_certain and own.misfit < _FITS_WELL)
            backed = phrase.meaning in ours or (undecided and plain)
            sure = backed and not _is_bent(own, transcripts)
            return (Verdict.ACCEPT if sure else Verdict.ASK), phrase
        alike = Levenshtein.distance(own.sounds, best.sounds) < _OTHER_WORDS
        if undecided and behind < (_NEAR if alike else _CLOSE):
            return Verdict.ASK, phrase
    return None


def _is_talk(best: _Transcript, first: Heard, reading: Reading) -> bool:
    """Whether a transcript that means nothing overrules the sentence which our network heard."""
    match = _match(first.phrase or next(iter(first.ranked), None), reading)
    if match is None or not _outweighs(best, first, reading):
        return False
    apart = Levenshtein.distance(best.sounds, match.sounds)
    return apart >= (1 if best.is_certain else _OTHER_WORDS)


def reviewed(
    first: Recognition, reading: Reading, drafts: Sequence[Draft], reader: Reader, lang: str
) -> Recognition:
    """What the first recognition comes to, given Whisper's drafts."""
    heard = first.heard
    transcripts = [*islice(_fitting(drafts, reading, reader, lang), _MOST_READ)]
    if transcripts and (proposal := _proposal(transcripts, heard, reading)):
        verdict, phrase = proposal
        ranked = (phrase, *(each for each in heard.ranked if each.meaning != phrase.meaning))
        heard = replace(heard, verdict=verdict, phrase=phrase, ranked=ranked, near_miss=False)
        unfinished = first.unfinished or phrase.awaits_more
        return replace(first, heard=heard, unfinished=unfinished, hopeless=False)
    if transcripts and _is_talk(transcripts[0], heard, reading):
        talk = replace(heard, verdict=Verdict.IGNORE, phrase=None, near_miss=False)
        return replace(first, heard=talk, overruled=True)
    return first
