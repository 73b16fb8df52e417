import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.soak import growth


def soak(hours):
    command = [sys.executable, "-m", "benchmarks.soak", "--hours", hours]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


@pytest.mark.slow
def test_a_short_soak_keeps_its_memory():
    done = soak("0.06")
    assert done.returncode == 0, done.stdout + done.stderr
    assert " accept" in done.stdout


def test_a_soak_that_is_mostly_warm_up_is_refused():
    done = soak("0.04")
    assert done.returncode == 2
    assert "at least 0.05" in done.stderr


@pytest.mark.parametrize(
    ("marks", "seconds", "expected"),
    [
        ([350, 400, 400, 400, 400, 400, 400, 400], 180, 0),
        ([350, 400, 400, 400, 420, 440, 460, 480], 180, 0.2),
        ([400, 480, 480, 480, 480, 480, 480, 480], 8 * 3600, 0.2),
    ],
    ids=["warming up", "a leak", "the second hour"],
)
def test_growth_counts_from_the_end_of_the_warm_up(marks, seconds, expected):
    assert growth(marks, seconds) == pytest.approx(expected)
