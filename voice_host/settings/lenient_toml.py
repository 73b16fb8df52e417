"""Reading TOML as people type it and as their editors save it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import chardet
import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError
from tomlkit.items import Float

from voice_host.errors import HostError

MOST_BYTES = 64 * 1024
Keys = tuple[str, ...]

THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
"""A number that is a thousand times larger in some countries than in others."""
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1250",
)
_DOUBLE, _SINGLE = "“”„‟«»", "‘’‚‛"
_TOKEN = re.compile(
    rf"""(?P<kept>\#.*|\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.){{,300}}+"|'[^'\n]*')
    |["{_DOUBLE}](?P<double>[^"{_DOUBLE}\n]*)["{_DOUBLE}]
    |[{_SINGLE}](?P<single>[^{_SINGLE}\n]*)[{_SINGLE}]
    |(?P<space>[^\S\n\t ]|[\ufeff\u200b])
    |(?P<word>[\w-]+)""",
    re.VERBOSE,
)
_UNQUOTED_VALUE = re.compile(r"""^([^#=\n]*+=[ \t]*+)(\w[^#="'\[\]{}\n]*+)(?=#|$)""", re.M)
_UNQUOTED_LIST = re.compile(r"^([^#=\n]*+=[ \t]*+\[)([\w ,-]++)(?=\])", re.M)
_CODE_FENCE = re.compile(r"^```\w*$", re.M)
_TOML_SCALAR = re.compile(r"true|false|(0|[1-9]\d*)(\.\d+)?")
_TRUTH = {
    **dict.fromkeys(("true", "yes", "on", "ja", "an", "ein", "wahr", "igen", "be", "igaz"), True),
    **dict.fromkeys(("false", "no", "off", "nein", "aus", "falsch", "nem", "ki", "hamis"), False),
}


class EntryError(Exception):
    """One entry is wrong. Whoever knows the file's name turns this into a `HostError`."""

    def __init__(self, path: Iterable[str], problem: str) -> None:
        keys = (key if re.fullmatch(r"[\w-]{1,60}", key) else quoted(key) for key in path)
        self.key = ".".join(keys)
        super().__init__(f"{self.key} {problem}")


class TomlError(HostError):
    """The text is no TOML. `line` is where, if that is known."""

    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


def read_limited(path: Path) -> bytes:
    """Reads enough of the file for `parse` to see that it is too large, and no more."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def parse(data: bytes, name: str) -> tomlkit.TOMLDocument:
    """The document with its comments. `name` stands for the file in messages."""
    text, number = decode(data, name), None
    try:
        try:
            return tomlkit.parse(text)
        except TOMLKitError:
            return tomlkit.parse(_mend(text))
    except ParseError as fault:
        lines, number = text.split("\n"), fault.line
        line = lines[min(fault.line, len(lines)) - 1].strip()
        cause = str(fault).rpartition(" at line ")[0].rstrip(".")
        problem = f"{name}, line {fault.line}: cannot read {quoted(line)} ({cause})."
    except (TOMLKitError, ValueError) as fault:
        problem = f"{name}: {str(fault).rstrip('.')}."
    except RecursionError:
        problem = f"{name}: the brackets are nested too deeply."
    raise TomlError(
        f'{problem} Write each entry once, as key = value, with text in "quotes" and lists in [ ].',
        number,
    )


def fold(key: str) -> str:
    """What is left of a key without letter case, and with any separator as good as another."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", key).strip().casefold())


def matching(key: str, known: Iterable[str]) -> str | None:
    """The one of `known` that `key` is a spelling of."""
    wanted = fold(key)
    return next((candidate for candidate in known if fold(candidate) == wanted), None)


def table(value: object, path: Keys) -> Mapping[str, Any]:
    """`value` if it is a table in which no key stands twice in different spellings."""
    if not isinstance(value, Mapping):
        raise EntryError(path, f"must be a table. Write [{'.'.join(path)}] with its lines below.")
    seen = set()
    for key in value:
        if fold(key) in seen:
            raise EntryError((*path, key), "is there twice. Remove one.")
        seen.add(fold(key))
    return value


def entries(value: object, known: Iterable[str], path: Keys) -> Iterator[tuple[str, Any]]:
    """A table's entries under their proper keys."""
    for key, entry in table(value, path).items():
        proper = matching(key, known)
        if proper is None:
            raise EntryError((*path, key), f"is unknown. {suggestion(key, known)}")
        yield proper, entry


def suggestion(key: str, known: Iterable[str]) -> str:
    """The remedy for an unknown key or value."""
    names = list(known)
    if close := get_close_matches(key[:100].casefold(), names, n=1, cutoff=0.75):
        return f"Did you mean {close[0]}?"
    return f"Use one of: {', '.join(names)}." if names else "Remove it."


def truth(value: object) -> bool | None:
    """True or false in the three languages; None for anything else."""
    if isinstance(value, bool):
        return value
    return _TRUTH.get(fold(value)) if isinstance(value, str) else None


def quoted(value: object) -> str:
    """A user's value for a message: short, and unable to move a terminal's cursor."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:60])
    return f'"{shown}{"…" if len(text) > 60 else ""}"'


def readings(data: bytes) -> list[str]:
    """Every text that the bytes may be. A few names are too little to choose a Windows encoding."""
    found = chardet.detect_all(data, include_encodings=_ENCODINGS, ignore_threshold=True)
    texts = (data.decode(code, "replace") for each in found if (code := each["encoding"]))
    plain = (re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a")) for text in texts)
    return list(dict.fromkeys(unicodedata.normalize("NFC", text) for text in plain))


def decode(data: bytes, name: str) -> str:
    if len(data) > MOST_BYTES:
        raise HostError(
            f"{name} is larger than {MOST_BYTES // 1024} KB. Check that it is the right file."
        )
    texts = readings(data)
    if not texts:
        raise HostError(f"{name} is not a text file. Save it as plain text, in UTF-8.")
    for number, lines in enumerate(zip(*(text.split("\n") for text in texts), strict=False), 1):
        if len(set(lines)) > 1:
            raise TomlError(
                f"{name}, line {number}: the file's encoding is unclear, so this may be "
                f"{' or '.join(map(quoted, lines))}. Save the file as UTF-8.",
                number,
            )
    return texts[0]


def plain(value: Any) -> Any:
    """A document as Python's own types. A number like 1.200 stays as it was typed."""
    if isinstance(value, Mapping):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, Float) and THOUSANDS.fullmatch(value.as_string()):
        return value.as_string()
    return value.unwrap() if hasattr(value, "unwrap") else value


def _mend(text: str) -> str:
    """Undoes what pasting and word processors add, and adds the quotes that people leave out."""
    text = _CODE_FENCE.sub("", text)
    straight = _TOKEN.sub(lambda token: _mend_token(token, quote_words=False), text)
    valued = _UNQUOTED_LIST.sub(_quote_items, _UNQUOTED_VALUE.sub(_quote_value, straight))
    return _TOKEN.sub(lambda token: _mend_token(token, quote_words=True), valued)


def _mend_token(token: re.Match[str], *, quote_words: bool) -> str:
    kind = token.lastgroup
    if kind in ("double", "single"):
        return tomlkit.string(token[kind]).as_string()
    if kind == "space":
        return " "
    if kind == "word" and quote_words and not token[0].isascii():
        return f'"{token[0]}"'
    return token[0]


def _quote_value(entry: re.Match[str]) -> str:
    value = entry[2].rstrip()
    return f"{entry[1]}{_as_toml(value)}{entry[2].removeprefix(value)}"


def _quote_items(entry: re.Match[str]) -> str:
    items = (item.strip() for item in entry[2].split(","))
    return entry[1] + ", ".join(_as_toml(item) for item in items if item)


def _as_toml(value: str) -> str:
    return value if _TOML_SCALAR.fullmatch(value) else tomlkit.string(value).as_string()
