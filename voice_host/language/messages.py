"""From an event to sentences, through the Fluent files in `locales/<lang>/`.

The conventions of those files are in docs/extending.md.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from voice_host.engine.events import Detail, Event
from voice_host.language import files
from voice_host.language.numbers import spell

_MESSAGE_ID = re.compile(r"^([a-zA-Z][\w-]*) *=", re.MULTILINE)
_DIGITS = re.compile(r"\d+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
# Names and quoted phrases are put in last, in place of private-use characters, so that nothing
# in them is read as a sentence's end, capitalised, or taken for a message.
_FIRST_SEAT = 0xE000
_QUOTE = chr(0xE100)


class MessageError(Exception):
    """A fault in a locale file. Fluent itself would print a placeholder and say nothing."""


class _Items(FluentType):
    """A tuple among an event's details, for `AND` and `OR`."""

    def __init__(self, items: Sequence[Any]) -> None:
        self.items = items


class Messages:
    """One language's messages. A file is parsed when one of its messages is first needed."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        functions: dict[str, Callable[..., Any]] = {
            "WORD": self._word,
            "COUNT": lambda n: spell(lang, int(n), counting=True),
            "UPTO": lambda n: ", ".join(spell(lang, each + 1) for each in range(int(n))),
            "AMOUNTS": self._amounts,
            "AND": lambda items, form="": self._join("and", items, form),
            "OR": lambda items, form="": self._join("or", items, form),
        }
        self._bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        self.files: dict[str, Path] = {}
        for path in files.find("locales", lang, "*.ftl"):
            for name in _MESSAGE_ID.findall(path.read_text(encoding="utf-8")):
                if self.files.setdefault(name, path) != path:
                    raise MessageError(f"locales/{lang}/{path.name}: the id {name} is taken")

    def _message(self, name: str) -> Any:
        if not self._bundle.has_message(name):
            if name not in self.files:
                raise MessageError(f"locales/{self.lang} has no message {name}")
            self._bundle.add_resource(FluentResource(self.files[name].read_text(encoding="utf-8")))
            if not self._bundle.has_message(name):
                raise MessageError(f"locales/{self.lang}: {name} is not valid Fluent")
        return self._bundle.get_message(name)

    def forms(self, name: str) -> tuple[str, ...]:
        """A message's attributes."""
        return tuple(self._message(name).attributes)

    def has(self, name: str, form: str = "") -> bool:
        return name in self.files and (not form or form in self.forms(name))

    def text(self, event: Event, form: str = "") -> str:
        """The message or one of its attributes, with marks in place of the names."""
        message = self._message(event.name)
        if form and form not in message.attributes:
            raise MessageError(f"locales/{self.lang}: {event.name} has no .{form}")
        details = {name: self._detail(name, value) for name, value in event.details.items()}
        pattern = message.attributes[form] if form else message.value
        text, errors = self._bundle.format_pattern(pattern, details)
        if errors:
            raise MessageError(f"locales/{self.lang}: {event.name} {form}: {errors[0]!r}")
        # Voices read "3." as "third", so numbers are always spelled out.
        spelled = _DIGITS.sub(lambda digits: spell(self.lang, int(digits[0])), str(text))
        return " ".join(spelled.split())

    def sentences(self, event: Event, names: Sequence[str], form: str = "") -> list[str]:
        """`names` are by seat. The detail `phrase` is quoted as it is."""
        marks = dict(enumerate(names, _FIRST_SEAT))
        marks[ord(_QUOTE)] = phrase = str(event.details.get("phrase", ""))
        parts = (
            phrase[:1].upper() + phrase[1:] + part[1:].translate(marks)
            if part[0] == _QUOTE
            else (part[0].upper() + part[1:]).translate(marks)
            for part in _SENTENCE_END.split(self.text(event, form))
            if part
        )
        return list(parts)

    def _detail(self, name: str, value: Detail) -> Any:
        if isinstance(value, tuple):
            each = "player" if name == "players" else ""
            return _Items([self._detail(each, item) for item in value])
        if name in ("player", "other"):
            return chr(_FIRST_SEAT + int(value))
        if name == "phrase":
            return _QUOTE
        return value

    def _word(self, value: Any, form: str = "") -> str:
        """The message `word-<value>`, or a form of it. Numbers and names stand for themselves."""
        if isinstance(value, int):
            return spell(self.lang, int(value))
        if ord(value[0]) >= _FIRST_SEAT:
            return str(value)
        return self.text(Event(f"word-{value}"), str(form))

    def _amounts(self, message: str, goods: _Items, numbers: _Items) -> str:
        """A list, each of whose items is `message` with a `good` and its `n`."""
        pairs = zip(goods.items, numbers.items, strict=True)
        return self._listed("and", [self.text(Event(message, good=g, n=n)) for g, n in pairs])

    def _join(self, conjunction: str, items: _Items, form: str) -> str:
        return self._listed(conjunction, [self._word(item, form) for item in items.items])

    def _listed(self, conjunction: str, words: Sequence[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        return f"{', '.join(words[:-1])} {self._word(conjunction)} {words[-1]}"


@cache
def messages(lang: str) -> Messages:
    return Messages(lang)


files.CACHES.append(messages.cache_clear)
