"""A made-up box, and a table that plays moves in their journal form."""

from dataclasses import replace

from tests.games.pieces.farmerama import conserved
from voice_host.engine import Refusal, Step
from voice_host.engine.answers import Number
from voice_host.engine.moves import Written
from voice_host.games.farmerama import GAME
from voice_host.games.farmerama.parts import ANIMALS, TASKS

JUST_PLAY = "rule-just-play value=on"


def _table(name, values):
    return {f"farmerama.{name}.{key}": value for key, value in values.items()}


# MADE UP. None of this is what a real box prints, beyond what the rules' examples give.
MADE_UP_BOX = {
    "farmerama.wheel_positions": 3,
    **_table("sow_alone", {2: 4, 3: 2}),
    **_table("sow_shared", {1: 2, 2: 3, 3: 1}),
    **_table("harvest_alone", {1: 3, 2: 2, 3: 5}),
    **_table("harvest_shared", {2: 1, 3: 4}),
    **_table("water_alone", {2: 5, 3: 3}),
    **_table("water_shared", {1: 2, 2: 3, 3: 1}),
    **_table("dial_sowing", {"carrots": 7, "hay": 6, "oats": 5, "corn": 4}),
    **_table("dial_animals", {"sheep": 3, "pig": 4, "cow": 5, "horse": 6}),
    "farmerama.dial_pacifier": 2,
    "farmerama.large_area": 6,
    **_table("feed_sheep", {"carrots": 0, "hay": 1, "oats": 0, "corn": 0}),
    **_table("feed_pig", {"carrots": 1, "hay": 0, "oats": 0, "corn": 1}),
    **_table("feed_cow", {"hay": 2, "corn": 1}),
    **_table("stall_stars", {"sheep": 1, "pig": 2, "cow": 3, "horse": 5}),
    **{
        f"farmerama.track_{animal}.{step}": worth * stars
        for worth, animal in enumerate(ANIMALS, 2)
        for step, stars in enumerate((0, 1, 3, 6, 6))
    },
}


def made_up_box(without=(), **changed):
    """`without` names facts or tables of facts; a keyword's `__` stands for a dot."""
    box = {k: v for k, v in MADE_UP_BOX.items() if k.split(".")[1] not in without}
    return box | {f"farmerama.{key.replace('__', '.')}": n for key, n in changed.items()}


class Table:
    def __init__(self, farms="host", seats=4, box=MADE_UP_BOX, **options):
        first = GAME.start(seats, {"farms": farms, "just-play": "off", **options}, box)
        self.state, self.events = first.state, first.events

    def play(self, *moves):
        """A number stands for saying it. `events` become those of the last move."""
        for move in moves:
            step = GAME.apply(self.state, _parsed(move))
            assert isinstance(step, Step), (move, step)
            self.state, self.events = step.state, step.events
            conserved(self.state)
        return self

    def choose(self, *tasks):
        return self.play(*(f"farm-task task={task}" for task in tasks))

    def alone(self, task):
        """The first player is the only one with `task`."""
        others = [other for other in TASKS if other != task]
        return self.choose(task, *others[: self.state.seats - 1])

    def end_round(self):
        now = self.state.round
        while self.state.phase == "work" and self.state.round == now:
            self.play("farm-done")
        return self

    def arrange(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def stock(self, seat=0, **goods):
        return self.play(*(f"farm-stock player={seat} good={g} n={n}" for g, n in goods.items()))

    def refusal(self, move):
        refusal = GAME.apply(self.state, _parsed(move))
        assert isinstance(refusal, Refusal)
        return refusal.reason.name

    def told(self, name):
        return [dict(event.details) for event in self.events if event.name == name]

    def ask(self, query):
        heard = {str(move): move for move in GAME.query_moves(self.state)}
        self.events = GAME.answer(self.state, heard[query])
        return self

    @property
    def asked(self):
        question = GAME.question(self.state)
        return question.prompt.name, question.player

    @property
    def prompt(self):
        return dict(GAME.question(self.state).prompt.details)

    @property
    def choices(self):
        return [str(move) for move in GAME.legal(self.state)]

    @property
    def farm(self):
        return self.state.farms[0]


def _parsed(move):
    return Number(move) if isinstance(move, int) else Written(str(move))
