"""A game on the table: running, paused or finished."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.dialogue import starting
from voice_host.dialogue.match import Match, changes
from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import SILENCE, Outcome, accepted, refused
from voice_host.dialogue.scenes.scene import Scene
from voice_host.language.grammar import grammar
from voice_host.phrases import Role, Verdict
from voice_host.rules.game import Option, State
from voice_host.rules.moves import Event, Move, Question, Refusal

_COUNTING = tuple(Move.of("counting", n=n) for n in (2, 3))
# Another child's language is listened to for a die or a colour, but not for 200 numbers.
_MOST_FOREIGN_ANSWERS = 40
_WHILE_PAUSED = (
    *("continue", "pause", "help", "repeat", "score", "whose-turn", "undo", "language"),
    *("new-game", "end-game", "play-game", "lets-play", "louder", "quieter"),
)


def announce(events: Sequence[Event], state: State) -> Outcome:
    """The reply to a move that led to `state`."""
    sounds = [event.sound for event in events if event.sound]
    sound = "penalty" if "penalty" in sounds else next(iter(sounds), "heard")
    if state.winners is None:
        return Outcome(Verdict.ACCEPT, events, sound=sound)
    if not state.winners:
        return Outcome(Verdict.ACCEPT, (*events, Event("nobody-won")), sound=sound)
    won = Event.of("won", players=tuple(sorted(state.winners)), count=len(state.winners))
    return Outcome(Verdict.ACCEPT, (*events, won), sound="win")


class Playing(Scene):
    @property
    def match(self) -> Match:
        assert self.table.match is not None
        return self.table.match

    def question(self) -> Question:
        return self.match.game.question(self.match.state)

    def offers(self, lang: str) -> Iterator[Offer]:
        game, state = self.match.game, self.match.state
        legal = game.legal(state)
        yield self._offer(Act.MOVE, legal, lang, Role.ANSWER)
        expected = game.expected(state)
        yield self._offer(Act.MOVE, expected, lang, Role.ILLEGAL)
        yield from self._asides(lang)
        for moves in (game.table_moves(state), game.repairs(state)):
            yield self._offer(Act.MOVE, moves, lang)
        if any(map(game.counted_steps, legal)):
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
        yield self._offer(Act.QUERY, game.queries(state), lang)
        yield self._offer(Act.MOVE, list(game.rule_moves(state)), lang)

    def _corrections(self, lang: str) -> Iterator[Offer]:
        game = self.match.game
        for report in self.match.reports():
            heard = dict.fromkeys((*game.legal(report.before), *game.expected(report.before)))
            moves = [move for move in heard if game.report_kind(move) == report.kind]
            # "No, no!" is what parents say all day.
            yield replace(self._offer(Act.CORRECT, moves, lang), spoken=report.kind != "yes-no")

    def _offer(
        self, act: Act, moves: Sequence[Move], lang: str, role: Role = Role.COMMAND
    ) -> Offer:
        names = self.table.heard_as(self.match.players)
        return Offer(act, moves, lang, self.match.game.id, names, role)

    def _other_languages(self, lang: str) -> list[str]:
        return sorted({*map(self.table.language_of, self.match.present)} - {lang})

    def take(self, intent: Intent) -> Outcome:
        match, move = self.match, intent.move
        if intent.act is Act.QUERY:
            return accepted(*match.game.answer(match.state, move), asks=False)
        if (rule := match.game.rule_moves(match.state).get(move)) and (
            match.over or not rule[0].midgame
        ):
            return self._rule_for_a_fresh_game(*rule)
        before = match.state
        events = match.correct(move) if intent.act is Act.CORRECT else match.play(move)
        if isinstance(events, Refusal):
            return refused(events)
        self._follow(before)
        outcome = announce(events, match.state)
        return outcome.led_by(Event("corrected")) if intent.act is Act.CORRECT else outcome

    def undo(self) -> Outcome:
        match = self.match
        if not match.moves:
            return super().undo()
        before, move = match.state, match.moves[-1]
        lang = self.table.language_of(self.player())
        said = grammar(lang, match.game.id).phrases(move, self.table.heard_as(match.players))
        put_back = match.undo()
        self._follow(before)
        return replace(accepted(Event.of("undone", phrase=said[0]), *put_back), lang=lang)

    def _follow(self, before: State) -> None:
        """Bring the phase and the remembered house rules into line with the new state."""
        match = self.match
        changed = changes(before.options, match.state.options)
        for option in match.game.options:
            for seat in (None, *range(before.seats)):
                if option.key(seat) in changed:
                    starting.remember_rule(self.table, option, changed[option.key(seat)], seat)
        self.table.last_players = match.present
        self.table.trigger("play")

    def _rule_for_a_fresh_game(self, option: Option, value: str, seat: int | None) -> Outcome:
        match = self.match
        starting.remember_rule(self.table, option, value, seat)
        told = match.game.rule_event(option, value, seat)
        if not match.moves:
            options = {**match.state.options, option.key(seat): value}
            starting.begin(self.table, match.game, match.players, options)
            return accepted(told, *self.match.opening)
        if seat is None:
            match.next_rules[option.name] = value
        return accepted(Event("from-next-game"), told)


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
        yield self._offer(Act.MOVE, self.match.game.appeals(self.match.state), lang)
        for other in self._other_languages(lang):
            yield from self._corrections(other)
