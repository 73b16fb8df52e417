"""Synthesised players. They know only what the referee's replies tell them."""

import random
import re
from typing import Self

from voice_host.audio.samples import Samples
from voice_host.errors import HostError
from voice_host.phrases import Verdict
from voice_host.session.reply import Reply
from voice_host.speaking.espeak import EspeakVoice

# eSpeak's variant and pitch, and a speed. A player who is not heard tries the next one.
_VOICES = (("f3", 55, 0.9), ("m3", 55, 0.9), ("f2", 50, 1.0), ("", 50, 0.8), ("f4", 45, 0.8))
_TRIES_AN_ANSWER = 6
_TRIES_A_QUESTION = 60
_MANY_CHOICES, _FEW_CHOICES = 40, 8


class Stuck(HostError):
    """The players cannot make themselves understood."""


class SimulatedPlayers:
    """Pick a legal answer, repeat it when it goes unheard, and settle the referee's doubts."""

    def __init__(self, seed: int) -> None:
        self.utterances = 0
        self.replies = 0
        self.answers = 0
        """How many utterances were a first try."""
        self._random = random.Random(seed)
        self._voice = EspeakVoice()
        self._reply = self._question = Reply(None, None, (), "")
        self._answer = ""
        self._doubt: Reply | None = None
        self._tries = 0

    @property
    def over(self) -> bool:
        return self._reply.over

    def hear(self, reply: Reply) -> None:
        self._reply = reply
        self.replies += 1
        same_choices = reply.choices == self._question.choices
        if reply.verdict is Verdict.ASK and not same_choices:
            self._doubt = reply
        elif reply.verdict is Verdict.IGNORE and not reply.say and (self._doubt or same_choices):
            return
        elif self._doubt and same_choices and reply.state == self._question.state:
            self._doubt = None
        elif reply.verdict is not Verdict.ASK:
            self._question, self._doubt, self._answer, self._tries = reply, None, "", 0

    def next_line(self) -> str:
        if self._tries >= _TRIES_A_QUESTION or not self._question.choices:
            raise Stuck(
                f'The recognizer does not understand the synthesised "{self._answer}", so the demo '
                "cannot go on. Try another --seed, and check the models with `voice-host doctor`."
            )
        self.utterances += 1
        self._tries += 1
        if self._doubt is not None:
            yes, no = self._doubt.choices
            asked = self._doubt.say[-1].text
            meant = re.search(rf"\b{re.escape(self._answer)}\W*$", asked, re.IGNORECASE)
            return yes if meant or self._doubt.heard == self._answer else no
        if not self._answer or self._tries % _TRIES_AN_ANSWER == 0:
            self.answers += not self._answer
            self._answer = self._pick(self._question.choices)
        return self._answer

    def speak(self, line: str) -> Samples:
        """The line at `VOICE_RATE`, in the voice of the player in turn."""
        seats = [*self._reply.score, None]
        seat = seats.index(self._reply.turn) if self._reply.turn in seats else 0
        variant, pitch, speed = _VOICES[(seat + self._tries - 1) % len(_VOICES)]
        self._voice.variant, self._voice.pitch = variant, pitch
        return self._voice.render(line, self._reply.lang, speed)

    def _pick(self, choices: tuple[str, ...]) -> str:
        # So many choices are a number, such as a track's length; a small one keeps the game short.
        many = len(choices) > _MANY_CHOICES
        return self._random.choice(choices[:_FEW_CHOICES] if many else choices)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._voice.close()
