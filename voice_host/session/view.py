"""The table as a page or a program sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import Enum
from typing import Any

from voice_host.conversation import routing
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.engine import Move
from voice_host.engine.match import Match
from voice_host.session.labels import Labels
from voice_host.session.narration import tell
from voice_host.session.reply import Reply, Sentence
from voice_host.session.rows import Answer, Row, rows
from voice_host.session.wording import Wording
from voice_host.understanding.intents import Act, Reading, choices

_RECENT_MOVES = 6


@dataclass(frozen=True)
class Counted:
    """One of the game's declared counts, as it stands."""

    name: str
    seat: int | None
    n: int
    repair: str | None
    """The kind of the move that puts it right."""


@dataclass(frozen=True)
class View:
    revision: int
    phase: Phase
    game: str | None
    players: tuple[str, ...]
    question: tuple[Sentence, ...]
    choices: tuple[Reading, ...]
    rows: tuple[Row, ...]
    """The same answers, for buttons."""
    questions: tuple[Answer, ...]
    """Two or three that the table might ask now."""
    seated: tuple[str, ...]
    """Who has been named so far, while the players are chosen."""
    last_round: bool
    time_is_up: int | None
    """When the timer ends, in seconds since 1970."""
    recent: tuple[tuple[str | None, str], ...]
    """The last few moves, oldest first: whose question each answered, and its phrase."""
    counts: tuple[Counted, ...]
    standing: Reply
    """Language, turn, score and state, with nothing to say."""


def view_of(context: Context, revision: int, time_is_up: int | None) -> View:
    match, lang = context.match, routing.language(context)
    prompt = [p if isinstance(p, Line) else Line(p) for p in current.scene(context).prompt()]
    question = tuple(tell(context, Wording(), prompt, lang))
    recent = [
        (None if seat is None else context.people[seat], said)
        for seat, move in (match.recent(_RECENT_MOVES) if match else ())
        if (said := context.phrase(move, lang))
    ]
    return View(
        revision,
        context.phase,
        context.game.id if context.game else None,
        context.people,
        question,
        choices(routing.offers(context)),
        rows(context, " ".join(each.text for each in question)),
        _questions(context),
        context.draft.players if context.draft and match is None else (),
        context.last_round is not None and context.running,
        time_is_up,
        tuple(recent),
        _counts(match),
        standing(context),
    )


def standing(context: Context) -> Reply:
    match, turn = context.match, current.beneath(context).player()
    phrases = tuple(each.phrase.text for each in choices(routing.offers(context)))
    reply = Reply(None, None, (), routing.language(context), turn=turn, choices=phrases)
    if match is None:
        return reply
    return replace(
        reply,
        score=dict(zip(match.players, match.game.score(match.state), strict=True)),
        over=match.over,
        winners=match.winners or (),
        state=plain(match.state),
    )


def _counts(match: Match | None) -> tuple[Counted, ...]:
    if match is None:
        return ()
    return tuple(
        Counted(count.name, seat, count.at(match.state, seat), count.repair)
        for count in match.game.counts
        for seat in count.seats(match.state)
    )


def _questions(context: Context) -> tuple[Answer, ...]:
    """What to do now, the game's own first question about the position, and how it stands."""
    lang = routing.language(context)
    offers = [offer for offer in routing.offers(context) if offer.lang == lang]
    own = [o.reading(m) for o in offers if o.act is Act.QUERY for m in o.moves if not m.slots]
    commands = {m.kind: (o, m) for o in offers if o.act is Act.COMMAND for m in o.moves}
    first, last = ("help", "score") if context.match else ("what-can-we-play", "help")
    usual = [commands[k][0].reading(commands[k][1]) for k in (first, last) if k in commands]
    labels = Labels(lang, context.people)
    return tuple(
        Answer(
            each.phrase.meaning,
            labels.find(f"question-{each.intent.move.kind}", "question", phrase=each.phrase.text)
            or "",
            each.intent.move,
        )
        for each in (*usual[:1], *own[:1], *usual[1:])
    )


def plain(value: Any) -> Any:
    """A game's state as JSON values, such that equal states print alike."""
    if isinstance(value, Enum):
        return plain(value.value)
    if value is None or isinstance(value, (int, str, float)):
        return value
    if isinstance(value, (tuple, list)):
        return list(map(plain, value))
    if isinstance(value, Move):
        return {"kind": value.kind, **value.slots}
    if isinstance(value, Mapping):
        return {str(key): plain(value[key]) for key in sorted(value)}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return list(map(plain, sorted(value)))
