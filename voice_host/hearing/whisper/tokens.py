"""Whisper's tokens, looked up by their plain letters."""

import json
import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from voice_host.hearing.spelling import plain

_MARKS = (".", "!", "?", ",", "...", "-", " -", "!!", "!!!")


def _byte_of() -> dict[str, int]:
    """The published vocabulary writes each byte as a printable character."""
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    others = [byte for byte in range(0x100) if byte not in printable]
    return {chr(byte): byte for byte in printable} | {
        chr(0x100 + index): byte for index, byte in enumerate(others)
    }


def export_tokens(source: Path, target: Path) -> None:
    """Write the table that `Tokens` reads."""
    published = json.loads((source / "tokenizer.json").read_bytes())
    special = {entry["content"]: entry["id"] for entry in published["added_tokens"]}
    byte_of = _byte_of()
    vocabulary = published["model"]["vocab"]
    pieces = sorted(vocabulary, key=vocabulary.get)[: special["<|endoftext|>"]]
    texts = [bytes(map(byte_of.__getitem__, piece)).decode(errors="replace") for piece in pieces]
    table = {
        "pieces": f" {' '.join(pieces)} ",
        "letters": " ".join(map(plain, texts)),
        "marks": [texts.index(mark) for mark in _MARKS],
        "special": {
            name[2:-2]: token
            for name, token in special.items()
            if re.fullmatch(r"<\|[a-z]+\|>", name)
        },
    }
    (target / "tokens.json").write_text(json.dumps(table), "ascii")


class Tokens:
    """Every way for Whisper to write a run of letters, in any case and with any accents."""

    def __init__(self, folder: Path) -> None:
        table = json.loads((folder / "tokens.json").read_bytes())
        self.letters: list[str] = table["letters"].split(" ")
        self.marks = np.array(table["marks"])
        self.special: dict[str, int] = table["special"]
        self.end = self.special["endoftext"]
        self.by_letters = np.array(sorted(range(self.end), key=self.letters.__getitem__))
        """The tokens in the order of `alphabetical`."""
        self.alphabetical = sorted(self.letters)
        # One string to search takes a tenth of a dictionary's memory, and few words are encoded.
        self._pieces: str = table["pieces"]
        self._char_of = {byte: char for char, byte in _byte_of().items()}
        self.encode = lru_cache(4096)(self._encode)

    def _encode(self, word: str) -> tuple[int, ...]:
        """A word after a space, as Whisper was taught to write it: earlier tokens merge first."""
        parts = [self._char_of[byte] for byte in f" {word}".encode(errors="ignore")]
        while True:
            pairs = (self._pieces.find(f" {a}{b} ") for a, b in pairwise(parts))
            merges = [(place, index) for index, place in enumerate(pairs) if place >= 0]
            if not merges:
                places = (self._pieces.find(f" {part} ") for part in parts)
                return tuple(self._pieces.count(" ", 0, place) for place in places)
            _, index = min(merges)
            parts[index : index + 2] = [parts[index] + parts[index + 1]]
