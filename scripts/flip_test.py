"""Flips one bit of one stored value at a time, and plays on from what is left.

Each trial starts from a home with past games, an unfinished one, a box and a learned voice. It
fails on any exception, and if a game whose own rows were not touched is gone or stands elsewhere.
"""

import argparse
import logging
import random
import shutil
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path

from voice_host.catalog import GAMES
from voice_host.dialogue.dialogue import Dialogue
from voice_host.dialogue.request import Request
from voice_host.phrases import Example
from voice_host.settings.box import export_box
from voice_host.settings.file import SettingsFile
from voice_host.store.store import JOURNAL_FILE, VOICES_FILE, Store

# How often each table is hit. Moves have a checksum, so they need fewer trials than their number.
_TABLES = {"games": 6, "facts": 6, "moves": 4, "notes": 1, "edits": 1, "examples": 1}
_GAME_COLUMN = {"games": "id", "moves": "game_id"}
_FLIPS_A_HOME = 25
_LINES = 30


def start(store, game=None):
    names = ("Mia", "Jörg", "Lili", "Tom")[: max(2, game.players.start)] if game else ()
    settings = SettingsFile.in_memory()
    settings.change(("players", "Mia", "learn_voice"), True)
    dialogue = Dialogue(store, settings, Request(game, names))
    return dialogue, dialogue.start()


def play(dialogue, reply, chance, lines):
    """So many random answers, or fewer if the game ends."""
    for _ in range(lines):
        if reply.over or not reply.choices:
            break
        reply = dialogue.typed(chance.choice(reply.choices))
    dialogue.view()
    dialogue.vocabulary()
    return reply


def furnish(home, game, chance):
    """Returns the history, and the first reply of an undamaged start."""
    with Store.open(home, exclusive=True) as store:
        store.add_example("Mia", Example("move:yes", "en", chance.randbytes(40)))
        for each in (chance.choice(list(GAMES.values())), game):
            play(*start(store, each), chance, 4 * _LINES)
        store.change_facts({"absent.fact": 1})
        dialogue, reply = start(store, game)
        if play(dialogue, reply, chance, _LINES).over:
            dialogue.typed("undo")
        store.change_notes({"paused": "0"})
        return store.every_game(), start(store)[1]


def flip(home, chance):
    """Returns where the bit was, and the games that it touched. None if it could not be stored."""
    (table,) = chance.choices(list(_TABLES), list(_TABLES.values()))
    with closing(
        sqlite3.connect(home / (VOICES_FILE if table == "examples" else JOURNAL_FILE))
    ) as db:
        db.row_factory = sqlite3.Row
        rows = [dict(row) for row in db.execute(f"SELECT * FROM {table}")]
        if table in _GAME_COLUMN and chance.random() < 0.5:
            rows = [
                row for row in rows if row[_GAME_COLUMN[table]] == rows[-1][_GAME_COLUMN[table]]
            ]
        if not rows:
            return None
        row = chance.choice(rows)
        column = chance.choice([name for name, value in row.items() if value not in (None, "")])
        old, place = row[column], "?"
        if isinstance(old, int):
            new = old ^ 1 << chance.randrange(max(8, old.bit_length()))
        else:
            new = bytearray(old if isinstance(old, bytes) else old.encode())
            new[chance.randrange(len(new))] ^= 1 << chance.randrange(8)
            new, place = bytes(new), "?" if isinstance(old, bytes) else "CAST(? AS TEXT)"
        where = " AND ".join(f"{name} IS ?" for name in row)
        try:
            with db:
                db.execute(
                    f"UPDATE {table} SET {column} = {place} WHERE {where}", (new, *row.values())
                )
        except sqlite3.IntegrityError:
            return None
    touched = {row[_GAME_COLUMN[table]]} if table in _GAME_COLUMN else set()
    return f"{table}.{column}: {old!r} became {new!r}", touched


def check(home, game, history, resumed, touched, chance):
    """Returns whether the unfinished game stands where it stood."""
    with Store.open(home, exclusive=True) as store:
        dialogue, reply = start(store)
        kept = (reply.state, reply.turn) == (resumed.state, resumed.turn)
        assert kept or history[0].id in touched, "the unfinished game is lost"
        now = store.every_game()
        for record in history:
            assert record in now or record.id in touched, f"game {record.id} is lost"
        play(dialogue, reply, chance, 10)
        dialogue.typed("undo")
        play(*start(store, game), chance, _LINES)
        store.examples("Mia")
        store.recent_players(9)
        export_box(store.facts())
    return kept


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    chance, counts, games = random.Random(options.seed), Counter(), list(GAMES.values())
    with tempfile.TemporaryDirectory() as scratch:
        home, furnished = Path(scratch, "trial"), None
        while counts["flips"] < options.flips:
            if furnished != (number := counts["flips"] // _FLIPS_A_HOME):
                furnished, sound = number, Path(scratch, str(number))
                game = games[(options.seed + number) % len(games)]
                history, resumed = furnish(sound, game, chance)
            shutil.rmtree(home, ignore_errors=True)
            shutil.copytree(sound, home)
            if (flipped := flip(home, chance)) is None:
                continue
            where, touched = flipped
            counts["flips"] += 1
            counts["in the unfinished game"] += history[0].id in touched
            try:
                kept = check(home, game, history, resumed, touched, chance)
                counts["of those that changed or ended it"] += not kept
            except Exception:
                counts["failures"] += 1
                print(f"FAILED in {game.id}, {where}", traceback.format_exc(-4), file=sys.stderr)
    print(
        ", ".join(
            f"{count} {what}" for what, count in {**counts, "failures": counts["failures"]}.items()
        )
    )
    sys.exit(bool(counts["failures"]))


if __name__ == "__main__":
    main()
