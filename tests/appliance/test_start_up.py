"""What stops a start at a terminal is worked around, and said, under `--service`."""

import socket
import sqlite3
from contextlib import closing

from tests.appliance.helpers import MEMO, settings, times_told
from tests.audio.helpers import VirtualRoom, until
from tests.cli.helpers import play, run
from tests.runtime.helpers import Host
from voice_host import models, paths
from voice_host.audio.samples import RATE
from voice_host.runtime import stand_by
from voice_host.store.store import JOURNAL_FILE


def test_a_faulty_file_a_taken_port_and_a_newer_journal_are_each_told_once():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings(f"[web]\nenabled = true\nport = {taken.getsockname()[1]}\n[gpio]\nvolume = 3\n")
        with closing(sqlite3.connect(paths.home() / JOURNAL_FILE)) as db:
            db.execute("PRAGMA user_version=99")
        assert run("play", "--text")[0] == 1
        lines = play(*MEMO, "--service", typed="Paar\nlauter\n")
    said = [sentence for line in lines for sentence in line["say"]]
    for name in ("settings-faulty", "page-failed", "notes-unreadable"):
        assert times_told(lines[0]["say"], name) == times_told(said, name) == 1
    assert [line["verdict"] for line in lines] == [None, "accept", "accept"]


def test_a_fault_is_told_in_every_language_while_none_is_known():
    (paths.home() / "settings.toml").write_bytes(bytes(900))
    [first] = play("--service")
    for lang in paths.languages():
        assert times_told(first["say"], "settings-faulty", lang) == 1


def test_without_a_model_it_says_aloud_that_it_cannot_hear_once_it_has_a_loudspeaker(tmp_path):
    settings('recognizer = "vosk"')
    bare = {"VOICE_HOST_MODELS": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    with VirtualRoom() as room:
        room.stop()
        with Host(room.env | bare, paths.home(), "--service") as host:
            assert times_told([each.text for each in host.reply(0).say], "cannot-hear") == 1
            room.start()
            # Longer than "Da bin ich wieder" and the open question.
            until(lambda: sum(map(len, room.loudspeaker.blocks)) > 5 * RATE, "the voice")
            assert host.stop() == 0


def test_the_other_recognizer_takes_over_and_a_repaired_model_is_taken_up(tmp_path, monkeypatch):
    whisper, told = models.whisper("base"), []
    monkeypatch.setattr(stand_by, "_RETRY_SECONDS", 0)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    hearing = stand_by.StandBy("vosk", ["de"], told.append)
    hearing.try_again()
    assert hearing.deaf
    monkeypatch.setenv("VOICE_HOST_MODELS", str(whisper.parent))
    hearing.try_again()
    assert not hearing.deaf
    assert [event.name for event in told] == ["cannot-hear", "other-recognizer", "microphone-back"]
