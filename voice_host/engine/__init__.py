"""What runs a declared game. It knows no game, and has no I/O, words, clock or randomness."""

from voice_host.engine.events import IGNORED, NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section, Words
from voice_host.engine.game import Game, Query
from voice_host.engine.light import DONT_KNOW, JUST_PLAY
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import Option
from voice_host.engine.stages import Action, Actor, Question, Stage, Wait, each_seat
from voice_host.engine.state import Outcome, Part, State, Step, per_seat, put

__all__ = [
    "DONT_KNOW",
    "IGNORED",
    "JUST_PLAY",
    "NOTED",
    "NOT_NOW",
    "Action",
    "Actor",
    "Event",
    "Fact",
    "Facts",
    "Game",
    "Move",
    "NumberFact",
    "Option",
    "Outcome",
    "Part",
    "Problem",
    "Query",
    "Question",
    "Refusal",
    "Section",
    "Stage",
    "State",
    "Step",
    "Wait",
    "Word",
    "Words",
    "each_seat",
    "per_seat",
    "put",
]
