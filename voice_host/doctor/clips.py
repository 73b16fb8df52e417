"""A folder of labelled recordings, in the accuracy benchmark's format."""

import csv
import io
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import soundfile

from voice_host import models
from voice_host.audio.files import read
from voice_host.audio.samples import RATE, Samples
from voice_host.doctor.script import Prompt
from voice_host.errors import HostError
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import Case, Outcome, evaluate, read_cases
from voice_host.hearing.listener import Listener
from voice_host.paths import languages
from voice_host.session.expect import EXPECTS, expectation

_COLUMNS = ("file", "lang", "condition", "group", "expect", "value", "speaker", "age", "origin")
_CONDITION = "room"
_GROWN_UP = 14


@dataclass(frozen=True)
class Person:
    name: str
    lang: str
    age: int | None

    @property
    def group(self) -> str:
        return "child" if self.age is not None and self.age < _GROWN_UP else "adult"


class ClipFolder:
    """Adds to what is there. Each clip is whole and listed before the next is recorded."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._index = folder, folder / "clips.csv"
        listed = self._read_index()
        if listed and listed.splitlines()[0] != ",".join(_COLUMNS):
            raise HostError(f"{self._index} has other columns. Record into a new folder.")
        if not listed:
            self._append(self._index, _line(_COLUMNS))
        elif not listed.endswith("\n"):
            self._append(self._index, b"\n")

    def add(self, person: Person, prompt: Prompt, samples: Samples) -> None:
        file = f"{_CONDITION}/{person.lang}/{secrets.token_hex(6)}.flac"
        flac = io.BytesIO()
        soundfile.write(flac, samples.clip(-1, 1), RATE, format="FLAC", subtype="PCM_16")
        self._append(self._folder / file, flac.getvalue())
        group = "talk" if prompt.is_talk else person.group
        # A spreadsheet would run a name that starts like a formula.
        name = f"'{person.name}" if person.name[0] in "=+-@" else person.name
        age = "" if person.age is None else str(person.age)
        row = (file, person.lang, _CONDITION, group, prompt.expect, prompt.value, name, age, "own")
        self._append(self._index, _line(row))

    def _read_index(self) -> str:
        try:
            return self._index.read_text(encoding="utf-8-sig", errors="replace")
        except OSError:
            return ""

    def _append(self, path: Path, data: bytes) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("ab") as file:
                file.write(data)
        except OSError as error:
            raise HostError(
                f"Cannot write {path}: {error.strerror}. Name a writable folder with room."
            ) from error


def compare(folder: Path) -> Iterator[tuple[str, list[Outcome]]]:
    """Each recognizer's outcomes. Vosk gets the languages that it has models for."""
    cases = _usable_cases(folder)
    spoken = {case.lang for case in cases}
    for kind, langs in (("whisper", spoken), ("vosk", set(filter(models.vosk, spoken)))):
        own = [case for case in cases if case.lang in langs]
        if not own:
            yield kind, []
            continue
        listener = Listener(open_recognizer(kind, sorted(langs)))
        yield kind, list(evaluate(own, listener, expectation, lambda file: read(folder / file)))


def _usable_cases(folder: Path) -> list[Case]:
    """Deleting a clip is the way to take it out of the test."""
    cases = [case for case in read_cases(folder) if (folder / case.file).is_file()]
    if not cases:
        raise HostError(f"{folder} has no clips. Record some: voice-host doctor listen FOLDER")
    for case in cases:
        for column, known in (("lang", languages()), ("expect", tuple(EXPECTS))):
            if getattr(case, column) not in known:
                raise HostError(
                    f"{folder / 'clips.csv'}: the {column} of {case.file} is unknown. "
                    f"Use one of: {', '.join(known)}."
                )
    return cases


def _line(row: Sequence[str]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(row)
    return text.getvalue().encode()
