"""A game's declaration, and all that the engine derives from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, cast

from voice_host.engine import referee
from voice_host.engine.asking import DONT_KNOW, PLAY
from voice_host.engine.counts import Count
from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.facts import Section
from voice_host.engine.moves import Move, Word, Written
from voice_host.engine.options import JUST_PLAY, LIKE_EVERYONE, Option, SetRule
from voice_host.engine.referee import Strategy, Strength
from voice_host.engine.stages import Action, Actor, Query, Question, Some, Stage, Wait, listed
from voice_host.engine.state import REFEREE, Facts, Outcome, S, Step


class Turn(Move, kind="turn"):
    player: int


class Leave(Move, kind="leave"):
    player: int


class Join(Move, kind="join"):
    """A newcomer takes the next free number. The match has the name, and the phrases."""

    player: int
    referee: int | None = None
    """1 if it is the referee."""


class ComeBack(Move, kind="come-back"):
    player: int


_ARRIVALS = (Join.kind, ComeBack.kind)
TABLE_IS_FULL, TOO_LATE = Refusal("table-is-full"), Refusal("too-late-to-join")


class Forget(Move, kind="forget"):
    """A fact is unknown again, or with `value` one of its items. It has no phrase."""

    key: str
    value: int | str | None = None


TIME_UP = Word("time-up")
"""Ends the game as it stands. It has no phrase."""


PLAY_ON = Word("play-on")
"""Takes up a finished game without its winners, for the next place."""


def _forget(state: S, move: Forget) -> Step[S]:
    known = state.facts.get(move.key)
    items = known if isinstance(known, tuple) and move.value is not None else ()
    kept: Any = tuple(item for item in items if item != move.value)
    return Step(state.learn(move.key, kept or None))


def just_sit_down(state: S, _seat: int) -> Step[S]:
    """For `Game.on_join`, if a newcomer needs nothing."""
    return Step(state)


def _for_the_table(stage: Stage[S], state: S) -> list[Action[S, Any]]:
    return [action for action in stage.actions if not referee.decides(stage, state, action)]


@dataclass(frozen=True, slots=True)
class Played(Generic[S]):
    """An accepted move, the action that took it, and all that followed from it."""

    move: Move
    action: Action[S, Move]
    step: Step[S]
    own: bool = False
    """The referee made it for its own seat. Nobody reported it."""
    joined: bool = False
    """It came in one utterance with the move before it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S]):
    """A game's rules. A finished state has no question, so nothing is `legal` or `expected`."""

    id: str
    players: range
    age: int | None = None
    """The youngest age that the rules name, if they name one."""
    number: int = 0
    """Its place among the games that its package brings."""
    options: tuple[Option, ...] = ()
    sections: tuple[Section, ...] = ()

    state: type[S]
    set_up: Callable[[S], Step[S]] = Step
    """Deals and announces, if a game needs more than its state's defaults."""
    stage: Callable[[S], Stage[S]]
    """The step of play that a state is at. It is never stored, so no repair can leave it stale."""
    proceed: Callable[[S], Step[S]] = Step
    """What follows with no word from the table. It runs after every accepted move."""
    score: Callable[[S], tuple[int, ...]]
    """The game's main count, by seat."""
    counts: Sequence[Count[S]] = ()
    """What the table can count. They bring their own repairs, queries and `put_back`."""

    remarks: Sequence[Action[S, Any]] = ()
    """What the table may add to the last report, though play has moved on or ended: "three, out".
    While its `when` holds, a remark wins over the stage's action of the same kind."""
    repairs: Sequence[Action[S, Any]] = ()
    """Moves that put counts, positions and facts right. They are heard, never offered."""
    appeals: Some[Move, S] = ()
    """The repairs that can still overturn a finished game."""
    objection: Callable[[S, Move], Refusal | None] = lambda _state, _move: None
    """A reason to refuse a move at whatever stage."""
    queries: Sequence[Query[S, Any]] = ()
    explains: Sequence[str] = ()
    """The kinds of query whose whole answer is the message `<id>-<kind>`."""
    standing: Callable[[S], Iterable[Event]] | None = None
    """The answer to "what is the score?". By default `<id>-score` with each `player` and `n`."""
    put_back: Callable[[S, S], Iterable[Event]] = lambda _now, _earlier: ()
    """What to do on the board when an undo or a correction goes back to an earlier state."""

    on_turn: Callable[[S, int], Outcome[S]] = lambda state, seat: Step(replace(state, turn=seat))
    """It is this seat's turn, whatever the record says: drop what is half done."""
    on_leave: Callable[[S, int], Step[S]] | None = None
    """Clears the seat of a child who has left. If it is still their turn then, it passes on."""
    on_join: Callable[[S, int], Outcome[S]] | None = None
    """Sets up a newcomer, whose `per_seat` fields exist already. Without it, or after `TOO_LATE`,
    the child is promised the next game."""
    on_return: Callable[[S, int], Outcome[S]] | None = None
    """A child is back. By default a seat that `on_leave` has cleared is set up by `on_join`."""
    on_rule: Callable[[S, SetRule], Outcome[S]] = lambda state, _rule: Step(state)
    """A house rule has been changed in this state."""
    last_winners: Callable[[S], tuple[int, ...]] | None = None
    """Who has won when too few players are left. By default those with the highest score."""
    ending: Callable[[S], Move | None] = lambda _state: None
    """The move that scores an unfinished game. It is offered to a table that wants to stop."""
    insisted: Callable[[S, Move], Move | None] = lambda _state, _move: None
    """A move was refused twice running. This one begins to find out where the game stands."""
    misses: Sequence[str] = ()
    """The events that tell of a turn without luck. The third in a row earns a kind word."""
    together: bool = False
    """All win or lose together."""
    first_to_finish: bool = False
    """The winner is done while the others are not, so they can play on for second place."""
    animals: Callable[[S], Sequence[str | None]] | None = None
    """If each child has animals of one kind: those that the rules have asked for, by seat."""
    round: Callable[[S], int] | None = None
    """Counts the rounds, if they are not one turn for each seat."""

    strategy: Strategy[S] | None = None
    """How the referee plays, if it can."""

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[S]:
        """A new game. `facts` holds what the box knows of this game's sections."""
        if JUST_PLAY in self.options:
            options = {JUST_PLAY.name: JUST_PLAY.values[0], **options}
        return self.set_up(self.state.seated(seats, options, facts))

    # What may be said

    def question(self, state: S) -> Question:
        stage = self._open_stage(state)
        asked = referee.is_asked(stage, state)
        return referee.own_question(stage, state) if asked else stage.question(state)

    def legal(self, state: S) -> list[Move]:
        """One move for each legal answer. Every one is accepted, and random ones end the game."""
        stage = self._open_stage(state)
        remarks = (move for each in self._remarks(stage, state) for move in each.legal_in(state))
        answers = (move for each in _for_the_table(stage, state) for move in each.legal_in(state))
        return list(dict.fromkeys((*answers, *remarks)))

    def expected(self, state: S) -> list[Move]:
        """Every answer of the kind now asked for, illegal ones too, and what comes too early."""
        stage = self._open_stage(state)
        return stage.heard_in(state) + self._remarks_heard(stage, state) + self._early(stage, state)

    def may_follow(self, state: S) -> list[Move]:
        """What may be said in the same breath as the move that led to `state`."""
        if state.over:
            return self._remarks_heard(None, state)
        stage = self._open_stage(state)
        decided = (
            a for a in _for_the_table(stage, state) if a.chosen or stage.actor is not Actor.CHANCE
        )
        answers = (move for action in decided for move in action.legal_in(state))
        return list(dict.fromkeys((*self._remarks_heard(stage, state), *answers)))

    def joining(self, state: S) -> list[Move]:
        """What is heard only in a breath with other moves."""
        actions = (*self._open_stage(state).actions, *self._repairs)
        return [move for action in actions for move in action.joining_in(state)]

    def corrections(self, state: S, report: str) -> list[Move]:
        """What could have been said in `state` in place of a report of this kind."""
        stage = self._open_stage(state)
        actions = (a for a in (*self._remarks(stage, state), *stage.actions) if a.report == report)
        return list(
            dict.fromkeys(m for a in actions for m in a.legal_in(state) + a.heard_in(state))
        )

    def table_moves(self, state: S) -> list[Move]:
        """The repairs that every game has."""
        return [move for action in self._seating for move in action.heard_in(state)]

    def repair_moves(self, state: S) -> list[Move]:
        return [move for action in self._repairs for move in action.heard_in(state)]

    def appeal_moves(self, state: S) -> list[Move]:
        return listed(self.appeals, state) + self._remarks_heard(None, state)

    def rule_moves(self, state: S) -> list[SetRule]:
        return [
            SetRule(option, value, seat)
            for option in self.options
            for seat in (None, *(state.present if option.per_player else ()))
            for value in option.values
        ]

    def query_moves(self, state: S) -> list[Move]:
        heard = (move for query in self._queries for move in query.heard_in(state))
        return [*heard, *map(Word, self.explains)]

    # What is told on request

    def answer(self, state: S, asked: Move) -> list[Event]:
        """The reply to one of `query_moves`."""
        for query in self._queries:
            if query.move.kind == asked.kind:
                told = query.answer(state, asked)
                return [told] if isinstance(told, Event) else list(told)
        return [Event(f"{self.id}-{asked.kind}")]

    def knows(self, kind: str) -> bool:
        """Whether it has an answer to a query of this kind with no slots."""
        return kind in self.explains or any(query.move == Word(kind) for query in self._queries)

    def tell_standing(self, state: S) -> list[Event]:
        if self.standing:
            return list(self.standing(state))
        score = self.score(state)
        return [Event(f"{self.id}-score", player=seat, n=score[seat]) for seat in state.present]

    def what_to_put_back(self, now: S, earlier: S) -> list[Event]:
        """Those who have joined since are compared with an untouched seat."""
        while earlier.seats < now.seats:
            earlier = earlier.with_seat()
        counted = (event for count in self.counts for event in count.put_back(now, earlier))
        return [*counted, *self.put_back(now, earlier)]

    def leading(self, state: S) -> tuple[int, ...]:
        """The winners, if the game ended now."""
        return self.last_winners(state) if self.last_winners else state.leaders(self.score(state))

    # From one state to the next

    def action(self, state: S, move: Move) -> Action[S, Any] | None:
        """The action that would take this move now."""
        return self._action(None if state.over else self._open_stage(state), state, move)

    def is_remark(self, action: Action[S, Any] | None) -> bool:
        return any(action is each for each in self.remarks)

    def is_answer(self, state: S, move: Move) -> bool:
        return any(action.kind == move.kind for action in self._open_stage(state).actions)

    def is_repair(self, action: Action[S, Any]) -> bool:
        """It changes the record alone. One that may join a report can move pieces, as that does."""
        return not action.joins and any(action is each for each in self._repairs)

    def whole(self, state: S, first: Move, second: Move) -> Move | None:
        """The one move that these two are the pieces of, in `state`."""
        for action in () if state.over else self._open_stage(state).actions:
            if [piece.kind for piece in action.pieces] == [first.kind, second.kind]:
                return cast(Move, cast(type, action.move)(**first.slots, **second.slots))
        return None

    def unasked(self, state: S, roll: Move) -> list[Move]:
        """What a table that does not count would add to this roll, and a counting one may too."""
        if not (state.counting and JUST_PLAY in self.options):
            return []
        step = self.apply(state, PLAY)
        step = self.apply(step.state, roll) if isinstance(step, Step) else step
        told = self.may_follow(step.state) if isinstance(step, Step) else []
        return [move for move in told if "player" not in move.slots]

    def confirmation(self, state: S, move: Move) -> Event | None:
        """What to ask before this move is made."""
        action = self.action(state, move)
        return action.confirm(state, action.typed(move)) if action else None

    def own_move(self, state: S, strength: Strength, seed: str) -> Move | None:
        """The referee's next move, unless it needs a word from the table."""
        if state.over or state.referee is None or self.strategy is None:
            return None
        return referee.next_move(self._open_stage(state), state, self.strategy, strength, seed)

    def apply(self, state: S, move: Move) -> Outcome[S]:
        played = self.judge(state, move)
        return played if isinstance(played, Refusal) else played.step

    def judge(self, state: S, move: Move, *, own: bool = False) -> Played[S] | Refusal:
        """The one way from a state to the next. An `own` move is the referee's."""
        arrives = move.kind in _ARRIVALS
        reopens = (arrives and state.left_last is not None) or move == PLAY_ON
        if state.over and not reopens and move not in self.appeal_moves(state):
            return Refusal("game-is-over")
        if not arrives and move.slots.get("player") not in (None, *state.present):
            return NOT_NOW
        if refusal := self.objection(state, move):
            return refusal
        stage = None if state.over else self._open_stage(state)
        if (action := self._action(stage, state, move)) is None:
            early = stage and move in self._early(stage, state)
            return stage.first if stage and stage.first and early else NOT_NOW
        if stage and not own and referee.decides(stage, state, action):
            return Refusal("my-choice")
        move = action.typed(move)
        try:
            outcome = action.take(state, move)
        except Wait as wait:
            so_far = wait.so_far or Step(state)
            step = Step(replace(so_far.state, waiting=move), *so_far.events)
        else:
            if isinstance(outcome, Refusal):
                return outcome
            step = self._settle(outcome)
        if stage and referee.is_asked(stage, state) and not self.is_remark(action):
            step = Step(step.state, *referee.as_own(step.events, stage.seat(state)))
        return Played(move, action, step, own)

    def _settle(self, step: Step[S]) -> Step[S]:
        """Go on to the next point at which the table must speak."""
        if not step.state.over:
            step = self.proceed(step.state).led_by(*step.events)
        if step.state.waiting is None:
            return step
        try:
            outcome = Step(step.state) if step.state.over else self._retry(step.state)
        except Wait:
            return step
        if isinstance(outcome, Refusal):
            outcome = Step(step.state, *filter(None, [outcome.reason]))
        made = Step(replace(outcome.state, waiting=None), *step.events, *outcome.events)
        return self._settle(made)

    def _retry(self, state: S) -> Outcome[S]:
        """Make the waiting move. It waits on while the game is at a stage that does not take it."""
        stage, move = self.stage(state).as_played(state), state.held(Move)
        if (action := self._action(stage, state, move)) is None:
            raise Wait(stage)
        return action.take(state, move)

    def _open_stage(self, state: S) -> Stage[S]:
        """The game's own stage, unless that or a waiting move needs an answer first."""
        try:
            if state.waiting is not None:
                self._retry(state)
            stage = self.stage(state)
        except Wait as wait:
            stage = wait.stage
        if (stage.about_box or stage.only_counted) and JUST_PLAY in self.options:
            # The stage's own actions come first, so it may give "I don't know" another meaning.
            stage = replace(stage, actions=[*stage.actions, self._way_out])
        return stage.as_played(state)

    def _action(self, stage: Stage[S] | None, state: S, move: Move) -> Action[S, Any] | None:
        actions = (*self._remarks(stage, state), *(stage.actions if stage else ()))
        answers = (action for action in actions if action.kind == move.kind)
        return next(answers, None) or self._at_any_stage.get(move.kind)

    def _remarks(self, stage: Stage[S] | None, state: S) -> list[Action[S, Any]]:
        if (stage and stage.about_box) or state.left_last is not None:
            return []
        played = (remark for remark in self.remarks if not (remark.uncounted and state.counting))
        return [remark for remark in played if remark.when is None or remark.when(state)]

    def _remarks_heard(self, stage: Stage[S] | None, state: S) -> list[Move]:
        return [move for remark in self._remarks(stage, state) for move in remark.heard_in(state)]

    def _early(self, stage: Stage[S], state: S) -> list[Move]:
        if stage.first is None:
            return []
        if stage.early is None:
            return self.stage(state).as_played(state).heard_in(state)
        return listed(stage.early, state)

    # The moves that every game has

    @cached_property
    def _repairs(self) -> list[Action[S, Any]]:
        return [*self.repairs, *(action for count in self.counts for action in count.repairs)]

    @cached_property
    def _queries(self) -> list[Query[S, Any]]:
        return [*self.queries, *(query for count in self.counts for query in count.queries)]

    @cached_property
    def _way_out(self) -> Action[S, Word]:
        return Action(DONT_KNOW, lambda s, _: self._set_rule(s, PLAY), legal=(), replaces=PLAY.kind)

    @cached_property
    def _at_any_stage(self) -> dict[str, Action[S, Any]]:
        rules: list[Action[S, Any]] = [
            Action(SetRule(option, option.values[0]), self._set_rule, survives=True)
            for option in self.options
        ]
        unspoken: list[Action[S, Any]] = [
            Action(Forget, _forget, survives=True),
            Action(TIME_UP, self._time_up),
            Action(PLAY_ON, self._play_on),
            Action(Join, self._join, survives=True),
            Action(ComeBack, self._come_back, survives=True),
        ]
        return {
            action.kind: action for action in (*self._repairs, *rules, *self._seating, *unspoken)
        }

    @cached_property
    def _seating(self) -> tuple[Action[S, Any], ...]:
        return (
            Action(Turn, self._hand_turn, heard=lambda state: map(Turn, state.present)),
            Action(Leave, self._leave, heard=lambda s: map(Leave, s.present), survives=True),
        )

    def _hand_turn(self, state: S, move: Turn) -> Outcome[S]:
        outcome = self.on_turn(replace(state, waiting=None), move.player)
        return outcome if isinstance(outcome, Refusal) else outcome.led_by(NOTED)

    def _leave(self, state: S, move: Leave) -> Step[S]:
        seat, left = move.player, Event("left", player=move.player)
        state = replace(state, gone=tuple(sorted((*state.gone, seat))))
        if len(state.present) < self.players.start or not state.children:
            won = self.leading(state) if state.children else ()
            return Step(replace(state, winners=won, left_last=seat), left, Event("too-few"))
        return self._clear(state, seat).led_by(left)

    def _clear(self, state: S, seat: int) -> Step[S]:
        step = self.on_leave(state, seat) if self.on_leave else Step(state)
        if step.state.turn != seat or step.state.over:
            return step
        passed = self.on_turn(replace(step.state, waiting=None), state.after(seat))
        return cast(Step[S], passed).led_by(*step.events)

    def _join(self, state: S, move: Join) -> Outcome[S]:
        seat = move.player
        if seat != state.seats or (
            move.referee and (state.referee is not None or not self.strategy)
        ):
            return NOT_NOW
        options = {**state.options, REFEREE: str(seat)} if move.referee else state.options
        seated = replace(state.with_seat(), options=options)
        return self._seat(seated, seat, self.on_join, Event("joined", player=seat))

    def _come_back(self, state: S, move: ComeBack) -> Outcome[S]:
        if (seat := move.player) not in state.gone:
            return NOT_NOW
        if any(seat in place for place in state.placed):
            return TOO_LATE
        state = replace(state, gone=tuple(other for other in state.gone if other != seat))
        untouched = seat == state.left_last or not (self.on_leave or self.on_return)
        set_up = just_sit_down if untouched else self.on_return or self.on_join
        return self._seat(state, seat, set_up, Event("came-back", player=seat))

    def _seat(
        self, state: S, seat: int, set_up: Callable[[S, int], Outcome[S]] | None, hello: Event
    ) -> Outcome[S]:
        if len(state.present) not in self.players or not state.children:
            return TABLE_IS_FULL
        if set_up is None:
            return TOO_LATE
        left, step = state.left_last, Step(replace(state, winners=None, left_last=None))
        if left is not None and left != seat:
            step = self._clear(step.state, left)
        outcome = set_up(step.state, seat)
        return outcome if isinstance(outcome, Refusal) else outcome.led_by(hello, *step.events)

    def _play_on(self, state: S, _: Word) -> Outcome[S]:
        if not (done := state.winners) or state.left_last is not None:
            return NOT_NOW if state.over else Refusal("nobody-is-first-yet")
        gone, placed = tuple(sorted((*state.gone, *done))), (*state.placed, done)
        state = replace(state, winners=None, gone=gone, placed=placed)
        # One child can finish her lap alone, but not her cards.
        fewest = 1 if self.strategy else self.players.start
        if not self.first_to_finish or len(state.present) < fewest or not state.children:
            return Refusal("nothing-left-to-play")
        for seat in done:
            state = self._clear(state, seat).state
        return Step(state, Event("playing-on", players=placed[0], place=len(placed) + 1))

    def _time_up(self, state: S, _: Word) -> Step[S]:
        return Step(replace(state, winners=self.leading(state), waiting=None))

    def _set_rule(self, state: S, move: SetRule | Written) -> Outcome[S]:
        if move.slots["value"] == LIKE_EVERYONE:
            option = next(each for each in self.options if move.kind == f"rule-{each.name}")
            rule = SetRule(option, state.option(option), int(move.slots["player"]))
            options = {k: v for k, v in state.options.items() if k != option.key(rule.player)}
        elif rules := [rule for rule in self.rule_moves(state) if rule == move]:
            rule = rules[0]
            options = {**state.options, rule.option.key(rule.player): rule.value}
        else:
            return NOT_NOW
        if not rule.option.midgame:
            return NOT_NOW
        outcome = self.on_rule(replace(state, options=options), rule)
        return outcome if isinstance(outcome, Refusal) else outcome.led_by(rule.told_in(self.id))
