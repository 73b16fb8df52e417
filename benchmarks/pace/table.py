"""A simulated family's table: it types phrases into the real session, and counts."""

import random
from dataclasses import dataclass, field

from voice_host.conversation.pieces import SameReport
from voice_host.conversation.state import Phase
from voice_host.engine import Word
from voice_host.engine.answers import NO, YES
from voice_host.engine.moves import Written
from voice_host.language.grammar import grammar
from voice_host.language.names import first_names
from voice_host.session.reply import Sentence
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

STYLES = ("whole", "apart", "pausing")
"""A family says what belongs together in one utterance; or each thing apart, leaving out what the
referee knows; or begins with the die and then, after a pause, says the rest or all of it again."""


@dataclass
class Tally:
    """Of one game. A turn is a roll, a card or a round."""

    answers_to_start: int = 0
    """From "let's play" to the first turn."""
    questions: int = 0
    """Those of them that the game itself asked."""
    turns: int = 0
    replies: list[int] = field(default_factory=list)
    """The referee's words after each utterance, from the first turn on."""
    said: list[tuple[Sentence, ...]] = field(default_factory=list)
    """Every reply, from the choice of the game to its ending."""


class Table:
    """One family's home. `style` is one of `STYLES`."""

    def __init__(self, lang, seats, seed, style="whole"):
        self.lang, self.names = lang, first_names(lang)[:seats]
        self.style, self._seed, self._pauses = style, seed, random.Random(seed)
        self.store, self.settings = Store.in_memory(), SettingsFile.in_memory()
        self.settings.change(("language",), lang)
        self.tally, self._begun = Tally(), False

    def board(self):
        """Chance that falls the same way in every game, for making up what is printed."""
        return random.Random(f"board {self._seed}")

    @property
    def match(self):
        return self.session.context.match

    @property
    def state(self):
        return self.match.state

    def meet(self):
        """Let the referee know the family, from a game of Memo."""
        request = Request.checked("memo", self.names, self.lang)
        self.session = Session(self.store, self.settings, request)
        self.reply = self.session.start()
        while not self.reply.over:
            self.type(self.reply.choices[0])

    def begin(self, game):
        """Switch the referee on, agree on the game by voice, and decline to be shown how."""
        self.session = Session(self.store, self.settings, Request(unattended=True))
        self.session.start()
        self.session.typed(self._phrase(Word("lets-play"), "commands"))
        self.tally = Tally()
        self.type(grammar(self.lang, game).words("game", game)[0])
        while (phase := self.session.context.phase) is not Phase.PLAYING:
            answer = self._phrase(NO if phase is Phase.GUIDING else YES, "commands")
            self.type(self.names[0] if phase is Phase.STARTER else answer)
        self.tally.questions = 0

    def turn(self):
        self.tally.turns += 1
        self._begun = False

    def say(self, *moves):
        """One utterance. A move may be given as its text."""
        self.type(", ".join(self._phrase(move, self.match.game.id) for move in moves))

    def tell(self, first, *more, unless=lambda _move: False):
        """In one breath, or else one by one, leaving out what the referee has said already."""
        if self.style == "whole":
            self.say(first, *more)
            return
        self.say(first)
        if self.style == "pausing" and more and self._pauses.random() < 0.5:
            if not self.reply.over:
                self.say(first, *more)
            return
        for move in more:
            if not (self.reply.over or unless(move)):
                self.say(move)

    def type(self, line):
        self.reply = self.session.typed(line)
        said = " ".join(sentence.text for sentence in self.reply.say)
        self.tally.said.append(self.reply.say)
        asked = isinstance(self.session.context.flow, SameReport)
        self.expect(asked or self.reply.verdict == "accept", f"{line!r} is accepted: {said}")
        if self.tally.turns:
            self.tally.replies.append(len(said.split()))
        else:
            self.tally.answers_to_start += 1
            self.tally.questions += 1
        if asked:
            self.type(self._phrase(YES if self._begun else NO, "commands"))
        self._begun = True

    def expect_turn(self, seat):
        self.expect(self.reply.turn == self.names[seat], f"it is the turn of seat {seat}")

    def expect_end(self, winners, printed):
        """The referee agrees with the board, and has learned nothing that is not printed on it."""
        names = tuple(self.names[seat] for seat in winners)
        self.expect(self.reply.over and self.reply.winners == names, f"the winners are {names}")
        for key, value in self.store.facts().items():
            self.expect(printed(key, value), f"{key} = {value} is true")

    def expect(self, holds, what):
        if not holds:
            moves = [str(each.move) for each in self.match.played[-8:]] if self.match else []
            raise AssertionError(f"Expected that {what}, in {self.lang} after {moves}")

    def _phrase(self, move, file):
        move = Written(move) if isinstance(move, str) else move
        return grammar(self.lang, file).phrases(move, tuple((name,) for name in self.names))[0]
