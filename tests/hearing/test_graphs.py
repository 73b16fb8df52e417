import numpy as np
import pytest

from voice_host import models
from voice_host.errors import HostError
from voice_host.hearing.whisper import graphs
from voice_host.hearing.whisper.network import START, Network
from voice_host.hearing.whisper.tokens import Tokens


def test_a_damaged_cache_is_rebuilt_and_a_whole_one_is_kept(tmp_path):
    source = models.whisper("tiny")
    weights = graphs.ensure(source, tmp_path / "tiny") / "encoder.data"
    whole, written = weights.read_bytes(), weights.stat().st_mtime_ns
    graphs.ensure(source, tmp_path / "tiny")
    assert weights.stat().st_mtime_ns == written
    weights.write_bytes(whole[:5000] + bytes(100) + whole[5100:])
    graphs.ensure(source, tmp_path / "tiny")
    assert weights.read_bytes() == whole


def test_damaged_weights_get_a_remedy_and_leave_no_cache(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "model.safetensors").write_bytes(b"not a model")
    with pytest.raises(HostError, match="voice-host models"):
        graphs.ensure(tmp_path, tmp_path / "cache" / "tiny")
    assert not any(path.is_dir() for path in (tmp_path / "cache").iterdir())


def test_words_get_their_published_tokens():
    tokens = Tokens(graphs.folder("tiny"))
    assert tokens.encode("three") == (1045,)
    assert "".join(tokens.letters[t] for t in tokens.encode("Madárijesztő")) == "madarijeszto"


def test_a_branch_of_the_tree_scores_as_it_would_alone():
    network = Network(graphs.folder("tiny"))
    mel = np.random.default_rng(0).uniform(-1, 1, (80, 100)).astype(np.float32)
    alone = network.encode(mel)[1].grow([(START, 50258), (0, 50259), (1, 1045)])[-1]
    tree = network.encode(mel)[1]
    tree.grow([(START, 50258), (0, 50261), (0, 50259)])
    beside, branch = tree.grow([(1, 1045), (2, 1045)])
    assert np.abs(branch - alone).mean() < 0.25 < np.abs(beside - alone).mean()
