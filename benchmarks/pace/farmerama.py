"""A family at a hosted Farmerama. Its farms are a tracked game that the host never sees.

The players pick cards and farm at random. Their scoring counts towards the rounds' utterances.
"""

from tests.farmerama.helpers import MADE_UP_BOX, Table
from voice_host.engine.answers import YES, Number, Player
from voice_host.games.farmerama.bonus import Ahead
from voice_host.games.farmerama.final_score import Grazing
from voice_host.games.farmerama.parts import ANIMALS, TASKS
from voice_host.games.farmerama.tasks import DONE, Task


def play(table, rng):
    real = Table("tracked", len(table.names))
    while not real.state.over:
        table.turn()
        cards, number = [Task(rng.choice(TASKS)) for _ in table.names], real.state.round
        table.say(*cards)
        real.play(*cards)
        while table.state.phase == "bonus":
            _settle_bonus(table, real, rng)
        table.expect(table.state.awards == real.state.awards, "the right players get bonus cards")
        while real.state.round == number and not real.state.over:
            real.play(rng.choice(real.choices))
    table.say(DONE)
    while (seat := table.match.question.player) is not None:
        _tell_score(table, real.state, seat)
    table.expect(table.state.points == real.state.points, "the scores are right")
    table.say(YES)
    table.expect_end(real.state.winners, lambda key, value: MADE_UP_BOX[key] == value)


def _settle_bonus(table, real, rng):
    question = table.match.question
    if question.prompt.name == "farm-ask-lot":
        winner = Player(rng.choice(question.prompt.details["players"]))
        table.say(winner)
        real.play(winner)
    else:
        figure, seats = question.prompt.name.rpartition("-")[2], question.prompt.details["players"]
        counts = {seat: getattr(real.state.farms[seat], figure) for seat in seats}
        best = (max if figure == "scarecrows" else min)(counts.values())
        ahead = [seat for seat in seats if counts[seat] == best]
        if question.prompt.name.startswith("farm-compare"):
            table.say(Ahead() if len(ahead) == len(seats) else Ahead(*ahead))
        else:
            table.say(*map(Number, counts.values()))


def _tell_score(table, real, seat):
    figures = real.final_figures(seat)
    table.say(*(Number(figures.number(animal)) for animal in ANIMALS))
    stars = [Number(figures.stars)] if real.gardens[seat] else []
    table.say(*stars, Grazing(*figures.grazing), Number(figures.crops), Number(figures.fields))
    if table.match.question.prompt.name == "farm-ask-stalls":
        table.say(Number(real.tally(seat).stalls))
