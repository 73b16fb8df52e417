"""Kills `voice-host play` at random moments, and checks that no announced move is lost.

A second referee, which is never killed, is given the same lines and says where the game must
stand after each. The victim gets a burst of lines, so that most kills land inside a move.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from voice_host.catalog import GAMES
from voice_host.store.store import Store

_COMMAND = (sys.executable, "-c", "from voice_host.cli.main import main; main()")
_BURST = 12
_UNDO_SHARE = 0.15
_START_UP_SHARE = 0.15


class Referee:
    """A running `play --text --json`."""

    def __init__(self, home, *arguments):
        self._process = subprocess.Popen(
            [*_COMMAND, "play", *arguments, "--text", "--json"],
            env=os.environ | {"VOICE_HOST_HOME": str(home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def send(self, *lines):
        self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self._process.stdin.flush()

    def reply(self):
        line = self._process.stdout.readline()
        if not line:
            sys.exit(f"The referee ended by itself, with exit code {self._process.wait()}.")
        return json.loads(line)

    def kill(self):
        """Returns how many more replies it had begun to announce."""
        self._process.kill()
        rest = self._process.stdout.read()
        self._process.communicate()
        return len(rest.splitlines())


def position(home, reply):
    """The journal is part of it, because some moves change nothing that a reply shows."""
    with Store.open(home, exclusive=False) as store:
        moves = store.last_game().moves
    return [moves, *(reply[key] for key in ("state", "turn", "score", "choices"))]


def rehearse(home, arguments, chance, length):
    """Random lines that leave a game unfinished, the positions between them, and a line's time."""
    witness = Referee(home, *arguments)
    reply = witness.reply()
    lines, positions, times = [], [position(home, reply)], []
    while len(lines) < length:
        undo = chance.random() < _UNDO_SHARE
        line = "undo" if undo else chance.choice(reply["choices"])
        began = time.monotonic()
        witness.send(line)
        reply = witness.reply()
        times.append(time.monotonic() - began)
        if reply["over"]:
            break
        lines.append(line)
        positions.append(position(home, reply))
    witness.kill()
    return lines, positions, statistics.median(times)


def kill_during_game(folder, arguments, chance, most, counts):
    lines, positions, seconds = rehearse(folder / "witness", arguments, chance, most * _BURST)
    home, done = folder / "victim", 0
    began = time.monotonic()
    victim = Referee(home, *arguments)
    victim.reply()
    start_up = time.monotonic() - began
    goal = counts["kills"] + most
    while counts["kills"] < goal and done < len(lines):
        burst = lines[done : done + _BURST]
        victim.send(*burst)
        announced = chance.randrange(len(burst))
        for _ in range(announced):
            victim.reply()
        time.sleep(chance.uniform(0, seconds))
        announced += victim.kill()
        counts["kills"] += 1
        if counts["kills"] < goal and chance.random() < _START_UP_SHARE:
            starting = Referee(home)
            time.sleep(chance.uniform(0.5, 1) * start_up)
            starting.kill()
            counts.update(["kills", "kills while resuming"])
        victim = Referee(home)
        resumed = position(home, victim.reply())
        done += announced
        counts["announced lines"] += announced
        if resumed != positions[done]:
            # A move is committed before it is announced, so the journal may be one ahead.
            if announced == len(burst) or resumed != positions[done + 1]:
                victim.kill()
                sys.exit(f"LOST: {' '.join(arguments)} did not resume after {lines[:done]}")
            done += 1
            counts["kills between commit and announcement"] += 1
    victim.kill()
    if damaged := list(home.glob("*.damaged-*")):
        sys.exit(f"DAMAGED: a kill left {damaged[0].name}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=GAMES, help="By default, each in turn.")
    options = parser.parse_args()
    chance, counts = random.Random(options.seed), Counter()
    games = [GAMES[options.game]] if options.game else list(GAMES.values())
    share = max(4, options.kills // len(games))
    with tempfile.TemporaryDirectory() as scratch:
        while (left := options.kills - counts["kills"]) > 0:
            game = games[counts["games"] % len(games)]
            names = ("Mia", "Ben", "Lili", "Tom")[: max(3, game.players.start)]
            arguments = (game.id, "--players", ",".join(names), "--lang", "en")
            counts["games"] += 1
            folder = Path(scratch, str(counts["games"]))
            kill_during_game(folder, arguments, chance, min(share, left), counts)
            print(f"{game.id}: {counts['kills']} of {options.kills} kills", file=sys.stderr)
    print(", ".join(f"{count} {what}" for what, count in counts.items()) + ": no move lost")


if __name__ == "__main__":
    main()
