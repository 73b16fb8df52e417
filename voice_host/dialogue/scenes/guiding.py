"""A guided first game: the table is laid a step at a time. The rules come later, as they matter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from voice_host.dialogue import triggers as on
from voice_host.dialogue.intents import Act, Intent, Offer
from voice_host.dialogue.outcome import Line, Outcome, accepted
from voice_host.dialogue.scenes.opening import Opening
from voice_host.dialogue.wording import MOST_TAUGHT_WORDS
from voice_host.engine import Event, Question, Word, answers
from voice_host.language.messages import messages
from voice_host.phrases import Role, Verdict

_DONE, _SKIP = Word("step-done"), Word("skip-guide")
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


class Guiding(Opening):
    """Step 0 is the offer. A table that knows the game just begins, and is understood."""

    @cached_property
    def _steps(self) -> list[str]:
        seat = super().question().player
        name = None if seat is None else self.match.players[seat]
        return steps(self.match.game.id, self.context.language_of(name))

    def question(self) -> Question:
        asked = {len(self._steps): "guide-ready", 1: "guide-first-done", 0: "guide-offer"}
        prompt = Event(asked.get(self.context.guide_step, "guide-done"))
        if self._rolls and not self.context.guide_step:
            prompt = Event("guide-or-roll", player=self.match.state.turn)
        return Question(prompt, super().question().player)

    def prompt(self) -> Sequence[Event | Line]:
        step = self.context.guide_step
        piece = [Event("guide-step", phrase=self._steps[step - 1])] if step else []
        return (*piece, self.question().prompt)

    def shown(self) -> Sequence[Event | Line]:
        return self.prompt()

    def offers(self, lang: str) -> Iterator[Offer]:
        own = (_DONE, _SKIP) if self.context.guide_step else answers.YES_NO
        yield Offer(Act.MOVE, own, lang, role=Role.ANSWER)
        yield Offer(Act.MOVE, (*answers.YES_NO, _DONE, _SKIP), lang)
        for offer in super().offers(lang):
            yield replace(offer, listed=False)

    def take(self, intent: Intent) -> Outcome:
        step, move = self.context.guide_step, intent.move
        if intent.act is not Act.MOVE or move not in (*answers.YES_NO, _DONE, _SKIP):
            outcome = super().take(intent)
            # A refusal makes sense only with the game's own question after it.
            return outcome.then(on.Continue()) if outcome.verdict is Verdict.REFUSE else outcome
        if move == answers.NO and step:
            return accepted(Event("guide-waits"), asks=False)
        if move in (answers.NO, _SKIP) or step == len(self._steps):
            opening = () if self.match.played else self.match.opening
            return accepted(*opening).then(on.Continue())
        return accepted().then(on.Guide(step + 1))

    def undo(self) -> Outcome:
        step = self.context.guide_step
        return accepted().then(on.Guide(max(step - 1, 1))) if step else super().undo()
