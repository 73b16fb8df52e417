"""The checks in order. One that fails does not stop those that can do without it."""

import platform
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from voice_host.doctor import files, system, timing
from voice_host.doctor.finding import Finding, Grade
from voice_host.doctor.sound import check_sound
from voice_host.doctor.speaker import Speaker
from voice_host.errors import HostError
from voice_host.settings.model import Settings

_QUICK = 3


def checkup(home: Path, lang: str | None, *, aloud: bool) -> Iterator[Finding]:
    yield _machine()
    settings, finding = files.check_settings(home)
    yield finding
    yield from files.check_storage(home)
    found = list(files.check_models())
    yield from found
    with closing(Speaker(settings, language(settings, lang))) as speaker:
        try:
            yield timing.time_speaking(speaker, _QUICK)
        except HostError as error:
            yield Finding(Grade.PROBLEM, "speaking", str(error))
            aloud = False
        else:
            # Loading a missing model would start a download.
            if all(each.grade is not Grade.PROBLEM for each in found):
                yield from _hearing(speaker, settings)
        if files.referee_is_running(home):
            yield Finding(Grade.NOTE, "referee", files.RUNNING)
            aloud = False
        yield from system.check_asoundrc()
        yield from system.check_output_level()
        yield from check_sound(settings, speaker if aloud else None)


def timings(home: Path, settings: Settings, lang: str | None, rounds: int) -> Iterator[Finding]:
    yield _machine()
    with closing(Speaker(settings, language(settings, lang))) as speaker:
        yield timing.time_speaking(speaker, rounds)
        expects = ("dots", "colour", "number")
        yield from timing.time_hearing(speaker, settings.recognizer, expects, rounds)
    yield timing.time_saving(home, rounds)
    yield timing.peak_memory()


def language(settings: Settings, lang: str | None) -> str:
    return lang or settings.language or "en"


def _hearing(speaker: Speaker, settings: Settings) -> Iterator[Finding]:
    try:
        yield from timing.time_hearing(speaker, settings.recognizer, ("dots",), _QUICK)
    except HostError as error:
        yield Finding(Grade.PROBLEM, "hearing", str(error))


def _machine() -> Finding:
    parts = [f"{platform.system()} {platform.machine()}", f"Python {platform.python_version()}"]
    with suppress(OSError):
        parts.insert(0, Path("/proc/device-tree/model").read_text(errors="replace").strip("\0"))
    return Finding(Grade.OK, "machine", ", ".join(parts))
