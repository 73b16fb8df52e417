"""A sound card's own volume, under plain ALSA.

`alsactl init` sets a new card to -20 dB, or to 75% if it states no decibels, and only a terminal
could change that. Any other level is somebody's choice. The referee's own volume is applied to
its samples, so the card can be at its full level.
"""

import re
import subprocess
from contextlib import suppress

# Not "Mic", whose playback volume would feed the microphone into the loudspeaker.
_OUTPUT = re.compile(r"(?m)^Simple mixer control ('(?:Master|PCM|Speaker|Headphone|Front)',\d+)")
_LEVEL = re.compile(r"Playback -?\d+ \[(\d+)%\](?: \[(-?[\d.]+)dB\])?")
_SECONDS = 3


def untouched(contents: str) -> dict[str, str]:
    """The controls in `amixer scontents` that are as ALSA left them, each with its full level."""
    found = {}
    for control in re.split(r"(?m)^(?=\S)", contents):
        if (name := _OUTPUT.match(control)) and (level := _LEVEL.search(control)):
            percent, decibels = level.groups()
            if abs(float(decibels) + 20) <= 1.5 if decibels else abs(int(percent) - 75) <= 2:
                found[name[1]] = "0dB" if decibels else "100%"
    return found


def turn_up(card: str) -> None:
    def amixer(*order: str) -> str:
        command = ["amixer", "--card", card, *order]
        return subprocess.run(command, capture_output=True, text=True, timeout=_SECONDS).stdout

    with suppress(OSError, subprocess.TimeoutExpired):
        for control, level in untouched(amixer("scontents")).items():
            amixer("sset", control, "playback", level)
