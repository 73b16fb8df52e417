"""The answers in rows. Each has its question and its child, so that no button stands alone.

A kind of move stands under the open question, unless `labels.ftl` gives it a row of its own. An
empty heading there hides a short cut that only speech needs.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from voice_host.conversation import pieces, routing
from voice_host.conversation.context import Context
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Move, answers
from voice_host.engine.match import Match
from voice_host.phrases import Role
from voice_host.session.labels import Labels
from voice_host.understanding import intents
from voice_host.understanding.intents import Reading

Place = Literal["before", "asked", "beside"]
"""It adds to an earlier report, answers the open question, or is another way to go on."""
_PLACES = ("before", "asked", "beside")


@dataclass(frozen=True)
class Answer:
    meaning: str
    label: str
    move: Move


@dataclass(frozen=True)
class Row:
    question: str
    place: Place
    player: str | None
    """Whose record its answers change."""
    other: str | None
    """Whom they are put to."""
    tab: str | None
    """A word or two, for where there is no room for the question."""
    answers: tuple[Answer, ...]


class _Heading(NamedTuple):
    name: str | None
    """Its message. None for the open question's own words."""
    place: Place
    seat: int | None
    other: int | None = None


class _Table:
    def __init__(self, context: Context, question: str) -> None:
        self.context, self.question = context, question
        self.labels = Labels(routing.language(context), context.people)
        playing = context.phase in (Phase.PLAYING, Phase.DOZING, Phase.GUIDING)
        self.match: Match | None = context.match if playing and context.running else None
        self.asked = current.scene(context).question()

    def placed(self) -> Iterator[tuple[_Heading, Reading]]:
        offers = [*routing.offers(self.context)]
        choices = intents.choices(offers)
        for reading in choices:
            yield self._heading(reading.intent.move), reading
        if self.match is None or self.context.phase is Phase.GUIDING:
            return
        own = (o for o in offers if o.role in (Role.ANSWER, Role.ILLEGAL))
        heard = {move: offer for offer in own for move in offer.moves}
        seat, rest = pieces.second_pieces(self.context, heard)
        for move in rest if seat is not None else ():
            assert seat is not None
            name = self.labels.first(f"row-rest-{move.kind}", "row-after")
            reading = heard[move].reading(move).made_by(seat, self.context.people[seat])
            yield _Heading(name, "before", seat), reading
        # What is heard but is none of the choices has a button only if it has a row.
        listed = {each.intent.move.kind for each in choices}
        for move, offer in heard.items():
            name = None if move.kind in listed else self._own_row(move, "also")
            if name and self._is_taken(move):
                yield _Heading(name, "beside", self.asked.player), offer.reading(move)

    def _own_row(self, move: Move, anywhere: str = "any") -> str | None:
        kind = answers.YES_OR_NO if move in answers.YES_NO else move.kind
        return self.labels.first(f"row-{self.asked.prompt.name}-{kind}", f"row-{anywhere}-{kind}")

    def _is_taken(self, move: Move) -> bool:
        assert self.match is not None
        own = move.slots.get("player", self.asked.player) == self.asked.player
        return own and self.match.play([move])[1] is None

    def _heading(self, move: Move) -> _Heading:
        match, seat, name = self.match, self.asked.player, self._own_row(move)
        if match and (action := match.game.action(match.state, move)):
            late = match.game.is_remark(action)
            whose = (
                match.play([move])[0].mover(len(match.played)) if action.survives or late else seat
            )
            if whose != seat or (late and move not in answers.YES_NO):
                hidden = self.labels.first(f"row-after-{move.kind}")
                return _Heading(hidden or "row-after", "before", whose)
        if name is None:
            return _Heading(self.labels.first(f"row-{self.asked.prompt.name}"), "asked", seat)
        named = move.slots.get("player")
        if named is not None and self.labels.first(f"{name}-of"):
            return _Heading(f"{name}-of", "asked", seat, int(named))
        return _Heading(name, "beside", seat if named is None else int(named))

    def row(self, heading: _Heading, readings: list[Reading]) -> Row:
        (name, place, seat, other), people = heading, self.context.people
        seats = {key: at for key, at in (("player", seat), ("other", other)) if at is not None}
        event = Event.of(name or "", {**self.asked.prompt.details, **seats})
        return Row(
            self.labels.text(event) if name else self.question,
            place,
            None if seat is None else people[seat],
            None if other is None else people[other],
            self.labels.find(f"tab-{readings[0].intents[-1].move.kind}"),
            tuple({a.label: a for a in map(partial(self._answer, place), readings)}.values()),
        )

    def _answer(self, place: Place, reading: Reading) -> Answer:
        move, game = reading.intents[-1].move, self.context.game
        ids = (f"button-{game.id}-{move.kind}",) if game and place == "before" else ()
        label = self.labels.find(*ids, f"button-{move.kind}", **move.slots)
        return Answer(reading.phrase.meaning, label or reading.phrase.text, move)


def rows(context: Context, question: str) -> tuple[Row, ...]:
    """`question` is the open one in full."""
    table, found = _Table(context, question), dict[_Heading, list[Reading]]()
    for heading, reading in table.placed():
        found.setdefault(heading, []).append(reading)
    made = (table.row(heading, readings) for heading, readings in found.items())
    return tuple(
        sorted((row for row in made if row.question), key=lambda r: _PLACES.index(r.place))
    )
