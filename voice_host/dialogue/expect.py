"""One open question on its own, with all else that a game would listen for: `voice-host hear`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voice_host.dialogue import menu, referee
from voice_host.dialogue.match import Match
from voice_host.dialogue.menu import Act, Intent
from voice_host.dialogue.table import Table
from voice_host.language.names import first_names
from voice_host.phrases import Vocabulary
from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, State, Step
from voice_host.rules.moves import Event, Move, Question
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

EXPECTS: Mapping[str, tuple[Sequence[Move], Sequence[Move]]] = {
    "dots": (answers.DOTS, answers.ANY_DOTS),
    "colour": (answers.ANY_COLOUR, answers.ANY_COLOUR),
    "number": (answers.ANY_NUMBER, answers.ANY_NUMBER),
    "animal": (answers.ANY_ANIMAL, answers.ANY_ANIMAL),
    "food": (answers.ANY_FOOD, answers.ANY_FOOD),
    "yes-no": (answers.YES_NO, answers.YES_NO),
}
"""The legal answers, and all that are listened for."""


class _Asking(Game[State]):
    """A game that asks the same question for ever, in the phrases that all games share."""

    id = "common"
    players = range(2, 3)
    age = None

    def __init__(self, expect: str) -> None:
        self._legal, self._expected = EXPECTS[expect]

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[State]:
        return Step(State(seats=seats, options=options, facts=facts))

    def question(self, state: State) -> Question:
        return Question(Event.of("whose-turn", player=0), 0)

    def legal(self, state: State) -> Sequence[Move]:
        return self._legal

    def expected(self, state: State) -> Sequence[Move]:
        return self._expected

    def _apply(self, state: State, move: Move) -> Step[State]:
        return Step(state)

    def _hand_turn(self, state: State, seat: int) -> Step[State]:
        return Step(state)

    def score(self, state: State) -> tuple[int, ...]:
        return (0,) * state.seats

    def standing(self, state: State) -> Sequence[Event]:
        return ()


@dataclass(frozen=True)
class Expectation:
    vocabulary: Vocabulary

    def value(self, meaning: str) -> str | None:
        """A meaning as `hear` prints it."""
        intent = Intent.parse(meaning)
        move = intent.move
        if intent.act is Act.CHATTER:
            return None
        if intent.act is Act.CORRECT:
            return "command:correct"
        if intent.act is Act.COMMAND or move.has("player"):
            return f"command:{move.kind}"
        return str(move.slots[0][1]) if move.slots else move.kind


def expectation(lang: str, expect: str) -> Expectation:
    """In mid-game, so that "no, X" is listened for too."""
    game = _Asking(expect)
    with Store.in_memory() as store:
        table = Table(store, SettingsFile.in_memory(), lang)
        table.match = Match.begin(store, game, first_names(lang)[:2], lang, {})
        table.match.play(game.legal(table.match.state)[0])
        table.trigger("play")
        return Expectation(Vocabulary(lang, menu.spoken(referee.offers(table))))
