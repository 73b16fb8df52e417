"""A line gets a second look before it changes the record: its small words may forbid that."""

from voice_host.engine import Move, answers
from voice_host.engine.game import Turn
from voice_host.engine.moves import Written
from voice_host.language.carriers import listed_words
from voice_host.language.grammar import grammar
from voice_host.understanding import intents, second_thoughts
from voice_host.understanding.compound import InGame
from voice_host.understanding.expected import Expected
from voice_host.understanding.intents import Act, Intent, Reading
from voice_host.wordgraph import words


def read(expected: Expected, text: str) -> Reading | None:
    reading = expected.read(text)
    if not (reading and reading.later) and (mended := second_thoughts.mended(expected, text)):
        return mended
    if reading is None or reading.later:
        return reading and (_denied(expected, reading, text) or reading)
    if report := _before_a_sigh(expected, reading, text):
        return expected.read(report)
    meant = _question(reading, text) or _roll(reading, text) or _answer(expected, reading, text)
    return intents.find(expected.offers(), meant) if meant else reading


def _denied(expected: Expected, reading: Reading, text: str) -> Reading | None:
    """A "sadly not" and the word that it denies are one report, though each could be its own."""
    said, denying = words(text.rpartition(",")[2]), listed_words(reading.phrase.lang, "denying")
    tails = (" ".join(said[at:]) for at, word in enumerate(said[:-1]) if word in denying)
    found = (intents.read(expected.offers(), tail) for tail in tails if len(reading.later) == 1)
    return next((each for each in found if each and each.intent == reading.intent), None)


def _question(reading: Reading, text: str) -> Intent | None:
    """A "Ben's turn?" must not hand him the turn."""
    said = reading.intent.move
    if isinstance(said, Turn) and text.rstrip().endswith("?"):
        return Intent(Act.COMMAND, Written(f"is-turn player={said.player}"))
    return None


def _roll(reading: Reading, text: str) -> Intent | None:
    """An "I rolled a two" counts no spaces of the board."""
    act, said = reading.intent
    if type(said) is answers.Number and intents.has_word("rolling", text, reading.phrase.lang):
        return Intent(act, answers.Dots(said.n))
    return None


def _before_a_sigh(expected: Expected, reading: Reading, text: str) -> str | None:
    """A "one, oh no" or a "green, no" is a report. Only "one, not three" corrects the last one."""
    (act, move), lang = reading.intent, reading.phrase.lang
    if act is not Act.CORRECT or intents.has_word("recanting", text, lang):
        return None
    report, _, after = text.partition(",") if "," in text else text.strip().rpartition(" ")
    marks, denials = listed_words(lang, "correcting"), intents.denials(lang)
    rest = [word for word in words(after) if word not in denials]
    if denials.isdisjoint(words(after)) or not marks.isdisjoint((*words(report), *rest)):
        return None
    denied = expected.read(" ".join(rest))
    said_twice = not denials.isdisjoint(words(report))
    return None if said_twice or (denied and denied.intent.move.kind == move.kind) else report


def _answer(expected: Expected, reading: Reading, text: str) -> Intent | None:
    """At a yes/no question of the game: "no, she hasn't", "no, it's blue" and "yes, red"."""
    match, (act, move), lang = expected.match, reading.intent, reading.phrase.lang
    if match is None or not expected.asks_yes_or_no:
        return None

    def begins_with(answer: Move) -> bool:
        return any(words(each) == words(text)[:1] for each in grammar(lang).phrases(answer))

    if act is Act.MOVE and match.played and move == match.played[-1].move:
        echo = move not in match.legal and begins_with(answers.YES)
        return Intent(Act.MOVE, answers.YES) if echo else None
    if act is not Act.CORRECT or intents.recants(text, lang):
        return None
    if move in answers.YES_NO:
        return Intent(Act.MOVE, move)
    answer = InGame(match.game, match.state, expected.heard_as).said_alike(move, lang)
    return Intent(Act.MOVE, answer) if answer and begins_with(answers.NO) else None
