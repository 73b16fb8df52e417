"""Plays seeded random games with the RELEASED program, whose modules it imports.

recorder.py evenings FIRST COUNT [GAME…]    prints each evening as a JSON line
recorder.py freeze FOLDER VOICEPRINT        writes the test data
"""

import json
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from observe import RESTART, observe

from voice_host.dialogue import referee
from voice_host.dialogue.dialogue import Dialogue
from voice_host.dialogue.match import Match
from voice_host.dialogue.menu import Act
from voice_host.dialogue.opening import Request
from voice_host.phrases import Example
from voice_host.rules.registry import GAMES
from voice_host.settings.box import export_box
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

NAMES = ("Anna", "Bence", "Zsófi", "Jörg", "Lili", "Tom")
LANGUAGES = ("en", "de", "hu")
LINES_AN_EVENING = 250
# These end a game or undo much of it, so they are said less often than the others.
DRASTIC = ("leave", "farm-score-now", "market-other-lists", "pasture-other-path")


def random_request(game, rng):
    options = {o.name: rng.choice(o.values) for o in GAMES[game].options if rng.random() < 0.6}
    players = NAMES[: rng.choice(GAMES[game].players)]
    return [game, players, rng.choice(LANGUAGES), options]


def random_line(dialogue, reply, rng, mischief, commands, seen=None):
    """Mostly a legal answer; else an undo, or whatever can be said and is not yet `seen`."""
    luck = rng.random()
    if reply.choices and luck > mischief + commands:
        return rng.choice(reply.choices)
    offers = [offer for offer in referee.offers(dialogue._table) if offer.moves]
    if seen is not None and rng.random() < 0.3:
        new = [
            (offer, move)
            for offer in offers
            for move in offer.moves
            if offer.act is Act.MOVE and move.kind not in (*seen, *DRASTIC[:2], "rule-farms")
        ]
        if new:
            offer, move = rng.choice(new)
            return offer.entries_of(move)[0][1].text
    general = [offer for offer in offers if offer.act is Act.COMMAND]
    offer = rng.choice(
        general if luck < commands else [o for o in offers if o not in general] or general
    )
    kind = rng.choice(sorted({move.kind for move in offer.moves}))
    move = rng.choice([move for move in offer.moves if move.kind == kind])
    if rng.random() < 0.12 or (kind in DRASTIC and rng.random() < 0.7):
        offer = general[0]
        move = next((move for move in offer.moves if move.kind == "undo"), offer.moves[0])
    return rng.choice(offer.entries_of(move))[1].text


def evening(game, seed):
    """Games in one home, so that the later ones start from a learned box."""
    rng = random.Random(f"{game} {seed}")
    store, settings, request = (
        Store.in_memory(),
        SettingsFile.in_memory(),
        random_request(game, rng),
    )
    mischief, commands = rng.choice(((0.1, 0.0), (0.4, 0.0), (0.4, 0.01), (0.25, 0.25)))
    dialogue = Dialogue(store, settings, Request.checked(*request))
    reply = dialogue.start()
    lines = [[None, observe(dialogue, reply)]]
    for _ in range(LINES_AN_EVENING):
        if rng.random() < 0.01:
            line, dialogue = RESTART, Dialogue(store, settings, Request())
            reply = dialogue.start()
        else:
            line = random_line(dialogue, reply, rng, mischief, commands)
            if reply.over and rng.random() < 0.4:
                line = {"en": "play again", "de": "noch mal spielen", "hu": "játsszunk újra"}[
                    reply.lang
                ]
            reply = dialogue.typed(line)
        lines.append([line, observe(dialogue, reply)])
    return {"game": game, "seed": seed, "request": request, "lines": lines}


def play(store, game, seed, mischief, most, seen=None):
    rng = random.Random(f"{game} {seed}")
    dialogue = Dialogue(
        store, SettingsFile.in_memory(), Request.checked(*random_request(game, rng))
    )
    reply = dialogue.start()
    for _ in range(most):
        if reply.over and rng.random() < 0.5:
            break
        reply = dialogue.typed(random_line(dialogue, reply, rng, mischief, 0, seen))
    return reply


def play_what_chance_misses(store):
    request = Request.checked("farmerama", NAMES[:2], "en", {"farms": "tracked"})
    dialogue = Dialogue(store, SettingsFile.in_memory(), request)
    dialogue.start()
    for move in (
        "farm-task task=feed",
        "farm-task task=supply",
        "farm-set-animal animal=pig area=1",
        "farm-lead-back animal=pig",
    ):
        assert dialogue.tapped(f"move:{move}").verdict == "accept"


def replayed(store):
    """The last game's winners, and whose turn it is and the score after each stored move."""
    record = store.last_game()
    game = GAMES[record.game]
    positions = [
        [None if state.over else game.question(state).player, *game.score(state)]
        for state in Match.resume(store, game, record)._states
    ]
    assert len(positions) == len(record.moves) + 1
    return {"id": record.id, "winners": record.winners, "positions": positions}


def freeze_game(game, home):
    """The random games that add a kind of move; then a whole one, and an unfinished one."""
    games, kinds = [], set()
    with Store.open(home, exclusive=True) as store:
        for seed in range(36 if game == "farmerama" else 16):
            trial = Store.in_memory()
            trial.change_facts(store.facts() if seed % 2 else {})
            mischief = 0.2 if seed % 3 else 0.5
            play(trial, game, seed, mischief, 200, kinds)
            if found := {move.split()[0] for move in trial.last_game().moves} - kinds:
                store.change_facts({} if seed % 2 else dict.fromkeys(store.facts()))
                play(store, game, seed, mischief, 200, kinds)
                kinds |= found
                games.append(replayed(store))
        if game == "farmerama":
            play_what_chance_misses(store)
            games.append(replayed(store))
        assert play(store, game, "whole", 0.0, 5000).over
        games.append(replayed(store))
        for seed in range(100, 200):
            reply = play(store, game, seed, 0.1, 6)
            games.append(replayed(store))
            if not reply.over:
                break
        line = {key: reply.as_json()[key] for key in ("turn", "choices", "score", "lang")}
        return {"games": games, "resumes": line}, store.facts()


def dump(database, target):
    with closing(sqlite3.connect(database)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        lines = [f"PRAGMA user_version={version};", *db.iterdump(), ""]
    target.write_text("\n".join(lines), encoding="utf-8")


def freeze_family(folder, home, voiceprint):
    settings = SettingsFile.open(home)
    for path, value in {
        "language": "de",
        "talk": "brief",
        "volume": 4,
        "speed": 0.8,
        "web.port": 8800,
        "gpio.button": 17,
        "house_rules.ludo.throwing-out": "on",
        "house_rules.muh-muh.bucket": "wild",
        "house_rules.memo.pairs": "8",
        "house_rules.farmerama.farms": "tracked",
        "players.Zsófi.language": "hu",
        "players.Zsófi.say_as": "Schofi",
        "players.Zsófi.strictness": "remind",
        "players.Jörg.learn_voice": True,
    }.items():
        settings.change(tuple(path.split(".")), value)
    shutil.copy(home / "settings.toml", folder)
    with Store.open(home, exclusive=True) as store:
        for meaning in ("move:dots n=3", "move:yes", "move:colour colour=red", "correct:dots n=2"):
            store.add_example("Jörg", Example(meaning, "de", voiceprint.read_bytes()))
    dump(home / "voices.sqlite3", folder / "voices.sql")


def freeze(folder, voiceprint):
    facts = {}
    with tempfile.TemporaryDirectory() as homes:
        for game in GAMES:
            expected, learned = freeze_game(game, Path(homes, game))
            # Two games of one board have learned two made-up boards. The later one stands.
            sections = {key.partition(".")[0] for key in learned}
            facts = {
                k: v for k, v in facts.items() if k.partition(".")[0] not in sections
            } | learned
            dump(Path(homes, game, "journal.sqlite3"), folder / f"{game}.sql")
            write_json(folder / f"{game}.json", expected)
        freeze_family(folder, Path(homes, "family"), voiceprint)
    (folder / "box.toml").write_text(export_box(facts), encoding="utf-8")
    write_json(folder / "box.json", facts)


def write_json(path, value):
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text.replace('{"id"', '\n{"id"') + "\n", encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1] == "freeze":
        freeze(*map(Path, sys.argv[2:]))
    else:
        first, count = map(int, sys.argv[2:4])
        for game in sys.argv[4:] or GAMES:
            for seed in range(first, first + count):
                print(json.dumps(evening(game, seed)))
