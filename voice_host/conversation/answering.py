"""Answers to what a family asks. They come from the engine and the messages, and move nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line
from voice_host.conversation.retelling import retold
from voice_host.conversation.scenes import current
from voice_host.engine import Event, Game, Move, Refusal, Word
from voice_host.engine.match import Match
from voice_host.language.messages import messages
from voice_host.understanding.learned import ways
from voice_host.understanding.learned.mentions import Sentence

MOST_WORDS = 25
Lines = list[Event | Line]


@dataclass(frozen=True)
class Asked:
    context: Context
    said: Sentence
    move: Move | None = None
    """The move that a grammar has found in the question."""

    @property
    def match(self) -> Match:
        return self.context.on_table

    @property
    def game(self) -> Game[Any]:
        assert self.context.game is not None
        return self.context.game

    def has(self, name: str, form: str = "") -> bool:
        return messages(self.said.lang).has(name, form)

    def sentences(self, line: Event | Line) -> list[str]:
        event, form = (line.event, line.form) if isinstance(line, Line) else (line, "")
        # The question that `voice-host hear` listens for is of a game without messages.
        if not self.has(event.name):
            return []
        return messages(self.said.lang).sentences(event, self.context.people, form)

    def words(self, lines: Sequence[Event | Line]) -> int:
        return sum(len(each.split()) for line in lines for each in self.sentences(line))

    def short(self, lines: Sequence[Event | Line]) -> Lines:
        """As many as there is room for. Of a first line that is too long, its first sentences."""
        if self.words(lines[:1]) > MOST_WORDS:
            lines = [Event("guide-step", phrase=each) for each in self.sentences(lines[0])]
        fitting = (n for n in range(len(lines), 1, -1) if self.words(lines[:n]) <= MOST_WORDS)
        return list(lines[: next(fitting, 1)])


def answer(asked: Asked, topic: str, query: Move | None = None) -> Lines:
    """The game's own word on the topic, or else the engine's, or else a general one."""
    context, game = asked.context, asked.context.game
    if (match := context.match) and (query or match.game.knows(topic)):
        return asked.short(match.game.answer(match.state, query or Word(topic)))
    if game and asked.has(own := f"about-{game.id}-{topic}"):
        return [_with_the_rules(asked, own)]
    if match and topic in _FROM_THE_POSITION:
        return asked.short(_FROM_THE_POSITION[topic](asked))
    if game and topic in _FROM_THE_GAME:
        return _FROM_THE_GAME[topic](asked)
    return [Event(f"about-{topic}")] if asked.has(f"about-{topic}") and topic != "unknown" else []


def _with_the_rules(asked: Asked, name: str) -> Event:
    game, match = asked.game, asked.context.match
    rules: dict[str, Any] = {
        option.name: match.state.option(option, match.state.turn) if match else option.values[0]
        for option in game.options
    }
    return Event(name, **rules)


# A trial move


def _trial(asked: Asked, allowed: Callable[[Sequence[Event]], Lines]) -> Lines:
    match, scene = asked.match, current.beneath(asked.context)
    offers = (offer for offer in scene.offers(asked.said.lang) if offer.seat is not None)
    move = asked.move or ways.named(asked.said, offers)
    if move is None or match.over:
        return []
    outcome = match.game.apply(match.state, move)
    if isinstance(outcome, Refusal):
        return [Event("about-not-allowed"), *filter(None, [outcome.reason])]
    return allowed(outcome.events)


def _may_i(asked: Asked) -> Lines:
    return _trial(asked, lambda _: [Event("about-allowed")]) or _help(asked)


def _what_if(asked: Asked) -> Lines:
    def told(events: Sequence[Event]) -> Lines:
        return [Event("about-then"), *_taught(asked, events)] if events else []

    return _trial(asked, told) or _may_i(asked)


def _advice(asked: Asked) -> Lines:
    choice = Event("about-advice")
    return _trial(asked, lambda events: [choice, Event("about-then"), *events]) or [choice]


def _taught(asked: Asked, events: Sequence[Event]) -> Lines:
    return [*events, *(Line(e, "teach") for e in events[::-1] if asked.has(e.name, "teach"))]


# The recorded reasons


def _lately(match: Match) -> Iterator[Event]:
    """The open question, and what has happened since this child's last turn, newest first."""
    yield from [match.question.prompt] if match.question else ()
    for played in match.played[: -match.state.seats - 1 : -1]:
        yield from reversed(played.step.events)


def _reason(asked: Asked, *forms: str) -> Lines:
    found = (
        Line(e, form) for e in _lately(asked.match) for form in forms if asked.has(e.name, form)
    )
    return [*filter(None, [next(found, None)])]


def _why_that(asked: Asked) -> Lines:
    last = [event for played in asked.match.played[-1:] for event in played.step.events]
    return _reason(asked, "why", "turn") or _taught(asked, last) or _help(asked)


def _why_not(asked: Asked) -> Lines:
    match, refused = asked.match, asked.context.refused
    outcome = match.game.apply(match.state, refused) if refused else None
    if isinstance(outcome, Refusal) and outcome.reason:
        return [outcome.reason]
    return _trial(asked, lambda _: [])[1:] or _why_that(asked)


def _why_turn(asked: Asked) -> Lines:
    """Who is in turn, if another was named. Then a card's effect, or the last move and the rule."""
    match = asked.match
    turn = match.question.player if match.question else None
    others = any(asked.said.names(seat) for seat in match.state.present if seat != turn)
    told: Lines = []
    if others and turn is not None and not asked.said.names(turn):
        told.append(Event("whose-turn", player=turn))
    if reason := _reason(asked, "turn"):
        return [*told, *reason]
    if not (rule := answer(asked, "turns")):
        return [*told, *_why_that(asked)]
    whole = [*told, *_last_utterance(asked), *rule]
    return whole if asked.words(whole) <= MOST_WORDS else [*told, *rule]


# How things stand


def _help(asked: Asked) -> Lines:
    prompt = current.scene(asked.context).question().prompt
    return [Line(prompt, "help") if asked.has(prompt.name, "help") else prompt]


def _score(asked: Asked) -> Lines:
    game, state = asked.match.game, asked.match.state
    told: Lines = [*(standing := game.tell_standing(state))]
    named = [seat for seat in state.present if asked.said.names(seat)]
    if of_the_named := [event for event in standing if event.details.get("player") in named]:
        return [*of_the_named]
    if not game.together and len(leaders := game.leading(state)) < len(state.present):
        lead = Event("about-leads", players=leaders)
        return [lead, *told] if asked.words([lead, *told]) <= MOST_WORDS else [lead]
    return told


def _last_utterance(asked: Asked) -> Lines:
    spans = asked.match.utterances(1)
    return [event for span in spans for event in retold(asked.context, *span, asked.said.lang)]


def _last_move(asked: Asked) -> Lines:
    return _last_utterance(asked) or [Event("about-no-moves")]


def _cheated(asked: Asked) -> Lines:
    return [Event("about-cheated"), *(_last_move(asked) if asked.match.played else ())]


_FROM_THE_POSITION: dict[str, Callable[[Asked], Lines]] = {
    "may-i": _may_i,
    "may-pass": _may_i,
    "what-if": _what_if,
    "advice": _advice,
    "why-not": _why_not,
    "why-turn": _why_turn,
    "why-that": _why_that,
    "help": _help,
    "score": _score,
    "what-happened": _last_move,
    "cheated": _cheated,
}


# What a game declares, before it has begun too


def _players(asked: Asked) -> Lines:
    game = asked.game
    how_many = Event("about-players", low=game.players[0], high=game.players[-1])
    return [how_many, *([Event("about-age", n=game.age)] if game.age else ())]


def _beginning_of(part: str) -> Callable[[Asked], Lines]:
    """For a plug-in, whose rules begin with the aim."""
    return lambda asked: asked.short([Event(f"{asked.game.id}-{part}")])


_FROM_THE_GAME: dict[str, Callable[[Asked], Lines]] = {
    "players": _players,
    "how-far": lambda asked: answer(asked, "goal"),
    "goal": _beginning_of("rules"),
    "rules": _beginning_of("rules"),
    "set-up": _beginning_of("setup"),
}
