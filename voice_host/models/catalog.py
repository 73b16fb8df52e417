"""Which models exist, where they come from and what their files must hash to."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from voice_host import paths
from voice_host.errors import HostError, UsageError

Kind = Literal["whisper", "sentences", "encoder", "piper", "vosk"]


class ModelError(HostError):
    """A model is missing or damaged, or cannot be fetched."""


@dataclass(frozen=True)
class Source:
    """One file to download."""

    url: str
    sha256: str | None
    """None where the server's own checksum for a pinned revision has to do."""
    fallback: str | None = None
    """Where else the same file is, should `url` lack it."""

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class Model:
    """One folder under the models folder."""

    name: str
    kind: Kind
    lang: str | None = None
    revision: str = ""
    sources: tuple[Source, ...] = ()
    made: tuple[str, ...] = ()
    """Files that are made from the sources, and kept in their place."""

    @property
    def files(self) -> tuple[str, ...]:
        return self.made or tuple(source.name for source in self.sources)

    @property
    def folder(self) -> Path:
        return paths.models() / self.name


@cache
def _pins() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("catalog.toml").read_text(encoding="utf-8"))


def _hub_url(repository: str, revision: str, path: str) -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{repository}/resolve/{revision}/{path}"


def whisper_sizes() -> tuple[str, ...]:
    return tuple(_pins()["whisper"])


def whisper(size: str) -> Model:
    if size not in whisper_sizes():
        raise UsageError(f"There is no Whisper {size!r}. Choose from {', '.join(whisper_sizes())}.")
    pin = _pins()["whisper"][size]
    sources = tuple(
        Source(_hub_url(f"openai/whisper-{size}", pin["revision"], file), sha256)
        for file, sha256 in (_pins()["whisper-common"] | pin["files"]).items()
    )
    return Model(f"whisper-{size}", "whisper", None, pin["revision"], sources)


def _pinned(kind: Kind, name: str) -> Model:
    pin = _pins()[kind]
    sources = tuple(
        Source(_hub_url(pin["repository"], pin["revision"], file), sha256)
        for file, sha256 in pin["files"].items()
    )
    return Model(name, kind, None, pin["revision"], sources, tuple(pin.get("made", ())))


def encoder() -> Model:
    """The sentence encoder, with which the referee understands a family's own words."""
    return _pinned("encoder", "sentence-encoder")


def sentences() -> Model:
    """Parakeet, which writes down whole sentences."""
    return _pinned("sentences", "parakeet")


def piper(lang: str) -> Model | None:
    """The language's voice, if it names one. Its first source is the network, the .onnx."""
    voice = paths.shipped("locales") / lang / "voice.toml"
    if not voice.is_file():
        return None
    folder = tomllib.loads(voice.read_text(encoding="utf-8")).get("piper")
    return piper_voice(folder, lang) if folder else None


def piper_voice(folder: str, lang: str) -> Model:
    """A folder of rhasspy/piper-voices."""
    pin = _pins()["piper"]
    stem = "-".join(folder.split("/")[1:])
    sources = tuple(
        Source(
            _hub_url("rhasspy/piper-voices", pin["revision"], f"{folder}/{file}"),
            pin["files"].get(file),
            _hub_url("rhasspy/piper-voices", "main", f"{folder}/{file}"),
        )
        for file in (f"{stem}.onnx", f"{stem}.onnx.json")
    )
    return Model(f"piper-{stem}", "piper", lang, pin["revision"], sources)


def vosk(lang: str) -> Model:
    """The place of a language's Vosk model. Any model may be put there, so it pins no files."""
    return Model(f"vosk-{lang}", "vosk", lang)


def vosk_archive(lang: str) -> Source | None:
    pin = _pins()["vosk"].get(lang)
    return Source(pin["url"], pin["sha256"]) if pin else None
