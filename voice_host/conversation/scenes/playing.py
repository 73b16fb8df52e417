"""A game on the table: running, paused or finished."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.conversation import counting, house_rules, pieces, rematch, turns
from voice_host.conversation import triggers as on
from voice_host.conversation.context import NO_IDEA
from voice_host.conversation.evening import NO_LAST_ROUND
from voice_host.conversation.outcome import SILENCE, Line, Outcome, accepted
from voice_host.conversation.retelling import retold
from voice_host.conversation.scenes.scene import Scene
from voice_host.engine import Event, Move, Question, State, answers
from voice_host.engine.game import ComeBack, Join, Turn
from voice_host.engine.match import Match
from voice_host.engine.options import SetRule
from voice_host.language.carriers import Frame
from voice_host.phrases import Role, Verdict
from voice_host.understanding.compound import Compound, InGame, Repeating
from voice_host.understanding.counting import TWO
from voice_host.understanding.intents import Act, Intent, Offer, framed

# Another child's language is listened to for a die or a colour, but not for 200 numbers.
_MOST_FOREIGN_ANSWERS = 40


class Counting(Move, kind="counting"):
    """Steps counted aloud, up to `n`."""

    n: int


_COUNTING = (Counting(2), Counting(3))
_REQUESTED = framed(Frame.REQUEST)


class Playing(Scene):
    @property
    def match(self) -> Match:
        return self.context.on_table

    def question(self) -> Question:
        assert self.match.question is not None
        return self.match.question

    def compound(self) -> Compound:
        if (at := pieces.first_piece(self.context)) is None:
            return self.in_game()
        earlier = self.in_game(self.match.before(at))
        return Repeating(self.in_game(), earlier, self.match.played[at].move)

    def in_game(self, state: State | None = None) -> InGame:
        names = self.context.heard_as(self.match.players)
        return InGame(self.match.game, state or self.match.state, names)

    def offers(self, lang: str) -> Iterator[Offer]:
        game, state, now = self.match.game, self.match.state, self.in_game()
        legal = self.match.legal
        doubtful = [move for move in legal if pieces.is_in_doubt(self.context, move)]
        yield now.offer([move for move in legal if move not in doubtful], lang, Role.ANSWER)
        yield replace(now.offer(doubtful, lang, Role.ANSWER), listed=False)
        expected = game.expected(state)
        yield now.offer(expected, lang, Role.ILLEGAL)
        if self.context.is_small(self.question().player):
            # She says one thing at a time.
            alone = [move for move in game.joining(state) if game.is_answer(state, move)]
            yield replace(now.offer(alone, lang, Role.ANSWER), listed=False)
        yield Offer(Act.MOVE, [NO_IDEA] if self.context.held else (), lang)
        yield Offer(Act.MOVE, [TWO] if counting.took_one(self.match) else (), lang)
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
        answer, now = self._after_a_no(), self.in_game()
        for report in self.match.reports():
            moves = self.match.game.corrections(report.before, report.kind)
            offer = self.in_game(report.before).offer(moves, lang, Role.COMMAND, Act.CORRECT)
            # "No, no!" is what parents say all day.
            offer = replace(
                offer,
                spoken=report.kind != answers.YES_OR_NO,
                replaces=self.match.played[report.at].move,
            )
            alike = [move for move in moves if now.said_alike(move, lang)]
            if both := [move for move in moves if move in answer or move in alike]:
                yield replace(offer, moves=both, after_no=False)
                # A typed line gets a second look, at all its words.
                yield replace(offer, moves=alike, spoken=False)
                offer = replace(offer, moves=[move for move in moves if move not in both])
            yield offer

    def _after_a_no(self) -> set[Move]:
        """What the child who is asked may add to a "no". That reading wins over a correction."""
        after = self.in_game().after(answers.NO) if answers.NO in self.match.legal else None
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
        return sorted(
            {*map(self.context.language_of, self.match.named(self.match.state.present))} - {lang}
        )

    def take(self, intent: Intent) -> Outcome:
        context, match, move = self.context, self.match, intent.move
        if intent.act is Act.QUERY:
            return accepted(*match.game.answer(match.state, move), asks=False)
        if isinstance(move, SetRule) and (told := house_rules.without_a_move(context, move)):
            return told
        if intent.act is Act.CORRECT:
            return turns.corrected(context, match.correct(move))
        if move == NO_IDEA:
            return turns.play(context, [Turn(context.held[0].seat)])
        return counting.heard(context, move) or pieces.take(context, [move])

    def take_compound(self, intents: Sequence[Intent]) -> Outcome:
        first, *_, last = said = [intent.move for intent in intents]
        if intents[0].act is Act.BY:
            return pieces.take_by(self.context, int(first.slots["player"]), last)
        if self.in_game().counts_only(said):
            return counting.reached(last, self.context, paused=last in self.match.legal)
        return pieces.take(self.context, said)

    def undo(self) -> Outcome:
        match, context = self.match, self.context
        if context.undoable == "waiting-list" and context.waiting_list:
            *others, name = context.waiting_list
            told = accepted(Line(Event("promise-undone", player=0), names=(name,)))
            return told.then(on.Note(waiting_list=tuple(others), undoable=None))
        if context.undoable == "last-round":
            return accepted(Event("never-mind")).then(NO_LAST_ROUND)
        if context.held:
            # The early report is the last thing that was said.
            *rest, last = context.held
            early = Event("undone", phrase=context.phrase(last.move))
            return accepted(early).then(on.Moved(match, tuple(rest)))
        if not match.played:
            return rematch.take_back(context) or super().undo()
        [(first, _)] = match.utterances(1)
        lang, (earlier, put_back) = context.language_of(self.player()), match.undo()
        # A card that is to be taken back has been named by that.
        named = any(event.details.get("picture") for event in put_back)
        outcome = accepted(*put_back) if named else accepted(*self._undone(first, lang), *put_back)
        return replace(outcome.then(on.Moved(earlier)), lang=lang)

    def _undone(self, first: int, lang: str) -> Sequence[Event | Line]:
        match, move = self.match, self.match.played[first].move
        if isinstance(move, Join | ComeBack):
            own = move.player == match.state.referee
            unjoined = Event("unjoined-mine" if own else "unjoined", player=move.player)
            return [Line(unjoined, names=match.players)]
        end = next((at for at in range(first + 1, len(match.played)) if match.played[at].own), None)
        told = [*retold(self.context, first, end or len(match.played), lang)]
        return [*told, Event("taken-back") if told else Event("never-mind")]


class Dozing(Playing):
    """Paused by a long silence. A clear, legal move wakes the game."""

    alert = False

    def offers(self, lang: str) -> Iterator[Offer]:
        yield from (offer for offer in super().offers(lang) if offer.role is not Role.COMMAND)
        yield self._rules(lang)

    def take(self, intent: Intent) -> Outcome:
        outcome = super().take(intent)
        return SILENCE if outcome.verdict is Verdict.REFUSE else outcome


class Paused(Playing):
    """Paused on request. The table may talk of anything."""

    alert = False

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
        if len(children := self.match.children) < 2:
            return Question(Event("finished"), None)
        return Question(Event("rematch", player=self.match.names.index(children[1])), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield from self._asides(lang)
        appeals = self.match.game.appeal_moves(self.match.state)
        yield self.in_game().offer(appeals, lang, Role.COMMAND)
        for each in sorted(self.context.languages):
            yield Offer(Act.MOVE, answers.YES_NO, each)
        for other in self._other_languages(lang):
            yield from self._corrections(other)

    def take(self, intent: Intent) -> Outcome:
        if intent == Intent(Act.MOVE, answers.NO):
            return accepted(Event("no-rematch"), asks=False)
        if intent == Intent(Act.MOVE, answers.YES):
            return rematch.begin(self.context)
        return super().take(intent)
