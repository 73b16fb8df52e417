"""Whose animals are whose, in the games in which each child takes one kind."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voice_host.conversation import triggers as on
from voice_host.conversation import turns
from voice_host.conversation.context import Context
from voice_host.conversation.effects import Remember
from voice_host.conversation.flow import Answers, Flow
from voice_host.conversation.outcome import Line, Outcome, accepted, refused
from voice_host.engine import Event, Move, Refusal, answers
from voice_host.games.components.things import HERDS, Animal


class Takes(Move, kind="takes-animals"):
    animal: str
    player: int | None = None


def moves(seats: int) -> Iterator[Takes]:
    return (Takes(kind, seat) for seat in (None, *range(seats)) for kind in HERDS)


class WhoseAnimals(Flow, name="whose-animals"):
    animal: str

    def question(self, context: Context) -> Event:
        return Event(self.name, animal=self.animal)

    def answers(self, context: Context) -> Answers:
        seats = context.on_table.state.children
        return {answers.Player(seat): partial(_give, self.animal, seat) for seat in seats}


def take(context: Context, said: Takes) -> Outcome:
    """Without a name it is the child whose favourite they are, or the next who has not said."""
    if said.player is not None or not context.running:
        seat = context.speaker if said.player is None else said.player
        return refused(Refusal("name-first")) if seat is None else _give(said.animal, seat, context)
    state, held = context.on_table.state, context.animals
    around = sorted(state.children, key=lambda seat: (seat - (context.speaker or 0)) % state.seats)
    owner = [seat for seat in around if held.get(seat) == said.animal]
    meant = owner or [seat for seat in around if seat not in context.claimed]
    if not meant and len(around) > 1:
        return WhoseAnimals(said.animal).asked()
    return _give(said.animal, (meant or around)[0], context)


def _give(kind: str, seat: int, context: Context) -> Outcome:
    name, match = context.people[seat], context.match
    told = Line(Event("has-animals", player=seat, animal=kind))
    kept = [Remember(("players", name, "animal"), kind)] * (seat != context.referee)
    if match is None or match.over:
        return accepted(told).doing(*kept)
    # Whoever was just taken to have them has not, and never asked to be remembered so.
    wrong = [at for at, each in context.claimed.items() if each == kind and at != seat]
    kept += [Remember(("players", context.people[at], "animal"), None) for at in wrong]
    claimed = {at: each for at, each in context.claimed.items() if each != kind} | {seat: kind}
    if match.game.animals and context.speaker == seat and Animal(kind) in match.legal:
        outcome = turns.play(context, [Animal(kind)])
    elif (own := mine(replace(context, claimed=claimed))) != mine(
        context
    ) and seat != context.referee:
        outcome = accepted(told, *own)
    else:
        outcome = accepted(told)
    return outcome.then(on.Note(claimed=claimed)).doing(*kept)


def mine(context: Context) -> list[Event]:
    """Which animals are the referee's, and where to put them."""
    seat, game = context.referee, context.on_table.game
    if seat is None or seat not in context.animals:
        return []
    return [Event(f"{game.id}-my-animals", animal=context.animals[seat])]
