"""A child who plainly tried to answer, and failed, is told what would work. Talk is not."""

from collections.abc import Sequence

from voice_host.conversation import routing
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line, Outcome
from voice_host.conversation.scenes import current
from voice_host.engine import Event
from voice_host.language.carriers import Frame, carrier_words, talk_words
from voice_host.language.messages import messages
from voice_host.phrases import Phrase, Verdict
from voice_host.understanding import intents
from voice_host.understanding.names import counts
from voice_host.wordgraph import words

_SHORT = 4
_SHORTEST_SENTENCE = 2
"""With more words and a strange one among them, it is about something else."""
_MOST_NAMED = 3


def turn(context: Context) -> str:
    """Each may have one hint."""
    question = current.beneath(context).question()
    return question.prompt.name if question.player is None else str(question.player)


def typed(context: Context, text: str, *, twice: bool) -> Outcome | None:
    """For a line that was not understood."""
    lang, said = routing.language(context), words(text)
    if not 0 < len(said) <= _SHORT or talk_words(lang).intersection(said) or "?" in text:
        return None
    names = {word for name in context.people for word in words(name)}
    telling = set(said) - carrier_words(lang, Frame.ANY, Frame.REPORT) - names
    choices = [each.phrase for each in intents.choices(routing.offers(context))]
    close = [phrase for phrase in choices if telling.intersection(words(phrase.text))]
    strange = telling.difference(*(words(phrase.text) for phrase in close))
    # In "two cats" the number belongs to the word after it.
    garbled = len(strange) <= 1 and not (said[-1] in strange and counts(said[-2:-1], lang))
    garbled = garbled and (len(said) <= _SHORTEST_SENTENCE or not strange)
    return give(context, close) if (close and garbled) or twice else None


def give(context: Context, close: Sequence[Phrase]) -> Outcome | None:
    """Name the answers if they are few, or else the likeliest one as an example."""
    choices = [each.phrase for each in intents.choices(routing.offers(context))]
    if context.hinted or not choices or not current.scene(context).alert:
        return None
    lang = routing.language(context)
    if len(choices) > _MOST_NAMED:
        meant = next((c for p in close for c in choices if c.meaning == p.meaning), choices[0])
        hint = Event("hint-example", phrase=meant.text)
    else:
        either = f" {messages(lang).text(Event('word-or'))} "
        *first, last = (phrase.text for phrase in choices)
        hint = Event("hint", phrase=either.join(filter(None, (", ".join(first), last))))
    return Outcome(Verdict.ASK, (Line(hint),), asks=False).then(on.Note(hinted=turn(context)))
