"""The last thing said at the table: why it was missed, and what a tap may learn from it."""

import time
from dataclasses import dataclass, replace
from typing import Any

from voice_host.phrases import Example, Heard, Verdict
from voice_host.session.hearing_check import trouble
from voice_host.session.reply import Reply
from voice_host.session.session import Session
from voice_host.understanding.intents import Act, Intent

_FRESH_SECONDS = 20.0
_LONGEST_WORD_SECONDS = 1.8


def loudness(heard: Heard) -> dict[str, Any]:
    level, room = heard.level, heard.background
    return {"level": round(level), "room": round(room), "trouble": trouble(level, room)}


@dataclass(frozen=True)
class _Said:
    heard: Heard
    player: str | None
    lang: str
    at: float
    verdict: Verdict | None
    """The referee's, once it is known."""

    @property
    def is_attempt(self) -> bool:
        return self.heard.near_miss or self.heard.verdict is not Verdict.IGNORE

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() < self.at + _FRESH_SECONDS

    @property
    def teachable(self) -> bool:
        """Talk is never learned, and a refused word was most likely heard right."""
        heard = self.heard
        short = heard.end - heard.start <= _LONGEST_WORD_SECONDS
        single = heard.phrase is None or len(Intent.parse_all(heard.phrase.meaning)) == 1
        usable = short and single and self.is_attempt and self.verdict is not Verdict.REFUSE
        return usable and self.is_fresh and None not in (self.player, heard.features)


class LastWord:
    """It is changed on the session's thread only."""

    def __init__(self) -> None:
        self._said: _Said | None = None

    def hear(self, heard: Heard, player: str | None, lang: str) -> None:
        verdict = Verdict.IGNORE if heard.verdict is Verdict.IGNORE else None
        new, old = _Said(heard, player, lang, time.monotonic(), verdict), self._said
        if old is None or not (old.is_attempt and old.is_fresh):
            self._said = new
        # A parent who reaches for the screen talks meanwhile, which must not hide the word.
        elif new.is_attempt:
            # To the listener the last try is background, but it is no noise of the room.
            room = min(heard.background, old.heard.background)
            self._said = replace(new, heard=replace(heard, background=room))

    def follow(self, reply: Reply) -> None:
        if (said := self._said) is None or reply.verdict is None:
            return
        if said.verdict is None:
            echo = reply.verdict is Verdict.IGNORE and said.heard.verdict is Verdict.ACCEPT
            self._said = None if echo else replace(said, verdict=reply.verdict)
        elif reply.verdict is Verdict.ACCEPT:
            self._said = None

    def shown(self) -> dict[str, Any] | None:
        if (said := self._said) is None or said.verdict is None:
            return None
        guess = said.heard.ranked[0].text if said.is_attempt and said.heard.ranked else None
        missed = said.verdict is Verdict.IGNORE
        return loudness(said.heard) | {"missed": missed, "guess": guess, "teaches": said.teachable}

    def teach(self, session: Session, tapped: Intent) -> bool:
        """Keep the word as an example of this answer, if that child's voice is being learned."""
        said = self._said
        if said is None or not said.teachable:
            return False
        player, features = said.player, said.heard.features
        assert player is not None
        assert features is not None
        mends = Act.CORRECT if said.verdict is Verdict.ACCEPT else Act.MOVE
        if tapped.act is not mends or not session.settings.current.player(player).learn_voice:
            return False
        meaning = str(Intent(Act.MOVE, tapped.move))
        session.store.add_example(player, Example(meaning, said.lang, features))
        return True
