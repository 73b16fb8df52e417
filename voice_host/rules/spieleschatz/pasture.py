"""Auf die Weide, fertig, los! The farmer's space says which of the hidden animals to look for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, Step
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import pasture_path as path
from voice_host.rules.spieleschatz import pasture_repairs as repairs
from voice_host.rules.spieleschatz import pasture_turn as turn
from voice_host.rules.spieleschatz.pasture_turn import Outcome, PastureState, stage

_ANY_PICTURE = tuple(Move.of("animal", animal=picture) for picture in path.PICTURES.values)
_ANY_CARD = tuple(Move.of("pasture-card", animal=animal) for animal in answers.ANIMALS.values)


def _name_start(state: PastureState, picture: str) -> Outcome:
    """Spaces that were counted from a forgotten start are of no use."""
    if picture not in answers.ANIMALS.values:
        return Refusal.of("pasture-start")
    named = path.with_pictures(state, {0: picture})
    return Step(named, (Event.of("pasture-begin", animal=picture),))


def _name_card(state: PastureState, animal: str) -> Outcome:
    if state.picture == path.OTHER:
        return Refusal.of("pasture-yes-or-no")
    return turn.turn_card(state, animal == state.picture)


class Pasture(Game[PastureState]):
    id = "pasture"
    players = range(2, 7)
    age = 3
    sections = (path.PATH,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[PastureState]:
        state = PastureState(seats=seats, options=options, facts=facts, piles=((),) * seats)
        if not state.picture:
            return Step(state)
        return Step(state, (Event.of("pasture-begin", animal=state.picture),))

    def question(self, state: PastureState) -> Question:
        match asked := stage(state):
            case "roll":
                return Question(Event.of("roll-dots", player=state.turn), state.turn)
            case "card":
                further = state.walk == "passing" and state.picture != path.OTHER
                name = "pasture-ask-card-further" if further else "pasture-ask-card"
                return Question(Event.of(name, animal=str(state.picture)), state.turn)
        return Question(Event.of(f"pasture-ask-{asked}"), state.turn, about_box=True)

    def legal(self, state: PastureState) -> Sequence[Move]:
        match stage(state):
            case "length":
                return answers.numbers(path.LENGTHS)
            case "start":
                return answers.ANY_ANIMAL
            case "roll":
                return answers.DOTS
            case "card":
                return answers.YES_NO
        return [Move.of("animal", animal=each) for each in path.possible(state.facts, state.farmer)]

    def expected(self, state: PastureState) -> Sequence[Move]:
        match stage(state):
            case "length":
                return answers.ANY_NUMBER
            case "roll":
                return answers.ANY_DOTS
            case "card":
                return (*answers.YES_NO, *_ANY_CARD, *answers.DOTS)
        return _ANY_PICTURE

    def repairs(self, state: PastureState) -> Sequence[Move]:
        return repairs.offered(state)

    def _apply(self, state: PastureState, move: Move) -> Outcome:
        match move.kind, stage(state):
            case "number", "length":
                return repairs.learn_length(state, move.number())
            case "animal", "start":
                return _name_start(state, move.word("animal"))
            case "dots", "roll":
                return answers.impossible_roll(move) or turn.roll(state, move.number())
            case "animal", "space":
                return turn.name_space(state, move.word("animal"))
            case "yes" | "no", "card":
                return turn.turn_card(state, move == answers.YES)
            case "pasture-card", "card":
                return _name_card(state, move.word("animal"))
            case "dots", "card":
                return Refusal.of("pasture-card-first")
        return repairs.apply(state, move)

    def _hand_turn(self, state: PastureState, seat: int) -> Step[PastureState]:
        """The child in turn keeps their roll: the farmer has already moved by it."""
        return Step(state if seat == state.turn else replace(state, turn=seat, walk=None))

    def score(self, state: PastureState) -> tuple[int, ...]:
        return tuple(map(len, state.piles))

    def standing(self, state: PastureState) -> Sequence[Event]:
        piles = [Event.of("pasture-score", player=s, n=len(state.piles[s])) for s in state.present]
        return [*piles, Event.of("pasture-left", n=state.hidden)]

    def queries(self, state: PastureState) -> Sequence[Move]:
        kinds = ("pasture-needs", "pasture-left", "pasture-where", "how-corner", "how-found")
        return [Move.of(kind) for kind in kinds]

    def answer(self, state: PastureState, query: Move) -> Sequence[Event]:
        match query.kind:
            case "pasture-needs" if stage(state) == "card":
                return [Event.of("pasture-needs", animal=str(state.picture))]
            case "pasture-needs" | "pasture-left":
                return [Event.of("pasture-left", n=state.hidden)]
            case "pasture-where":
                return [turn.farmer_stands(state)]
        return super().answer(state, query)

    def put_back(self, now: PastureState, earlier: PastureState) -> Sequence[Event]:
        events = []
        for seat, (count, was) in enumerate(zip(self.score(now), self.score(earlier), strict=True)):
            if count > was:
                events.append(Event.of("pasture-cards-back", player=seat, n=count - was))
            elif count < was:
                events.append(Event.of("pasture-score", player=seat, n=was))
        if now.farmer != earlier.farmer and earlier.length:
            named = turn.farmer_stands(earlier)
            steps = (now.farmer - earlier.farmer) % earlier.length
            by_animal = named.name == "pasture-farmer-on" or not steps
            events.append(named if by_animal else Event.of("pasture-farmer-back", n=steps))
        return events

    def report_kind(self, move: Move) -> str:
        return "yes-no" if move.kind in ("yes", "no", "pasture-card") else move.kind

    def stands_alone(self, move: Move) -> bool:
        return move.kind == "pasture-length"


GAME = Pasture()
