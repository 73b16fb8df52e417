"""Putting events into words: the level of talk, varied wording, and each rule taught once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from voice_host.conversation.outcome import Line
from voice_host.conversation.scenes.guiding import MOST_TAUGHT_WORDS
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.session.reply import Sentence
from voice_host.settings.model import Settings


@dataclass
class Wording:
    """It remembers what has been said in this game."""

    _told: Counter[str] = field(default_factory=Counter)
    _taught: set[tuple[str, str]] = field(default_factory=set)
    _flourishes: set[str] = field(default_factory=set)
    _words_taught: int = 0

    def copy(self) -> "Wording":
        return Wording(self._told.copy(), self._taught.copy(), self._flourishes.copy())

    def new_game(self) -> None:
        self._taught.clear()
        self._flourishes.clear()

    def tell(
        self,
        lines: Sequence[Event | Line],
        lang: str,
        names: Sequence[str],
        settings: Settings,
        talk: str,
    ) -> list[Sentence]:
        said: list[Sentence] = []
        for line in lines:
            if isinstance(line, Line) and line.flourish:
                if talk != "brief" and messages(lang).has(line.event.name, line.form):
                    said += self._new(sentences(line.event, line.form, lang, names, settings))
                continue
            if isinstance(line, Line) and not (line.shortened or line.spare):
                people = names if line.names is None else line.names
                said += sentences(line.event, line.form, line.lang or lang, people, settings)
                continue
            event, short = (line.event, line.form) if isinstance(line, Line) else (line, "")
            forms = messages(lang).forms(event.name)
            said += sentences(event, self._form(event, forms, short, talk), lang, names, settings)
            if talk == "teach" and "teach" in forms and (event.name, lang) not in self._taught:
                said += self._teach(event, sentences(event, "teach", lang, names, settings), lang)
        return said

    def _new(self, flourish: list[Sentence]) -> list[Sentence]:
        fresh = [each for each in flourish if each.text not in self._flourishes]
        self._flourishes.update(each.text for each in fresh)
        return fresh

    def new_reply(self) -> None:
        self._words_taught = 0

    def _teach(self, event: Event, lesson: list[Sentence], lang: str) -> list[Sentence]:
        """A rule that would make the reply too long waits until it matters again."""
        words = self._words_taught + sum(len(each.text.split()) for each in lesson)
        if self._words_taught and words > MOST_TAUGHT_WORDS:
            return []
        self._words_taught = words
        self._taught.add((event.name, lang))
        return lesson

    def _form(self, event: Event, forms: Sequence[str], short: str, talk: str) -> str:
        if short in forms:
            return short
        if "small" in event.details and "small" in forms:
            return "small"
        if talk == "brief" and "brief" in forms:
            return "brief"
        own = [form for form in forms if form.startswith("animal") and "kind" in event.details]
        wordings = own or ["", *(form for form in forms if form.startswith("alt"))]
        self._told[event.name] += 1
        return wordings[(self._told[event.name] - 1) % len(wordings)]


def sentences(
    event: Event, form: str, lang: str, names: Sequence[str], settings: Settings
) -> list[Sentence]:
    written = spoken = messages(lang).sentences(event, names, form)
    sounds = [settings.player(name).say_as or name for name in names]
    if sounds != list(names):
        spoken = messages(lang).sentences(event, sounds, form)
    return [Sentence(text, lang, said) for text, said in zip(written, spoken, strict=True)]
