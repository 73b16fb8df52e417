"""What to do with a sentence that is no set phrase: play it, answer it, ask, or keep quiet."""

import re
from dataclasses import replace
from itertools import chain

from voice_host.conversation import answering, hints, own_seat
from voice_host.conversation import triggers as on
from voice_host.conversation.answering import Asked
from voice_host.conversation.commands import every_command
from voice_host.conversation.context import Context
from voice_host.conversation.doubts import WasThat
from voice_host.conversation.guided_repair import Review
from voice_host.conversation.outcome import NO_GAME, SILENCE, Outcome, accepted
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Word, answers
from voice_host.engine.match import Match
from voice_host.engine.options import SetRule
from voice_host.phrases import Verdict
from voice_host.understanding import intents, second_thoughts
from voice_host.understanding.expected import Expected
from voice_host.understanding.intents import MOVING, Act, Intent, Offer, Reading
from voice_host.understanding.learned import sense, ways
from voice_host.understanding.learned.mentions import Sentence
from voice_host.understanding.learned.sense import Sense
from voice_host.understanding.learned.text import ASKS, split

# The confidence from which the referee acts, asks back, answers, and owns up to not knowing.
_ACTS, _ASKS, _ANSWERS, _OWNS_UP = 0.8, 0.45, 0.65, 0.8
_NO_REPORT = 0.03
"""A sentence that fits a grammar is still not played if a report is less likely than this."""
_AMID_TALK = 1.0
"""Nats of `aside`. From here on, a sentence that the referee cannot place was not meant for it."""
_VAGUE = (Event("about-unknown"), Event("about-missed"))
_ADDRESSED = ("question", "mishap", "remark")
_NO, _PROTEST = Intent(Act.MOVE, answers.NO), Intent(Act.COMMAND, Word("not-right"))
_OBJECTING = ("musing", "correction")
_QUIET = (Phase.ASLEEP, Phase.LANGUAGE, Phase.LEARNING)
_REPORTED = {
    step.kind for topic in ways.TABLE["ways"] for way in ways.of(topic) for step in way
} - {"yes", "no"}


def understand(
    context: Context, expected: Expected, text: str, found: Reading | None, aside: float = 0.0
) -> Reading | Outcome | None:
    """`found` is what the grammars make of the text. None if nothing can be made of it."""
    if second_thoughts.is_held_back(expected, text):
        return SILENCE
    if context.phase in _QUIET or (found and not _is_in_doubt(context, expected, text, found)):
        return found
    # A command that has no place just now is not to be taken for something else.
    if not found and intents.read([Offer(Act.COMMAND, every_command(0), expected.lang)], text):
        return None
    game = context.game.id if context.game else None
    # The classifier knows the referee by its title.
    for lang in expected.languages:
        text = re.sub(rf"(?i)\b{own_seat.friend(lang)}\b", own_seat.name(lang, ()), text)
        aside *= own_seat.name(lang, ()).casefold() not in text.casefold()
    guess = sense.of(text, expected, game, playing=context.running, aside=aside)
    if found is None:
        meant = act_on(context, expected, guess) if guess else None
        if is_nothing(meant) and guess and context.match and _denies_the_last(context.match, guess):
            return intents.find(expected.offers(), _NO if context.flow == Review(0) else _PROTEST)
        return SILENCE if _is_vague(meant) and aside >= _AMID_TALK else meant
    moving = guess.kinds["report"] + guess.kinds["correction"] if guess else 0.0
    if ASKS not in text:
        if guess and moving < _NO_REPORT:
            return act_on(context, expected, guess) or SILENCE
        if not (guess and _is_hedged(guess.said, found.intents[-1].move.kind)):
            return found
    elif moving > _ACTS or (guess is None and found.intent.move.kind in ways.TABLE["asking"]):
        return found
    if guess and guess.kind in _ADDRESSED:
        asked = Asked(context, guess.said, found.intents[-1].move)
        if outcome := _answer(asked, expected, guess):
            return outcome
    return SILENCE if guess and guess.kind == "talk" else _confirm(found)


def is_nothing(meant: Reading | Outcome | None) -> bool:
    return meant in (None, SILENCE) or _is_vague(meant)


def _is_vague(meant: Reading | Outcome | None) -> bool:
    """The referee would only own up to not having understood."""
    return isinstance(meant, Outcome) and any(line in _VAGUE for line in meant.lines)


def _denies_the_last(match: Match, guess: Sense) -> bool:
    """ "That wasn't a three" and "I didn't say three" object, and do not say what it was."""
    said, last = guess.said, second_thoughts.last_report(match)
    if last is None or guess.topic not in _OBJECTING or _is_hedged(said, last.kind):
        return False
    named = [said.of(last, slot, match.game.id) for slot in last.slots.keys() - {"player", "other"}]
    unsays = said.has("denying") and intents.has_word("recanting", " ".join(said.words), said.lang)
    return all(named) and any(unsays or said.denies(each) for each in chain(*named))


def _is_in_doubt(context: Context, expected: Expected, text: str, found: Reading) -> bool:
    """A question or a longer sentence may hold a move's words, and report none."""
    act, move = found.intent
    if act not in MOVING or isinstance(move, SetRule) or context.match is None:
        return False
    if not text.rstrip().endswith(ASKS) and second_thoughts.mended(expected, text):
        return False
    if ASKS in text:
        return True
    question, reported = context.match.question, found.intents[-1].move.kind in _REPORTED
    several = found.later and act is Act.MOVE
    if several or not reported or len(split(text)) < 3 or (question and question.about_box):
        return False
    return intents.read(expected.offers(), text) is None


def act_on(context: Context, expected: Expected, guess: Sense) -> Reading | Outcome | None:
    if guess.kind == "talk":
        return SILENCE if guess.kinds["talk"] > _ACTS else None
    if guess.kind in _ADDRESSED:
        return _answer(Asked(context, guess.said), expected, guess)
    alert = current.scene(context).alert
    if guess.confidence > _ASKS and (meant := guess.meant(expected)):
        hedged = guess.kind == "report" and _is_hedged(guess.said, meant.reading.intent.move.kind)
        if guess.confidence > _ACTS and meant.sure and not hedged:
            return meant.reading
        return _confirm(meant.reading) if alert and guess.kind == "report" else None
    # A scrap is left to the hints, and to the scrap that may follow it.
    if (
        alert
        and guess.kinds["report"] + guess.kinds["correction"] > _ACTS
        and len({*guess.said.words}) > 2
    ):
        return Outcome(Verdict.ASK, (Event("about-missed"),))
    return None


def _is_hedged(said: Sentence, kind: str) -> bool:
    """A question, a guess or a dread is never played unasked, however like a report it is."""
    dreads = said.has("wanting") and said.has("denying") and kind not in ways.TABLE["declining"]
    unsure = ASKS in said.words or said.has("guessing")
    return dreads or (unsure and kind not in ways.TABLE["asking"])


def _confirm(reading: Reading) -> Outcome:
    return WasThat(reading.phrase).asked(Verdict.ASK).after(on.Dismiss())


def _answer(asked: Asked, expected: Expected, guess: Sense) -> Reading | Outcome | None:
    context = asked.context
    if context.phase is Phase.PAUSED or guess.kinds["talk"] > _ASKS:
        return None
    if guess.confidence > _ANSWERS:
        meant = guess.meant(expected)
        query = (
            meant.reading.intent.move if meant and meant.reading.intent.act is Act.QUERY else None
        )
        if lines := answering.answer(asked, guess.topic, query):
            return replace(accepted(*lines, asks=False), lang=guess.said.lang)
        if meant:
            return meant.reading
        if context.game is None and guess.kind == "question" and current.scene(context).alert:
            return NO_GAME
    turn = hints.turn(context)
    if sum(guess.kinds[kind] for kind in _ADDRESSED) > _OWNS_UP and context.shrugged != turn:
        told = replace(accepted(Event("about-unknown"), asks=False), lang=guess.said.lang)
        return told.then(on.Note(shrugged=turn))
    return None
