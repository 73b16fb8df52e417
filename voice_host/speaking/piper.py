"""The natural voice: Piper, one neural model for each language."""

import ctypes
import json
import re
import textwrap
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from voice_host import models
from voice_host.audio.samples import VOICE_RATE, Samples, resample, silence
from voice_host.errors import HostError
from voice_host.models import running
from voice_host.speaking.voice import VoiceError, VoiceMissing, finish, plain

_MAX_LOADED = 2
"""Enough for a bilingual table. A third would break the memory budget."""
_UNUSED_SECONDS = 300.0
_GAP_SECONDS = 0.15
_CLAUSE_CHARACTERS = 45
_MAX_CHARACTERS = 70
_WORD_CHARACTERS = 10


def _installed(lang: str) -> Path:
    return models.piper(lang, fetch=False)


class PiperVoice:
    """Loads a language's model when it is first spoken. `locate` finds its `.onnx` file."""

    name = "piper"

    def __init__(self, locate: Callable[[str], Path] = _installed) -> None:
        self._locate = locate
        self._loaded: dict[str, Any] = {}
        self._used: dict[str, float] = {}

    def render(self, text: str, lang: str, speed: float = 1.0) -> Samples:
        self._used[lang] = now = time.monotonic()
        for other in [key for key in self._loaded if now - self._used[key] > _UNUSED_SECONDS]:
            del self._loaded[other]
        # A model that fails is not put back, so the next call loads it afresh.
        model = self._loaded.pop(lang, None) or self._load(lang)
        try:
            samples = _synthesize(model, plain(text), speed)
        except Exception as error:
            raise VoiceError(f"The Piper voice failed: {error}.") from error
        self._loaded[lang] = model
        return finish(resample(samples, model.config.sample_rate, VOICE_RATE))

    def close(self) -> None:
        self._loaded.clear()

    def _load(self, lang: str) -> Any:
        try:
            import piper
        except ImportError as error:
            raise VoiceMissing("Piper is not installed; it is the extra [piper].") from error
        try:
            path = self._locate(lang)
        except HostError as error:
            raise VoiceMissing(str(error)) from error
        if len(self._loaded) >= _MAX_LOADED:
            del self._loaded[next(iter(self._loaded))]
        try:
            config = json.loads(Path(f"{path}.json").read_text(encoding="utf-8"))
            return piper.PiperVoice(running.session(path, 2), piper.PiperConfig.from_dict(config))
        except Exception as error:
            raise VoiceMissing(
                f"The Piper voice {path} is damaged. Run `voice-host models` to fetch it again."
            ) from error
        finally:
            _return_freed_memory()


def _synthesize(model: Any, text: str, speed: float) -> Samples:
    from piper import SynthesisConfig

    config = SynthesisConfig(length_scale=model.config.length_scale / speed)
    gap = silence(_GAP_SECONDS, model.config.sample_rate)
    parts = [gap]
    for clause in _clauses(text):
        for chunk in model.synthesize(clause, config):
            parts += [finish(chunk.audio_float_array), gap]
    _return_freed_memory()
    return np.concatenate(parts)


def _clauses(text: str) -> list[str]:
    """Piper borrows 30 MB for each second that it renders in one go, so long text goes in parts."""
    clauses: list[str] = []
    for part in re.split(r"(?<=[,;:]) ", text):
        if clauses and len(clauses[-1]) + len(part) < _CLAUSE_CHARACTERS:
            clauses[-1] += f" {part}"
        elif part.strip():
            even = len(part) // (len(part) // _MAX_CHARACTERS + 1)
            clauses += textwrap.wrap(part, even + _WORD_CHARACTERS)
    return clauses


def _return_freed_memory() -> None:
    """glibc keeps what a model's loading and running freed, as much again as the model itself."""
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None)
    if trim is not None:
        trim(0)
