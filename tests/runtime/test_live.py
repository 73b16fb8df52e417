"""The installed program between a virtual microphone and a virtual loudspeaker."""

import os
import signal
import time

import numpy as np
import pytest

from tests.audio.helpers import PATIENCE, VirtualRoom, loud_blocks, until
from tests.runtime.helpers import Host, Table
from voice_host.audio.files import read
from voice_host.audio.samples import RATE, VOICE_RATE, resample, silence
from voice_host.runtime.simulated_players import SimulatedPlayers
from voice_host.settings.file import SettingsFile
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.narrator import Manner

LUDO = ("ludo", "--players", "Anna,Peter", "--voice", "pyttsx3", "--option", "just-play=off")


@pytest.fixture
def players():
    with SimulatedPlayers(seed=1) as players:
        yield players


def accepted(table):
    """Go on until the referee has taken an answer."""
    while not ((reply := table.answer()) and reply.verdict == "accept"):
        pass
    return reply


@pytest.mark.slow
def test_a_whole_game_is_played_through_a_restart_of_the_sound_server(tmp_path, players):
    SettingsFile.open(tmp_path).change(("speed",), 1.4)
    arguments = ("memo", "--players", "Anna,Peter", "--option", "pairs=6")
    with VirtualRoom() as room, Host(room.env, tmp_path, *arguments) as host:
        table = Table(room, host, players)
        table.wait_for_referee()
        for _ in range(3):
            accepted(table)

        room.stop()
        until(lambda: sum("Waiting" in line for line in host.errors) >= 2, "the loss")
        # On a busy machine, the reply to the last answer may only have come by now.
        lines, before = len(host.replies), host.replies[-1]
        table.asked_at = time.monotonic()
        room.start()
        until(lambda: any(reply.say for reply in host.replies[lines:]), "a word")
        table.wait_for_referee()
        assert (host.replies[-1].state, host.replies[-1].choices) == (before.state, before.choices)

        while not players.over:
            table.answer()
        assert host.replies[-1].winners
        assert sum(map(len, room.loudspeaker.blocks)) > 10 * RATE
        assert host.stop() == 0
    assert not any("Traceback" in line for line in host.errors)


def test_an_answer_repeated_while_the_referee_stalled_counts_once(tmp_path):
    voice = EspeakVoice("f3")
    pair, score = (
        resample(voice.render(words, "en", 0.9), VOICE_RATE, RATE) / 2
        for words in ("pair", "what is the score")
    )
    voice.close()
    arguments = ("memo", "--players", "Anna,Peter", "--out", str(tmp_path / "out.wav"))
    with VirtualRoom() as room, Host(room.env, tmp_path, *arguments, "--voice=pyttsx3") as host:
        host.reply(0)
        host.process.send_signal(signal.SIGSTOP)
        room.say(np.concatenate([silence(0.1), pair, silence(4.3), pair, silence(0.5)]))
        host.process.send_signal(signal.SIGCONT)
        host.reply(1)
        room.say(np.concatenate([silence(0.5), score]))
        assert host.reply(2).score == {"Anna": 1, "Peter": 0}


def test_the_referee_does_not_answer_its_own_echo(tmp_path, players):
    with VirtualRoom(echo=True) as room, Host(room.env, tmp_path, *LUDO) as host:
        table = Table(room, host, players)
        table.wait_for_referee()
        for _ in range(4):
            accepted(table)
    assert sum(reply.heard is not None for reply in host.replies) <= players.utterances


def test_an_answer_over_the_referee_cuts_it_short(tmp_path):
    voice = EspeakVoice("f3")
    answer = resample(voice.render("twelve", "en", 0.9), VOICE_RATE, RATE) / 2
    settings = SettingsFile.open(tmp_path)
    settings.change(("speed",), 0.6)
    settings.change(("talk",), "teach")
    with VirtualRoom() as room, Host(room.env, tmp_path, *LUDO) as host:
        speaker = room.loudspeaker
        opening = host.reply(0).say
        until(lambda: sum(map(len, speaker.blocks)) > 1.5 * RATE, "the opening")
        room.say(answer)
        reply = host.reply(1)
        assert reply.verdict == "accept"
        until(lambda: speaker.quiet_for() > 2, "silence")
    whole = np.concatenate([voice.render(each.text, "en", 0.6) for each in (*opening, *reply.say)])
    voice.close()
    whole *= Manner(settings.current.volume).gain
    assert len(speaker.blocks) < 0.8 * loud_blocks(resample(whole, VOICE_RATE, RATE))


def test_the_service_waits_for_devices_that_are_missing_at_boot(tmp_path, players):
    with VirtualRoom() as room:
        room.stop()
        with Host(room.env, tmp_path, *LUDO, "--service") as host:
            host.reply(1)
            room.start()
            until(lambda: room.loudspeaker.sounds, "the referee")
            table = Table(room, host, players)
            table.wait_for_referee()
            assert accepted(table).choices != host.replies[0].choices


def test_without_a_device_it_says_so_and_takes_typed_lines(tmp_path):
    SettingsFile.open(tmp_path).change(("microphone",), "No Such Microphone")
    with Host(dict(os.environ), tmp_path, *LUDO) as host:
        host.process.stdin.write("eight\n")
        host.process.stdin.close()
        assert host.reply(1).verdict == "accept"
        assert host.process.wait(PATIENCE) == 0
    [message] = host.errors
    assert "No Such Microphone" in message


def test_out_takes_the_place_of_the_loudspeaker(tmp_path):
    out = tmp_path / "out.wav"
    with VirtualRoom() as room, Host(room.env, tmp_path, *LUDO, "--out", str(out)) as host:
        host.reply(0)
        assert host.stop() == 0
    assert np.abs(read(out)).max() > 0.1
    assert room.loudspeaker.sounds == []
