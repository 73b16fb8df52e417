"""The whole program as the appliance runs it: under a service manager, and with no network."""

import json
import os
import random
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.session.helpers import Family
from voice_host import hearing, models
from voice_host.audio.samples import VOICE_RATE
from voice_host.speaking.espeak import EspeakVoice

VOICE_HOST = Path(sys.executable).with_name("voice-host")
NO_NETWORK = ("unshare", "--map-current-user", "--net")
LUDO = (
    "play",
    "ludo",
    "--players",
    "Mia,Ben",
    "--lang",
    "en",
    "--json",
    "--option",
    "just-play=off",
)


@pytest.fixture(autouse=True)
def _installed():
    hearing.prepare()
    models.piper("en")


def test_the_service_is_ready_and_alive_without_devices_and_stops_cleanly(tmp_path):
    name = uuid.uuid4()
    (tmp_path / "no-devices.conf").touch()
    environment = os.environ | {
        "NOTIFY_SOCKET": f"@{name}",
        "WATCHDOG_USEC": "400000",
        "ALSA_CONFIG_PATH": str(tmp_path / "no-devices.conf"),
    }
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(f"\0{name}")
        manager.settimeout(120)
        command = [VOICE_HOST, "play", "--service"]
        with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL) as service:
            try:
                while manager.recv(100) != b"READY=1":
                    pass
                beats = [manager.recv(100) for _ in range(3)]
            finally:
                service.terminate()
            while (last := manager.recv(100)) == b"WATCHDOG=1":
                pass
    assert beats == [b"WATCHDOG=1"] * 3
    assert (last, service.returncode) == (b"STOPPING=1", 0)


def a_short_game():
    """What to say in the shortest of a few random games on the shortest path, and who wins."""
    games = []
    for seed in range(10):
        choose, said = random.Random(seed).choice, ["eight"]
        family = Family("ludo", ["Mia", "Ben"], "en").start()
        while not (reply := family.types(said[-1])).over:
            said.append(choose(reply.choices))
        games.append((said, list(reply.winners)))
    return min(games, key=lambda game: len(game[0]))


def test_a_whole_game_is_heard_and_spoken_with_no_network(tmp_path):
    if subprocess.run([*NO_NETWORK, "true"]).returncode:
        pytest.skip("this system allows no network namespace")
    said, winners = a_short_game()
    voice = EspeakVoice()
    clips = {text: voice.render(text, "en") for text in set(said)}
    voice.close()
    gap = np.zeros(3 * VOICE_RATE, np.float32)
    table, referee = tmp_path / "table.wav", tmp_path / "referee.wav"
    soundfile.write(table, np.concatenate([x for t in said for x in (gap, clips[t])]), VOICE_RATE)

    options = ("--audio", table, "--out", referee, "--recognizer", "whisper", "--voice", "piper")
    played = subprocess.run([*NO_NETWORK, VOICE_HOST, *LUDO, *options], capture_output=True)
    assert (played.returncode, played.stderr) == (0, b"")
    lines = [json.loads(line) for line in played.stdout.splitlines()]
    assert [line["heard"] for line in lines if line["verdict"] == "accept"] == said
    assert (lines[-1]["over"], lines[-1]["winners"]) == (True, winners)
    assert soundfile.info(referee).duration > len(said)
