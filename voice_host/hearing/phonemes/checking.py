"""Which utterances are worth a transcript, and how far one agrees with the phonemes.

The second ear knows the language, and the first knows who is nearest. So a transcript counts only
as far as it fits the first ear's phonemes too.
"""

from dataclasses import replace
from functools import partial

from rapidfuzz.distance import Levenshtein

from voice_host.hearing.phonemes.features import COLUMNS_A_STEP
from voice_host.hearing.phonemes.proofreading import misfit, sounds_of, trimmed, with_a_name
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.phonemes.search import Match
from voice_host.hearing.protocol import Sentence, Utterance
from voice_host.hearing.whisper.spectrogram import HOP
from voice_host.phrases import Heard, Role, Transcript, Verdict, Vocabulary
from voice_host.wordgraph import words

_FEWEST_PHONEMES = 6
"""The second ear takes a single word for another language's."""
_TO_SPARE = 3
"""So many phonemes more than a bare phrase has may be the soft words of a sentence around it."""
_FITS, _FITS_ALONE, _MAY_FIT = 1.5, 2.1, 3.5
"""Nats a phoneme behind the first ear's best free path."""
_ALONE = 25.0
"""Decibels above the room. The transcript can then be nobody else's words."""
_OTHER_WORDS = 2
"""So many phonemes apart. "It came up too" is no evidence against "it came up two"."""
_AS_GOOD = 4.0
"""Nats. The first ear favours the phrases that it was trained on."""


def sentence(
    heard: Heard, reading: Reading, utterance: Utterance, vocabulary: Vocabulary
) -> Sentence | None:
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
    alone = utterance.setting.level > utterance.setting.background + _ALONE
    judge = partial(_judged, reading, match, vocabulary, _FITS_ALONE if alone else _FITS)
    return Sentence(utterance, first, last, vocabulary.lang, judge)


def _judged(
    reading: Reading, match: Match | None, vocabulary: Vocabulary, fitting: float, text: str
) -> Transcript | None:
    lang, chances = vocabulary.lang, reading.chances
    sounds = sounds_of(text := trimmed(text, chances, lang), lang)
    lost, length = misfit(sounds, chances), max(len(sounds), len(reading.phonemes))
    if lost > _MAY_FIT * length:
        return None
    named = with_a_name(text, chances, lang, vocabulary.names)
    written = Transcript(text, lost < fitting * length, with_a_name=named)
    if match is None:
        return written
    if Levenshtein.distance(sounds, match.sounds) < _OTHER_WORDS:
        return replace(written, overrules=False, alike=match.phrase.role is not Role.DECOY)
    # A word or two may be written in the wrong language. They count only if they explain more.
    tells = len(words(text)) > 2 or len(sounds) >= len(match.sounds) + _OTHER_WORDS
    return replace(written, overrules=tells and lost < misfit(match.sounds, chances) + _AS_GOOD)
