"""Kills `voice-host play` at random moments, and checks that no announced move is lost.

A second referee, which is never killed, is given the same lines and says where the game must
stand after each. The victim gets a burst of lines, so that most kills land inside a move.
Each game is played the counting way and the light way, with the referee's seat and without.
"""

import argparse
import gc
import itertools
import json
import os
import random
import signal
import statistics
import sys
import tempfile
import time
import traceback
from collections import Counter
from importlib import import_module
from pathlib import Path

from voice_host.catalog import GAMES
from voice_host.cli.app import app
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_BURST = 12
_UNDO_SHARE = 0.15
_BREATH_SHARE = 0.3
_START_UP_SHARE = 0.15
_WAYS = tuple(itertools.product((True, False), repeat=2))
"""Whether the referee has a seat, and whether it is the light way."""


class Referee:
    """A running `play --text --json`. It is forked, since a start is slower than all the rest."""

    def __init__(self, home, *arguments):
        (its_input, to_it), (from_it, its_output) = os.pipe(), os.pipe()
        self._pid = os.fork()
        if not self._pid:
            try:
                os.dup2(its_input, 0)
                os.dup2(its_output, 1)
                os.close(to_it)
                os.environ["VOICE_HOST_HOME"] = str(home)
                app(["play", *arguments, "--text", "--json"], standalone_mode=False)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(its_input)
        os.close(its_output)
        self._input, self._output = os.fdopen(to_it, "wb", 0), os.fdopen(from_it, "rb")

    def send(self, *lines):
        self._input.write("".join(f"{line}\n" for line in lines).encode())

    def reply(self):
        line = self._output.readline()
        if not line:
            sys.exit("The referee ended by itself.")
        return json.loads(line)

    def kill(self):
        """Returns how many more replies it had begun to announce."""
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
        with self._input, self._output:
            return len(self._output.read().splitlines())


def warm_up(game, names):
    """Loads the modules, grammars and messages that every fork would otherwise load for itself."""
    import_module("voice_host.cli.assemble")
    with Store.in_memory() as store:
        session = Session(store, SettingsFile.in_memory(), Request(game, names, "en"))
        reply = session.start()
        for _ in range(_BURST):
            reply = session.typed(reply.choices[-1] if reply.choices else "undo")
    gc.freeze()


def position(home, reply):
    """The journal is part of it, because some moves change nothing that a reply shows."""
    with Store.open(home, exclusive=False) as store:
        moves = store.last_game().moves
    return [moves, *(reply[key] for key in ("state", "turn", "score", "choices"))]


def script(first, light, chance):
    """Random lines. It is sent the reply to each."""
    reply = first if light else (yield "let's count the board")
    while True:
        line = "undo" if chance.random() < _UNDO_SHARE else chance.choice(reply["choices"])
        reply = yield line
        if line != "undo" and chance.random() < _BREATH_SHARE:
            breath = f"{line}, {chance.choice(reply['choices'])}"
            yield "undo"
            reply = yield breath


def rehearse(home, arguments, light, chance, length):
    """Random lines that leave a game unfinished, the positions between them, and a line's time."""
    witness = Referee(home, *arguments)
    reply = witness.reply()
    lines, positions, times = [], [position(home, reply)], []
    players, reply = script(reply, light, chance), None
    while len(lines) < length:
        line = players.send(reply)
        began = time.monotonic()
        witness.send(line)
        reply = witness.reply()
        times.append(time.monotonic() - began)
        if reply["over"]:
            break
        if reply["verdict"] == "ask" and reply["heard"]:
            # A restart would not ask about a doubtful line again, so the victim never gets one.
            witness.send("undo")
            reply = witness.reply()
            continue
        lines.append(line)
        positions.append(position(home, reply))
    witness.kill()
    return lines, positions, statistics.median(times)


def kill_during_game(folder, arguments, light, chance, most, counts):
    witness = folder / "witness"
    lines, positions, seconds = rehearse(witness, arguments, light, chance, most * _BURST)
    home, done = folder / "victim", 0
    began = time.monotonic()
    victim = Referee(home, *arguments)
    victim.reply()
    start_up = time.monotonic() - began
    goal = counts["kills"] + most
    while counts["kills"] < goal and len(lines) - done >= _BURST / 2:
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
            time.sleep(chance.uniform(0, 1) * start_up)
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
                print(f"Expected {positions[done]}\nResumed {resumed}", file=sys.stderr)
                sys.exit(f"LOST: {' '.join(arguments)} did not resume after {lines[:done]}")
            done += 1
            counts["kills between commit and announcement"] += 1
    victim.kill()
    for (before, *_), (after, *_) in itertools.pairwise(positions[: done + 1]):
        marks = {move[0] for move in after[len(before) :]}
        counts["breaths"] += "+" in marks
        counts["turns of the referee"] += "*" in marks
    counts["light games"] += light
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
    share = max(4, options.kills // (len(games) * len(_WAYS)))
    with tempfile.TemporaryDirectory() as scratch:
        while (left := options.kills - counts["kills"]) > 0:
            game = games[counts["games"] % len(games)]
            seated, light = _WAYS[counts["games"] // len(games) % len(_WAYS)]
            names = ("Mia", "Ben", "Lili", "Tom")[: max(3, game.players.start)]
            arguments = (game.id, "--players", ",".join(names), "--lang", "en")
            if seated and game.strategy:
                arguments += ("--referee-plays",)
            if counts["games"] < len(games):
                warm_up(game, names)
            counts["games"] += 1
            folder = Path(scratch, str(counts["games"]))
            kill_during_game(folder, arguments, light, chance, min(share, left), counts)
            print(f"{game.id}: {counts['kills']} of {options.kills} kills", file=sys.stderr)
    print(", ".join(f"{count} {what}" for what, count in counts.items()) + ": no move lost")


if __name__ == "__main__":
    main()
