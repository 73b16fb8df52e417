"""A game on the table: running, paused or finished."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from voice_host.dialogue import counting, promises, rematch, turns
from voice_host.dialogue import triggers as on
from voice_host.dialogue.breath import InGame
from voice_host.dialogue.context import NO_IDEA
from voice_host.dialogue.intents import Act, Intent, Offer, framed
from voice_host.dialogue.outcome import SILENCE, Line, Outcome, accepted, refused
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Move, Question, Refusal, State, Word, answers
from voice_host.engine.game import ComeBack, Join, Turn
from voice_host.engine.options import SetRule
from voice_host.language.carriers import Frame
from voice_host.phrases import Role, Verdict

# Another child's language is listened to for a die or a colour, but not for 200 numbers.
_MOST_FOREIGN_ANSWERS = 40
_WHILE_PAUSED = (
    *("continue", "pause", "lets-play", "wake", "good-night", "play-for"),
    *("help", "repeat", "score", "whose-turn", "is-turn", "what-happened", "undo"),
    *("new-game", "end-game", "play-game", "play-with-me", "someone-joins"),
    *("language", "louder", "quieter"),
)


class Counting(Move, kind="counting"):
    """Steps counted aloud, up to `n`."""

    n: int


_COUNTING = (Counting(2), Counting(3))
_REQUESTED = framed(Frame.REQUEST)


class Playing(Scene):
    @property
    def match(self) -> StoredMatch:
        return self.context.on_table

    def question(self) -> Question:
        assert self.match.question is not None
        return self.match.question

    def breath(self) -> InGame:
        return self._in_game(self.match.state)

    def _in_game(self, state: State) -> InGame:
        return InGame(self.match.game, state, self.context.heard_as(self.match.players))

    def offers(self, lang: str) -> Iterator[Offer]:
        game, state, now = self.match.game, self.match.state, self.breath()
        legal = self.match.legal
        yield now.offer(legal, lang, Role.ANSWER)
        expected = self._expected
        yield now.offer(expected, lang, Role.ILLEGAL)
        yield Offer(Act.MOVE, [NO_IDEA] if self.context.held else (), lang)
        yield Offer(Act.MOVE, [counting.TWO] if counting.took_one(self.match) else (), lang)
        yield from self._asides(lang)
        for moves in (game.table_moves(state), game.repair_moves(state)):
            yield self._offer(Act.MOVE, moves, lang)
        if any(move.steps for move in legal):
            yield Offer(Act.CHATTER, _COUNTING, lang, role=Role.DECOY)
        for other in self._other_languages(lang):
            few = len(legal) <= _MOST_FOREIGN_ANSWERS
            yield replace(now.offer(legal, other, Role.COMMAND), spoken=few)
            yield from self._corrections(other)
            yield replace(now.offer(expected, other, Role.COMMAND), spoken=False)

    def _asides(self, lang: str) -> Iterator[Offer]:
        """What may still be said when the game is over."""
        game, state = self.match.game, self.match.state
        yield from self._corrections(lang)
        yield self._offer(Act.QUERY, game.query_moves(state), lang)
        yield replace(self._offer(Act.MOVE, game.rule_moves(state), lang), frames=_REQUESTED)

    def _corrections(self, lang: str) -> Iterator[Offer]:
        answer = self._after_a_no()
        for report in self.match.reports():
            moves = self.match.game.corrections(report.before, report.kind)
            offer = self._in_game(report.before).offer(moves, lang, Role.COMMAND, Act.CORRECT)
            # "No, no!" is what parents say all day.
            offer = replace(
                offer,
                spoken=report.kind != answers.YES_OR_NO,
                replaces=self.match.played[report.index].move,
            )
            alike = [move for move in moves if self.said_alike(move, lang)]
            if both := [move for move in moves if move in answer or move in alike]:
                yield replace(offer, moves=both, after_no=False)
                # A typed line gets a second look, at all its words.
                yield replace(offer, moves=alike, spoken=False)
                offer = replace(offer, moves=[move for move in moves if move not in both])
            yield offer

    def said_alike(self, corrected: Move, lang: str) -> Move | None:
        """The answer to an open yes/no question that sounds like this correction: "no, blue"."""
        if answers.NO not in self.match.legal or corrected in answers.YES_NO:
            return None
        said = {key for key, _ in self._offer(Act.CORRECT, (), lang).entries_of(corrected)[:1]}
        heard = self._offer(Act.MOVE, (), lang)
        alike = (move for move in self._expected if move.slots == corrected.slots)
        return next((m for m in alike if said & {key for key, _ in heard.entries_of(m)}), None)

    @cached_property
    def _expected(self) -> list[Move]:
        return self.match.game.expected(self.match.state)

    def _after_a_no(self) -> set[Move]:
        """What the child who is asked may add to a "no". That reading wins over a correction."""
        after = self.breath().after(answers.NO) if answers.NO in self.match.legal else None
        same_child = after and after.question and after.question.player == after.last_asked
        return set(after.following) if after and same_child else set()

    def _offer(self, act: Act, moves: Sequence[Move], lang: str) -> Offer:
        return Offer(
            act, moves, lang, self.match.game.id, self.context.heard_as(self.match.players)
        )

    def _rules(self, lang: str) -> Offer:
        """For the page and the keyboard, while the table may talk of anything."""
        rules = self.match.game.rule_moves(self.match.state)
        return replace(self._offer(Act.MOVE, rules, lang), spoken=False)

    def _other_languages(self, lang: str) -> list[str]:
        return sorted({*map(self.context.language_of, self.match.present)} - {lang})

    def take(self, intent: Intent) -> Outcome:
        match, move = self.match, intent.move
        if intent.act is Act.QUERY:
            return accepted(*match.game.answer(match.state, move), asks=False)
        if isinstance(move, SetRule) and (match.over or not move.option.midgame):
            return accepted().then(on.LateRule(move))
        if intent.act is Act.CORRECT:
            before = match.state
            if isinstance(events := match.correct(move), Refusal):
                return refused(events)
            return turns.go_on(self.context, before, (Event("corrected"), *events))
        if move == NO_IDEA:
            return turns.play(self.context, [Turn(self.context.held[0].seat)])
        if counted := counting.heard(self.context, move):
            return counted
        play = partial(turns.play, moves=[move])
        if question := match.game.confirmation(match.state, move):
            return on.confirm(question, play, verdict=Verdict.ASK, about=move)
        return play(self.context)

    def take_breath(self, intents: Sequence[Intent]) -> Outcome:
        first, *_, last = said = [intent.move for intent in intents]
        if intents[0].act is Act.BY:
            return turns.play_by(self.context, int(first.slots["player"]), last)
        if (moves := self.breath().reported(said)) is None:
            return counting.reached(last, self.context, paused=last in self.match.legal)
        return turns.play(self.context, moves)

    def undo(self) -> Outcome:
        match = self.match
        if name := promises.undo(self.context.store, match):
            return accepted(Line(Event("promise-undone", player=0), names=(name,)))
        if self.context.last_round == len(match.played):
            return accepted(Event("never-mind")).then(on.LastRound(None))
        if self.context.held:
            # The early report is the last thing that was said.
            *rest, last = self.context.held
            early = Event("undone", phrase=self.context.phrase(last.move))
            return accepted(early).then(on.Moved(match.state, tuple(rest)))
        if self.context.ended:
            return accepted(Event("rematch-undone")).then(on.NoRematch())
        if not match.played:
            return super().undo()
        before, lang = match.state, self.context.language_of(self.player())
        [(first, _)] = match.breaths(1)
        undone = self._undone(first, lang)
        put_back = match.undo()
        # A card that is to be taken back has been named by that.
        named = any(event.details.get("picture") for event in put_back)
        outcome = accepted(*put_back) if named else accepted(undone, *put_back)
        return replace(outcome.then(on.Moved(before)), lang=lang)

    def _undone(self, first: int, lang: str) -> Event | Line:
        match, move = self.match, self.match.played[first].move
        if isinstance(move, Join | ComeBack):
            own = move.player == match.state.referee
            unjoined = Event("unjoined-mine" if own else "unjoined", player=move.player)
            return Line(unjoined, names=match.players)
        said = (self.context.phrase(e.move, lang) for e in match.played[first:] if not e.own)
        return Event("undone", phrase=", ".join(filter(None, said)))


class Dozing(Playing):
    """Paused by a long silence. A clear, legal move wakes the game."""

    alert = False
    commands = _WHILE_PAUSED

    def offers(self, lang: str) -> Iterator[Offer]:
        yield from (offer for offer in super().offers(lang) if offer.role is not Role.COMMAND)
        yield self._rules(lang)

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
        yield self._rules(lang)

    def take(self, intent: Intent) -> Outcome:
        outcome = super().take(intent)
        return outcome.then(on.Pause()) if self.context.running else outcome


class Finished(Playing):
    alert = False

    def question(self) -> Question:
        present = self.match.state.children
        if len(present) < 2:
            return Question(Event("finished"), None)
        return Question(Event("rematch", player=present[1]), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield from self._asides(lang)
        yield Offer(Act.COMMAND, [Word("once-more")], lang)
        appeals = self.match.game.appeal_moves(self.match.state)
        yield self.breath().offer(appeals, lang, Role.COMMAND)
        for each in sorted(self.context.languages):
            yield Offer(Act.MOVE, answers.YES_NO, each)
        for other in self._other_languages(lang):
            yield from self._corrections(other)

    def take(self, intent: Intent) -> Outcome:
        if intent == Intent(Act.MOVE, answers.NO):
            return accepted(Event("no-rematch"), asks=False)
        if intent != Intent(Act.MOVE, answers.YES):
            return super().take(intent)
        if self.match.state.light or self.context.referee is not None:
            return rematch.begin(self.context)
        # A typed script of the release may have one "yes" too many, and must keep its result.
        return accepted(Event("set-up-again"), asks=False)
