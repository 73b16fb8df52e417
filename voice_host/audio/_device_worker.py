"""The process that holds one PortAudio stream, at the device's own rate.

It says ("open", name, rate, latency) or ("missing", why), then ("block", pcm, start, time, taken)
for what it records or plays. `start` counts frames, `time` is the monotonic clock's, and `taken`
counts the bytes it was given and no longer holds. Most played silence is left out.
"""

import contextlib
import os
import queue
import sys
import threading
import time
from dataclasses import replace
from typing import Any

from voice_host.audio.devices import Device, Kind, alsa_is_configured, candidates, list_devices
from voice_host.audio.errors import NoSoundDevice
from voice_host.audio.worker import Channel, parent

_BLOCK_SECONDS = 0.032
_LATENCY_SECONDS = 0.08
_MAX_BLOCKS = 300
_SILENT_BLOCKS_SENT = 4
_HEARTBEAT_BLOCKS = 12


class _Stream:
    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._blocks: queue.Queue[tuple[bytes, int, float, int]] = queue.Queue(_MAX_BLOCKS)
        self._unplayed = bytearray()
        self._taken = self._frames = self._silent_blocks = 0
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

    def run(self, channel: Channel, name: str, rate: int) -> None:
        devices = list_devices()
        served = any(device.is_server for device in devices)
        for device in candidates(devices, self._kind, name, alsa_is_configured()):
            # A sound server has no rate of its own, so asking for ours saves a resampling.
            if device.is_server or (served and device.name == "default"):
                device = replace(device, rate=rate)
            try:
                stream = self._start(device)
            except Exception as error:
                failure = f'"{device.label}" cannot be opened ({error.args[0]})'
                continue
            channel.send("open", device.label, device.rate, stream.latency)
            while True:
                channel.send("block", *self._blocks.get())
        raise NoSoundDevice(f"The {self._kind} {failure}. Close other programs that use it.")

    def _start(self, device: Device) -> Any:
        import sounddevice

        records = self._kind == "microphone"
        stream = (sounddevice.RawInputStream if records else sounddevice.RawOutputStream)(
            device=device.index,
            samplerate=device.rate,
            channels=1,
            dtype="int16",
            blocksize=round(device.rate * _BLOCK_SECONDS),
            latency=_LATENCY_SECONDS,
            callback=self._record if records else self._play,
        )
        stream.start()
        return stream

    def _record(self, buffer: Any, *_: object) -> None:
        self._pass_on(bytes(buffer))
        self._frames += len(buffer) // 2

    def _play(self, buffer: Any, *_: object) -> None:
        # Silence is played too: it keeps the loudspeaker awake and the echo's delay constant.
        with self._lock:
            sound = self._take(len(buffer))
        buffer[:] = block = sound.ljust(len(buffer), b"\0")
        self._silent_blocks = 0 if sound else self._silent_blocks + 1
        if (
            self._silent_blocks <= _SILENT_BLOCKS_SENT
            or not self._silent_blocks % _HEARTBEAT_BLOCKS
        ):
            self._pass_on(block)
        self._frames += len(buffer) // 2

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
        stream.run(channel, sys.argv[2], int(sys.argv[3]))
    except NoSoundDevice as error:
        channel.send("missing", str(error))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _main()
