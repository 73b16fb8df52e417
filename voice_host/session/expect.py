"""One open question on its own, with all else that a game would listen for: `voice-host hear`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voice_host.conversation import routing
from voice_host.conversation.context import Context
from voice_host.conversation.doubts import WasThat
from voice_host.conversation.state import Phase
from voice_host.engine import Action, Actor, Game, Stage, State, Step, answers
from voice_host.engine.match import Match
from voice_host.games.components import things
from voice_host.language.names import first_names
from voice_host.phrases import Heard, Verdict, Vocabulary
from voice_host.session.family import StoredFamily
from voice_host.session.transcripts import Transcripts
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.understanding.intents import Act, Intent


def _stay(state: State, _: object) -> Step[State]:
    return Step(state)


EXPECTS: Mapping[str, Sequence[Action[State, Any]]] = {
    "dots": [things.dot_die(_stay)],
    "colour": [things.colour_die(_stay)],
    "number": [answers.number(range(len(answers.ANY_NUMBER)), _stay)],
    "animal": [Action(things.Animal, _stay, legal=things.ANY_ANIMAL)],
    "food": [Action(things.Food, _stay, legal=things.ANY_FOOD)],
    "yes-no": answers.yes_no(_stay),
}


@dataclass(frozen=True)
class Expectation:
    context: Context
    vocabulary: Vocabulary

    def weighed(self, utterances: Iterable[Heard]) -> Iterator[Heard]:
        """A question that the referee would answer is no answer to its own."""
        transcripts = Transcripts()
        for heard in utterances:
            if not isinstance(found := transcripts.weigh(self.context, heard), Heard):
                phrase = next((t.phrase for t in found.triggers if isinstance(t, WasThat)), None)
                verdict = Verdict.ASK if phrase else Verdict.IGNORE
                found = replace(heard, verdict=verdict, phrase=phrase)
            yield found

    def value(self, meaning: str) -> str | None:
        """A meaning as `hear` prints it."""
        intent = next(each for each in Intent.parse_all(meaning) if each.act is not Act.BY)
        move = intent.move
        if intent.act is Act.CHATTER:
            return None
        if intent.act is Act.CORRECT:
            return "command:correct"
        if intent.act is Act.COMMAND or "player" in move.slots:
            return f"command:{move.kind}"
        return str(next(iter(move.slots.values()), move.kind))


def expectation(lang: str, expect: str) -> Expectation:
    """In mid-game, so that "no, X" is listened for too."""
    asking = Stage("whose-turn", EXPECTS[expect], actor=Actor.CHANCE)
    # Its id is that of the grammar which all games share.
    game = Game(
        id="common",
        players=range(2, 3),
        state=State,
        stage=lambda _: asking,
        score=lambda _: (0, 0),
    )
    match = Match(game, first_names(lang)[:2], game.start(2, {}, {}))
    match, _ = match.play(match.legal[:1])
    family = StoredFamily(Store.in_memory(), SettingsFile.in_memory())
    context = Context(family=family, lang=lang, phase=Phase.PLAYING, match=match)
    return Expectation(context, routing.expected(context).vocabulary())
