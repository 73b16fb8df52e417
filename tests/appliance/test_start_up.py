"""What stops a start at a terminal is worked around, and said, under `--service`."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.audio.helpers import VirtualRoom, until
from tests.cli.helpers import COMMAND, play, run
from tests.runtime.helpers import Host
from voice_host import models, paths
from voice_host.appliance import crashes
from voice_host.audio.samples import RATE
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.runtime import stand_by
from voice_host.store.store import JOURNAL_FILE, Store

MEMO = ("memo", "--players", "Mia,Ben")


def times_told(said, name, lang="de"):
    return " ".join(said).count(messages(lang).text(Event(name)))


def settings(text=""):
    (paths.home() / "settings.toml").write_text(f'language = "de"\n{text}')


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


def ended_by(fate):
    command = [*COMMAND, "play", "--service", "--text", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as service:
        first = json.loads(service.stdout.readline())
        os.kill(service.pid, fate)
        service.wait()
    return first


def test_three_crashes_set_a_game_aside_and_a_pulled_plug_is_no_crash():
    settings()
    play(*MEMO, typed="Paar\n")
    for fate in (signal.SIGSEGV, signal.SIGKILL, signal.SIGABRT, signal.SIGSEGV):
        assert ended_by(fate)["score"] == {"Mia": 1, "Ben": 0}
    first = ended_by(signal.SIGKILL)
    assert (times_told(first["say"], "game-set-aside"), first["score"]) == (1, {})
    with Store.open(paths.home(), exclusive=True) as store:
        assert len(store.last_game().moves) == 1


@pytest.mark.parametrize(("between", "set_aside"), [("", 1), ("moves", 0), ("a good run", 0)])
def test_only_crashes_in_a_row_count(tmp_path, between, set_aside, monkeypatch):
    # pytest has a fault handler of its own.
    for name in ("enable", "disable"):
        monkeypatch.setattr(crashes.faulthandler, name, lambda *_: None)
    with Store.open(tmp_path, exclusive=True) as store:
        game, told = store.begin_game("made-up", ["Mia"], "en", {}, {}), []
        for number in range(4):
            with pytest.raises(KeyError), crashes.watching(tmp_path, store, told.append):
                raise KeyError(store.last_game().players[0])
            assert "Mia" not in (tmp_path / crashes.FILE_NAME).read_text()
            if between == "moves":
                store.write(game, keep=0, add=["x"] * 5 * (number + 1), learned={}, winners=None)
            elif between:
                with crashes.watching(tmp_path, store, told.append):
                    pass
        assert len(told) == store.last_game().given_up == set_aside
