"""Taking children out of a settings file's text, whatever mistakes the file has."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from voice_host.errors import HostError
from voice_host.settings import lenient_toml
from voice_host.settings.lenient_toml import fold, matching
from voice_host.settings.template import template

_PLAYER = re.compile(r"""\W*players?\s*\.\W*([^\].]*\w)""", re.I)


def names_in(text: str) -> set[str]:
    """The children who have an entry."""
    lines = (line for line in text.splitlines() if line not in template().splitlines())
    found = {name[1] for line in lines if _is_heading(line) and (name := _PLAYER.match(line))}
    with suppress(HostError):
        document = lenient_toml.parse(text.encode(), "")
        players = document.get(matching("players", document) or "")
        found |= set(players) if isinstance(players, dict) else set()
    return found


def without(text: str, names: Collection[str]) -> str:
    """Their tables go, with the comments above them, and so does any other line that names them."""
    ours, gone = template(), set(map(fold, names))
    # "Anna Lena" stays when "Anna" goes.
    longer = [
        other
        for other in names_in(text)
        if fold(other) not in gone and any(name in fold(other) for name in gone)
    ]

    def mentions(line: str, end: str = r"(?!\w)") -> bool:
        rest = re.sub(rf"(?<!\w)({_any_of(longer)})(?!\w)", "", line, flags=re.I)
        found = re.search(rf"(?<!\w)({_any_of(names)}){end}", rest, re.I)
        return bool(found) and line not in ours.splitlines(keepends=True)

    kept = []
    for above, heading, body in _tables(text):
        if mentions(heading.partition("#")[0]):
            kept += [line for line in above if line in ours]
        else:
            kept += [*above, heading, *body]
    lines = []
    for line in _without_entries("".join(kept), gone).splitlines(keepends=True):
        entry, mark, comment = line.partition("#")
        # A child may be called Piper, as a voice is. In a comment, a name may have a suffix.
        if mentions(entry) and not gone & set(re.findall(r"\w+", ours.lower())):
            continue
        if mentions(mark + comment, end=""):
            line = f"{entry.rstrip()}\n" if entry.strip() else ""
        lines.append(line)
    return "".join(lines)


def _any_of(names: Collection[str]) -> str:
    words = (map(re.escape, re.split(r"[\s_-]+", name)) for name in names)
    return "|".join(map(r"[\s_-]+".join, words)) or "(?!)"


def _is_heading(line: str) -> bool:
    entry = line.partition("#")[0].strip()
    return "=" not in entry and (entry.startswith("[") or bool(_PLAYER.match(entry)))


def _tables(text: str) -> Iterator[tuple[list[str], str, list[str]]]:
    """For each table the comments above it, its heading, and its lines."""
    above: list[str] = []
    heading, body = "", list[str]()
    for line in text.splitlines(keepends=True):
        if not _is_heading(line):
            body.append(line)
            continue
        end = len(body)
        while end and body[end - 1].strip()[:1] in ("", "#"):
            end -= 1
        yield above, heading, body[:end]
        above, heading, body = body[end:], line, []
    yield above, heading, body


def _without_entries(text: str, gone: Collection[str]) -> str:
    """Those that have no heading of their own, as in `players = { Mia = {}, Ben = {} }`."""
    with suppress(HostError):
        document = lenient_toml.parse(text.encode(), "")
        players = document.get(matching("players", document) or "")
        for name in [*players] if isinstance(players, dict) else ():
            if fold(name) in gone:
                del players[name]  # type: ignore[union-attr]
        return document.as_string()
    return text
