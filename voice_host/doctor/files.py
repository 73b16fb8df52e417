"""Checks of the settings, the stored games and the models. None of them uses the network."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from voice_host import models
from voice_host.doctor.finding import Finding, Grade
from voice_host.errors import HostError
from voice_host.models.shelf import remedy
from voice_host.settings.file import FILE_NAME, SettingsFile
from voice_host.settings.model import Settings
from voice_host.store.database import FULL, RECOVERED
from voice_host.store.lock import HomeLock
from voice_host.store.store import Store

RUNNING = (
    "A referee is running: it may hold the devices, and would take a test for play. Stop it "
    "first; the service stops with `sudo systemctl stop voice-host`."
)
_MB = 1024 * 1024
_LITTLE_ROOM = 50 * _MB


def check_settings(home: Path) -> tuple[Settings, Finding]:
    """A broken file gives the defaults, so that the other checks can go on."""
    try:
        settings = SettingsFile.open(home).current
    except HostError as error:
        return Settings(), Finding(Grade.PROBLEM, "settings", str(error))
    path = home / FILE_NAME
    text = str(path) if path.exists() else f"The defaults. To change them, write {path}"
    return settings, Finding(Grade.OK, "settings", text)


def check_storage(home: Path) -> Iterator[Finding]:
    try:
        with Store.open(home, exclusive=False) as store:
            store.last_game()
            facts, notices = store.facts(), store.take_notices()
    except HostError as error:
        yield Finding(Grade.PROBLEM, "storage", str(error))
        return
    if FULL in notices:
        text = f"{home} is full or read-only: games are not saved. Make room, or make it writable."
        yield Finding(Grade.PROBLEM, "storage", text)
        return
    free = shutil.disk_usage(home).free
    text = f"{home}: {free // _MB} MB free. Known facts of the box: {len(facts)}."
    if free < _LITTLE_ROOM:
        yield Finding(Grade.NOTE, "storage", f"{text} Make room soon.")
    else:
        yield Finding(Grade.OK, "storage", text)
    if RECOVERED in notices or any(home.glob("*.damaged-*")):
        text = (
            "A database was damaged, and what could be read was recovered. Delete the "
            "*.damaged-* files when you miss nothing. If it happens again, replace the card."
        )
        yield Finding(Grade.NOTE, "storage", text)


def referee_is_running(home: Path) -> bool:
    try:
        with closing(HomeLock(home)) as lock:
            return not lock.take()
    except HostError:
        return False


def check_models() -> Iterator[Finding]:
    """Hashes every file, since a failing card changes bytes and not sizes."""
    for status in models.status(verify=True):
        if status.state == "ready":
            text = f"{status.name}: {status.size // _MB} MB, checksums right."
            yield Finding(Grade.OK, "model", text)
            continue
        damaged = status.state == "damaged"
        state = f"damaged ({status.detail})" if damaged else "missing"
        yield Finding(
            Grade.PROBLEM if status.required or damaged else Grade.NOTE,
            "model",
            f"{status.name} is {state}. Run `{remedy(status.model)}` with an internet connection.",
        )
