import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.helpers import FACTS, add_move, all_bytes, begin, moves
from voice_host.errors import HostError
from voice_host.store.journal import GAMES_WITH_MOVES
from voice_host.store.store import JOURNAL_FILE, Store


def test_a_game_comes_back_as_it_was_written(tmp_path):
    with Store.open(tmp_path / "new home?#%", exclusive=True) as store:
        assert store.last_game() is None
        game = begin(store, "Zoé", "Győző", "Rob'); DROP TABLE games;--", count=3)
        store.set_language(game, "hu")
    with Store.open(tmp_path / "new home?#%", exclusive=True) as store:
        record = store.last_game()
        assert store.take_notices() == []
    assert (record.id, record.game, record.lang) == (game, "made-up", "hu")
    assert record.players == ("Zoé", "Győző", "Rob'); DROP TABLE games;--")
    assert (record.options, record.facts) == ({"rule": "on"}, FACTS)
    assert record.facts["flower"] is True
    assert (record.moves, record.winners, record.given_up) == (tuple(moves(3)), None, False)
    assert abs(datetime.now().astimezone() - record.started) < timedelta(minutes=10)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 4), st.lists(st.text(max_size=5), max_size=4))))
def test_the_journal_follows_any_run_of_moves_and_undos(steps):
    with Store.in_memory() as store:
        game, expected = begin(store), []
        for back, add in steps:
            keep = max(0, len(expected) - back)
            store.write(game, keep=keep, add=add, learned={}, winners=None)
            expected[keep:] = add
        assert store.last_game().moves == tuple(expected)


def test_undoing_the_last_move_unlearns_its_fact_and_takes_back_the_win():
    with Store.in_memory() as store:
        game = begin(store, count=1)
        store.write(game, keep=1, add=["answer"], learned={"path": 20}, winners=["Mia"])
        assert (store.facts(), store.last_game().winners) == ({"path": 20}, ("Mia",))
        store.write(game, keep=1, add=[], learned={"path": None}, winners=None)
        assert (store.facts(), store.last_game().winners) == ({}, None)


def test_a_write_is_all_or_nothing():
    with Store.in_memory() as store:
        game = begin(store, count=2)
        with pytest.raises(TypeError):
            store.write(game, keep=0, add=["x"], learned={"a": 1, "b": object()}, winners=[])
        with pytest.raises(ValueError, match="fewer than 3"):
            store.write(game, keep=3, add=["x"], learned={}, winners=None)
        record = store.last_game()
        assert (record.moves, record.winners, store.facts()) == (tuple(moves(2)), None, {})


def test_history_tells_won_lost_given_up_and_open_games_apart():
    with Store.in_memory() as store:
        won = begin(store, "Mia", "Ben")
        store.write(won, keep=0, add=["x"], learned={}, winners=["Ben"])
        store.give_up(won)
        store.write(begin(store, "Lili", "mia"), keep=0, add=["x"], learned={}, winners=[])
        begin(store)
        store.give_up(begin(store))
        begin(store, "Tom", "Mia", count=2)
        assert [(r.winners, r.given_up, r.moves) for r in store.history(9)] == [
            (None, False, ()),
            (None, True, ()),
            (None, True, ()),
            ((), False, ()),
            (("Ben",), False, ()),
        ]
        assert len(store.history(2)) == 2
        assert store.recent_players(9) == ("Tom", "Mia", "Ben", "Lili")
        assert store.recent_players(1) == ("Tom",)


def test_old_games_keep_their_result_but_not_their_moves(tmp_path):
    with Store.open(tmp_path, exclusive=True) as store:
        for _ in range(GAMES_WITH_MOVES + 3):
            begin(store, count=1)
        assert len(store.history(1000)) == GAMES_WITH_MOVES + 3
    with closing(sqlite3.connect(tmp_path / JOURNAL_FILE)) as db:
        assert db.execute("SELECT count(*) FROM moves").fetchone() == (GAMES_WITH_MOVES,)


def test_a_move_writes_a_page_or_two_however_long_the_game(tmp_path):
    log = tmp_path / f"{JOURNAL_FILE}-wal"
    with Store.open(tmp_path, exclusive=True) as store:
        game = begin(store, count=5000)
        before = log.stat().st_size
        for number in range(5000, 5020):
            add_move(store, game, number)
        assert 20 * 4096 < log.stat().st_size - before < 2 * 20 * 4096


def test_opening_and_reading_write_nothing(tmp_path):
    with Store.open(tmp_path, exclusive=True) as store:
        begin(store, count=3)
    before = all_bytes(tmp_path)
    with Store.open(tmp_path, exclusive=True) as store:
        assert (len(store.last_game().moves), store.facts(), store.voices()) == (3, {}, ())
    assert all_bytes(tmp_path) == before


def test_a_second_referee_is_refused_and_other_commands_work_beside_the_first(tmp_path):
    with Store.open(tmp_path, exclusive=True) as first:
        game = begin(first, count=1)
        with pytest.raises(HostError, match=r"already running.*Stop the other"):
            Store.open(tmp_path, exclusive=True)
        with Store.open(tmp_path, exclusive=False) as beside:
            add_move(first, game, 1)
            assert len(beside.last_game().moves) == 2
            beside.change_facts({"path": 9})
        assert first.facts() == {"path": 9}
        add_move(first, game, 2)
    with Store.open(tmp_path, exclusive=True) as store:
        assert len(store.last_game().moves) == 3


def test_a_home_that_is_a_file_is_named(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(HostError, match=r"file is not a folder.*VOICE_HOST_HOME"):
        Store.open(tmp_path / "file", exclusive=True)


def test_format_1_always_opens(tmp_path):
    for script in Path(__file__).parent.glob("format-1/*.sql"):
        with closing(sqlite3.connect(tmp_path / f"{script.stem}.sqlite3")) as db:
            db.executescript(script.read_text())
    with Store.open(tmp_path, exclusive=True) as store:
        record = store.last_game()
        assert (record.players, record.moves) == (("Zoé", "Ben"), tuple(moves(2)))
        assert record.facts == store.facts() == FACTS
        assert store.history(2)[1].winners == ("Mia",)
        assert [example.features for example in store.examples("Mia")] == [b"\x01\x02"]
        add_move(store, record.id, 2)
        assert (store.take_notices(), store.saving) == ([], True)


def test_erasing_everything_empties_every_table(tmp_path):
    with Store.open(tmp_path, exclusive=True) as store:
        begin(store, count=1)
        store.change_facts(FACTS)
        store.set_facts_aside(["food"])
        store.change_notes({"paused": "1"})
        with closing(sqlite3.connect(tmp_path / JOURNAL_FILE)) as db:
            tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            firsts = [f"SELECT 1 FROM {name}" for (name,) in tables if name != "sqlite_sequence"]
            assert all(db.execute(query).fetchall() for query in firsts)
            assert store.erase_everything()
            assert not any(db.execute(query).fetchall() for query in firsts)


def test_a_latecomer_is_stored_with_the_move_or_not_at_all():
    with Store.in_memory() as store:
        game, three = begin(store), ("Mia", "Ben", "Tom")
        with pytest.raises(TypeError):
            store.write(game, keep=0, add=["j"], learned={"a": {1}}, winners=None, players=three)
        assert store.last_game().players == three[:2]
        store.write(game, keep=0, add=["j"], learned={}, winners=None, players=three)
        assert (store.last_game().players, store.last_game().moves) == (three, ("j",))
