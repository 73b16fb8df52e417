"""What the session hands to the loudspeaker, the terminal and the page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voice_host.phrases import Verdict


@dataclass(frozen=True, slots=True)
class Sentence:
    """One sentence. At a bilingual table, a reply's sentences differ in language."""

    text: str
    lang: str
    spoken: str
    """`text` with each name written as it is pronounced."""


@dataclass(frozen=True)
class Reply:
    """The referee's answer to one utterance, tap or timer, and where the game then stands."""

    heard: str | None
    verdict: Verdict | None
    say: tuple[Sentence, ...]
    lang: str
    sound: str | None = None
    """`heard`, `star`, `penalty` or `win`: a short sound to play before the sentences."""
    turn: str | None = None
    choices: tuple[str, ...] = ()
    score: Mapping[str, int] = field(default_factory=dict)
    over: bool = False
    winners: tuple[str, ...] = ()
    state: Any = None
    question: tuple[Sentence, ...] = ()
    """The end of `say`, where that is the open question."""

    def as_json(self) -> dict[str, Any]:
        """One line of `play --json`."""
        return {
            "heard": self.heard,
            "verdict": self.verdict,
            "say": [sentence.text for sentence in self.say],
            "lang": self.lang,
            "turn": self.turn,
            "choices": list(self.choices),
            "score": dict(self.score),
            "over": self.over,
            "winners": list(self.winners),
            "state": self.state,
        }
