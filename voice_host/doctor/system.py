"""Checks of what the system does to the sound: the server's level, and ALSA's settings."""

import math
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voice_host.doctor.finding import Finding, Grade

_ACCOUNT = Path("/etc/systemd/system/voice-host.service.d/account.conf")
_FAINT_DECIBELS = -15.0
_WIREPLUMBER_SINK, _PULSE_SINK = "@DEFAULT_AUDIO_SINK@", "@DEFAULT_SINK@"


def check_output_level() -> Iterator[Finding]:
    """Nothing, where there is no sound server to ask."""
    if found := re.match(r"Volume: ([\d.]+)(.*)", _ask("wpctl", "get-volume", _WIREPLUMBER_SINK)):
        level, muted = float(found[1]), "MUTED" in found[2]
        unmute = f"wpctl set-mute {_WIREPLUMBER_SINK} 0"
        turn_up = f"wpctl set-volume {_WIREPLUMBER_SINK} 1.0"
    elif found := re.search(r"(\d+)%", _ask("pactl", "get-sink-volume", _PULSE_SINK)):
        level, muted = int(found[1]) / 100, "yes" in _ask("pactl", "get-sink-mute", _PULSE_SINK)
        unmute = f"pactl set-sink-mute {_PULSE_SINK} 0"
        turn_up = f"pactl set-sink-volume {_PULSE_SINK} 100%"
    else:
        return
    if muted or not level:
        text = f"The sound server has silenced it. Run: {unmute if muted else turn_up}"
        yield Finding(Grade.PROBLEM, "output level", text)
        return
    # Both servers show the cube root of the gain.
    decibels = 60 * math.log10(level)
    text = f"{level:.0%} in the sound server, which is {decibels:.0f} dB."
    if decibels < _FAINT_DECIBELS:
        yield Finding(Grade.NOTE, "output level", f"{text} If that is too quiet, run: {turn_up}")
    else:
        yield Finding(Grade.OK, "output level", text)


def check_asoundrc() -> Iterator[Finding]:
    """Without this, the check-up could pass on a card that the service does not use."""
    own = Path.home() / ".asoundrc"
    if not (own.is_file() and _ACCOUNT.is_file()):
        return
    if f"{own}:" in _ACCOUNT.read_text(errors="replace"):
        yield Finding(Grade.OK, "service", f"It reads {own} when it starts.")
    else:
        text = f"It cannot see {own}. Run scripts/install again, or move that to /etc/asound.conf."
        yield Finding(Grade.PROBLEM, "service", text)


def _ask(*command: str) -> str:
    english = os.environ | {"LC_ALL": "C"}
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(
            command, env=english, capture_output=True, text=True, timeout=5
        ).stdout
    return ""
