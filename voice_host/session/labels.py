"""What is written on a button and above it, from `locales/<lang>/labels.ftl`."""

from dataclasses import dataclass
from functools import cache

from voice_host.engine import Event
from voice_host.engine.events import Detail
from voice_host.language.messages import messages


@dataclass(frozen=True)
class Labels:
    lang: str
    names: tuple[str, ...]

    def text(self, event: Event) -> str:
        return " ".join(messages(self.lang).sentences(event, self.names))

    def first(self, *ids: str) -> str | None:
        """The first of these messages that exists. A plug-in need have none."""
        return next((each for each in ids if each in messages(self.lang).files), None)

    def find(self, *ids: str, **details: Detail) -> str | None:
        name = self.first(*ids)
        return None if name is None else self.text(Event.of(name, details))

    def value(self, slot: str, value: int | str) -> str | None:
        """One of a move's slots, alone."""
        if isinstance(value, int):
            return self.names[value] if slot in ("player", "other") else str(value)
        return _word(self.lang, slot, value)


@cache
def _word(lang: str, slot: str, value: str) -> str | None:
    return Labels(lang, ()).find(f"value-{slot}-{value}", f"word-{value}")
