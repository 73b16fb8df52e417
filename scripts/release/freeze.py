"""How tests/release/5e60c12 was made: `python -m scripts.release.freeze FOLDER`.

It takes that commit from git, and runs `recorder.py` with it.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

COMMIT = "5e60c12"
HERE = Path(__file__).parent

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=HERE.parents[1])
        subprocess.run(["tar", "-xC", release], input=archive, check=True)
        command = [sys.executable, HERE / "recorder.py", *sys.argv[1:]]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": release}, check=True)
