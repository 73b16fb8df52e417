import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.models.helpers import sha256
from voice_host import models, paths
from voice_host.models import ModelError, catalog, download, receipt, shelf

WEIGHTS = "model.safetensors"
GERMAN = "de_DE-thorsten-medium.onnx"


def test_the_first_call_fetches_with_progress_on_stderr(hub, capsys):
    folder = models.whisper()
    assert (folder / WEIGHTS).read_bytes() == hub.files[WEIGHTS]
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "100%" in printed.err


def test_a_warm_call_neither_asks_the_network_nor_reads_the_files(hub, monkeypatch):
    folder = models.whisper()
    hub.requests.clear()
    monkeypatch.setattr(receipt, "sha256", lambda path: pytest.fail(f"hashed {path}"))
    assert models.whisper() == folder
    assert hub.requests == []


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    return waits


def test_a_download_that_keeps_breaking_goes_on_for_as_long_as_it_gains(hub, waits):
    hub.break_after = 65536
    assert (models.whisper() / WEIGHTS).read_bytes() == hub.files[WEIGHTS]
    assert (hub.downloads(WEIGHTS), waits) == (list(range(0, 1_200_000, 65536)), [])


def test_tries_that_gain_nothing_wait_ever_longer_and_then_end(hub, waits):
    hub.break_after, hub.resumes = 65536, False
    with pytest.raises(ModelError, match=r"breaking off.*voice-host models"):
        models.whisper()
    assert waits == [0.5, 1, 2, 4, 8, 16]
    hub.break_after, hub.resumes = None, True
    assert (models.whisper() / WEIGHTS).read_bytes() == hub.files[WEIGHTS]
    assert (hub.downloads(WEIGHTS)[-1], hub.downloads("config.json")) == (65536, [0])


def test_a_hub_that_hangs_up_before_answering_is_asked_again(hub, waits):
    hub.hang_ups = 5
    assert (models.whisper() / WEIGHTS).read_bytes() == hub.files[WEIGHTS]
    assert len(waits) == 5


def test_a_voice_that_the_revision_lacks_comes_from_main_if_it_is_the_same(hub):
    hub.only_main = True
    hub.files |= {GERMAN: b"another voice", f"{GERMAN}.json": b"{1}"}
    hub.pins["piper"]["files"][GERMAN] = sha256(b"a voice")
    with pytest.raises(ModelError, match="wrong checksum"):
        models.piper("de")
    hub.files[GERMAN] = b"a voice"
    shelf.install(catalog.piper("de"))
    assert models.piper("de").read_bytes() == b"a voice"


@pytest.mark.parametrize("resumes", [True, False])
@pytest.mark.parametrize("left", ["half", "whole", "wrong", "too long"])
def test_whatever_an_interruption_left_behind_ends_as_the_right_file(hub, left, resumes):
    data = hub.files[WEIGHTS]
    folder = catalog.whisper("tiny").folder
    folder.mkdir(parents=True)
    leftovers = {"half": data[:600_000], "whole": data, "wrong": bytes(999), "too long": data * 2}
    (folder / f"{WEIGHTS}.part").write_bytes(leftovers[left])
    hub.resumes = resumes
    assert (models.whisper() / WEIGHTS).read_bytes() == data
    assert not list(folder.glob("*.part"))


def test_a_busy_hub_is_asked_again_after_the_wait_that_it_names(hub, waits):
    hub.busy = 9
    with pytest.raises(ModelError, match="answered 429"):
        models.whisper()
    assert waits == [1] * 6
    hub.busy = 2
    assert (models.whisper() / WEIGHTS).read_bytes() == hub.files[WEIGHTS]


def test_a_file_with_the_wrong_checksum_is_not_kept(hub):
    hub.garbles = True
    with pytest.raises(ModelError, match="wrong checksum"):
        models.whisper()
    assert not list(paths.models().glob("*/*.json*"))


def test_an_endless_file_is_refused(hub, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 1000)
    with pytest.raises(ModelError, match="larger than any model"):
        models.whisper()


def test_no_network_gets_the_cause_and_the_remedy(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match=r"cannot be reached.*`voice-host models`"):
        models.whisper()


def test_a_voice_that_could_not_be_fetched_is_not_tried_again(hub):
    with pytest.raises(ModelError, match="404"):
        models.piper("de")
    hub.requests.clear()
    with pytest.raises(ModelError, match=r"404.*`voice-host models`"):
        models.piper("de")
    assert hub.requests == []


def test_a_voice_without_a_pin_is_checked_against_the_hubs_own_checksums(hub):
    hub.files |= {GERMAN: b"a voice", f"{GERMAN}.json": b"{1}"}
    hub.garbles = True
    with pytest.raises(ModelError, match="wrong checksum"):
        models.piper("de")
    hub.garbles = False
    shelf.install(catalog.piper("de"))
    assert models.piper("de").read_bytes() == b"a voice"
    assert models.piper("de").with_suffix(".onnx.json").read_bytes() == b"{1}"


def test_nothing_is_fetched_or_remembered_when_fetching_is_forbidden(hub, monkeypatch):
    with pytest.raises(ModelError, match="missing"):
        models.piper("en", fetch=False)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(ModelError, match="HF_HUB_OFFLINE"):
        models.piper("en")
    assert hub.requests == []
    monkeypatch.delenv("HF_HUB_OFFLINE")
    assert models.piper("en").is_file()


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: os.truncate(path, 10), "has 10 bytes"),
        (lambda path: (path.write_bytes(bytes(1_200_000)), os.utime(path, (1, 1))), "checksum"),
        (lambda path: [each.write_bytes(b"\xff") for each in path.parent.iterdir()], "checksum"),
    ],
)
def test_damage_is_named_and_causes_no_download(hub, harm, cause):
    harm(models.whisper() / WEIGHTS)
    hub.requests.clear()
    with pytest.raises(ModelError, match=f"damaged.*{cause}.*`voice-host models`"):
        models.whisper()
    assert hub.requests == []


@pytest.mark.parametrize("left_out", ["", ".*"])
def test_a_folder_copied_from_another_computer_serves(hub, tmp_path, monkeypatch, left_out):
    models.whisper()
    ignore = shutil.ignore_patterns(left_out)
    shutil.copytree(paths.models(), tmp_path / "copy", copy_function=shutil.copy, ignore=ignore)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "copy"))
    hub.requests.clear()
    assert models.whisper().parent == tmp_path / "copy"
    assert hub.requests == []


def test_a_new_revision_fetches_only_what_changed(hub):
    models.whisper()
    hub.files["config.json"] = b"newer"
    hub.pins["whisper"]["tiny"]["revision"] = "f" * 40
    hub.pins["whisper"]["tiny"]["files"]["config.json"] = sha256(b"newer")
    hub.requests.clear()
    assert (models.whisper() / "config.json").read_bytes() == b"newer"
    assert hub.requests == [("GET", "config.json", 0)]


def test_two_first_runs_at_once_download_once(hub):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(models.whisper, ["tiny", "tiny"])
    assert first == second
    assert hub.downloads(WEIGHTS) == [0]


def test_a_folder_that_cannot_be_written_is_named(hub):
    paths.models().write_text("a file")
    with pytest.raises(ModelError, match=r"Cannot store.*VOICE_HOST_MODELS"):
        models.whisper()


def test_a_full_disk_is_named(hub, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ModelError, match=r"No space left.*Make room"):
        models.whisper()


def test_every_language_names_a_voice_and_every_source_a_commit():
    voices = [catalog.piper(lang) for lang in paths.languages()]
    for model in voices + [catalog.whisper(size) for size in catalog.whisper_sizes()]:
        assert len(bytes.fromhex(model.revision)) == 20
        assert all(f"/resolve/{model.revision}/" in source.url for source in model.sources)


def test_looking_at_the_models_loads_no_network_library():
    look = "import sys, voice_host.cli.models as m; m.status(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", look], text=True).split()
    assert not {"requests", "numpy"} & set(loaded)
