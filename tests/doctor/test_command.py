import os
import re
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.audio.helpers import VirtualRoom
from voice_host import models
from voice_host.audio.samples import RATE, VOICE_RATE, resample
from voice_host.hearing.evaluation import read_cases
from voice_host.speaking.espeak import EspeakVoice
from voice_host.store.store import Store

_DOCTOR = (sys.executable, "-c", "from voice_host.cli.main import main; main()", "doctor")
_PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.toml").write_text('voice = "pyttsx3"\nrecognizer = "whisper"\n')
    return tmp_path / "home"


@pytest.fixture
def whisper():
    return [models.whisper(size) for size in ("tiny", "base")]


def _env(home, **more):
    """Without a room's variables, the only sound server that can be reached does not exist."""
    return os.environ | {"VOICE_HOST_HOME": str(home), "PULSE_SERVER": f"unix:{home}/none"} | more


def _run(*arguments, env):
    done = subprocess.run([*_DOCTOR, *arguments], env=env, timeout=300, **_PIPES)
    assert "Traceback" not in done.stderr
    return done


def _line(done, grade, topic):
    found = re.search(rf"^{grade} +{topic} +(.*)", done.stdout, re.M)
    assert found, done.stdout
    return found[1]


def _likeness(clip, word):
    return np.abs(np.correlate(clip, word)).max() / np.linalg.norm(word)


def test_a_bare_machine_gets_every_problem_with_its_remedy_and_no_download(home, tmp_path):
    (home / "settings.toml").write_text('microphone = "absent"\nloudspeaker = "absent"\n')
    (home / "journal.sqlite3").write_text("garbage")
    with Store.open(home, exclusive=True):
        done = _run(env=_env(home, VOICE_HOST_MODELS=str(tmp_path / "models")))
    assert "voice-host models" in _line(done, "PROBLEM", "model")
    assert 'No microphone is called "absent"' in _line(done, "PROBLEM", "microphone")
    assert "--text" in _line(done, "note", "microphone")
    assert "was damaged" in _line(done, "note", "storage")
    assert "Stop it" in _line(done, "note", "referee")
    assert "median" in _line(done, "ok", "speaking")
    assert done.returncode == 1
    assert "Problems found: model, microphone, loudspeaker" in done.stderr
    assert not (tmp_path / "models").exists()


def test_broken_settings_do_not_stop_the_other_checks(home, tmp_path):
    (home / "settings.toml").write_text("volume = 99")
    with VirtualRoom() as room:
        done = _run("--quiet", env=_env(home, VOICE_HOST_MODELS=str(tmp_path), **room.variables))
        assert room.loudspeaker.sounds == []
    assert "from 1 to 10" in _line(done, "PROBLEM", "settings")
    assert "Using" in _line(done, "ok", "loudspeaker")


@pytest.mark.slow
def test_a_room_with_echo_passes(home, whisper):
    with VirtualRoom(echo=True) as room:
        done = _run(env=_env(home, **room.variables))
    assert done.returncode == 0, done.stdout
    assert "of 3 understood" in done.stdout
    # Whether cancellation holds depends on the load of the machine; test_levels.py judges that.
    assert "cancelled" in _line(done, r"\w+", "echo")
    assert "Nobody was heard" in _line(done, "note", "your voice")


@pytest.mark.slow
def test_the_listening_test_records_labels_and_compares(home, tmp_path, whisper):
    folder, voice, shown = tmp_path / "clips", EspeakVoice(), []
    words = {word: resample(voice.render(word, "en"), VOICE_RATE, RATE) for word in ("yes", "no")}
    voice.close()
    command = [*_DOCTOR, "listen", folder, "--speaker=Mia", "--age=5", "--only=yes-no"]
    with (
        VirtualRoom() as room,
        subprocess.Popen(command, env=_env(home, **room.variables), **_PIPES) as doctor,
    ):
        for line in doctor.stdout:
            shown.append(line)
            if prompt := re.search(r"Say: (\w+)", line):
                room.say(words[prompt[1]])
        assert doctor.wait() == 0, doctor.stderr.read()
        assert len(room.loudspeaker.sounds) >= 4
    cases = read_cases(folder)
    assert sorted(case.value for case in cases) == ["no", "yes"]
    for case in cases:
        clip, rate = soundfile.read(folder / case.file)
        likeness = {text: _likeness(clip, word) for text, word in words.items()}
        assert (rate, max(likeness, key=likeness.get)) == (RATE, case.value)
        assert np.abs(clip[: RATE // 4]).max() < 0.01
    row = re.search(r"en +child +room +answers +2 +(\d) +(\d)", "".join(shown))
    assert int(row[1]) + int(row[2]) == 2, shown


def test_the_listening_test_without_a_microphone_makes_no_folder(home, tmp_path):
    (home / "settings.toml").write_text('microphone = "absent"\nloudspeaker = "absent"\n')
    done = _run("listen", tmp_path / "clips", "--speaker=Mia", env=_env(home))
    assert (done.returncode, "Plug it in" in done.stderr) == (1, True)
    assert not (tmp_path / "clips").exists()


def test_timing_measures_every_part_and_leaves_nothing_behind(home, whisper):
    done = _run("timing", "--rounds=2", env=_env(home))
    assert done.returncode == 0, done.stdout
    timed = re.findall(r"^\w+ +(\w+) .*median \d+ ms", done.stdout, re.M)
    assert list(dict.fromkeys(timed)) == ["speaking", "hearing", "saving"]
    assert [file.name for file in home.iterdir()] == ["settings.toml"]


@pytest.mark.parametrize("call", ["--lang=fr", "timing --lang=fr", "listen x --speaker=A --only=b"])
def test_a_wrong_call_names_the_choices(home, call):
    done = _run(*call.split(), env=_env(home))
    assert (done.returncode, "one of:" in done.stderr) == (2, True)
