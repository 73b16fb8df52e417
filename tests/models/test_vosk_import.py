import pytest

from tests.models.helpers import VOSK_FILES, sha256, write_zip
from voice_host import models, paths
from voice_host.models import ModelError, vosk_import

pytestmark = pytest.mark.usefixtures("hub")


def loads(_folder):
    pass


def installed(lang="de"):
    folder = models.vosk(lang)
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_vosk_is_never_fetched_unasked(hub):
    assert models.vosk("en") is None
    assert hub.requests == []


def test_the_published_archive_is_verified_unpacked_and_deleted(hub, tmp_path):
    hub.files["vosk-de.zip"] = write_zip(tmp_path / "a.zip", VOSK_FILES).read_bytes()
    with pytest.raises(ModelError, match=r"wrong checksum.*--vosk-from"):
        vosk_import.fetch("de", loads)
    assert models.vosk("de") is None
    hub.pins["vosk"]["de"]["sha256"] = sha256(hub.files["vosk-de.zip"])
    vosk_import.fetch("de", loads)
    assert installed() == VOSK_FILES
    assert not list(paths.models().glob("*.zip*"))


@pytest.mark.parametrize("top", ["", "model/"])
def test_a_zip_may_hold_the_model_or_its_folder(tmp_path, top):
    vosk_import.take("de", write_zip(tmp_path / "a.zip", VOSK_FILES, top), loads)
    assert installed() == VOSK_FILES


def test_a_folder_is_copied_even_from_its_own_place(tmp_path):
    vosk_import.take("de", write_zip(tmp_path / "a.zip", VOSK_FILES), loads)
    vosk_import.take("en", models.vosk("de"), loads)
    vosk_import.take("en", models.vosk("en"), loads)
    vosk_import.remove("de")
    assert models.vosk("de") is None
    assert installed("en") == VOSK_FILES


def test_a_zip_writes_nothing_outside_the_model(tmp_path):
    archive = write_zip(tmp_path / "a.zip", VOSK_FILES | {"../../stray": b"x"}, top="")
    vosk_import.take("de", archive, loads)
    assert list(tmp_path.rglob("stray")) == [models.vosk("de") / "stray"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "does not exist"),
        (lambda path: path.write_bytes(b"PK but no zip"), "not a whole, readable zip"),
        (lambda path: path.mkdir(), "holds no Vosk model"),
        (lambda path: write_zip(path, {}), "holds no Vosk model"),
        (lambda path: write_zip(path, {"am/final.mdl": b"big"}), "list of phrases"),
        (lambda path: write_zip(path, dict.fromkeys(map(str, range(1001)), b"")), "1000 files"),
        (lambda path: write_zip(path, dict.fromkeys(VOSK_FILES, b"")), "cannot load"),
    ],
)
def test_a_bad_model_is_refused_and_the_installed_one_stays(tmp_path, make, cause):
    def refuses(_folder):
        raise ModelError("cannot load")

    vosk_import.take("de", write_zip(tmp_path / "good.zip", VOSK_FILES), loads)
    make(tmp_path / "bad")
    with pytest.raises(ModelError, match=cause):
        vosk_import.take("de", tmp_path / "bad", refuses)
    assert installed() == VOSK_FILES
    assert [path.name for path in paths.models().iterdir() if path.is_dir()] == ["vosk-de"]


def test_a_damaged_model_never_reaches_the_library(tmp_path):
    vosk_import.take("de", write_zip(tmp_path / "a.zip", VOSK_FILES), loads)
    (models.vosk("de") / "graph/Gr.fst").write_bytes(b"")
    with pytest.raises(ModelError, match=r"damaged.*models --vosk --lang de"):
        models.vosk("de")
