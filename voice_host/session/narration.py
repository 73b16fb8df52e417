"""Makes a whole reply of an outcome: its lines, cut to length, and then the open question."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_host.conversation import own_seat, routing, turns
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line, Outcome
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Step
from voice_host.language.files import PLUGINS
from voice_host.session.reply import Sentence
from voice_host.session.wording import Wording

_MOST_LIKELY = 10
_OPENING_WORDS = 20
_ENDING_SENTENCES = 4
"""With the question that follows."""

Lines = Sequence[Event | Line]


class Narration:
    def __init__(self) -> None:
        self.wording = Wording()
        self.last_said: tuple[Sentence, ...] = ()

    def reply(
        self, context: Context, outcome: Outcome, notices: Callable[[bool], Lines]
    ) -> tuple[list[Sentence], list[Sentence]]:
        """The whole reply, and the open question that it ends with."""
        wording, lang = self.wording, routing.language(context)
        wording.new_reply()
        prompt = current.scene(context).prompt() if outcome.asks else ()
        if outcome.routine and context.talk != "teach":
            prompt = [
                Line(p, "routine", shortened=True) if isinstance(p, Event) else p for p in prompt
            ]
        lines = self._fitting(context, outcome.lines, prompt, outcome.lang or lang)
        say = list(self.last_said) if outcome.repeats else []
        say += tell(context, wording, lines, outcome.lang or lang)
        if outcome.ending and not (
            context.game and context.game.ending(context.on_table.before(0))
        ):
            say = say[1 - _ENDING_SENTENCES :]
        if say or outcome.asks:
            say += tell(context, wording, notices(context.running), lang)
        question = tell(context, wording, prompt, lang)
        self.last_said = (*say, *question) or self.last_said
        return [*say, *question], question

    def likely(self, context: Context) -> list[Sentence]:
        match = context.match
        # A plug-in's fault should end its game when that move is made, and not before.
        if match is None or context.phase is not Phase.PLAYING or match.game.id in PLUGINS:
            return []
        mover, said = context.speaker if match.state.turn != context.referee else None, []
        for move in match.legal if len(match.legal) <= _MOST_LIKELY else ():
            step, wording = match.game.apply(match.state, move), self.wording.copy()
            assert isinstance(step, Step)
            events = turns.about_mover(step.events, mover, match)
            said += tell(context, wording, events, routing.language(context))
            if not step.state.over:
                question = match.game.question(step.state)
                asked = None if question.player is None else match.players[question.player]
                said += tell(context, wording, [question.prompt], context.language_of(asked))
        return list(dict.fromkeys(said))

    def _fitting(self, context: Context, lines: Lines, prompt: Lines, lang: str) -> Lines:
        """Spare lines are said, in their order, as far as there is room."""
        spare = [line for line in lines if isinstance(line, Line) and line.spare]
        kept = [line for line in lines if line not in spare]
        for extra in spare:
            said = tell(context, self.wording.copy(), [*kept, extra, *prompt], lang)
            if sum(len(sentence.text.split()) for sentence in said) <= _OPENING_WORDS:
                kept.append(extra)
        return [line for line in lines if line in kept]


def tell(context: Context, wording: Wording, lines: Lines, lang: str) -> list[Sentence]:
    """To this table: with its animals, and with "I" for the referee's seat."""

    def personal(event: Event) -> Event:
        return context.dressed(own_seat.in_first_person(event, context.referee, lang))

    def told(line: Event | Line) -> Event | Line:
        if isinstance(line, Event):
            return personal(line)
        return line if line.names is not None else replace(line, event=personal(line.event))

    return wording.tell([*map(told, lines)], lang, context.people, context.settings, context.talk)
