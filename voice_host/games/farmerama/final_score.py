"""The end: each farm's figures are told or known, and its sum is explained."""

from dataclasses import replace
from itertools import combinations
from typing import Any

from voice_host.engine import answers
from voice_host.engine.events import NOT_NOW, Event
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import printed, rounds, scoring
from voice_host.games.farmerama.bonus import Has
from voice_host.games.farmerama.parts import ANIMALS
from voice_host.games.farmerama.printed import HAVE_A_LOOK, Printed
from voice_host.games.farmerama.scoring import FINAL_FIGURES, Figures
from voice_host.games.farmerama.state import Farmerama


class Grazing(Move, kind="farm-grazing"):
    a: str | None = None
    b: str | None = None
    c: str | None = None
    d: str | None = None


class Outside(Grazing, kind="farm-outside"):
    """In words that need no question: "the sheep is out"."""


class Told(Move, kind="farm-told"):
    """A figure with its name, of the player who is being asked."""

    figure: str
    n: int


class Total(Move, kind="farm-total"):
    n: int
    player: int | None = None


_HERDS = [herd for size in range(len(ANIMALS) + 1) for herd in combinations(ANIMALS, size)]


def _unread(state: Farmerama, seat: int) -> list[Printed]:
    """The printed numbers that a player's sum still needs."""
    figures = state.final_figures(seat)
    markers = scoring.markers(state.farms[seat]) if state.tracked else []
    needed = [
        m for m in markers if not (figures.has(m.animal) or m.animal in state.farms[seat].unsure)
    ]
    stalls = [] if figures.has("stalls") else scoring.stalls(figures)
    return [*needed, *(stall for stall in stalls if stall.known(state.facts) is None)]


def untold(state: Farmerama, seat: int) -> list[str]:
    """The figures that a player's sum still needs."""
    figures = state.final_figures(seat)
    if figures.has("total"):
        return []
    lacking = [name for name in FINAL_FIGURES if not figures.has(name)]
    return lacking or (["stalls"] if _unread(state, seat) else [])


def incomplete(state: Farmerama) -> list[int]:
    return [seat for seat in state.present if untold(state, seat)]


def _is_blank(state: Farmerama, seat: int) -> bool:
    return state.figures[seat] in (Figures(), Figures(stars=0))


def _unbegun(state: Farmerama) -> list[int]:
    """Who has told no figure yet. Nobody, while one player is half way through theirs."""
    seats = incomplete(state)
    begun = seats and not _is_blank(state, seats[0])
    return [] if begun else [seat for seat in seats if _is_blank(state, seat)]


def _printed_as(state: Farmerama, seat: int, figure: str) -> list[Printed]:
    """The unknown printed numbers of which a figure is the sum."""
    unread = _unread(state, seat)
    if figure == "stalls":
        return unread
    return [n for n in unread if isinstance(n, printed.TrackStars) and n.animal == figure]


def tell(state: Farmerama, seat: int, figure: str, n: int) -> Step[Farmerama]:
    """A figure that is just one printed number teaches that number."""
    behind = _printed_as(state, seat, figure)
    echo = [] if figure == "total" else [Event("farm-figure", n=n)]
    alone = figure != "stalls" or len(state.final_figures(seat).grazing or ()) == 1
    if len(behind) == 1 and alone and n in behind[0].possible(state.facts):
        return Step(state.learn(behind[0].key, n), *echo)
    return Step(state.with_figure(seat, figure, n), *echo)


def _graze(state: Farmerama, told: Grazing) -> Step[Farmerama]:
    herd = tuple(map(str, told.slots.values()))
    echo = Event("farm-grazing", animals=herd, count=len(herd))
    return Step(state.with_figure(incomplete(state)[0], "grazing", herd), echo)


def _answers_to(seat: int, figure: str) -> list[Action[Farmerama, Any]]:
    if figure == "grazing":
        return [Action(Grazing, _graze, legal=[Grazing(*herd) for herd in _HERDS])]
    number: Action[Farmerama, answers.Number] = answers.number(
        scoring.RANGES[figure], lambda state, n: tell(state, seat, figure, n)
    )
    return [number, printed.or_none(number)]


def _out_of_order(state: Farmerama, seat: int) -> list[Action[Farmerama, Any]]:
    """Figures that say what they are may come in any order, and a total in place of them."""
    lacking = untold(state, seat)
    counts = [name for name in lacking if name not in ("grazing", "stalls")]
    told = [Told(name, n) for name in counts for n in scoring.usual(name)]
    herds = [Outside(*herd) for herd in _HERDS if "grazing" in lacking]
    totals = [Has(other, n) for other in _unbegun(state) for n in scoring.usual("total")]
    return [
        Action(Told, lambda s, t: tell(s, seat, t.figure, t.n), legal=(), heard=told, joins=told),
        Action(Outside, _graze, legal=(), heard=herds, joins=herds),
        Action(
            Has, lambda s, t: tell(s, t.player, "total", t.n), legal=(), heard=totals, joins=totals
        ),
    ]


def stage(state: Farmerama) -> Stage[Farmerama]:
    if not (seats := incomplete(state)):
        return _CHECK_SUMS
    seat = seats[0]
    figure, *later = untold(state, seat)
    if state.counting and (unread := _printed_as(state, seat, figure)):
        return unread[0].read_out(seat)
    if _is_blank(state, seat) and any(figures.has("total") for figures in state.figures):
        figure = "total"
    # The four markers make one sentence, and the other figures a second.
    opens = (
        (figure == "sheep" and "horse" in later)
        or (figure == "stars" and "fields" in later)
        or (figure == "grazing" and "fields" in later and not state.gardens[seat])
    )
    prompt = Event(
        f"farm-ask-{'marker' if figure in ANIMALS else figure}",
        player=seat,
        animal=figure,
        animals=state.final_figures(seat).grazing or (),
        opens=int(opens),
        high=scoring.RANGES.get(figure, [0])[-1],
    )
    actions = [*_answers_to(seat, figure), *_out_of_order(state, seat), HAVE_A_LOOK]
    follows = figure == "total" or state.hasty or not _is_blank(state, seat)
    return Stage(prompt, actions, seat=lambda _: seat, in_a_row=follows)


def _any_total(state: Farmerama) -> list[Total]:
    asked = incomplete(state)[:1]
    totalled = (seat for seat in state.present if state.figures[seat].has("total") or not asked)
    seats = dict.fromkeys((*(None for _ in asked), *asked, *_unbegun(state), *totalled))
    return [Total(n, seat) for seat in seats for n in scoring.usual("total")]


def _tell_total(state: Farmerama, told: Total) -> Outcome[Farmerama]:
    seats = incomplete(state) if told.player is None else [told.player]
    return tell(state, seats[0], "total", told.n) if state.phase == "score" and seats else NOT_NOW


TOTAL: Action[Farmerama, Total] = Action(
    Total,
    _tell_total,
    heard=_any_total,
    joins=lambda state: _any_total(state) if _unbegun(state) else (),
    when=lambda state: state.phase == "score",
)


def count(state: Farmerama) -> Step[Farmerama] | None:
    """Explain each sum as soon as it is complete. Tracked sums need no checking by the table."""
    if state.phase != "score":
        return None
    lacking = incomplete(state)
    complete = tuple(seat for seat in state.present if seat not in lacking)
    sums = [rounds.sum_of(state, seat) for seat in complete if seat not in state.summed]
    state = replace(state, summed=complete)
    unaided = state.tracked and set(state.figures) == {Figures()}
    return Step(rounds.finish(state) if unaided and not lacking else state, *sums)


def _check(state: Farmerama, right: bool) -> Step[Farmerama]:
    """The last chance to put one figure right: a finished game takes no repairs."""
    if right:
        return Step(rounds.finish(state))
    return Step(state, Event("farm-how-to-correct", player=state.present[0]))


_CHECK_SUMS = Stage("farm-ask-sums", answers.yes_no(_check), actor=Actor.EVERYONE)
