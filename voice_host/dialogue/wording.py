"""Putting events into words: the level of talk, varied wording, and each rule taught once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from voice_host.dialogue.outcome import Line
from voice_host.dialogue.reply import Sentence
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.settings.model import Settings


@dataclass
class Wording:
    """It remembers what has been said in this game."""

    _told: Counter[str] = field(default_factory=Counter)
    _taught: set[tuple[str, str]] = field(default_factory=set)

    def copy(self) -> "Wording":
        return Wording(self._told.copy(), self._taught.copy())

    def new_game(self) -> None:
        self._taught.clear()

    def tell(
        self, lines: Sequence[Event | Line], lang: str, names: Sequence[str], settings: Settings
    ) -> list[Sentence]:
        said: list[Sentence] = []
        for line in lines:
            if isinstance(line, Line) and line.passing:
                short = "breath" in messages(lang).forms(line.event.name)
                said += self.tell(
                    [Line(line.event, "breath") if short else line.event], lang, names, settings
                )
            elif isinstance(line, Line):
                people = names if line.names is None else line.names
                said += sentences(line.event, line.form, line.lang or lang, people, settings)
            else:
                for form in self._forms(line.name, lang, settings.talk):
                    said += sentences(line, form, lang, names, settings)
        return said

    def _forms(self, name: str, lang: str, talk: str) -> list[str]:
        forms = messages(lang).forms(name)
        if talk == "brief" and "brief" in forms:
            return ["brief"]
        wordings = ["", *(form for form in forms if form.startswith("alt"))]
        chosen = [wordings[self._told[name] % len(wordings)]]
        self._told[name] += 1
        if talk == "teach" and "teach" in forms and (name, lang) not in self._taught:
            self._taught.add((name, lang))
            chosen.append("teach")
        return chosen


def sentences(
    event: Event, form: str, lang: str, names: Sequence[str], settings: Settings
) -> list[Sentence]:
    written = spoken = messages(lang).sentences(event, names, form)
    sounds = [settings.player(name).say_as or name for name in names]
    if sounds != list(names):
        spoken = messages(lang).sentences(event, sounds, form)
    return [Sentence(text, lang, said) for text, said in zip(written, spoken, strict=True)]
