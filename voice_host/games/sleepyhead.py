"""Schlafmütze. The last to touch their nose gets a star; the moon ends the game.

A finger on the nose makes no sound, so the table names each round's sleepyhead.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from voice_host.engine.counts import Count
from voice_host.engine.events import Event, Refusal
from voice_host.engine.game import Game
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Query, Stage
from voice_host.engine.state import State, Step, per_seat, put
from voice_host.games.components import stars


@dataclass(frozen=True, kw_only=True)
class Sleepyhead(State):
    """`turn` is the round's leader, who has the farmer."""

    stars: tuple[int, ...] = per_seat(0)
    moon: int | None = None

    @property
    def stars_left(self) -> int:
        return stars.in_box(self) - sum(self.stars)

    @property
    def pieces(self) -> tuple[int, ...]:
        return tuple(count + (seat == self.moon) for seat, count in enumerate(self.stars))

    @property
    def wide_awake(self) -> tuple[int, ...]:
        """Those with the fewest wooden pieces."""
        return self.leaders([-count for count in self.pieces])


def deal(state: Sleepyhead) -> Step[Sleepyhead]:
    return Step(state, Event("sleepyhead-deal", n=6 if len(state.present) == 3 else 5))


# A round: cards are passed on until one child has four alike, and everyone touches their nose


class Caught(Move, kind="sleepyhead"):
    player: int


def caught(state: Sleepyhead, last: Caught) -> Step[Sleepyhead]:
    seat = last.player
    if not state.stars_left:
        state = replace(state, moon=seat)
        return Step(replace(state, winners=state.wide_awake), Event("sleepyhead-moon", player=seat))
    star = "sleepyhead-star" if state.stars_left > 1 else "sleepyhead-last-star"
    state = replace(state, stars=put(state.stars, seat, state.stars[seat] + 1))
    return Step(state.passed_on(), Event(star, player=seat, sound="star"))


def false_alarm(state: Sleepyhead, _: Word) -> Step[Sleepyhead]:
    return Step(state, Event("sleepyhead-false-alarm"))


ROUND: Stage[Sleepyhead] = Stage(
    "sleepyhead-ask",
    [
        Action(Caught, caught, legal=lambda state: map(Caught, state.present)),
        Action(Word("false-alarm"), false_alarm, replaces=Caught.kind),
    ],
    doubts_names=True,
)


# Putting the record right


def too_many(state: Sleepyhead) -> Refusal | None:
    return Refusal("sleepyhead-too-many", n=stars.in_box(state)) if state.stars_left < 0 else None


def put_back(now: Sleepyhead, earlier: Sleepyhead) -> Iterator[Event]:
    if now.moon is not None and earlier.moon is None:
        yield Event("sleepyhead-moon-back", player=now.moon)


# Questions from the table


def stars_of(state: Sleepyhead, seat: int) -> Event:
    name = "sleepyhead-score-moon" if seat == state.moon else "sleepyhead-score"
    return Event(name, player=seat, n=state.stars[seat])


def about_the_leader(state: Sleepyhead, asked: Word) -> Event:
    return Event(f"sleepyhead-{asked.kind}", player=state.turn)


GAME = Game(
    id="sleepyhead",
    number=8,
    players=range(3, 7),
    age=4,
    sections=(stars.PIECES,),
    state=Sleepyhead,
    set_up=deal,
    stage=lambda _: ROUND,
    score=lambda state: state.pieces,
    counts=[
        Count(
            "sleepyhead-score",
            "stars",
            repair="has-stars",
            values=range(max(stars.COUNTS) + 1),
            limit=too_many,
            back="sleepyhead-stars-back",
        ),
        Count("sleepyhead-stars-left", "stars_left", shared=True, asked="stars-left"),
    ],
    repairs=[stars.repair(lambda state: sum(state.stars))],
    queries=[
        Query(Word("who-leads"), about_the_leader),
        Query(Word("how-many-cards"), lambda state, _: deal(state).events),
        Query(Word("how-tie"), about_the_leader),
    ],
    explains=("still-needed", "how-moon"),
    standing=lambda state: [stars_of(state, seat) for seat in state.present],
    put_back=put_back,
    on_leave=lambda state, _: deal(state),
    on_join=lambda state, _: deal(state),
    last_winners=lambda state: state.wide_awake,
)
