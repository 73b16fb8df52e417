"""Holding today's program to the release: `compare` plays both, and `freeze` stores its data."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

COMMIT = "8788630"
CHECKOUT = Path(__file__).parents[2]


def run_in_release(*arguments: str) -> bytes:
    """The output of `recorder.py`, run with the released program, which git provides."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        command = [sys.executable, Path(__file__).with_name("recorder.py"), *arguments]
        return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": folder})
