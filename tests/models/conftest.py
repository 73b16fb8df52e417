import copy
import random

import pytest

from tests.models.helpers import serving, sha256
from voice_host.models import catalog


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """An empty models folder, and a hub of our own with small files for the pinned ones."""
    noise = random.Random(0).randbytes
    with serving() as server:
        server.files = {
            "model.safetensors": noise(1_200_000),
            "config.json": noise(50),
            "tokenizer.json": noise(60),
            "preprocessor_config.json": noise(70),
            "en_US-ljspeech-medium.onnx": noise(900),
            "en_US-ljspeech-medium.onnx.json": noise(80),
        }
        pins = copy.deepcopy(catalog._pins())
        # The other voices stand for files that have no pin.
        pins["piper"]["files"] = {k: v for k, v in pins["piper"]["files"].items() if "en_US" in k}
        tables = [
            pin["files"] for pin in (*pins["whisper"].values(), pins["piper"], pins["encoder"])
        ]
        for table in (*tables, pins["whisper-common"]):
            table.update({name: sha256(server.files[name]) for name in table})
        for lang, pin in pins["vosk"].items():
            pin["url"] = f"{server.url}/vosk-{lang}.zip"
        server.pins = pins
        monkeypatch.setattr(catalog, "_pins", lambda: pins)
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield server
