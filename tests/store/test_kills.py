import subprocess
import sys
from pathlib import Path


def test_a_few_kills_lose_no_announced_move():
    script = Path(__file__).parents[2] / "scripts/kill_test.py"
    done = subprocess.run([sys.executable, script, "--kills=4"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "4 kills" in done.stdout


def test_a_few_flipped_bits_change_nothing_in_silence():
    script = Path(__file__).parents[2] / "scripts/flip_test.py"
    done = subprocess.run([sys.executable, script, "--flips=40"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "40 flips" in done.stdout
