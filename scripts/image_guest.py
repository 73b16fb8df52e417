"""The side of scripts/check-image that runs in the emulated machine, and tells what it finds."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

REFEREE = "/usr/local/bin/voice-host"
UNIT = "--unit=voice-host"
JOURNAL = "file:/var/lib/voice-host/journal.sqlite3?mode=ro"


def _run(command: str) -> str:
    return subprocess.run(command, shell=True, check=True, stdout=subprocess.PIPE, text=True).stdout


def _holds(what: str, wanted: str, found: str) -> None:
    assert wanted in found, found
    print("guest:", what)


def first() -> None:
    # If it does not start, the console shows why.
    with subprocess.Popen(
        ["journalctl", "--namespace=*", "--follow", "--lines=all", UNIT]
    ) as shown:
        _run("systemctl start voice-host")
        shown.terminate()
    log = _run("journalctl --namespace voice-host --output cat")
    _holds("asks for a language", "magyar", log.lower())
    _holds("is at kitchen.local", "http://kitchen.local:8765/", log)
    _holds("root is read-only", "ro,", _run("findmnt --output OPTIONS /media/root-ro"))
    assert shutil.disk_usage("/data").total > 2e9
    print("guest: data fills the card")
    print("guest: written to the root:", _run("du -sh /media/root-rw"))
    print("guest: failed units:", _run("systemctl --failed --no-legend --plain").split("\n"))
    _run("espeak-ng -v en-us -s 140 -w /tmp/three.wav three")
    _holds("hears three", '"3"', _run(f"{REFEREE} hear --lang en --expect dots /tmp/three.wav"))
    Path("/run/voice-host/switch-off").touch()


def _moves() -> int:
    with closing(sqlite3.connect(JOURNAL, uri=True)) as db:
        assert db.execute("PRAGMA quick_check").fetchone() == ("ok",)
        return int(db.execute("SELECT count(*) FROM moves").fetchone()[0])


def play() -> None:
    _run("systemctl start var-lib-voice\\\\x2dhost.mount")
    begun = Path("/data/begun")
    game = [] if begun.exists() else ["muh-muh", "--players", "Mia,Ben", "--lang", "en"]
    command = [REFEREE, "play", *game, "--text", "--json", "--no-web"]
    referee = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert referee.stdin
    assert referee.stdout
    for number, line in enumerate(referee.stdout):
        reply = json.loads(line)
        assert not [*Path("/var/lib/voice-host").glob("*.damaged*")]
        print("guest:", "announced" if number else "found", _moves(), "moves")
        begun.touch()
        print(random.choice(reply["choices"] or ["play again"]), file=referee.stdin, flush=True)
        time.sleep(0.05)


if __name__ == "__main__":
    {"first": first, "play": play}[sys.argv[1]]()
