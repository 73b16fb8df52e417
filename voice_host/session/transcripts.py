"""Puts together what the two ears made of a sentence, and a sentence that came in two pieces."""

from collections import deque
from dataclasses import replace
from math import inf

from voice_host.conversation import own_words, pieces, routing
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import SILENCE, Outcome
from voice_host.phrases import AFTERTHOUGHT, Heard, Transcript, Verdict
from voice_host.understanding import disambiguation
from voice_host.understanding.intents import Act, Intent, Reading
from voice_host.understanding.learned.text import ASKS

# Nats by which talk among the family is likelier than it is at a keyboard.
_ASIDE, _ILL_FITTING, _EACH_BEFORE = 0.5, 1.0, 1.0
_CONVERSATION_SECONDS, _MOST_BEFORE = 30.0, 3

Meant = Reading | Outcome | None


class Transcripts:
    def __init__(self) -> None:
        self._asides: deque[float] = deque(maxlen=_MOST_BEFORE)
        """When the last few sentences ended that were not for the referee."""
        self._ended, self._accepted, self._unplaced = -inf, False, ""
        """The utterance before: when it ended, and its words if nothing was made of them."""

    def weigh(self, context: Context, heard: Heard) -> Heard | Outcome:
        """The verdict, as the transcript changes it; or the answer to a question."""
        weighed: Heard | Outcome = heard
        goes_on, unplaced = heard.start - self._ended < AFTERTHOUGHT, ""
        afterthought = goes_on and self._accepted and heard.verdict is not Verdict.ACCEPT
        if transcript := heard.transcript:
            meant = self._meant(context, heard, transcript, self._unplaced if goes_on else "")
            if afterthought:
                weighed = _as_the_rest(context, heard, transcript, meant)
            else:
                weighed = self._on_its_own(heard, transcript, meant)
                unplaced = transcript.text * own_words.is_nothing(meant)
        elif afterthought:
            weighed = SILENCE
        self._ended, self._unplaced = heard.end, unplaced
        self._accepted = weighed.verdict is Verdict.ACCEPT
        return weighed

    def _meant(self, context: Context, heard: Heard, written: Transcript, beginning: str) -> Meant:
        before = sum(heard.start - end < _CONVERSATION_SECONDS for end in self._asides)
        aside = _ASIDE + _EACH_BEFORE * before + (0.0 if written.fits else _ILL_FITTING)
        expected = routing.expected(context)

        def understood(text: str) -> Meant:
            found = disambiguation.read(expected, text)
            return own_words.understand(context, expected, text, found, aside)

        meant = understood(written.text)
        if written.with_a_name and not isinstance(meant, Reading):
            named = understood(written.with_a_name)
            meant = named if isinstance(named, Reading) and _names_someone(named) else meant
        if beginning and own_words.is_nothing(meant):
            whole = understood(f"{beginning} {written.text}")
            meant = meant if own_words.is_nothing(whole) else whole
        return meant

    def _on_its_own(self, heard: Heard, transcript: Transcript, meant: Meant) -> Heard | Outcome:
        if isinstance(meant, Reading):
            return _with(heard, meant, transcript)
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


def _names_someone(meant: Reading) -> bool:
    return any(each.act is Act.BY or "player" in each.move.slots for each in meant.intents)


def _as_the_rest(
    context: Context, heard: Heard, transcript: Transcript, meant: Meant
) -> Heard | Outcome:
    """It may finish the report, "but there's no flower", or ask about it. Else it is let be."""
    if not isinstance(meant, Reading):
        # "I mean too" sounds like the correction that the first ear found.
        alike = heard.ranked[:1] if transcript.alike and transcript.fits else ()
        if alike and Intent.parse(alike[0].meaning).act is Act.CORRECT:
            return replace(heard, verdict=Verdict.ACCEPT, phrase=alike[0], near_miss=False)
        asks = ASKS in transcript.text and not own_words.is_nothing(meant)
        return meant if asks and meant and meant.verdict is Verdict.ACCEPT else SILENCE
    weighed, moves = _with(heard, meant, transcript), [each.move for each in meant.intents]
    reports = context.running and meant.intent.act is Act.MOVE
    belongs = not reports or _agree(heard, meant) or pieces.goes_on(context, moves)
    return weighed if belongs and weighed.verdict is Verdict.ACCEPT else SILENCE


def _agree(heard: Heard, meant: Reading) -> bool:
    return any(each.meaning == meant.phrase.meaning for each in heard.ranked[:1])


def _with(heard: Heard, meant: Reading, transcript: Transcript) -> Heard:
    """Where the ears agree the referee acts, and where they differ it asks."""
    phrase, accepted = meant.phrase, heard.verdict is Verdict.ACCEPT
    if accepted and (_agree(heard, meant) or not transcript.overrules):
        return heard
    harmless = meant.intent.act is Act.QUERY
    sure = _agree(heard, meant) or harmless or (transcript.fits and not accepted)
    ranked = (phrase, *(each for each in heard.ranked if each.meaning != phrase.meaning))
    verdict = Verdict.ACCEPT if sure else Verdict.ASK
    return replace(heard, verdict=verdict, phrase=phrase, ranked=ranked, near_miss=False)
