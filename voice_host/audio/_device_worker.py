"""The process that holds one PortAudio stream, at the device's own rate.

It says ("open", name, rate, channels, latency, stands_in) or ("missing", why), then ("block", pcm,
start, time, taken) for what it records or plays. `start` counts frames, `time` is the monotonic
clock's, and `taken` counts the bytes it was given and no longer holds. Most played silence is left
out, and what it plays is given and reported as one channel.
"""

import contextlib
import fcntl
import os
import queue
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voice_host.audio import mixer
from voice_host.audio.devices import (
    Device,
    Kind,
    alsa_is_configured,
    called,
    candidates,
    formats,
    list_devices,
)
from voice_host.audio.errors import NoSoundDevice
from voice_host.audio.worker import Channel, parent

_BLOCK_SECONDS = 0.032
_LATENCY_SECONDS = 0.08
_MAX_BLOCKS = 300
_SILENT_BLOCKS_SENT = 4
_HEARTBEAT_BLOCKS = 12
_TURN_SECONDS = 10.0


@contextlib.contextmanager
def _our_turn() -> Iterator[None]:
    """PortAudio opens every device to list it, so two workers at once find each other's busy.

    This file is the lock, as it needs no writable folder. A worker that hangs is not waited for.
    """
    with Path(__file__).open("rb") as lock:
        deadline = time.monotonic() + _TURN_SECONDS
        while time.monotonic() < deadline:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except OSError:
                time.sleep(0.01)
        yield


class _Stream:
    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._blocks: queue.Queue[tuple[bytes, int, float, int]] = queue.Queue(_MAX_BLOCKS)
        self._unplayed = bytearray()
        self._taken = self._frames = self._silent_blocks = 0
        self._channels = 1
        self._lock = threading.Lock()

    def obey(self, channel: Channel) -> None:
        try:
            while True:
                order, *pcm = channel.receive()
                with self._lock:
                    if order == "play":
                        self._unplayed += pcm[0]
                    else:
                        self._take(len(self._unplayed))
        finally:
            # Closing a stream can hang, and the system frees the device anyway.
            os._exit(0)

    def run(self, channel: Channel, name: str, rate: int, any_other: bool) -> None:
        with _our_turn():
            devices = list_devices()
            stands_in = any_other and not called(devices, self._kind, name)
            device, rate, stream = self._open(devices, "" if stands_in else name, rate)
        if self._kind == "loudspeaker" and device.card:
            mixer.turn_up(device.card)
        recorded = self._channels if self._kind == "microphone" else 1
        channel.send("open", device.label, rate, recorded, stream.latency, stands_in)
        while True:
            channel.send("block", *self._blocks.get())

    def _open(self, devices: list[Device], name: str, our_rate: int) -> tuple[Device, int, Any]:
        served = any(device.is_server for device in devices)
        for device in candidates(devices, self._kind, name, alsa_is_configured()):
            server = device.is_server or (served and device.name == "default")
            for rate, channels in formats(device, self._kind, our_rate if server else None):
                self._channels = channels
                try:
                    return device, rate, self._start(device, rate)
                except Exception as error:
                    failure = f'"{device.label}" cannot be opened ({error.args[0]})'
        raise NoSoundDevice(f"The {self._kind} {failure}. Close other programs that use it.")

    def _start(self, device: Device, rate: int) -> Any:
        import sounddevice

        records = self._kind == "microphone"
        stream = (sounddevice.RawInputStream if records else sounddevice.RawOutputStream)(
            device=device.index,
            samplerate=rate,
            channels=self._channels,
            dtype="int16",
            blocksize=round(rate * _BLOCK_SECONDS),
            latency=_LATENCY_SECONDS,
            callback=self._record if records else self._play,
        )
        try:
            stream.start()
        except Exception:
            stream.close()
            raise
        return stream

    def _record(self, buffer: Any, *_: object) -> None:
        self._pass_on(bytes(buffer))
        self._frames += len(buffer) // (2 * self._channels)

    def _play(self, buffer: Any, *_: object) -> None:
        # Silence is played too: it keeps the loudspeaker awake and the echo's delay constant.
        length = len(buffer) // self._channels
        with self._lock:
            sound = self._take(length)
        block = sound.ljust(length, b"\0")
        for each in range(self._channels):
            memoryview(buffer).cast("h")[each :: self._channels] = memoryview(block).cast("h")
        self._silent_blocks = 0 if sound else self._silent_blocks + 1
        if (
            self._silent_blocks <= _SILENT_BLOCKS_SENT
            or not self._silent_blocks % _HEARTBEAT_BLOCKS
        ):
            self._pass_on(block)
        self._frames += length // 2

    def _take(self, length: int) -> bytes:
        block = bytes(self._unplayed[:length])
        del self._unplayed[:length]
        self._taken += len(block)
        return block

    def _pass_on(self, block: bytes) -> None:
        if self._blocks.full():
            # The oldest sound goes: the newest may be an answer.
            with contextlib.suppress(queue.Empty):
                self._blocks.get_nowait()
        self._blocks.put_nowait((block, self._frames, time.monotonic(), self._taken))


def _main() -> None:
    channel = parent()
    stream = _Stream("microphone" if sys.argv[1] == "microphone" else "loudspeaker")
    threading.Thread(target=stream.obey, args=[channel], daemon=True).start()
    try:
        stream.run(channel, sys.argv[2], int(sys.argv[3]), "any-other" in sys.argv[4:])
    except NoSoundDevice as error:
        channel.send("missing", str(error))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _main()
