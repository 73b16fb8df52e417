"""A child says three words from their seat, and the family learns what to move or turn."""

from dataclasses import dataclass, replace
from math import inf
from statistics import median

from voice_host.conversation.outcome import Line
from voice_host.engine import Event
from voice_host.phrases import Example, Heard, Role, Verdict, Vocabulary
from voice_host.session.expect import expectation

# The kind of question, as `expect.py` names it, and the answer that is asked for.
_WORDS = (("dots", "3"), ("colour", "yellow"), ("yes-no", "yes"))
_PATIENCE_SECONDS = 7.0

# Rules of thumb in decibels, not measured limits of the recognizers.
_OVERLOADS, _FAINT, _CLEAR_OF_ROOM = -5.0, -45.0, 10.0


def trouble(level: float, background: float) -> str | None:
    """What is wrong with the sound of a word, if anything."""
    if level > _OVERLOADS:
        return "loud"
    if level < _FAINT:
        return "faint"
    return "noisy" if level < background + _CLEAR_OF_ROOM else None


@dataclass(frozen=True)
class Attempt:
    word: str
    heard: Heard | None = None
    """None after a silence."""
    understood: bool = False


class HearingCheck:
    """It listens as a game would, with all that a game's word could be mistaken for."""

    def __init__(self, player: str, lang: str, examples: tuple[Example, ...] = ()) -> None:
        self.player = player
        self.attempts: list[Attempt] = []
        self._lang = lang
        self._questions = [expectation(lang, kind) for kind, _ in _WORDS]
        self._vocabularies = [
            replace(each.vocabulary, examples=examples) for each in self._questions
        ]
        self._asked_at = inf
        self._overheard: Heard | None = None

    @property
    def running(self) -> bool:
        return len(self.attempts) < len(_WORDS)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._vocabularies[len(self.attempts)]

    @property
    def word(self) -> str:
        """What the child is to say now."""
        phrases = (each for each in self.vocabulary.phrases if each.role is Role.ANSWER)
        return next(each.text for each in phrases if self._is_wanted(each.meaning))

    @property
    def advice(self) -> str:
        """When it is over: `good`, `silent`, `unclear`, or a `trouble`."""
        voiced = [each.heard for each in self.attempts if each.heard]
        if not voiced:
            return "silent"
        if all(each.understood for each in self.attempts):
            return "good"
        level = median(heard.level for heard in voiced)
        # A word that was missed counts as background for the next one.
        found = trouble(level, min(heard.background for heard in voiced))
        return found or ("faint" if len(voiced) < len(self.attempts) else "unclear")

    def prompt(self) -> Line:
        event = Event("doctor-say", phrase=self.word) if self.running else Event("doctor-thanks")
        return Line(event, lang=self._lang)

    def spoke(self, end: float) -> None:
        self._asked_at = end

    def overhear(self, heard: Heard) -> None:
        """A word that is too distant for a game never comes to `hear`. It is no silence."""
        self._overheard = heard

    def hear(self, heard: Heard) -> Line:
        meant = heard.phrase is not None and self._is_wanted(heard.phrase.meaning)
        return self._note(Attempt(self.word, heard, meant and heard.verdict is Verdict.ACCEPT))

    def tick(self, now: float) -> Line | None:
        overdue = now > self._asked_at + _PATIENCE_SECONDS
        return self._note(Attempt(self.word, self._overheard)) if overdue else None

    def _note(self, attempt: Attempt) -> Line:
        self.attempts.append(attempt)
        self._asked_at, self._overheard = inf, None
        return self.prompt()

    def _is_wanted(self, meaning: str) -> bool:
        index = len(self.attempts)
        return self._questions[index].value(meaning) == _WORDS[index][1]
