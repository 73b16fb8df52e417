"""Stands in for PortAudio on the cards that $FAKE_CARDS/cards.json describes.

As with ALSA, a direction of a card has one user at a time, and listing the cards opens each in
turn. A card records a tone, on a second channel in opposite phase. What it plays goes to a file.
"""

import fcntl
import json
import math
import os
import struct
import threading
import time
from pathlib import Path
from types import SimpleNamespace

_FOLDER = Path(os.environ["FAKE_CARDS"])
_CARDS = json.loads((_FOLDER / "cards.json").read_text())
default = SimpleNamespace(device=(-1, -1))


def _hold(index, way):
    file = (_FOLDER / f"{index}.{way}").open("ab", buffering=0)
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    return file


def _probe(index, way):
    try:
        with _hold(index, way):
            time.sleep(0.05)
    except BlockingIOError:
        return 0
    return max(_CARDS[index].get(way, {}).get("channels", [0]))


_LISTED = [
    {
        "name": card["name"],
        "max_input_channels": _probe(index, "in"),
        "max_output_channels": _probe(index, "out"),
        "default_samplerate": card["rate"],
    }
    for index, card in enumerate(_CARDS)
]


def query_devices():
    return _LISTED


class RawOutputStream:
    way = "out"

    def __init__(self, device, samplerate, channels, dtype, blocksize, latency, callback):
        able = _CARDS[device][self.way]
        if samplerate not in able["rates"] or channels not in able["channels"]:
            raise ValueError("Invalid sample rate or number of channels")
        self.file, self.latency = _hold(device, self.way), latency
        self.rate, self.channels, self.frames = samplerate, channels, blocksize
        self.callback = callback

    def start(self):
        threading.Thread(target=self.run, daemon=True).start()

    def run(self):
        while True:
            time.sleep(self.frames / self.rate)
            self.block()

    def block(self):
        self.callback(buffer := bytearray(2 * self.frames * self.channels))
        self.file.write(buffer)


class RawInputStream(RawOutputStream):
    way = "in"

    def block(self):
        tone = (round(8000 * math.sin(2000 * math.pi * n / self.rate)) for n in range(self.frames))
        samples = [each * (-1) ** channel for each in tone for channel in range(self.channels)]
        self.callback(struct.pack(f"{len(samples)}h", *samples))
