"""What still works of a faulty settings file."""

from collections.abc import Callable
from contextlib import suppress
from os.path import commonprefix

import tomlkit

from voice_host.errors import HostError
from voice_host.settings import lenient_toml

# Each line is tried with all before it. A family's file has a few dozen.
_MOST_LINES = 150


def sound_lines(data: bytes, check: Callable[[tomlkit.TOMLDocument], object]) -> bytes:
    """The file without the lines that `check` refuses, and without a refused [table]'s lines."""
    texts = lenient_toml.readings(data[: lenient_toml.MOST_BYTES])
    # A line whose encoding is unclear is cut short, and so refused.
    certain = map(commonprefix, zip(*map(str.splitlines, texts), strict=False))
    lines = [line for line in map(str.strip, certain) if line and line[0] != "#"]
    kept, skipping = b"", False
    for line in lines[:_MOST_LINES]:
        heading = line.startswith("[")
        if skipping and not heading:
            continue
        skipping = heading
        with suppress(HostError):
            longer = kept + f"{line}\n".encode(errors="replace")
            check(lenient_toml.parse(longer, ""))
            kept, skipping = longer, False
    return kept
