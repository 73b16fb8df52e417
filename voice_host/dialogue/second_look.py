"""A typed line gets a second look before it changes the record: its small words may forbid that."""

from voice_host.dialogue import commands, intents, routing
from voice_host.dialogue.context import Context, Phase
from voice_host.dialogue.intents import Act, Intent, Reading
from voice_host.dialogue.scenes.playing import Playing
from voice_host.engine import Move, answers
from voice_host.engine.game import Turn
from voice_host.language.carriers import listed_words
from voice_host.language.grammar import grammar
from voice_host.wordgraph import words


def read(context: Context, text: str) -> Reading | None:
    reading = routing.read(context, text)
    if reading is None or reading.later or context.match is None:
        return reading
    meant = _question(reading, text) or _roll(reading, text)
    meant = meant or _answer(context, reading, text) or _sigh(context, reading, text)
    return intents.find(routing.offers(context), meant) if meant else reading


def _question(reading: Reading, text: str) -> Intent | None:
    """A "Ben's turn?" must not hand him the turn."""
    said = reading.intent.move
    if isinstance(said, Turn) and text.rstrip().endswith("?"):
        return Intent(Act.COMMAND, commands.IsTurn(said.player))
    return None


def _roll(reading: Reading, text: str) -> Intent | None:
    """An "I rolled a two" counts no spaces of the board."""
    act, said = reading.intent
    if type(said) is answers.Number and intents.has_word("rolling", text, reading.phrase.lang):
        return Intent(act, answers.Dots(said.n))
    return None


def _sigh(context: Context, reading: Reading, text: str) -> Intent | None:
    """A "one, oh no" reports a roll. Only "one, not three" corrects the last one."""
    (act, move), lang = reading.intent, reading.phrase.lang
    report, _, after = text.partition(",")
    if act is not Act.CORRECT or intents.has_word("recanting", text, lang):
        return None
    marks, denials = listed_words(lang, "correcting"), intents.denials(lang)
    rest = [word for word in words(after) if word not in denials]
    if denials.isdisjoint(words(after)) or not marks.isdisjoint((*words(report), *rest)):
        return None
    alone, denied = (routing.read(context, each) for each in (report, " ".join(rest)))
    if denied and denied.intent.move.kind == move.kind:
        return None
    return alone.intent if alone and alone.intent.move == move else None


def _answer(context: Context, reading: Reading, text: str) -> Intent | None:
    """At a yes/no question of the game: "no, she hasn't", "no, it's blue" and "yes, red"."""
    match, (act, move), lang = context.on_table, reading.intent, reading.phrase.lang
    if context.phase is not Phase.PLAYING or answers.NO not in match.legal:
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
    answer = Playing(context).said_alike(move, lang)
    return Intent(Act.MOVE, answer) if answer and begins_with(answers.NO) else None
