import os

import pytest

from tests.models.helpers import VOSK_FILES, write_zip
from voice_host import hearing, models
from voice_host.cli import models as cli
from voice_host.errors import UsageError
from voice_host.models import ModelError
from voice_host.understanding import learned


@pytest.fixture(autouse=True)
def prepared(hub, monkeypatch):
    """The hub's small files are no networks to build graphs from."""
    calls = []
    monkeypatch.setattr(hearing, "prepare", lambda: calls.append(models.whisper(fetch=False)))
    monkeypatch.setattr(learned, "classifier", lambda: None)
    return calls


def states(capsys):
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[1:]]
    return {row[0]: row[2] for row in rows}


def test_it_fetches_prepares_and_lists_and_a_missing_voice_is_no_failure(prepared, capsys):
    cli.models(lang=["EN, de"])
    assert states(capsys) == {
        "whisper-tiny": "ready",
        "whisper-base": "ready",
        "sentence-encoder": "ready",
        "parakeet": "unavailable",
        "piper-de_DE-thorsten-medium": "unavailable",
        "piper-en_US-ljspeech-medium": "ready",
    }
    assert prepared == [models.whisper()]


def test_it_tries_an_unavailable_voice_again(hub):
    cli.models()
    hub.files |= {"hu_HU-anna-medium.onnx": b"hang", "hu_HU-anna-medium.onnx.json": b"{}"}
    cli.models()
    assert models.piper("hu").read_bytes() == b"hang"


def test_it_finds_silent_damage_and_fetches_only_that_file(hub, capsys):
    cli.models(lang=["en"])
    config = models.whisper() / "config.json"
    before = config.stat()
    config.write_bytes(bytes(before.st_size))
    os.utime(config, ns=(before.st_atime_ns, before.st_mtime_ns))
    hub.requests.clear()
    with pytest.raises(ModelError, match="whisper-tiny is damaged"):
        cli.models(check=True)
    cli.models(lang=["en"], sentences=False)
    assert hub.requests == [("GET", "config.json", 0)]
    assert "Repairing whisper-tiny" in capsys.readouterr().err


def test_check_fails_on_a_missing_model_and_fetches_nothing(hub):
    with pytest.raises(ModelError, match="is missing"):
        cli.models(check=True)
    assert hub.requests == []


def test_a_vosk_models_language_is_read_from_its_name(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "_loads", lambda _folder: None)
    cli.models(vosk_from=write_zip(tmp_path / "vosk-model-small-en-us-0.15.zip", VOSK_FILES))
    assert states(capsys)["vosk-en"] == "ready"
    cli.models(remove_vosk=True)
    assert models.vosk("en") is None


def test_files_that_the_real_library_cannot_load_are_refused_in_one_message(tmp_path, capfd):
    with pytest.raises(ModelError, match="cannot load"):
        cli.models(lang=["de"], vosk_from=write_zip(tmp_path / "a.zip", VOSK_FILES))
    assert models.vosk("de") is None
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ({"lang": ["fr"]}, "no language 'fr'"),
        ({"lang": ["hu"], "vosk": True}, "no model for hu"),
        ({"check": True, "vosk": True}, "only one"),
    ],
)
def test_a_wrong_call_fetches_nothing(hub, call, message):
    with pytest.raises(UsageError, match=message):
        cli.models(**call)
    assert hub.requests == []


def test_a_vosk_model_of_unknown_language_needs_lang(tmp_path):
    with pytest.raises(UsageError, match="--lang"):
        cli.models(vosk_from=tmp_path / "model.zip")
