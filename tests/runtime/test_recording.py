import subprocess

import numpy as np
import pytest
import soundfile

from tests.runtime.helpers import PROGRAM
from voice_host import paths
from voice_host.audio.files import read
from voice_host.audio.samples import RATE, VOICE_RATE, silence
from voice_host.errors import UsageError
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.runtime.demo import open_demo, run_demo
from voice_host.runtime.recording import run_recording
from voice_host.runtime.rig import Rig
from voice_host.speaking.espeak import EspeakVoice


@pytest.fixture(scope="module")
def recognizer():
    return open_recognizer("whisper", paths.languages())


def record(path, *script):
    """Words are spoken, and numbers are seconds of silence."""
    voice = EspeakVoice("f3")
    parts = [
        voice.render(part, "en", 0.9) / 2 if isinstance(part, str) else silence(part, VOICE_RATE)
        for part in script
    ]
    voice.close()
    soundfile.write(path, np.concatenate(parts), VOICE_RATE)
    return path


def play(recognizer, path, **options):
    replies, session = [], open_demo("ludo", "en")
    run_recording(Rig(session, replies.append), Listener(recognizer), path, **options)
    return replies


def test_replies_take_no_time_and_the_last_word_counts(recognizer, tmp_path):
    path = record(tmp_path / "in.flac", 0.3, "three", 1.6, "what is the score")
    replies = play(recognizer, path, voice="pyttsx3", out=tmp_path / "out.wav")
    assert [reply.verdict for reply in replies] == [None, "accept", "accept"]
    assert len(read(tmp_path / "out.wav")) > len(read(path))


def test_timers_run_on_the_recordings_clock(recognizer, tmp_path):
    wait = open_demo("ludo", "en").settings.current.remind_after
    assert len(play(recognizer, record(tmp_path / "short.wav", wait - 1))) == 1
    _, reminder = play(recognizer, record(tmp_path / "long.wav", 2 * wait + 5))
    assert reminder.say
    assert reminder.heard is None


def test_the_recording_is_never_overwritten(recognizer, tmp_path):
    path = record(tmp_path / "in.wav", 1)
    with pytest.raises(UsageError, match="overwrite"):
        play(recognizer, path, out=tmp_path / "." / "in.wav")
    assert len(read(path)) == RATE


def test_the_demo_finishes(recognizer):
    replies = []
    players = run_demo(open_demo("memo", "hu"), Listener(recognizer), replies.append, None, 1)
    assert replies[-1].winners
    assert len(replies) > players.answers > 5


def test_the_demo_records_a_game_and_leaves_the_family_alone(tmp_path):
    command = [*PROGRAM, "demo", "memo", "--lang", "de", "--out", tmp_path / "demo.wav"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "The game is over" in printed
    assert len(read(tmp_path / "demo.wav")) > 30 * RATE
    assert list(paths.home().iterdir()) == []
