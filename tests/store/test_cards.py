import subprocess
import sys
from pathlib import Path

import pytest

from tests.store import cards

_ROOT = Path(__file__).parents[2]
_ON_A_SMALL_CARD = 'mount -t tmpfs -o size=1m card "$0" && exec "$@"'


def _run(*command):
    return subprocess.run(command, cwd=_ROOT, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    "scene", [name for name in vars(cards) if name.startswith(("full", "read"))]
)
def test_on_a_real_file_system(scene, tmp_path):
    mounted = ("unshare", "--map-root-user", "--mount", "sh", "-c", _ON_A_SMALL_CARD, tmp_path)
    if sys.platform != "linux" or _run(*mounted, "true").returncode:
        pytest.skip("this machine allows no mount namespace")
    done = _run(*mounted, sys.executable, "-m", cards.__name__, scene, tmp_path)
    assert done.returncode == 0, done.stderr


def test_a_reached_quota(tmp_path):
    done = _run(sys.executable, "-m", cards.__name__, "quota_reached", tmp_path)
    assert done.returncode == 0, done.stderr
