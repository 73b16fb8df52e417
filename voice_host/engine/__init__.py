"""What runs a declared game. It knows no game, and has no I/O, words, clock or randomness."""

from voice_host.engine.asking import DONT_KNOW, ask, uncounted, will_ask
from voice_host.engine.counts import Count
from voice_host.engine.events import IGNORED, NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section, Words
from voice_host.engine.game import Game
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import JUST_PLAY, Option
from voice_host.engine.stages import Action, Actor, Query, Question, Stage, Wait, each_seat
from voice_host.engine.state import Outcome, Part, State, Step, per_seat, put

__all__ = [
    "DONT_KNOW",
    "IGNORED",
    "JUST_PLAY",
    "NOTED",
    "NOT_NOW",
    "Action",
    "Actor",
    "Count",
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
    "ask",
    "each_seat",
    "per_seat",
    "put",
    "uncounted",
    "will_ask",
]
