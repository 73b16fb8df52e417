"""What still works of a faulty settings file."""

from collections.abc import Callable
from contextlib import suppress

import tomlkit

from voice_host.errors import HostError
from voice_host.settings import lenient_toml

# Each line is tried with all before it. A family's file has a few dozen.
_MOST_LINES = 150


def sound_lines(data: bytes, check: Callable[[tomlkit.TOMLDocument], object]) -> bytes:
    """The file without the lines that `check` refuses, and without a refused [table]'s lines."""
    data = data[: lenient_toml.MOST_BYTES]
    try:
        text = lenient_toml.decode(data, "")
    except HostError:
        text = data.replace(b"\0", b"\n").decode(errors="replace")
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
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
