"""Scenes on a small file system of their own. test_cards.py runs each in a mount namespace."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.store.helpers import FACTS, add_move, all_bytes, begin, moves
from voice_host.errors import NotStoredError
from voice_host.phrases import Example
from voice_host.settings.file import SettingsFile
from voice_host.store.store import JOURNAL_FILE, Store


def _fill(card):
    with suppress(OSError), (card / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


def _lock(card):
    subprocess.run(["mount", "-o", "remount,bind,ro", card], check=True)


def _start(home):
    store = Store.open(home, exclusive=True)
    store.change_facts(FACTS)
    begin(store, count=10)
    return store


def _die_in_mid_game(home):
    """Leaves the moves in the log, as a pulled plug does."""
    if not os.fork():
        _store = _start(home)
        os.kill(os.getpid(), signal.SIGKILL)
    os.wait()
    (home / f"{JOURNAL_FILE}-shm").unlink()


def _play_on(store):
    record = store.last_game()
    assert (record.moves, store.facts()) == (tuple(moves(10)), FACTS)
    for number in range(10, 60):
        add_move(store, record.id, number)
    assert store.last_game().moves == tuple(moves(60))
    begin(store)
    assert (store.take_notices(), store.saving) == (["storage-full"], False)
    assert (len(store.history(9)), store.facts(), store.take_notices()) == (2, FACTS, [])
    store.close()


def _what_was_saved_is_intact(home):
    with Store.open(home, exclusive=True) as store:
        saved = store.last_game().moves
        assert len(saved) >= 10
        assert (saved, store.take_notices()) == (tuple(moves(len(saved))), [])


def full_in_mid_game(card, home):
    store = _start(home)
    _fill(card)
    _play_on(store)
    (card / "filler").unlink()
    _what_was_saved_is_intact(home)


def full_at_start(card, home):
    _start(home).close()
    _fill(card)
    _play_on(Store.open(home, exclusive=True))
    (card / "filler").unlink()
    _what_was_saved_is_intact(home)


def full_after_a_power_cut(card, home):
    _die_in_mid_game(home)
    _fill(card)
    _play_on(Store.open(home, exclusive=True))
    (card / "filler").unlink()
    _what_was_saved_is_intact(home)


def _room_again(store, card):
    """What is on the card the moment there is room, with no orderly close to help."""
    (card / "filler").unlink()
    store.take_up()
    assert (store.saving, store.unsaved) == (True, False)
    return Store.open(card / "home", exclusive=False)


def full_for_a_while(card, home):
    store = _start(home)
    game = store.last_game().id
    for first in (10, 40):
        _fill(card)
        for number in range(first, first + 30):
            add_move(store, game, number)
        assert (store.take_notices(), store.saving) == (["storage-full"], False)
        with _room_again(store, card) as beside:
            assert (beside.last_game().moves, beside.facts()) == (tuple(moves(first + 30)), FACTS)


def full_until_after_the_first_game(card, home):
    _fill(card)
    assert _room_again(_start(home), card).last_game().moves == tuple(moves(10))


def full_until_another_command_has_changed_the_box(card, home):
    store = _start(home)
    game = store.last_game().id
    _fill(card)
    store.write(game, keep=10, add=moves(300)[10:], learned={"path": 5, "new": 1}, winners=None)
    assert not store.saving
    (card / "filler").unlink()
    with Store.open(home, exclusive=False) as beside:
        beside.change_facts({"path": 24, "food": None}, must_store=True)
        store.write(game, keep=299, add=[], learned={"path": None}, winners=None)
        assert beside.last_game().moves == tuple(moves(299))
        assert [beside.facts().get(key) for key in ("path", "food", "new")] == [24, None, 1]


def read_only_card_refuses_what_must_be_stored(card, home):
    _start(home).close()
    _lock(card)
    store, settings = Store.open(home, exclusive=True), SettingsFile.open(home)
    with pytest.raises(NotStoredError):
        store.change_facts({"path": 9}, must_store=True)
    with pytest.raises(NotStoredError):
        store.rename_in_games(str.upper)
    with pytest.raises(NotStoredError):
        settings.change(("volume",), 3, must_store=True)
    assert (store.facts(), store.last_game().players) == (FACTS, ("Mia", "Ben"))
    assert (settings.current.volume, settings.unsaved) == (7, False)


def full_from_the_first_day(card, home):
    _fill(card)
    _play_on(_start(home))
    (card / "filler").unlink()
    with Store.open(home, exclusive=True) as store:
        assert (store.take_notices(), store.saving) == ([], True)


def full_and_damaged(card, home):
    _start(home).close()
    damaged = (home / JOURNAL_FILE).read_bytes().replace(b"roll 7 ", b"roll 8!")
    (home / JOURNAL_FILE).write_bytes(damaged)
    _fill(card)
    with Store.open(home, exclusive=True) as store:
        assert store.last_game().moves == tuple(moves(7))
        assert sorted(store.take_notices()) == ["storage-full", "storage-recovered"]
    assert damaged in all_bytes(home)


def full_card_still_forgets_a_voice(card, home):
    with Store.open(home, exclusive=True) as store:
        store.add_example("Mia", Example("yes", "en", b"MIA-VOICE" * 9999))
        store.add_example("Ben", Example("yes", "en", b"BEN-VOICE"))
        _fill(card)
        assert store.forget_voice("Mia")
        assert b"MIA-VOICE" not in all_bytes(home)
    with Store.open(home, exclusive=True) as store:
        assert store.voices() == ("Ben",)


def read_only_at_start(card, home):
    _start(home).close()
    _lock(card)
    _play_on(Store.open(home, exclusive=True))


def read_only_after_a_power_cut(card, home):
    _die_in_mid_game(home)
    _lock(card)
    _play_on(Store.open(home, exclusive=True))


def read_only_from_the_first_day(card, home):
    _lock(card)
    _play_on(_start(home))


def read_only_file_in_a_writable_folder(card, home):
    _start(home).close()
    file = home / JOURNAL_FILE
    subprocess.run(["mount", "--bind", "-o", "ro", file, file], check=True)
    _play_on(Store.open(home, exclusive=True))
    assert list(home.iterdir()) == [file]


def read_only_card_admits_that_it_cannot_erase(card, home):
    _start(home).close()
    _lock(card)
    with Store.open(home, exclusive=True) as store:
        assert not store.erase_everything()
        assert store.last_game() is None


def full_card_keeps_settings_in_memory(card, home):
    settings = SettingsFile.open(home)
    settings.change(("volume",), 3)
    before = all_bytes(home)
    _fill(card)
    settings.change(("talk",), "brief")
    settings.change(("sounds",), False)
    assert (settings.current.talk, settings.take_notices()) == ("brief", ["storage-full"])
    assert all_bytes(home) == before
    (card / "filler").unlink()
    settings.change(("volume",), 4)
    saved = SettingsFile.open(home).current
    assert (saved.volume, saved.talk, saved.sounds) == (4, "brief", False)


def quota_reached(card, home):
    """Needs no namespace, so it also runs where those are switched off."""
    store = _start(home)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
    _play_on(store)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), Path(sys.argv[2]) / "home")
