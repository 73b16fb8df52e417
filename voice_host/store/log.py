"""Checking SQLite's write-ahead log, whose layout is at https://sqlite.org/fileformat.html.

SQLite takes a frame with a wrong checksum for the end of the log, and drops it and all later
transactions without a word.
"""

import struct
from pathlib import Path

_HEADER, _FRAME_HEADER = 32, 24
_LITTLE_ENDIAN = 0x377F0682


def is_broken(log: Path) -> bool:
    """Whether it has a whole frame that SQLite will not replay."""
    data = log.read_bytes() if log.exists() else b""
    if len(data) <= _HEADER:
        return False
    magic, _, page, _, *salts = struct.unpack_from(">6I", data)
    pairs = "<2I" if magic == _LITTLE_ENDIAN else ">2I"
    sums = _summed((0, 0), data[:24], pairs)
    if sums != struct.unpack_from(">2I", data, 24) or not page or page % 8:
        return True
    size = _FRAME_HEADER + page
    for at in range(_HEADER, len(data) - size + 1, size):
        first, second, *stored = struct.unpack_from(">4I", data, at + 8)
        if first != salts[0] and second != salts[1]:
            # It is left from before the last checkpoint, unless frames of this log follow.
            return struct.pack(">2I", *salts) in data[at:]
        sums = _summed(sums, data[at : at + 8] + data[at + _FRAME_HEADER : at + size], pairs)
        if [first, second] != salts or list(sums) != stored:
            return True
    return False


def _summed(sums: tuple[int, int], data: bytes, pairs: str) -> tuple[int, int]:
    low, high = sums
    for one, other in struct.iter_unpack(pairs, data):
        low = (low + one + high) & 0xFFFFFFFF
        high = (high + other + low) & 0xFFFFFFFF
    return low, high
