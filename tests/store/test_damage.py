import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.store.helpers import FACTS, add_move, all_bytes, begin, moves
from voice_host.errors import HostError
from voice_host.store.store import JOURNAL_FILE, VOICES_FILE, Store

_PAGE = 4096
_MOVES = 1000


@pytest.fixture
def journal(tmp_path):
    with Store.open(tmp_path, exclusive=True) as store:
        store.change_facts(FACTS)
        store.write(begin(store), keep=0, add=["x"], learned={}, winners=["Mia"])
        begin(store, count=_MOVES)
    return tmp_path / JOURNAL_FILE


def _set_aside(home):
    return sorted(file.read_bytes() for file in home.glob("journal.damaged-*.sqlite3"))


def _recover(journal, damaged):
    """Opens a damaged journal, and checks what holds whatever the damage."""
    journal.write_bytes(damaged)
    with Store.open(journal.parent, exclusive=True) as store:
        found = store.last_game(), store.facts(), len(store.history(9))
        assert store.take_notices() == ["storage-recovered"]
        assert store.take_notices() == []
        begin(store, "After", count=2)
    assert damaged in _set_aside(journal.parent)
    with Store.open(journal.parent, exclusive=True) as store:
        assert (store.last_game().players, store.take_notices()) == (("After",), [])
    return found


@pytest.mark.parametrize("lost", [1, 100, _PAGE, 5 * _PAGE + 17])
def test_a_truncated_file_gives_back_the_box_the_history_and_the_first_moves(journal, lost):
    whole = journal.read_bytes()
    record, facts, games = _recover(journal, whole[:-lost])
    assert (facts, games) == (FACTS, 2)
    assert _MOVES / 3 < len(record.moves) < _MOVES
    assert record.moves == tuple(moves(len(record.moves)))


def test_moves_after_a_lost_page_are_not_used(journal):
    data = bytearray(journal.read_bytes())
    page = data.index(b"roll 500 ") // _PAGE * _PAGE
    data[page : page + _PAGE] = bytes(_PAGE)
    record, _, _ = _recover(journal, bytes(data))
    assert 400 < len(record.moves) <= 500
    assert record.moves == tuple(moves(len(record.moves)))


def test_a_changed_letter_ends_the_game_before_that_move(journal):
    record, _, _ = _recover(journal, journal.read_bytes().replace(b"roll 700 ", b"roll 703 "))
    assert record.moves == tuple(moves(700))


@pytest.mark.parametrize(
    ("sound", "flipped"),
    [
        (b"roll 700 ", b"roll 701 "),
        (b'"Ben"', b'"Cen"'),
        (b"path20", b"path30"),
        (b"]de{", b"]dg{"),
    ],
)
def test_one_flipped_bit_in_a_value_is_noticed_and_mended(journal, sound, flipped):
    assert sound in journal.read_bytes()
    record, facts, games = _recover(journal, journal.read_bytes().replace(sound, flipped))
    assert (record.players, record.lang, facts, games) == (("Mia", "Ben"), "de", FACTS, 2)
    assert record.moves == tuple(moves(_MOVES))


def test_a_move_that_strays_into_another_game_comes_back(journal):
    with closing(sqlite3.connect(journal)) as vandal, vandal:
        vandal.execute("UPDATE moves SET game_id = 3 WHERE game_id = 2 AND number = 10")
    record, _, _ = _recover(journal, journal.read_bytes())
    assert record.moves == tuple(moves(_MOVES))


def test_an_empty_file_is_no_new_home(journal):
    assert _recover(journal, b"") == (None, {}, 0)


def test_a_rescue_that_was_cut_short_is_finished(journal):
    journal.rename(journal.with_name("journal.damaged-20260101-120000-1.sqlite3"))
    with Store.open(journal.parent, exclusive=True) as store:
        assert (store.facts(), store.take_notices()) == (FACTS, ["storage-recovered"])


@pytest.mark.parametrize("share", [0, 0.25, 0.5, 0.999])
def test_damage_to_the_log_is_told_and_costs_only_the_running_game(
    journal, tmp_path_factory, share
):
    home = tmp_path_factory.mktemp("cut")
    with Store.open(journal.parent, exclusive=True) as store:
        store.write(store.last_game().id, keep=0, add=["x"], learned={}, winners=["Ben"])
        game = begin(store)
        for number in range(20):
            add_move(store, game, number)
        shutil.copytree(journal.parent, home, dirs_exist_ok=True)
    log = bytearray((home / f"{JOURNAL_FILE}-wal").read_bytes())
    log[int(share * len(log))] ^= 4
    (home / f"{JOURNAL_FILE}-wal").write_bytes(log)
    # Another command may be the first to see it. The table must still be told.
    Store.open(home, exclusive=False).close()
    with Store.open(home, exclusive=True) as store:
        assert store.take_notices() == ["storage-recovered"]
        assert [each.winners for each in store.history(9)] == [None, ("Ben",), ("Mia",)]
        kept = store.last_game().moves
        assert kept == tuple(moves(len(kept)))
        assert share * 20 - 2 < len(kept) < 20
    assert [file.read_bytes() for file in home.glob("journal.damaged-*-wal")] == [log]


def test_garbage_is_set_aside_and_never_overwritten(journal):
    garbage = [b"x", b"not a database\n" * 999, random.Random(1).randbytes(3 * _PAGE)]
    for damaged in garbage:
        assert _recover(journal, damaged) == (None, {}, 0)
    assert _set_aside(journal.parent) == sorted(garbage)


def test_another_programs_database_is_set_aside(journal):
    other = journal.with_name("other")
    with closing(sqlite3.connect(other)) as db:
        db.execute("CREATE TABLE games (score)")
    assert _recover(journal, other.read_bytes()) == (None, {}, 0)


def test_random_damage_never_crashes_and_never_invents_a_move(journal, tmp_path_factory):
    whole, chance = journal.read_bytes(), random.Random(7)
    for _ in range(40):
        data = bytearray(whole)
        start = chance.choice([chance.randrange(len(data)), chance.randrange(100, 6 * _PAGE)])
        data[start : start + 40] = chance.randbytes(40)
        home = tmp_path_factory.mktemp("home")
        (home / JOURNAL_FILE).write_bytes(data)
        with Store.open(home, exclusive=True) as store:
            record, _ = store.last_game(), store.facts()
            if record and record.winners is None:
                assert record.moves == tuple(moves(len(record.moves)))
            begin(store, count=2)
            assert store.saving


def test_damage_in_mid_game_loses_no_move(journal):
    with Store.open(journal.parent, exclusive=True) as store:
        game = store.last_game().id
        with closing(sqlite3.connect(journal)) as vandal:
            vandal.execute("DROP TABLE moves")
        add_move(store, game, _MOVES)
        assert store.take_notices() == ["storage-recovered"]
    with Store.open(journal.parent, exclusive=True) as store:
        assert (store.last_game().moves, store.facts()) == (tuple(moves(_MOVES + 1)), FACTS)


def test_a_file_is_not_moved_from_under_a_running_game(journal):
    with Store.open(journal.parent, exclusive=True):
        with closing(sqlite3.connect(journal)) as vandal:
            vandal.execute("DROP TABLE facts")
        with Store.open(journal.parent, exclusive=False) as beside:
            assert (beside.facts(), len(beside.history(9)), beside.saving) == ({}, 2, False)
        assert _set_aside(journal.parent) == []


@pytest.mark.parametrize("kept", [0, 50, _PAGE, 5 * _PAGE])
def test_damage_after_a_power_cut_keeps_the_log_too(journal, tmp_path_factory, kept):
    home = tmp_path_factory.mktemp("cut")
    with Store.open(journal.parent, exclusive=True) as store:
        add_move(store, store.last_game().id, _MOVES)
        shutil.copytree(journal.parent, home, dirs_exist_ok=True)
    damaged, log = journal.read_bytes()[:kept], (home / f"{JOURNAL_FILE}-wal").read_bytes()
    (home / JOURNAL_FILE).write_bytes(damaged)
    with Store.open(home, exclusive=True) as store:
        assert (store.take_notices(), store.saving) == (["storage-recovered"], True)
    assert _set_aside(home) == [damaged]
    assert [file.read_bytes() for file in home.glob("journal.damaged-*-wal")] == [log]


@pytest.mark.parametrize("name", [JOURNAL_FILE, VOICES_FILE])
@pytest.mark.parametrize("exclusive", [True, False])
def test_a_newer_format_is_left_untouched(journal, name, exclusive):
    with closing(sqlite3.connect(journal.with_name(name))) as db:
        db.execute("PRAGMA user_version=99")
    before = all_bytes(journal.parent)
    with pytest.raises(HostError, match=rf"{name} was written by a newer.*Upgrade"):
        Store.open(journal.parent, exclusive=exclusive)
    assert all_bytes(journal.parent) == before


def test_a_past_game_with_a_damaged_id_does_not_hide_the_unfinished_one(journal):
    with closing(sqlite3.connect(journal)) as vandal, vandal:
        vandal.execute("UPDATE games SET id = 17 WHERE id = 1")
    with Store.open(journal.parent, exclusive=True) as store:
        assert store.last_game().moves == tuple(moves(_MOVES))


def test_a_last_move_with_a_damaged_number_is_not_built_on(journal):
    with closing(sqlite3.connect(journal)) as vandal, vandal:
        vandal.execute("UPDATE moves SET number = 2 * number WHERE number = ?", (_MOVES - 1,))
    with Store.open(journal.parent, exclusive=True) as store:
        record = store.last_game()
        add_move(store, record.id, len(record.moves))
        assert store.last_game().moves == tuple(moves(_MOVES))
