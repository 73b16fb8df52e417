"""A game on the table: running, paused or finished."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.dialogue import triggers as on
from voice_host.dialogue.intents import Act, Intent, Offer
from voice_host.dialogue.outcome import SILENCE, Outcome, accepted, refused
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Move, Question, Refusal, State, answers
from voice_host.engine.options import SetRule
from voice_host.language.grammar import grammar
from voice_host.phrases import Role, Verdict

# Another child's language is listened to for a die or a colour, but not for 200 numbers.
_MOST_FOREIGN_ANSWERS = 40
_WHILE_PAUSED = (
    *("continue", "pause", "help", "repeat", "score", "whose-turn", "undo", "language"),
    *("new-game", "end-game", "play-game", "lets-play", "louder", "quieter"),
)


class Counting(Move, kind="counting"):
    """Steps counted aloud, up to `n`."""

    n: int


_COUNTING = (Counting(2), Counting(3))


def announce(events: Sequence[Event], state: State) -> Outcome:
    """The reply to a move that led to `state`."""
    sounds = [event.sound for event in events if event.sound]
    sound = "penalty" if "penalty" in sounds else next(iter(sounds), "heard")
    if state.winners is None:
        return Outcome(Verdict.ACCEPT, events, sound=sound)
    if not state.winners:
        return Outcome(Verdict.ACCEPT, (*events, Event("nobody-won")), sound=sound)
    won = Event("won", players=tuple(sorted(state.winners)), count=len(state.winners))
    return Outcome(Verdict.ACCEPT, (*events, won), sound="win")


class Playing(Scene):
    @property
    def match(self) -> StoredMatch:
        assert self.context.match is not None
        return self.context.match

    def question(self) -> Question:
        assert self.match.question is not None
        return self.match.question

    def offers(self, lang: str) -> Iterator[Offer]:
        game, state = self.match.game, self.match.state
        legal = self.match.legal
        yield self._offer(Act.MOVE, legal, lang, Role.ANSWER)
        expected = game.expected(state)
        yield self._offer(Act.MOVE, expected, lang, Role.ILLEGAL)
        yield from self._asides(lang)
        for moves in (game.table_moves(state), game.repair_moves(state)):
            yield self._offer(Act.MOVE, moves, lang)
        if any(move.steps for move in legal):
            yield Offer(Act.CHATTER, _COUNTING, lang, role=Role.DECOY)
        for other in self._other_languages(lang):
            few = len(legal) <= _MOST_FOREIGN_ANSWERS
            yield replace(self._offer(Act.MOVE, legal, other), spoken=few)
            yield from self._corrections(other)
            yield replace(self._offer(Act.MOVE, expected, other), spoken=False)

    def _asides(self, lang: str) -> Iterator[Offer]:
        """What may still be said when the game is over."""
        game, state = self.match.game, self.match.state
        yield from self._corrections(lang)
        yield self._offer(Act.QUERY, game.query_moves(state), lang)
        yield self._offer(Act.MOVE, game.rule_moves(state), lang)

    def _corrections(self, lang: str) -> Iterator[Offer]:
        for report in self.match.reports():
            moves = self.match.game.corrections(report.before, report.kind)
            # "No, no!" is what parents say all day.
            spoken = report.kind != answers.YES_OR_NO
            yield replace(self._offer(Act.CORRECT, moves, lang), spoken=spoken)

    def _offer(
        self, act: Act, moves: Sequence[Move], lang: str, role: Role = Role.COMMAND
    ) -> Offer:
        names = self.context.heard_as(self.match.players)
        return Offer(act, moves, lang, self.match.game.id, names, role)

    def _other_languages(self, lang: str) -> list[str]:
        return sorted({*map(self.context.language_of, self.match.present)} - {lang})

    def take(self, intent: Intent) -> Outcome:
        match, move = self.match, intent.move
        if intent.act is Act.QUERY:
            return accepted(*match.game.answer(match.state, move), asks=False)
        if isinstance(move, SetRule) and (match.over or not move.option.midgame):
            return accepted().then(on.LateRule(move))
        before = match.state
        events = match.correct(move) if intent.act is Act.CORRECT else match.play(move)
        if isinstance(events, Refusal):
            return refused(events)
        outcome = announce(events, match.state).then(on.Moved(before))
        return outcome.led_by(Event("corrected")) if intent.act is Act.CORRECT else outcome

    def undo(self) -> Outcome:
        match = self.match
        if not match.played:
            return super().undo()
        before, move = match.state, match.played[-1].move
        lang = self.context.language_of(self.player())
        said = grammar(lang, match.game.id).phrases(move, self.context.heard_as(match.players))
        undone = accepted(Event("undone", phrase=said[0]), *match.undo())
        return replace(undone.then(on.Moved(before)), lang=lang)


class Dozing(Playing):
    """Paused by a long silence. A clear, legal move wakes the game."""

    alert = False
    commands = _WHILE_PAUSED

    def offers(self, lang: str) -> Iterator[Offer]:
        return (offer for offer in super().offers(lang) if offer.role is not Role.COMMAND)

    def take(self, intent: Intent) -> Outcome:
        outcome = super().take(intent)
        return SILENCE if outcome.verdict is Verdict.REFUSE else outcome


class Paused(Playing):
    """Paused on request. The table may talk of anything."""

    alert = False
    commands = _WHILE_PAUSED

    def question(self) -> Question:
        return Question(Event("paused"), super().question().player)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield from ()


class Finished(Playing):
    alert = False

    def question(self) -> Question:
        return Question(Event("finished"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield from self._asides(lang)
        yield self._offer(Act.MOVE, self.match.game.appeal_moves(self.match.state), lang)
        for other in self._other_languages(lang):
            yield from self._corrections(other)
