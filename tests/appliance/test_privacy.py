"""Playing opens no connection and writes nothing outside our folders, in any of its processes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from tests.hearing.helpers import recording
from tests.runtime.helpers import PROGRAM
from voice_host import hearing, models, paths
from voice_host.audio.samples import RATE

WRITES = re.compile(r"O_WRONLY|O_RDWR|O_CREAT|\b(mkdir|symlink|rename|link|creat|mknod)(at2?)?\(")


def bare_environment(home):
    kept = {name: os.environ[name] for name in ("PATH", "VOICE_HOST_HOME")}
    places = {"HOME": str(home), "VOICE_HOST_MODELS": str(paths.models())}
    return kept | places | {"PYTHONDONTWRITEBYTECODE": "1"}


@pytest.mark.parametrize("voice", ["piper", "pyttsx3"])
def test_no_process_of_a_game_connects_or_writes_elsewhere(voice, tmp_path):
    hearing.prepare()
    models.piper("en")
    home, log, said, out = (tmp_path / name for name in ("home", "log", "in.wav", "out.wav"))
    home.mkdir()
    soundfile.write(said, recording("one", 2, "three", 1), RATE)
    trace = "strace", "-f", "--seccomp-bpf", "-e", "trace=%network,%file", "-o", log
    play = "play", "ludo", "--players", "Mia,Ben", "--json", "--audio", said, "--out", out
    command = [*trace, *PROGRAM, *play, "--voice", voice]
    played = subprocess.run(command, env=bare_environment(home), capture_output=True, text=True)
    assert played.stdout.count('"accept"') == 2, played.stderr

    calls = log.read_text().splitlines()
    assert [call for call in calls if re.search(r"\b(connect|bind)\(|AF_INET", call)] == []
    written = {Path(re.search('"(.*?)"', call)[1]) for call in calls if WRITES.search(call)}
    ours = paths.home(), paths.models(), out, "/dev/null", "/proc/self/fd"
    assert {path for path in written if not any(map(path.is_relative_to, ours))} == set()
    assert out in written
    assert list(home.iterdir()) == []


def test_telemetry_is_off_before_any_of_our_modules_can_import_onnxruntime(tmp_path):
    code = "import os, voice_host; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    env = bare_environment(tmp_path) | {"ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == "1\n"
