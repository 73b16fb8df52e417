"""Whether a pause may be in the middle of a phrase."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.protocol import Recognition
from voice_host.phrases import Heard, Phrase, Role, Verdict
from voice_host.wordgraph import words

_LIKELY_BEGINNING = 4.0
"""Nats behind the best free path."""
_SAME_WORDS = 1.0
_MID_WORD_SECONDS = 0.25
_COMMA_SECONDS = 0.2
"""Whoever answers in a sentence is likelier to go on than whoever says the bare phrase."""


def _worth_waiting_for(longer: Phrase, phrase: Phrase) -> bool:
    """Nearly every answer begins some rare command, and a wait would slow every turn."""
    if longer.role is Role.DECOY:
        return False
    if phrase.role is not Role.ANSWER:
        return True
    return longer.role is not Role.COMMAND or longer.text.split()[0].endswith(",")


def _begins_a_word(phrase: Phrase, others: Iterable[Phrase]) -> bool:
    """As "neun" does "neunundzwanzig", whose middle is as soft as a pause."""
    begun = (each for each in others if each.text.startswith(phrase.text))
    return any(
        each.role in (Role.ANSWER, Role.ILLEGAL)
        and each.meaning != phrase.meaning
        and each.text[len(phrase.text) :][:1].isalpha()
        for each in begun
    )


def with_pause(heard: Heard, reading: Reading, phrases: Iterable[Phrase]) -> Recognition:
    phrase, findings = heard.phrase, reading.findings
    if phrase is None or heard.verdict is not Verdict.ACCEPT:
        best = max((match.score for match in findings.matches), default=-_LIKELY_BEGINNING)
        unfinished = any(
            longer.role is not Role.DECOY
            for place, score in findings.beginnings
            if score > max(-_LIKELY_BEGINNING, best - _SAME_WORDS)
            for longer in place.ahead()
        )
        sounded = max((m.score + m.parts for m in findings.matches), default=-_LIKELY_BEGINNING)
        unfinished |= findings.opening > max(-_LIKELY_BEGINNING, sounded - _SAME_WORDS)
        wordless = phrase is None and not reading.phonemes
        hopeless = phrase is None and findings.best == -inf
        return Recognition(heard, unfinished and not wordless, hopeless=hopeless, wordless=wordless)
    own, parts = next(((m.score, m.parts) for m in findings.matches if m.phrase == phrase), (0, 0))
    # Half a long word may pass for a short one, across the silence of a double consonant.
    halved = findings.best > own + _LIKELY_BEGINNING or _begins_a_word(phrase, phrases)
    tail = reading.tail + (_MID_WORD_SECONDS if halved else 0.0)
    tail += _COMMA_SECONDS if parts else 0.0
    # What fits badly may be cut at a consonant: "green b…" is more like a barn than like boots.
    doubtful = halved or bool(parts) or own < -_LIKELY_BEGINNING
    whole = Recognition(heard, may_go_on=doubtful, tail=tail)
    # "Sorry" may pass for "three", and "no, wait" for "no, eight". But "yes" opens sentences too.
    margin = _SAME_WORDS if phrase.role is Role.ANSWER else -_SAME_WORDS
    if phrase.awaits_more or findings.opening > own + parts + margin:
        return replace(whole, unfinished=True)
    if len(words(phrase.text)) > 1:
        # What may follow ("red tractor, moo") is understood on its own.
        return whole
    begun = (place for place, score in findings.beginnings if score > own - _SAME_WORDS)
    longer = [each for place in begun for each in place.ahead() if each.meaning != phrase.meaning]
    if any(each.role is Role.DECOY and len(words(each.text)) > 2 for each in longer):
        # A third of all rolls are "one". The wait for counting is enough for "one is home" too.
        return replace(whole, may_count=True)
    return replace(whole, unfinished=any(_worth_waiting_for(each, phrase) for each in longer))
