"""Which utterances are worth a transcript, and how far one agrees with the phonemes.

The second ear knows the language, and the first knows who is nearest. So a transcript counts only
as far as it fits the first ear's phonemes too.
"""

from functools import partial
from math import inf

from rapidfuzz.distance import Levenshtein

from voice_host.hearing.phonemes.alignment import losses
from voice_host.hearing.phonemes.features import COLUMNS_A_STEP
from voice_host.hearing.phonemes.pronunciation import folded, pronunciations
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.phonemes.search import Match
from voice_host.hearing.protocol import Sentence, Utterance
from voice_host.hearing.whisper.spectrogram import HOP
from voice_host.phrases import Heard, Role, Transcript, Verdict
from voice_host.wordgraph import words

_FEWEST_PHONEMES = 6
"""The second ear takes a single word for another language's."""
_TO_SPARE = 3
"""So many phonemes more than a bare phrase has may be the soft words of a sentence around it."""
_FITS, _MAY_FIT = 1.5, 3.5
"""Nats a phoneme behind the first ear's best free path."""
_OTHER_WORDS = 2
"""So many phonemes apart. "It came up too" is no evidence against "it came up two"."""
_AS_GOOD = 4.0
"""Nats. The first ear favours the phrases that it was trained on."""


def sentence(heard: Heard, reading: Reading, utterance: Utterance, lang: str) -> Sentence | None:
    """None for a short answer, which is never kept waiting."""
    meant = heard.phrase or next(iter(heard.ranked), None)
    match = next((each for each in reading.findings.matches if each.phrase == meant), None)
    if len(reading.phonemes) < _FEWEST_PHONEMES:
        return None
    if match and not match.parts and len(reading.phonemes) < len(match.sounds) + _TO_SPARE:
        if heard.verdict is Verdict.ACCEPT or len(words(match.phrase.text)) == 1:
            return None
        if match.phrase.role is Role.DECOY:
            return None
    first, last = (reading.onsets[at] * COLUMNS_A_STEP * HOP for at in (0, -1))
    return Sentence(utterance, first, last, lang, partial(_judged, reading, match, lang))


def _misfit(sounds: str, reading: Reading) -> float:
    possible = 0 < len(sounds) < len(reading.chances)
    return float(losses(sounds, reading.chances).sum()) if possible else inf


def _judged(reading: Reading, match: Match | None, lang: str, text: str) -> Transcript | None:
    ways = (pronunciations(word, lang) for word in words(text))
    sounds = folded("".join(each[0][0] for each in ways if each))
    misfit, length = _misfit(sounds, reading), max(len(sounds), len(reading.phonemes))
    if misfit > _MAY_FIT * length:
        return None
    fits = misfit < _FITS * length
    if match is None:
        return Transcript(text, fits, overrules=True)
    if Levenshtein.distance(sounds, match.sounds) < _OTHER_WORDS:
        return Transcript(text, fits, overrules=False, alike=match.phrase.role is not Role.DECOY)
    # A word or two may be written in the wrong language. They count only if they explain more.
    tells = len(words(text)) > 2 or len(sounds) >= len(match.sounds) + _OTHER_WORDS
    return Transcript(text, fits, tells and misfit < _misfit(match.sounds, reading) + _AS_GOOD)
