"""Where the family's data, the models and the shipped language files are."""

import os
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """The folder of settings and stored games."""
    moved = os.environ.get("VOICE_HOST_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("voice-host")


def models() -> Path:
    """The folder of downloaded models and voices. It does not move with `home`."""
    moved = os.environ.get("VOICE_HOST_MODELS")
    if moved:
        return Path(moved).expanduser()
    return platformdirs.user_data_path("voice-host") / "models"


def shipped(folder: str) -> Path:
    """`grammars` or `locales`: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


@cache
def languages() -> tuple[str, ...]:
    """The codes of the shipped languages."""
    return tuple(sorted(entry.name for entry in shipped("locales").iterdir() if entry.is_dir()))


def switch() -> Path | None:
    """On the card image, the file whose coming makes systemd shut the computer down."""
    return Path(named) if (named := os.environ.get("VOICE_HOST_SWITCH")) else None
