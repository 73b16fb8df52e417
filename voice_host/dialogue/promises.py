"""The children who were promised the next game. A note in the store keeps them over a restart."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from voice_host.dialogue.stored_match import StoredMatch
from voice_host.errors import UsageError
from voice_host.language.names import check_names
from voice_host.language.text import exact_key
from voice_host.store.store import Store

_NOTE = "promised"


class _Promise(NamedTuple):
    moment: str
    """The game and the move after which it was made."""
    name: str


def _moment(match: StoredMatch) -> str:
    return f"{match.id}:{len(match.played)}"


def _read(store: Store) -> list[_Promise]:
    """Without any line that damage has made unsayable."""
    kept: list[_Promise] = []
    for line in store.notes().get(_NOTE, "").splitlines():
        moment, _, name = line.partition(" ")
        with suppress(UsageError):
            kept.append(_Promise(moment, check_names([*(each.name for each in kept), name])[-1]))
    return kept


def _write(store: Store, promises: Iterable[_Promise]) -> None:
    put_back(store, "\n".join(f"{moment} {name}" for moment, name in promises) or None)


def noted(store: Store) -> str | None:
    """All promises, for `put_back`."""
    return store.notes().get(_NOTE)


def put_back(store: Store, note: str | None) -> None:
    if note != noted(store):
        store.change_notes({_NOTE: note})


def waiting(store: Store, seated: Iterable[str] = ()) -> tuple[str, ...]:
    """In the order in which they asked."""
    taken = set(map(exact_key, seated))
    return tuple(name for _, name in _read(store) if exact_key(name) not in taken)


def make(store: Store, match: StoredMatch, name: str) -> None:
    if waiting(store, [name]) == waiting(store):
        _write(store, [*_read(store), _Promise(_moment(match), name)])


def undo(store: Store, match: StoredMatch) -> str | None:
    """Withdraws the last promise, if no move has been made since. Returns the child's name."""
    promises = _read(store)
    if not promises or promises[-1].moment != _moment(match):
        return None
    _write(store, promises[:-1])
    return promises[-1].name


def rename(store: Store, renamed: Callable[[str], str | None]) -> None:
    """None drops a promise."""
    _write(store, (_Promise(at, new) for at, name in _read(store) if (new := renamed(name))))


def settle(store: Store, names: Iterable[str]) -> None:
    """These children wait no longer."""
    still = waiting(store, names)
    rename(store, lambda name: name if name in still else None)
