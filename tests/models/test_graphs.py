import pytest

from voice_host import models
from voice_host.errors import HostError
from voice_host.hearing.phonemes import network
from voice_host.models import graphs


def test_a_whole_cache_is_kept_and_damage_or_new_weights_rebuild_it(tmp_path):
    own = tmp_path / "weights"
    own.write_text("first")

    def built():
        folder = graphs.ensure(models.whisper("base"), tmp_path / "base", network.export, [own])
        return folder / "encoder.data"

    whole, written = built().read_bytes(), built().stat().st_mtime_ns
    assert built().stat().st_mtime_ns == written
    built().write_bytes(whole[:5000] + bytes(100) + whole[5100:])
    assert built().read_bytes() == whole
    written = built().stat().st_mtime_ns
    own.write_text("second")
    assert built().stat().st_mtime_ns > written


def test_damaged_weights_get_a_remedy_and_leave_no_cache(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "model.safetensors").write_bytes(b"not a model")
    with pytest.raises(HostError, match="voice-host models"):
        graphs.ensure(tmp_path, tmp_path / "cache" / "base", network.export)
    assert not any(path.is_dir() for path in (tmp_path / "cache").iterdir())


def test_our_weights_are_small():
    assert network.WEIGHTS.stat().st_size < 5_000_000
