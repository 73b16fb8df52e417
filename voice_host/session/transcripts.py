"""Puts together what the two ears made of one sentence."""

from collections import deque
from dataclasses import replace

from voice_host.conversation import own_words, routing
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import SILENCE, Outcome
from voice_host.phrases import Heard, Verdict
from voice_host.understanding import disambiguation
from voice_host.understanding.intents import Act, Reading

# Nats by which talk among the family is likelier than it is at a keyboard.
_ASIDE, _ILL_FITTING, _EACH_BEFORE = 0.5, 1.0, 1.0
_CONVERSATION_SECONDS, _MOST_BEFORE = 30.0, 3


class Transcripts:
    def __init__(self) -> None:
        self._asides: deque[float] = deque(maxlen=_MOST_BEFORE)
        """When the last few sentences ended that were not for the referee."""

    def weigh(self, context: Context, heard: Heard) -> Heard | Outcome:
        """The verdict, as the transcript changes it; or the answer to a question."""
        if (transcript := heard.transcript) is None:
            return heard
        before = sum(heard.start - end < _CONVERSATION_SECONDS for end in self._asides)
        aside = _ASIDE + _EACH_BEFORE * before + (0.0 if transcript.fits else _ILL_FITTING)
        expected = routing.expected(context)
        found = disambiguation.read(expected, transcript.text)
        meant = own_words.understand(context, expected, transcript.text, found, aside)
        if isinstance(meant, Reading):
            return _with(heard, meant, fits=transcript.fits, overrules=transcript.overrules)
        if heard.verdict is Verdict.ACCEPT and not transcript.overrules:
            return heard
        if meant is not None and meant != SILENCE:
            return meant
        if transcript.alike and transcript.fits and heard.ranked:
            verdict = Verdict.ACCEPT if meant is None else Verdict.ASK
            return replace(heard, verdict=verdict, phrase=heard.ranked[0], near_miss=False)
        self._asides.append(heard.end)
        if meant is None and heard.verdict is Verdict.ACCEPT:
            return replace(heard, verdict=Verdict.ASK)
        return SILENCE if transcript.overrules else heard


def _with(heard: Heard, meant: Reading, *, fits: bool, overrules: bool) -> Heard:
    """Where the ears agree the referee acts, and where they differ it asks."""
    phrase, accepted = meant.phrase, heard.verdict is Verdict.ACCEPT
    likeliest = [each.meaning for each in heard.ranked[:1]]
    if accepted and (phrase.meaning in likeliest or not overrules):
        return heard
    harmless = meant.intent.act is Act.QUERY
    sure = phrase.meaning in likeliest or harmless or (fits and not accepted)
    ranked = (phrase, *(each for each in heard.ranked if each.meaning != phrase.meaning))
    verdict = Verdict.ACCEPT if sure else Verdict.ASK
    return replace(heard, verdict=verdict, phrase=phrase, ranked=ranked, near_miss=False)
