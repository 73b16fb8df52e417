"""Moves that were made, as a person would tell them: "Anna rolled a three"."""

from collections.abc import Iterator
from typing import Any

from voice_host.conversation.context import Context
from voice_host.engine import Event
from voice_host.engine.game import Played
from voice_host.engine.match import Match
from voice_host.language.messages import messages


def retold(context: Context, first: int, end: int, lang: str) -> Iterator[Event]:
    """By a message `did-…`. What the table said and has none is quoted."""
    match, known, quoted = context.on_table, messages(lang).files, list[str]()
    seat = match.state.referee if match.played[first].own else match.mover(first)

    def quote() -> Iterator[Event]:
        if said := ", ".join(filter(None, quoted)):
            before = match.before(first)
            repairs = (*match.game.table_moves(before), *match.game.repair_moves(before))
            # A repair is nobody's move: "Ben has three cards".
            nobody = seat is None or match.played[first].move in repairs
            yield Event("it-was", phrase=said) if nobody else _by("it-was-by", seat, phrase=said)
        quoted.clear()

    for made in match.played[first:end]:
        move, name = made.move, next((n for n in _messages(match, made) if n in known), None)
        named = [int(move.slots[slot]) for slot in ("player", "other") if slot in move.slots]
        if seat is None or name is None:
            quoted += [context.phrase(move, lang)] * (not made.own)
            continue
        yield from quote()
        yield _by(name, seat, **move.slots, players=tuple(named), count=len(named))
    yield from quote()


def _messages(match: Match, made: Played[Any]) -> Iterator[str]:
    yield from (f"did-{match.game.id}-{made.move.kind}", f"did-{made.move.kind}")
    for event in made.step.events[:1]:
        # A variant, such as "…-step-plain", is told like its "…-step".
        yield from (f"did-{event.name}", f"did-{event.name.rpartition('-')[0]}")


def _by(name: str, seat: int | None, **details: int | str | tuple[int, ...]) -> Event:
    assert seat is not None
    return Event.of(name, {"player": seat, "other": seat, **details})
