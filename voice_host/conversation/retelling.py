"""Moves that were made, as a person would tell them: "Anna rolled a three"."""

from collections.abc import Iterator

from voice_host.conversation.context import Context
from voice_host.engine import Event
from voice_host.language.messages import messages


def retold(context: Context, first: int, end: int, lang: str) -> Iterator[Event]:
    """By the message `did-[<game>-]<kind>`. What the table said and has none is quoted."""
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

    for move, own in ((each.move, each.own) for each in match.played[first:end]):
        name = f"did-{match.game.id}-{move.kind}"
        name = name if name in known else f"did-{move.kind}"
        named = [int(move.slots[slot]) for slot in ("player", "other") if slot in move.slots]
        mine = seat is not None and match.state.referee in (seat, *named)
        if seat is None or name not in known or (mine and f"{name}-mine" not in known):
            quoted += [context.phrase(move, lang)] * (not own)
            continue
        yield from quote()
        yield _by(name, seat, **move.slots, players=tuple(named), count=len(named))
    yield from quote()


def _by(name: str, seat: int | None, **details: int | str | tuple[int, ...]) -> Event:
    assert seat is not None
    return Event.of(name, {"player": seat, "other": seat, **details})
