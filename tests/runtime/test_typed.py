import os
import signal
import subprocess
import sys
import threading

import pytest

from tests.audio.helpers import PATIENCE, until
from tests.runtime.helpers import Host
from voice_host.audio.files import read
from voice_host.audio.samples import RATE
from voice_host.runtime.demo import open_demo
from voice_host.runtime.rig import Hooks, Rig
from voice_host.runtime.text_loop import MAX_LINE_BYTES, run_typed


def typed(tmp_path, data, **options):
    replies = []
    (tmp_path / "lines").write_bytes(data)
    with (tmp_path / "lines").open("rb") as lines:
        run_typed(Rig(open_demo("ludo", "en"), replies.append), source=lines.fileno(), **options)
    return replies


def test_every_line_gets_one_reply_however_it_was_saved(tmp_path):
    lines = [b"\xef\xbb\xbftwo\r", b"", b"\xff\xfe\x00", b"whose turn is it\r", b"three"]
    verdicts = [reply.verdict for reply in typed(tmp_path, b"\n".join(lines))]
    assert verdicts == [None, "accept", "ignore", "ignore", "accept", "accept"]


@pytest.mark.parametrize("length", [MAX_LINE_BYTES, 5_000_000])
def test_an_overlong_line_is_ignored_whole(tmp_path, caplog, length):
    _, long, after = typed(tmp_path, b"one" + b" " * length + b"\ntwo\n")
    assert (long.verdict, after.verdict) == ("ignore", "accept")
    assert len(caplog.messages) == 1


def test_replies_are_spoken_into_a_file(tmp_path):
    typed(tmp_path, b"", out=tmp_path / "a.wav", voice="pyttsx3")
    typed(tmp_path, b"two\nthree\n", out=tmp_path / "b.wav", voice="pyttsx3")
    assert RATE < len(read(tmp_path / "a.wav")) < len(read(tmp_path / "b.wav")) - 2 * RATE


def test_other_threads_are_served_while_half_a_line_waits():
    replies, ready = [], threading.Event()
    rig = Rig(open_demo("ludo", "en"), replies.append, hooks=Hooks(ready=ready.set))
    source, keyboard = os.pipe()
    loop = threading.Thread(target=run_typed, args=[rig], kwargs={"source": source})
    loop.start()
    try:
        assert ready.wait(PATIENCE)
        os.write(keyboard, b"thr")
        tapped = rig.inbox.submit(lambda session: session.typed("two")).result(PATIENCE)
        assert replies[1:] == [tapped]
        failed = rig.inbox.submit(lambda session: 1 / 0)
        assert isinstance(failed.exception(PATIENCE), ZeroDivisionError)
        os.write(keyboard, b"ee\n")
        until(lambda: len(replies) == 3, "the line")
        assert replies[2].heard == "three"
    finally:
        rig.inbox.stop()
        loop.join()
        os.close(source)
        os.close(keyboard)
    assert rig.inbox.submit(lambda session: None).cancelled()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly(tmp_path, number):
    with Host(dict(os.environ), tmp_path, "ludo", "--players", "Mia,Ben", "--text") as host:
        host.reply(0)
        host.process.send_signal(number)
        assert host.process.wait(PATIENCE) == 0
    assert host.errors == []


def test_it_loads_no_sound_library():
    code = "import sys, voice_host.runtime.text_loop; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "voice_host.runtime.text_loop" in loaded.split()
    assert not {"numpy", "sounddevice", "soundfile", "onnxruntime"} & set(loaded.split())
