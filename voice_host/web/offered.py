"""All that the session offers beside its rows of answers, for the sheet. It knows no game."""

from collections.abc import Iterator
from typing import Any

from voice_host.conversation import routing
from voice_host.conversation.context import Context
from voice_host.conversation.doubts import WasThat
from voice_host.engine import Move, Step
from voice_host.engine.options import SetRule
from voice_host.phrases import Role
from voice_host.session.labels import Labels
from voice_host.session.rows import Answer
from voice_host.understanding.intents import Act, Intent, Offer

_SECTIONS = {Act.CORRECT: "corrections", Act.QUERY: "queries", Act.COMMAND: "commands"}
DOUBTS = ("not-right", "what-happened")
_EVENING = ("guide", "play-with-me", "someone-joins", "last-round", "play-for", "good-night")
# These commands lead their sheet.
_FEATURED = dict.fromkeys(DOUBTS, "doubts") | dict.fromkeys(_EVENING, "evening")


def button(answer: Answer) -> dict[str, Any]:
    """With the parts of its move that the page draws and sorts by."""
    move, label = answer.move, answer.label
    return {"meaning": answer.meaning, "text": label, "kind": move.kind, "slots": dict(move.slots)}


def _offers(context: Context) -> Iterator[Offer]:
    lang = routing.language(context)
    return (o for o in routing.offers(context) if o.lang == lang and o.act is not Act.CHATTER)


def _answer(offer: Offer, move: Move) -> Answer:
    """A correction stands under a heading that says so, and needs no "no"."""
    said = offer.bare if offer.act is Act.CORRECT else offer
    return Answer(str(Intent(offer.act, move)), said.reading(move).phrase.text, move)


def _corrections(context: Context, offer: Offer) -> list[Move]:
    """Those that the rules allow in that report's place. The rest are heard only to be refused."""
    if (match := context.match) is None:
        return list(offer.moves)
    game = match.game
    before = next(r.before for r in match.reports() if match.played[r.at].move == offer.replaces)
    others = (move for move in offer.moves if move != offer.replaces)
    return [move for move in others if isinstance(game.apply(before, move), Step)]


def _sectioned(context: Context) -> Iterator[tuple[str, Offer, Move]]:
    """An answer of the game's has its place in a row, where it says whose it is."""
    repairs: set[Move] = set()
    if (match := context.match) is not None:
        game, state = match.game, match.state
        late = game.appeal_moves(state) if match.over else ()
        repairs = {*game.table_moves(state), *game.repair_moves(state), *late}
    for offer in _offers(context):
        for move in _corrections(context, offer) if offer.act is Act.CORRECT else offer.moves:
            if offer.act is not Act.MOVE:
                yield _FEATURED.get(move.kind) or _SECTIONS[offer.act], offer, move
            elif isinstance(move, SetRule):
                yield "house-rules", offer, move
            elif move in repairs:
                yield "repairs", offer, move


def _topic(context: Context, labels: Labels, offer: Offer, move: Move) -> str | None:
    if offer.replaces:
        wrong = context.phrase(offer.replaces, labels.lang)
        return labels.find(f"topic-instead-{move.kind}", "topic-instead", phrase=wrong)
    game = context.game.id if context.game else ""
    return labels.find(f"topic-{game}-{move.kind}", f"topic-{move.kind}")


def beside_the_rows(context: Context) -> list[dict[str, Any]]:
    """Each with its section of the sheet, the topic that it shares, and its slots in words."""
    found: dict[Intent, dict[str, Any]] = {}
    lang, topics = routing.language(context), {}
    for section, offer, move in _sectioned(context):
        names = tuple(each[0] for each in offer.names)
        labels, key = Labels(lang, names), (section, offer.replaces, move.kind)
        if key not in topics:
            topics[key] = _topic(context, labels, offer, move)
        values = {slot: labels.value(slot, value) for slot, value in move.slots.items()}
        about = {"section": section, "subject": topics[key], "values": values}
        found.setdefault(Intent(offer.act, move), button(_answer(offer, move)) | about)
    return [*found.values()]


def commands(context: Context) -> list[str]:
    """The kinds of command that are heard now."""
    offers = (offer for offer in _offers(context) if offer.act is Act.COMMAND)
    return list(dict.fromkeys(move.kind for offer in offers for move in offer.moves))


def instead(context: Context) -> list[Answer]:
    """What else the last words may have been: at a doubt the answers, after a move its rivals."""
    match, offers = context.match, _offers(context)
    if isinstance(context.flow, WasThat):
        waiting = (offer for offer in offers if offer.role is Role.ANSWER and not offer.listed)
        return [_answer(offer, move) for offer in waiting for move in offer.moves]
    if context.flow or match is None or (report := next(match.reports(), None)) is None:
        return []
    played = match.played[report.at].move
    rivals = {*match.game.legal(report.before)} - {played}
    corrections = (offer for offer in offers if offer.replaces == played)
    found = (_answer(o, move) for o in corrections for move in o.moves if move in rivals)
    return list(dict.fromkeys(found))
