"""A guided first game: the table is laid a step at a time. The rules come later, as they matter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from voice_host.conversation import beginning
from voice_host.conversation import triggers as on
from voice_host.conversation.context import NO_IDEA
from voice_host.conversation.outcome import Line, Outcome, accepted
from voice_host.conversation.scenes.playing import Playing
from voice_host.engine import Actor, Event, Question, Word, answers
from voice_host.engine.asking import PLAY
from voice_host.language.messages import messages
from voice_host.phrases import Role, Verdict
from voice_host.understanding.intents import Act, Intent, Offer

MOST_TAUGHT_WORDS = 25
"""In one reply. More than that needs a pause in which to answer."""
_DONE, _SKIP = Word("step-done"), Word("skip-guide")
_OWN = (*answers.YES_NO, _DONE, _SKIP, NO_IDEA)
# Anything shorter is an aside to the sentence before it: "Keep them secret!"
_SHORTEST_STEP = 5
# It leaves room for the question that follows.
_LONGEST_STEP = MOST_TAUGHT_WORDS - 9


def _pieces(sentences: Sequence[str], shortest: int) -> list[str]:
    pieces: list[str] = []
    for sentence in sentences:
        fits = pieces and len(f"{pieces[-1]} {sentence}".split()) <= _LONGEST_STEP
        if fits and len(sentence.split()) < shortest:
            pieces[-1] += f" {sentence}"
        else:
            pieces.append(sentence)
    return pieces


def steps(game_id: str, lang: str) -> list[str]:
    """The set-up's own `.step` forms or else its sentences, and last the aim of the game."""
    told, set_up = messages(lang), Event(f"{game_id}-setup")
    forms = [form for form in told.forms(set_up.name) if form.startswith("step")]
    laying = [" ".join(told.sentences(set_up, (), form)) for form in forms]
    rules = _pieces(told.sentences(Event(f"{game_id}-rules"), ()), _LONGEST_STEP)
    return [*(laying or _pieces(told.sentences(set_up, ()), _SHORTEST_STEP)), rules[0]]


class Guiding(Playing):
    """Step 0 is the offer. A table that knows the game just begins, and is understood."""

    @cached_property
    def _steps(self) -> list[str]:
        seat = super().question().player
        name = None if seat is None else self.match.players[seat]
        return steps(self.match.game.id, self.context.language_of(name))

    @property
    def _step(self) -> int:
        return min(self.context.guide_step or 0, len(self._steps))

    def question(self) -> Question:
        asked = {len(self._steps): "guide-ready", 1: "guide-first-done", 0: "guide-offer"}
        prompt, own = Event(asked.get(self._step, "guide-done")), super().question()
        if own.actor is Actor.CHANCE and not self._step:
            prompt = Event("guide-or-roll", player=self.match.state.turn)
        return Question(prompt, own.player)

    def prompt(self) -> Sequence[Event | Line]:
        piece = [Event("guide-step", phrase=self._steps[self._step - 1])] if self._step else []
        return (*piece, self.question().prompt)

    def offers(self, lang: str) -> Iterator[Offer]:
        own = (_DONE, _SKIP) if self._step else answers.YES_NO
        yield Offer(Act.MOVE, own, lang, role=Role.ANSWER)
        yield Offer(Act.MOVE, _OWN, lang)
        for offer in super().offers(lang):
            yield replace(offer, listed=False)

    def take(self, intent: Intent) -> Outcome:
        step, move = self._step, intent.move
        if intent.act is not Act.MOVE or move not in _OWN:
            outcome = super().take(intent)
            # A refusal makes sense only with the game's own question after it.
            ends = outcome.verdict is Verdict.REFUSE or move == PLAY
            return outcome.then(on.Guide(None)) if ends else outcome
        if move == NO_IDEA:
            return accepted() if step else accepted().then(on.Guide(1))
        if move == answers.NO and step:
            return accepted(Event("guide-waits"), asks=False)
        if move in (answers.NO, _SKIP) or step == len(self._steps):
            opening = () if self.match.played else beginning.opening(self.context)
            return accepted(*opening).then(on.Guide(None))
        return accepted().then(on.Guide(step + 1))

    def undo(self) -> Outcome:
        seated = self.match.played and self.match.played[-1].action.survives
        if self._step and not (seated or self.context.undoable):
            return accepted().then(on.Guide(max(self._step - 1, 1)))
        return super().undo()
