"""What a player may be called."""

import re
import unicodedata
from collections.abc import Sequence

from voice_host.errors import UsageError
from voice_host.language.files import grammar_file
from voice_host.language.text import exact_key

MAX_NAME = 40
NOBODY = "?"
"""Stands in past games for a child who was removed."""


def check_name(name: str) -> str:
    """The name with its spacing tidied, or a `UsageError`."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > MAX_NAME:
        raise UsageError(f"The name {name[:20]!r}… is too long. Use {MAX_NAME} characters at most.")
    if not name:
        raise UsageError("A player's name is empty. Give every player a name.")
    if not exact_key(name) or any(unicodedata.category(c) in ("Cc", "Cs", "Co") for c in name):
        raise UsageError(f"The name {name!r} cannot be said. Write it with letters.")
    return name


def check_names(names: Sequence[str]) -> tuple[str, ...]:
    """A table's names, which must sound different from one another."""
    checked: dict[str, str] = {}
    for name in map(check_name, names):
        if exact_key(name) in checked:
            raise UsageError(f"Two players are called {name!r}. Give one of them a nickname.")
        checked[exact_key(name)] = name
    return tuple(checked.values())


def inflected(lang: str, name: str, case: str) -> list[str]:
    """A name with a suffix, by the rewrites in `names.yaml`. The likeliest form comes first."""
    rules = grammar_file(lang, "names")
    for pattern, replacement in rules["stem"]:
        name = re.sub(pattern, replacement, name)
    forms = [re.subn(pattern, new, name, count=1) for pattern, new in rules["cases"][case]]
    fitting = [form for form, changed in forms if changed]
    # The spelling of a foreign name does not tell its vowels, so either harmony is heard.
    return fitting if re.search(rules["back"], name.lower()) else fitting[::-1]


def first_names(lang: str) -> tuple[str, ...]:
    """Common first names, which a child can pick without a keyboard."""
    return tuple(grammar_file(lang, "names")["names"].split())
