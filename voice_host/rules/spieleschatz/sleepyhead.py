"""Schlafmütze. The last to touch their nose gets a star; the moon ends the game.

A finger on the nose makes no sound, so the table names each round's sleepyhead.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, State, Step, put
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import stars

_FALSE_ALARM = Move.of("false-alarm")


@dataclass(frozen=True, kw_only=True)
class SleepyheadState(State):
    """`turn` is the round's leader, who has the farmer."""

    stars: tuple[int, ...]
    moon: int | None = None

    @property
    def stars_left(self) -> int:
        return stars.stars_in_box(self) - sum(self.stars)

    @property
    def pieces(self) -> tuple[int, ...]:
        return tuple(count + (seat == self.moon) for seat, count in enumerate(self.stars))

    @property
    def wide_awake(self) -> tuple[int, ...]:
        """Those with the fewest wooden pieces."""
        return self.leaders([-count for count in self.pieces])

    @property
    def hand_size(self) -> int:
        return 6 if len(self.present) == 3 else 5


Outcome = Step[SleepyheadState] | Refusal


def _deal(state: SleepyheadState) -> Event:
    return Event.of("sleepyhead-deal", n=state.hand_size)


def _caught(state: SleepyheadState, seat: int) -> Step[SleepyheadState]:
    if not state.stars_left:
        state = replace(state, moon=seat)
        moon = Event.of("sleepyhead-moon", player=seat)
        return Step(replace(state, winners=state.wide_awake), (moon,))
    star = "sleepyhead-star" if state.stars_left > 1 else "sleepyhead-last-star"
    counts = put(state.stars, seat, state.stars[seat] + 1)
    state = replace(state, stars=counts, turn=state.after(state.turn))
    return Step(state, (Event.of(star, player=seat, sound="star"),))


def _count_stars(state: SleepyheadState, seat: int, count: int) -> Outcome:
    counted = replace(state, stars=put(state.stars, seat, count))
    if counted.stars_left < 0:
        return Refusal.of("sleepyhead-too-many", n=stars.stars_in_box(state))
    return Step(counted, (_stars_of(counted, seat),))


def _stars_of(state: SleepyheadState, seat: int) -> Event:
    name = "sleepyhead-score-moon" if seat == state.moon else "sleepyhead-score"
    return Event.of(name, player=seat, n=state.stars[seat])


class Sleepyhead(Game[SleepyheadState]):
    id = "sleepyhead"
    players = range(3, 7)
    age = 4
    sections = (stars.PIECES,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[SleepyheadState]:
        state = SleepyheadState(seats=seats, options=options, facts=facts, stars=(0,) * seats)
        return Step(state, (_deal(state),))

    def question(self, state: SleepyheadState) -> Question:
        prompt = Event.of("sleepyhead-ask", player=state.turn)
        return Question(prompt, state.turn, doubts_names=True)

    def legal(self, state: SleepyheadState) -> Sequence[Move]:
        return [*(Move.of("sleepyhead", player=seat) for seat in state.present), _FALSE_ALARM]

    def expected(self, state: SleepyheadState) -> Sequence[Move]:
        return self.legal(state)

    def repairs(self, state: SleepyheadState) -> Sequence[Move]:
        counts = range(max(move.number() for move in stars.STAR_COUNTS) + 1)
        moves = [Move.of("has-stars", player=seat, n=n) for seat in state.present for n in counts]
        return [*moves, *stars.STAR_COUNTS]

    def _apply(self, state: SleepyheadState, move: Move) -> Outcome:
        match move.kind:
            case "sleepyhead" if move.number("player") in state.present:
                return _caught(state, move.number("player"))
            case "false-alarm":
                return Step(state, (Event.of("sleepyhead-false-alarm"),))
            case "has-stars":
                return _count_stars(state, move.number("player"), move.number())
            case "box-stars":
                return stars.count_stars(state, move, sum(state.stars))
        return NOT_NOW

    def _hand_turn(self, state: SleepyheadState, seat: int) -> Step[SleepyheadState]:
        return Step(replace(state, turn=seat))

    def _without(self, state: SleepyheadState, seat: int) -> Step[SleepyheadState]:
        return super()._without(state, seat).led_by(_deal(state))

    def _last_winners(self, state: SleepyheadState) -> tuple[int, ...]:
        return state.wide_awake

    def score(self, state: SleepyheadState) -> tuple[int, ...]:
        return state.pieces

    def standing(self, state: SleepyheadState) -> Sequence[Event]:
        return [_stars_of(state, seat) for seat in state.present]

    def queries(self, state: SleepyheadState) -> Sequence[Move]:
        kinds = ("stars-left", "who-leads", "how-many-cards", "still-needed", "how-tie", "how-moon")
        return tuple(map(Move.of, kinds))

    def answer(self, state: SleepyheadState, query: Move) -> Sequence[Event]:
        match query.kind:
            case "stars-left":
                return [Event.of("sleepyhead-stars-left", n=state.stars_left)]
            case "how-many-cards":
                return [_deal(state)]
            case "who-leads" | "how-tie":
                return [Event.of(f"sleepyhead-{query.kind}", player=state.turn)]
        return super().answer(state, query)

    def put_back(self, now: SleepyheadState, earlier: SleepyheadState) -> Sequence[Event]:
        events = [
            Event.of("sleepyhead-stars-back", player=seat, n=count - was)
            for seat, (count, was) in enumerate(zip(now.stars, earlier.stars, strict=True))
            if count > was
        ]
        if now.moon is not None and earlier.moon is None:
            events.append(Event.of("sleepyhead-moon-back", player=now.moon))
        return events

    def report_kind(self, move: Move) -> str:
        return "sleepyhead" if move == _FALSE_ALARM else super().report_kind(move)


GAME = Sleepyhead()
