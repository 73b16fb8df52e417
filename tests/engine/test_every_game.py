"""Corrections, departures and waiting moves are one mechanism each, tried here on every game."""

import random
from dataclasses import replace
from functools import cache

import pytest

from tests.session.helpers import Family
from voice_host.catalog import GAMES
from voice_host.engine import Actor, Refusal
from voice_host.engine.answers import Dots
from voice_host.engine.asking import PLAY
from voice_host.engine.game import Leave, Turn
from voice_host.engine.match import Match

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
WAITING = (
    "ludo",
    "busy-farmer",
    "shopping",
    "muh-muh",
    "quartet",
    "market-day",
    "race",
    "farmerama",
)
POSITIONS_A_QUESTION = 2


class Table:
    """A match that is changed in place."""

    def __init__(self, match):
        self.match = match

    def __getattr__(self, name):
        return getattr(self.match, name)

    def play(self, move):
        self.match, refusal = self.match.play([move])
        return refusal

    def correct(self, move):
        if accepted(change := self.match.correct(move)):
            self.match = change.match
        return change

    def undo(self):
        self.match = self.match.undo().match


def match_of(game, options, moves=()):
    counted = {"just-play": "off"} if PLAY.option in game.options else {}
    first = game.start(game.players[-1], counted | options, {})
    return Table(Match(game, tuple("ABCDEF"), first).replayed(map(str, moves)))


def moves_of(match):
    return [each.move for each in match.played]


def answers_of(match):
    return [move for move in match.legal if move != PLAY]


@cache
def openings(game):
    """The moves that lead to each kind of question, with the default rules and the others."""
    found = []
    changed = {o.name: o.values[-1] for o in game.options if len(o.values) == 2}
    changed |= {"just-play": "on"} if "just-play" in changed else {}
    # Only a tracked farm has moves that wait, and only while it asks about the box.
    tracked = [{"farms": "tracked"}] if "farms" in changed else []
    for options in ({}, changed, *tracked):
        rng, match, seen = random.Random(game.id), match_of(game, options), []
        while not match.over and len(match.played) < 120:
            if seen.count(match.question.prompt.name) < POSITIONS_A_QUESTION:
                seen.append(match.question.prompt.name)
                found.append((options, moves_of(match)))
            match.play(rng.choice(answers_of(match)))
    return found


def positions(game):
    return (match_of(game, *opening) for opening in openings(game))


def accepted(outcome):
    return not isinstance(outcome, Refusal)


@every_game
def test_a_correction_is_as_if_the_right_thing_had_been_said(game):
    tried = 0
    for match in positions(game):
        before, wrong = match.state, match.legal[0]
        report = game.action(before, wrong).report
        for right in [m for m in match.legal[1:] if game.action(before, m).report == report][-2:]:
            match.play(wrong)
            assert accepted(match.correct(right))
            assert match.state == game.apply(before, right).state
            match.undo()
            tried += 1
    assert tried


@every_game
def test_a_departure_a_house_rule_and_a_fact_outlast_a_correction(game):
    tried = set()
    for match in positions(game):
        said, count = answers_of(match)[-1], len(match.played)
        if not accepted(match.play(said)) or match.over:
            continue
        repairs = (
            each.heard_in(match.state)[-1:] for each in game.repairs if each.survives is True
        )
        rules = [rule for rule in game.rule_moves(match.state) if rule.option.midgame][:1]
        for later in (Leave(match.state.present[-1]), *rules, *(m for ms in repairs for m in ms)):
            if accepted(match.play(later)):
                wanted = match.state
                assert accepted(match.correct(said))
                assert (moves_of(match)[count:], match.state) == ([said, later], wanted)
                match.undo()
                tried.add(type(later))
    assert Leave in tried


@pytest.mark.parametrize(
    ("game", "before", "correction"),
    [
        ("race", ("twenty", "red", "no"), "no, blue"),
        ("busy-farmer", ("twenty", "red", "no"), "no, blue"),
        ("pasture", ("twenty", "pig", "one"), "no, two"),
        ("shopping", ("apple plum egg",), "no, cheese"),
        ("market-day", ("apple plum egg",), "no, cheese"),
    ],
)
def test_a_child_who_has_left_stays_gone(game, before, correction):
    family = Family(game, ["Anna", "Ben", "Zsófi"]).start()
    reply = family.types(*before, "Zsófi is leaving", correction)
    assert (reply.verdict, reply.state["gone"]) == ("accept", [2])


@pytest.mark.parametrize(
    ("game", "lines", "fact"),
    [
        (
            "ludo",
            ("twenty", "one", "the path has thirty steps", "no, two"),
            ("ludo.path_length", 30),
        ),
        (
            "muh-muh",
            ("red boots", "the eighth picture is a rake", "no, blue boots"),
            ("cards.eighth_picture", "rake"),
        ),
    ],
)
def test_a_fact_that_was_put_right_stays_so(game, lines, fact):
    family = Family(game, ["Anna", "Ben"]).start()
    assert family.types(*lines).verdict == "accept"
    assert fact in family.store.facts().items()


@every_game
def test_any_child_can_leave_at_any_question_and_is_asked_nothing_more(game):
    rng = random.Random(game.id)
    for match in positions(game):
        for seat in match.state.present:
            state = game.apply(match.state, Leave(seat)).state
            assert game.apply(state, Turn(seat)) == game.apply(state, Leave(seat))
            assert not accepted(game.apply(state, Turn(seat)))
            for _ in range(6):
                if state.over:
                    break
                assert seat != game.question(state).player
                state = game.apply(state, rng.choice(game.legal(state))).state
            assert seat not in (state.winners or ())


@every_game
def test_the_game_ends_when_too_few_are_left(game):
    state = game.start(game.players[0], {}, {}).state
    step = game.apply(state, Leave(0))
    assert (step.state.over, step.events[-1].name) == (True, "too-few")


@every_game
def test_a_waiting_move_is_made_once_its_questions_are_answered(game):
    waiting = [match for match in positions(game) if match.state.waiting]
    assert bool(waiting) == (game.id in WAITING)
    for match in waiting:
        held, asked = match.state.waiting, match.question
        replayed = match_of(game, match.state.options, moves_of(match))
        assert (replayed.state, replayed.question) == (match.state, asked)
        assert game.apply(match.state, Turn(match.state.turn)).state.waiting is None
        goes_on = match.state.light or held in game.joining(match.state)
        assert goes_on or not accepted(game.apply(match.state, held))
        for _ in range(12):
            if match.state.waiting:
                match.play(match.legal[0])
        assert match.state.waiting is None


@pytest.mark.parametrize(
    "game", [GAMES[name] for name in WAITING if name != "ludo"], ids=lambda game: game.id
)
def test_a_move_that_waited_for_a_fact_does_what_it_would_have_done_knowing_it(game):
    tried = 0
    for match in (match for match in positions(game) if match.state.waiting):
        held, before = match.state.waiting, match.before(len(match.played) - 1)
        if match.question.about_box and not before.waiting:
            while match.state.waiting and match.question.about_box:
                match.play(match.legal[0])
            knowing = replace(before, facts=match.state.facts)
            if hasattr(before, "other_seen"):
                knowing = replace(knowing, other_seen=match.state.other_seen)
            assert game.apply(knowing, held).state == match.state
            tried += 1
    assert tried


@every_game
def test_a_stage_says_who_acts(game):
    for match in positions(game):
        question = match.question
        assert (question.player is None) == (question.actor is Actor.EVERYONE)
        if all(isinstance(move, Dots) for move in match.legal):
            assert question.actor is Actor.CHANCE
