"""Verified models and voices. What is installed is never fetched again, or checked online."""

from pathlib import Path

from voice_host import paths
from voice_host.models import catalog, shelf
from voice_host.models.catalog import Model, ModelError
from voice_host.models.shelf import Status

__all__ = ["ModelError", "Status", "encoder", "piper", "sentences", "status", "vosk", "whisper"]

_WHISPERS_IN_PLAY = ("tiny", "base")


def whisper(name: str = "tiny", *, fetch: bool = True) -> Path:
    """The folder of openai/whisper-`name`'s published files. The first call fetches them."""
    return _provide(catalog.whisper(name), fetch=fetch)


def encoder() -> Path | None:
    """The sentence encoder's published files, if `voice-host models` has fetched them."""
    return _if_ready(catalog.encoder())


def sentences() -> Path | None:
    """Parakeet's graphs, if `voice-host models` has made them."""
    return _if_ready(catalog.sentences())


def _if_ready(model: Model) -> Path | None:
    return model.folder if shelf.inspect(model).state == "ready" else None


def piper(lang: str, *, fetch: bool = True) -> Path:
    """The .onnx of the language's voice. After one failed download, only `models` tries again."""
    model = catalog.piper(lang)
    if model is None:
        raise ModelError(f"No Piper voice is named in locales/{lang}/voice.toml. Name one there.")
    return _provide(model, fetch=fetch) / model.sources[0].name


def vosk(lang: str) -> Path | None:
    """The language's Vosk model, if the owner has installed one."""
    model = catalog.vosk(lang)
    return None if shelf.inspect(model).state == "missing" else _provide(model, fetch=False)


def status(verify: bool = False) -> list[Status]:
    """What play uses, and whatever else is installed. `verify` hashes every file."""
    languages = paths.languages()
    usual = [*map(catalog.whisper, _WHISPERS_IN_PLAY), catalog.encoder()]
    usual += filter(None, map(catalog.piper, languages))
    usual.append(catalog.sentences())
    others = [
        catalog.whisper(size) for size in catalog.whisper_sizes() if size not in _WHISPERS_IN_PLAY
    ]
    others += map(catalog.vosk, languages)
    found = [shelf.inspect(model, thorough=verify) for model in usual + others]
    return [each for each in found if each.model in usual or each.state in ("ready", "damaged")]


def _provide(model: Model, *, fetch: bool) -> Path:
    found = shelf.inspect(model)
    if found.state == "ready":
        return model.folder
    if found.state == "damaged":
        raise ModelError(
            f"The model in {model.folder} is damaged ({found.detail}). "
            f"Run `{shelf.remedy(model)}` to repair it."
        )
    if found.state == "unavailable" and not (fetch and found.required):
        raise shelf.not_fetched(model, found.detail)
    if not fetch:
        raise ModelError(f"The model {model.name} is missing. Run `{shelf.remedy(model)}`.")
    shelf.install(model)
    return model.folder
