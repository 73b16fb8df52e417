"""A clash earns a bonus card. A farm's figures are asked for only when they decide."""

from dataclasses import replace
from itertools import combinations, product, starmap
from typing import Any

from voice_host.engine import answers
from voice_host.engine.answers import Player
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Step
from voice_host.games.farmerama import printed, rounds, scoring
from voice_host.games.farmerama.parts import GOODS
from voice_host.games.farmerama.printed import HAVE_A_LOOK
from voice_host.games.farmerama.state import Comparison, Farmerama


class Has(Move, kind="farm-has"):
    """A named player's answer to "how many?"."""

    player: int
    n: int


class Ahead(Move, kind="farm-ahead"):
    """Who leads in a tie-break. With no name, all are level."""

    player: int | None = None
    other: int | None = None
    third: int | None = None


class Most(Move, kind="farm-most"):
    player: int


class Fewest(Most, kind="farm-fewest"):
    pass


def _break_tie(tie: rounds.Untold, *, compares: bool) -> Stage[Farmerama]:
    """The table tells each one's number, or only who is ahead. Not counting, it is asked that."""

    def tell(state: Farmerama, told: Has) -> Step[Farmerama]:
        return Step(
            state.with_figure(told.player, tie.figure, told.n), Event("farm-figure", n=told.n)
        )

    def compare(state: Farmerama, told: Move) -> Step[Farmerama]:
        ahead = tuple(sorted(map(int, told.slots.values()))) or tie.tied
        said = Comparison(tie.figure, tie.tied, ahead)
        return Step(replace(state, compared=(*state.compared, said)))

    way = "compare" if compares else "ask" if len(tie.seats) == 1 else "ask-all"
    allowed = scoring.RANGES[tie.figure]
    prompt = Event(
        f"farm-{way}-{tie.figure}", player=tie.seats[0], players=tie.seats, high=allowed[-1]
    )
    number: Action[Farmerama, answers.Number] = answers.number(
        allowed, lambda state, n: tell(state, Has(tie.seats[0], n))
    )
    named = list(starmap(Has, product(tie.seats, scoring.usual(tie.figure))))
    leaders = [Ahead(*few) for n in range(len(tie.tied)) for few in combinations(tie.tied, n)]
    best = Most if tie.figure == "scarecrows" else Fewest
    actions: list[Action[Farmerama, Any]] = [
        # Where the question is "how many?", a bare name only calls on that child.
        Action(Player, compare, legal=[Player(seat) for seat in tie.tied if compares]),
        Action(
            Ahead,
            compare,
            legal=[each for each in leaders if compares and len(each.slots) != 1],
            heard=leaders,
            joins=leaders,
            replaces=Player.kind,
        ),
        Action(best, compare, legal=(), heard=list(map(best, tie.tied)), replaces=Player.kind),
        replace(
            number,
            do=number.take,
            otherwise=None,
            legal=() if compares else number.legal,
            joins=answers.numbers(scoring.usual(tie.figure)),
        ),
        printed.or_none(number),
        Action(Has, tell, legal=(), heard=named, joins=named),
        HAVE_A_LOOK,
    ]
    actor, begun = Actor.EVERYONE if compares else Actor.SEAT, tie.seats != tie.tied
    return Stage(prompt, actions, actor=actor, seat=lambda _: tie.seats[0], in_a_row=begun)


def _draw_lot(rivals: tuple[int, ...]) -> Stage[Farmerama]:
    """Two clashes have winners, and one card is left."""
    winner: Action[Farmerama, Any] = answers.player(
        lambda _: rivals,
        lambda state, seat: Step(replace(state, lot=seat)),
        lambda *_: Refusal("farm-not-in-lot", players=rivals),
    )
    return Stage(Event("farm-ask-lot", players=rivals), [winner], actor=Actor.EVERYONE)


def undecided(state: Farmerama) -> Stage[Farmerama]:
    decided = rounds.clashes(state)
    if isinstance(decided, rounds.Untold):
        return _break_tie(decided, compares=not state.counting and decided.seats == decided.tied)
    return _draw_lot(rounds.winners(decided))


def award(state: Farmerama) -> Step[Farmerama] | None:
    if state.phase != "bonus" or state.awards is not None:
        return None
    decided = rounds.clashes(state)
    if isinstance(decided, rounds.Untold) or rounds.needs_lot(state, decided):
        return None
    return rounds.award(state, decided)


# What the bonus card gives a tracked farm: so many of a crop, water or stars


class Gift(Move, kind="farm-gift"):
    good: str | None = None
    n: int | None = None


GIFTS = tuple(product((*GOODS, "stars"), range(1, 11)))


def owed_gifts(state: Farmerama) -> list[int]:
    winners = (state.awards or ()) if state.tracked else ()
    return [seat for seat in winners if seat not in state.gifted and seat not in state.gone]


def take_gift(state: Farmerama, seat: int, gift: Gift) -> Step[Farmerama]:
    farm, event = state.farms[seat], NOTED
    if (good := gift.good) and (n := gift.n):
        farm = replace(farm, stars=farm.stars + n) if good == "stars" else farm.plus(good, n)
        event = Event("farm-gift", good=good, n=n)
    gifted = state.gifted if seat in state.gifted else (*state.gifted, seat)
    return Step(replace(state.with_farm(seat, farm), gifted=gifted, begun=True), event)


TELL_GIFT: Stage[Farmerama] = Stage(
    "farm-ask-gift",
    [
        Action(
            Gift,
            lambda state, gift: take_gift(state, owed_gifts(state)[0], gift),
            legal=(*starmap(Gift, GIFTS), Gift()),
        )
    ],
    seat=lambda state: owed_gifts(state)[0],
)
