"""All that the session offers, for the page to put on buttons. It knows no game."""

from collections.abc import Iterable, Iterator
from typing import Any

from voice_host.conversation import routing
from voice_host.conversation.context import Context
from voice_host.conversation.state import Phase
from voice_host.engine import DONT_KNOW, Move
from voice_host.engine.options import SetRule
from voice_host.phrases import Role
from voice_host.understanding import intents
from voice_host.understanding.intents import Act, Intent, Offer, Reading

_SECTIONS = {Act.CORRECT: "corrections", Act.QUERY: "queries", Act.COMMAND: "commands"}
DOUBTS = ("not-right", "what-happened")
_EVENING = ("guide", "play-with-me", "someone-joins", "last-round", "play-for", "good-night")
# These commands lead their sheet.
_FEATURED = dict.fromkeys(DOUBTS, "doubts") | dict.fromkeys(_EVENING, "evening")


def button(reading: Reading) -> dict[str, Any]:
    """A phrase, with the parts of its move that the page draws and sorts by."""
    phrase, move = reading.phrase, reading.intent.move
    slots = dict(move.slots)
    return {"meaning": phrase.meaning, "text": phrase.text, "kind": move.kind, "slots": slots}


def _offers(context: Context) -> Iterator[Offer]:
    lang = routing.language(context)
    return (o for o in routing.offers(context) if o.lang == lang and o.act is not Act.CHATTER)


def _section(offer: Offer, move: Move, repairs: set[Move]) -> str:
    if offer.act is not Act.MOVE:
        return _FEATURED.get(move.kind) or _SECTIONS[offer.act]
    if isinstance(move, SetRule):
        return "house-rules"
    return "repairs" if move in repairs else "answers"


def beside_the_choices(context: Context) -> list[dict[str, Any]]:
    """Everything else that could be said now, each with the section of the sheet that has it."""
    shown = {choice.intent for choice in intents.choices(routing.offers(context))}
    repairs: set[Move] = set()
    if (match := context.match) is not None:
        game, state = match.game, match.state
        repairs = {*game.table_moves(state), *game.repair_moves(state), *game.appeal_moves(state)}
    found = []
    for offer in _offers(context):
        for reading in map(offer.reading, offer.moves):
            if reading.intent not in shown:
                shown.add(reading.intent)
                section = _section(offer, reading.intent.move, repairs)
                found.append(button(reading) | {"section": section})
    return found


def choice(context: Context, reading: Reading) -> dict[str, Any]:
    """A `remark` adds to the last report, so it is not for the child who is in turn now."""
    match = context.match if context.phase is Phase.PLAYING else None
    action = match.game.action(match.state, reading.intent.move) if match else None
    return button(reading) | ({"remark": True} if match and match.game.is_remark(action) else {})


def ways_out(context: Context) -> list[Reading]:
    """A question about the box can be skipped, though that is none of its choices."""
    found = intents.find(_offers(context), Intent(Act.MOVE, DONT_KNOW))
    return [found] if found and context.flow is None else []


def commands(context: Context) -> list[str]:
    """The kinds of command that are heard now."""
    offers = (offer for offer in _offers(context) if offer.act is Act.COMMAND)
    return list(dict.fromkeys(move.kind for offer in offers for move in offer.moves))


def instead(context: Context) -> Iterable[Reading]:
    """What else the last words may have been: at a doubt the answers, after a move its rivals."""
    match, offers = context.match, _offers(context)
    if context.flow is not None:
        waiting = (offer for offer in offers if offer.role is Role.ANSWER and not offer.listed)
        return [offer.reading(move) for offer in waiting for move in offer.moves]
    if match is None or (report := next(match.reports(), None)) is None:
        return []
    played = match.played[report.at].move
    rivals = {*match.game.legal(report.before)} - {played}
    corrections = (offer for offer in offers if offer.replaces == played)
    return [offer.reading(move) for offer in corrections for move in offer.moves if move in rivals]
