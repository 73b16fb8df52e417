"""The start of a game that was set up by voice: a child with a die in her hand hears no quiz."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from voice_host.dialogue import turns
from voice_host.dialogue.breath import InGame
from voice_host.dialogue.context import Context
from voice_host.dialogue.intents import Act, Intent, Offer
from voice_host.dialogue.outcome import Line, Outcome
from voice_host.dialogue.scenes.playing import Playing
from voice_host.engine import Actor, Event, Move, Question, Step, light
from voice_host.phrases import Role


def applies(context: Context) -> bool:
    """The game would begin with its offer to just play, and a question about the box."""
    match = context.on_table
    return bool(context.by_voice and not match.played and match.question and match.question.offer)


@dataclass(frozen=True, kw_only=True)
class _RollFirst(InGame):
    """A breath that begins with a roll goes on in the light way."""

    rolls: Sequence[Move]
    lightly: InGame

    def after(self, move: Move) -> InGame | None:
        rolled = move in self.rolls and not self.counts
        return self.lightly.after(move) if rolled else super().after(move)


class Opening(Playing):
    """Only the offer is said, and a roll takes it. A no brings the question about the box."""

    @cached_property
    def _lightly(self) -> InGame:
        step = self.match.game.apply(self.match.state, light.PLAY)
        assert isinstance(step, Step)
        return self._in_game(step.state)

    @cached_property
    def _rolls(self) -> list[Move]:
        question = self._lightly.question if applies(self.context) else None
        if question is None or question.actor is not Actor.CHANCE:
            return []
        game, state = self.match.game, self._lightly.state
        # A roll shows something, which a "yes" or a "Ben is home" does not.
        faces = (move for move in game.expected(state) if move.slots.keys() - {"player"})
        new = (move for move in faces if move not in self.match.legal)
        return [move for move in new if isinstance(game.apply(state, move), Step)]

    def question(self) -> Question:
        return Question(Event("shall-we-just-play"), super().question().player)

    def shown(self) -> Sequence[Event | Line]:
        """The page has buttons for the question about the box."""
        return Playing(self.context).prompt()

    def breath(self) -> InGame:
        now = super().breath()
        if not self._rolls:
            return now
        return _RollFirst(now.game, now.state, now.names, rolls=self._rolls, lightly=self._lightly)

    def offers(self, lang: str) -> Iterator[Offer]:
        usual = super().offers(lang)
        yield next(usual)
        if self._rolls:
            yield replace(self._lightly.offer(self._rolls, lang, Role.ANSWER), listed=False)
        yield from usual

    def take(self, intent: Intent) -> Outcome:
        return self._rolled([intent]) or super().take(intent)

    def take_breath(self, intents: Sequence[Intent]) -> Outcome:
        return self._rolled(intents) or super().take_breath(intents)

    def _rolled(self, intents: Sequence[Intent]) -> Outcome | None:
        if intents[0].act is not Act.MOVE or intents[0].move not in self._rolls:
            return None
        return turns.play(self.context, [light.PLAY, *(each.move for each in intents)])
