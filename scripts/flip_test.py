"""Flips one bit of one file in a home that a kill has left, and plays on from what is there.

The home has past games, an unfinished one, a box, settings and a learned voice. A trial fails on
any exception, and if anything differs from an undamaged start without a notice.
"""

import argparse
import logging
import os
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from voice_host.catalog import GAMES
from voice_host.phrases import Example
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.box import export_box
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_FLIPS_A_HOME = 40
_LINES = 30


def start(store, settings, game=None):
    names = ("Mia", "Jörg", "Lili", "Tom")[: max(2, game.players.start)] if game else ()
    session = Session(store, settings, Request(game, names))
    return session, session.start()


def play(session, reply, chance, lines):
    """So many random answers, or fewer if the game ends."""
    for _ in range(lines):
        if reply.over or not reply.choices:
            break
        reply = session.typed(chance.choice(reply.choices))
    session.view()
    return reply


def furnish(live, killed, game, chance):
    """The home is copied while its referee runs, which leaves what a kill does."""
    settings = SettingsFile.open(live, unattended=True)
    settings.change_all({("players", "Mia", "learn_voice"): True, ("language",): "en"})
    with Store.open(live, exclusive=True) as store:
        store.add_example("Mia", Example("move:yes", "en", chance.randbytes(400)))
        for each in (chance.choice(list(GAMES.values())), game):
            play(*start(store, settings, each), chance, 4 * _LINES)
        store.change_facts({"absent.fact": 1})
        session, reply = start(store, settings, game)
        if play(session, reply, chance, _LINES).over:
            session.typed("undo")
        shutil.copytree(live, killed)


def flip(home, chance):
    """Any file alike. Most of a page is empty, so half of the flips go where something is."""
    file = chance.choice([each for each in sorted(home.iterdir()) if each.stat().st_size])
    data, before = bytearray(file.read_bytes()), file.stat()
    places = [at for at, byte in enumerate(data) if byte] if chance.random() < 0.5 else None
    at, bit = chance.choice(places or range(len(data))), chance.randrange(8)
    data[at] ^= 1 << bit
    file.write_bytes(data)
    # A failing card does not note the time.
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    return f"{file.name}, byte {at}, bit {bit}"


def look(home, game=None, chance=None):
    """What a start finds, and what it says. With `game`, it then plays on."""
    settings = SettingsFile.open(home, unattended=True)
    with Store.open(home, exclusive=True) as store:
        session, reply = start(store, settings)
        found = {
            "running game": (reply.state, reply.turn, reply.choices, store.last_game()),
            "earlier games": store.every_game()[1:],
            "box": store.facts(),
            "voice": store.examples("Mia"),
            "settings": settings.current,
        }
        if game:
            play(session, reply, chance, 5)
            session.typed("undo")
            play(*start(store, settings, game), chance, 5)
            export_box(store.facts())
    return found, {sentence.text for sentence in reply.say}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    chance, counts, games = random.Random(options.seed), Counter(), list(GAMES.values())
    with tempfile.TemporaryDirectory() as scratch:
        for trial in range(options.flips):
            number, first = divmod(trial, _FLIPS_A_HOME)
            sound, home = Path(scratch, f"killed-{number}"), Path(scratch, "trial")
            if not first:
                game = games[(options.seed + number) % len(games)]
                furnish(Path(scratch, f"live-{number}"), sound, game, chance)
                whole, _ = look(shutil.copytree(sound, Path(scratch, f"whole-{number}")))
            shutil.rmtree(home, ignore_errors=True)
            where = flip(shutil.copytree(sound, home), chance)
            counts["flips"] += 1
            try:
                found, said = look(home, game, chance)
                told = "My notes were damaged." in said
                lost = [what for what in whole if found[what] != whole[what]]
                assert told or not lost, f"changed in silence: {lost}"
                assert "-wal" not in where or "earlier games" not in lost, "the log cost history"
                counts.update(["told"] * told + [f"cost part of the {what}" for what in lost])
            except Exception:
                counts["failures"] += 1
                print(f"FAILED in {game.id}, {where}", traceback.format_exc(-4), file=sys.stderr)
    totals = {**counts, "failures": counts["failures"]}
    print(", ".join(f"{count} {what}" for what, count in totals.items()))
    sys.exit(bool(counts["failures"]))


if __name__ == "__main__":
    main()
