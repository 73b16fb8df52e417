"""Made-up games for the store's tests."""

from pathlib import Path

from voice_host.store.store import Store

FACTS = {"path": 20, "flower": True, "food": "red", "list": ("plum", "pear"), "barns": (3, 7)}


def moves(count: int) -> list[str]:
    return [f"roll {number} of a long made-up game" for number in range(count)]


def begin(store: Store, *players: str, count: int = 0) -> int:
    game = store.begin_game("made-up", players or ("Mia", "Ben"), "de", {"rule": "on"}, FACTS)
    store.write(game, keep=0, add=moves(count), learned={}, winners=None)
    return game


def add_move(store: Store, game: int, number: int) -> None:
    store.write(game, keep=number, add=moves(number + 1)[-1:], learned={}, winners=None)


def all_bytes(home: Path) -> bytes:
    return b"".join(file.read_bytes() for file in sorted(home.iterdir()))
