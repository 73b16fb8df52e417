"""What the release stored must open whole. The data is from `scripts/release`: never edit it."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import pytest

from tests.session.helpers import Family
from voice_host import migration
from voice_host.catalog import GAMES
from voice_host.session.family import StoredFamily, beginning
from voice_host.settings.box import read_box
from voice_host.settings.file import SettingsFile
from voice_host.store.store import JOURNAL_FILE, VOICES_FILE, Store
from voice_host.web.pairing import Pairing

RELEASES = [Path(__file__).parent / commit for commit in ("8788630", "5e60c12")]
FROZEN, SECOND = RELEASES
JOURNALS = [path for each in RELEASES for path in sorted(each.glob("*.sql")) if path.stem in GAMES]
every_journal = pytest.mark.parametrize("dump", JOURNALS, ids=lambda p: f"{p.parent.name}-{p.stem}")


def restore(dump, database):
    with closing(sqlite3.connect(database)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))


def expected(path):
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


def family_at(home, store):
    family = Family()
    family.store, family.settings = store, SettingsFile.open(home)
    return family


@every_journal
def test_every_stored_game_replays_to_the_same_turns_scores_and_winners(dump, tmp_path):
    restore(dump, tmp_path / JOURNAL_FILE)
    game = GAMES[dump.stem]
    with Store.open(tmp_path, exclusive=True) as store:
        family = StoredFamily(store, SettingsFile.in_memory())
        for wanted in expected(dump)["games"]:
            record = store.game(wanted["id"])
            first = beginning(
                game, replace(record, options=migration.options(game, record.options))
            )
            # A stored move may have become several.
            ends = accumulate(map(len, migration.moves(first, record)), initial=0)
            match = family.match(record.id)
            assert wanted["positions"] == [
                [None if state.over else game.question(state).player, *game.score(state)]
                for state in map(match.before, ends)
            ]
            assert json.loads(json.dumps(match.winners)) == wanted["winners"]
            assert family.match(record.id).state == match.state
        assert store.take_notices() == []


@every_journal
def test_the_unfinished_game_is_taken_up_at_its_question(dump, tmp_path):
    restore(dump, tmp_path / JOURNAL_FILE)
    with Store.open(tmp_path, exclusive=True) as store:
        family = family_at(tmp_path, store).start()
        line, wanted = family.reply.as_json(), expected(dump)["resumes"]
        # Today there are more ways to answer, and the released ones come first.
        line["choices"] = line["choices"][: len(wanted["choices"])]
        assert {key: line[key] for key in wanted} == wanted
        assert family.types(line["choices"][0]).verdict == "accept"


@pytest.mark.parametrize("release", RELEASES)
def test_the_box_file_holds_the_same_facts(release):
    facts = read_box((release / "box.toml").read_bytes(), "box.toml", {})
    assert json.loads(json.dumps(facts)) == expected(release / "box")


def test_the_settings_reach_the_game(tmp_path):
    shutil.copy(FROZEN / "settings.toml", tmp_path)
    family = Family("muh-muh", ["Jörg", "Zsófi"])
    family.settings = SettingsFile.open(tmp_path)
    kept, reply = family.settings.current, family.start().reply
    assert (kept.talk, kept.volume, kept.speed) == ("brief", 4, 0.8)
    assert (kept.web.port, kept.gpio.button, kept.house_rules["memo"]) == (8800, 17, {"pairs": "8"})
    assert (kept.player("Zsófi").language, kept.player("Zsófi").say_as) == ("hu", "Schofi")
    assert reply.lang == "de"
    assert reply.state["options"] == {"bucket": "wild", "strictness.1": "remind"}


def test_a_learned_voice_still_means_what_it_did(tmp_path):
    shutil.copy(FROZEN / "settings.toml", tmp_path)
    restore(FROZEN / "voices.sql", tmp_path / VOICES_FILE)
    voiceprint = (FROZEN.parents[1] / "hearing/format-1-banana.print").read_bytes()
    with Store.open(tmp_path, exclusive=True) as store:
        family = Family("ludo", ["Jörg", "Anna"], options={"throwing-out": "off"})
        family.store, family.settings = store, SettingsFile.open(tmp_path)
        family.start().types("zwanzig", "eins")
        vocabulary = family.session.vocabulary()
    assert [example.features for example in vocabulary.examples] == [voiceprint] * 4
    learned = {example.meaning for example in vocabulary.examples}
    listened_for = {phrase.meaning for phrase in vocabulary.phrases}
    assert learned & listened_for == {"move:dots n=3", "correct:dots n=2"}


def test_a_home_that_was_left_by_a_kill_opens_whole(tmp_path):
    shutil.unpack_archive(SECOND / "killed.tar.xz", tmp_path, filter="data")
    kept = expected(SECOND / "killed")
    with Store.open(tmp_path, exclusive=True) as store:
        assert store.take_notices() == []
        history = [[each.game, each.players, each.winners] for each in store.history(9)]
        assert json.loads(json.dumps(history)) == kept["history"]
        assert (store.facts(), len(store.examples("Jörg"))) == (kept["facts"], 1)
        family = family_at(tmp_path, store).start()
        assert family.reply.choices == ()
        line = family.types("continue").as_json()
        assert {key: line[key] for key in kept["resumes"]} == kept["resumes"]
        assert "Lili" in family.types("Anna is leaving", "play again", "yes").score
        assert family.settings.current.player("Zsófi").language == "hu"
    assert Pairing(tmp_path, lambda _: None).knows(kept["token"])
