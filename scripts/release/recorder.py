"""Plays seeded random games with the RELEASED program, whose modules it imports.

recorder.py FOLDER
"""

import json
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from itertools import product
from pathlib import Path

from voice_host.catalog import GAMES
from voice_host.conversation import routing
from voice_host.engine import JUST_PLAY
from voice_host.phrases import Example
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.box import export_box
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.understanding.intents import Act
from voice_host.web.pairing import Pairing

NAMES = ("Anna", "Bence", "Zsófi", "Jörg", "Lili", "Tom")
TRIES = 12
VOICEPRINT = Path(__file__).parents[2] / "tests/hearing/format-1-banana.print"
# These end a game or undo much of it, so they are said less often than the others.
DRASTIC = ("leave", "farm-score-now", "market-other-lists", "pasture-other-path", "rule-just-play")


def begin(store, game, rng, light, referee):
    options = {o.name: rng.choice(o.values) for o in game.options if rng.random() < 0.5}
    if JUST_PLAY in game.options:
        options[JUST_PLAY.name] = "on" if light else "off"
    seats = max(rng.choice(game.players[:3]) - referee, 1)
    lang = rng.choice(("en", "de", "hu"))
    request = Request.checked(game.id, NAMES[:seats], lang, options, referee=referee)
    session = Session(store, SettingsFile.in_memory(), request)
    return session, session.start()


def random_meaning(session, rng, mischief):
    """Mostly a legal answer, at times with more in the same breath; else whatever is heard."""
    context = session.context
    if rng.random() > mischief and (choices := session.view().choices):
        said = rng.choice(choices).intent
        later = routing.current.scene(context).breath().after(said.move)
        more = (
            [move for offer in later.offers(context.lang) for move in offer.moves] if later else []
        )
        return f"{said} + move:{rng.choice(more)}" if more and rng.random() < 0.4 else str(said)
    offers = [o for o in routing.offers(context) if o.moves and o.act in (Act.MOVE, Act.CORRECT)]
    offer = rng.choice(offers)
    kind = rng.choice(sorted({move.kind for move in offer.moves}))
    if rng.random() < 0.05 or (kind in DRASTIC and rng.random() < 0.85):
        return "command:undo"
    return f"{offer.act}:{rng.choice([move for move in offer.moves if move.kind == kind])}"


def play(session, reply, rng, mischief, most):
    for _ in range(most):
        if reply.over:
            break
        if rng.random() < mischief / 15:
            reply = session.join(rng.choice(NAMES)) or reply
        else:
            reply = session.tapped(random_meaning(session, rng, mischief)) or reply
    return reply


def positions(session):
    """The match's winners, and whose turn it is and the score after each stored move."""
    match = session.context.match
    states = map(match.before, range(len(match.played) + 1))
    return {
        "id": match.id,
        "winners": match.winners(match.state),
        "positions": [
            [None if state.over else match.game.question(state).player, *match.game.score(state)]
            for state in states
        ],
    }


def standing(store, settings=None):
    reply = Session(store, settings or SettingsFile.in_memory(), Request()).start()
    return {key: reply.as_json()[key] for key in ("turn", "choices", "score", "lang")}


def freeze_game(game, home):
    """In each way of playing a whole game, and those that add a kind of move; then a last round."""
    games = []
    ways = product({False, JUST_PLAY in game.options}, {False, bool(game.strategy)})
    with Store.open(home, exclusive=True) as store:
        for light, referee in sorted(ways):
            kinds = set()
            for seed in range(TRIES):
                store.change_facts({} if seed % 2 else dict.fromkeys(store.facts()))
                rng = random.Random(f"{game.id} {light} {referee} {seed}")
                session, reply = begin(store, game, rng, light, referee)
                # The release can refuse its own move after a repair. What it stored still counts.
                with suppress(AssertionError):
                    play(session, reply, rng, *((0.3, 120) if seed else (0.0, 3000)))
                found = {move.split()[0] for move in store.last_game().moves}
                if found <= kinds:
                    store.drop_game(session.context.match.id)
                else:
                    games.append(positions(session))
                kinds |= found
        rng = random.Random(game.id)
        while True:
            session, reply = begin(store, game, rng, JUST_PLAY in game.options, False)
            if not play(session, reply, rng, 0.0, 5).over:
                break
        session.tapped("command:last-round")
        return {"games": [*games, positions(session)], "resumes": standing(store)}, store.facts()


def dump(database, target):
    with closing(sqlite3.connect(database)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        lines = [f"PRAGMA user_version={version};", *db.iterdump(), ""]
    target.write_text("\n".join(lines), encoding="utf-8")


def freeze_killed_home(folder, home):
    """A family's whole home, copied while the referee runs: that is what a kill leaves."""
    settings = SettingsFile.open(home, unattended=True)
    for path, value in {
        "language": "de",
        "volume": 4,
        "strength": "clever",
        "house_rules.ludo.just-play": "off",
        "house_rules.race.just-play": "on",
        "players.Zsófi.language": "hu",
        "players.Jörg.learn_voice": True,
    }.items():
        settings.change(tuple(path.split(".")), value)
    codes = []
    token = Pairing(home, codes.append).pair(codes[0])
    with Store.open(home, exclusive=True) as store:
        store.add_example("Jörg", Example("move:dots n=3", "de", VOICEPRINT.read_bytes()))
        for game, players, lines in (("memo", 2, 3000), ("ludo", 4, 9)):
            session = Session(store, settings, Request.checked(game, NAMES[:players]))
            play(session, session.start(), random.Random(game), 0.0, lines)
        session.join("Lili")
        session.tapped("command:language language=en")
        line = session.tapped("command:continue").as_json()
        session.tapped("command:pause")
        shutil.make_archive(folder / "killed", "xztar", home, owner="root", group="root")
        history = [[each.game, each.players, each.winners] for each in store.history(9)]
        resumes = {key: line[key] for key in ("turn", "choices", "score", "lang")}
        kept = {"token": token, "history": history, "facts": store.facts(), "resumes": resumes}
    write_json(folder / "killed.json", kept)


def freeze(folder):
    folder.mkdir(parents=True)
    facts = {}
    with tempfile.TemporaryDirectory() as homes:
        for name, game in GAMES.items():
            expected, learned = freeze_game(game, Path(homes, name))
            # Two games of one board have learned two made-up boards. The later one stands.
            sections = {key.partition(".")[0] for key in learned}
            facts = {k: v for k, v in facts.items() if k.partition(".")[0] not in sections}
            facts |= learned
            dump(Path(homes, name, "journal.sqlite3"), folder / f"{name}.sql")
            write_json(folder / f"{name}.json", expected)
        freeze_killed_home(folder, Path(homes, "family"))
    (folder / "box.toml").write_text(export_box(facts), encoding="utf-8")
    write_json(folder / "box.json", facts)


def write_json(path, value):
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text.replace('{"id"', '\n{"id"') + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
