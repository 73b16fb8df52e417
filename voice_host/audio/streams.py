"""A microphone and a loudspeaker that may come and go.

Each stream lives in a process of its own. PortAudio lists devices only once and can hang or abort
when one vanishes, so starting a new process is the one sure way to find it again. It also keeps
the sound going while this process is busy recognising.
"""

import contextlib
import select
import time
from collections import deque
from collections.abc import Iterable
from math import inf
from pathlib import Path
from typing import ClassVar, Protocol, Self

import numpy as np
import soxr

from voice_host.audio.channels import Mixer
from voice_host.audio.devices import Kind
from voice_host.audio.samples import RATE, VOICE_RATE, Samples, from_pcm, resample, to_pcm
from voice_host.audio.worker import Worker

_RETRY_SECONDS = (0.2, 1.0, 2.0, 3.0)
_START_SECONDS = 20.0
_STALL_SECONDS = 4.0
_CLOCK_SECONDS = 2.0
_FRESH_SECONDS = 0.5
_CARDS = Path("/proc/asound/cards")


class _Stream:
    """Nothing here blocks: `wait` on it, then `read`, which also reconnects."""

    kind: ClassVar[Kind]
    _preferred_rate: ClassVar[int]

    def __init__(self, name: str | None = None, *, any_other: bool = False) -> None:
        self._flags = ["any-other"] if any_other else []
        self.stands_in = False
        """With `any_other`: no device has the name that was asked for, so the default is in use."""
        self.name = name or ""
        """The device that was asked for; empty for the default."""
        self.device = ""
        """The device in use."""
        self.problem: str | None = None
        """Why there is no device, with the remedy. None while it works or is first being opened."""
        self.opened = False
        self.flowing = False
        self.latency = 0.0
        self.connections = 0
        """How often sound has begun to flow. A change means that the echo's path is new."""
        self.position = 0
        """How many samples `read` has given since then."""
        self._origins: deque[tuple[float, float]] = deque()
        self._worker: Worker | None = None
        self._failures = 0
        self._deadline = 0.0
        self._connect()

    @property
    def origin(self) -> float:
        """When `position` was 0, on the monotonic clock. A callback is late but never early."""
        return min((origin for _, origin in self._origins), default=0.0)

    @property
    def caught_up(self) -> bool:
        """Whether sound flows, and `read` has got through what piled up while nobody called it."""
        return self.flowing and self.unread < _FRESH_SECONDS

    @property
    def unread(self) -> float:
        """How many seconds of sound have passed through the device since what `read` gave."""
        return max(time.monotonic() - self._origins[-1][0], 0.0) if self.flowing else 0.0

    def read(self) -> Samples:
        """The sound that has passed through the device since the last call, at `RATE`."""
        blocks = []
        try:
            while self._worker is not None and select.select([self._worker], [], [], 0)[0]:
                what, *details = self._worker.receive()
                if what == "block":
                    blocks.append(self._on_block(*details))
                elif what == "open":
                    self._on_open(*details)
                else:
                    self._fail(*details)
        except OSError:
            self._fail_stalled()
        if time.monotonic() > self._deadline:
            if self._worker is None:
                self._connect()
            else:
                self._fail_stalled()
        return np.concatenate(blocks) if blocks else np.zeros(0, np.float32)

    @property
    def outdated(self) -> bool:
        """Whether a card has come or gone since it chose a device for want of a named one."""
        return (self.stands_in or not self.name) and self._cards != _sound_cards()

    def reopen(self, name: str | None) -> None:
        """Look for the device afresh."""
        self.close()
        self.name = name or ""
        self._connect()

    @property
    def switched_off(self) -> bool:
        return self._deadline == inf

    def switch_off(self) -> None:
        """Let go of the device until `reopen`."""
        self.close()
        self.problem, self._deadline = None, inf

    def hurry(self) -> None:
        """If the device is missing, look for it now."""
        if self._worker is None and not self.switched_off:
            self._connect()

    def fileno(self) -> int:
        return -1 if self._worker is None else self._worker.fileno()

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
        self._worker = None
        self.opened = self.flowing = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _connect(self) -> None:
        self._deadline = time.monotonic() + _START_SECONDS
        self._given = self._taken = 0
        self._cards = _sound_cards()
        try:
            arguments = (self.kind, self.name, str(self._preferred_rate), *self._flags)
            self._worker = Worker(f"{__package__}._device_worker", *arguments)
        except (OSError, ValueError) as error:
            self._fail(
                f"The {self.kind} cannot be opened: {error}. Check `{self.kind}` in the settings."
            )

    def _on_open(
        self, device: str, rate: int, channels: int, latency: float, stands_in: bool
    ) -> None:
        self.device, self._rate, self.latency, self.stands_in = device, rate, latency, stands_in
        self.opened = True
        self._frames = 0
        self._channels, self._mixer = channels, Mixer(channels)
        # The higher qualities hold sound back for longer, and speech does not need them.
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="MQ")

    def _on_block(self, pcm: bytes, start: int, at: float, taken: int) -> Samples:
        if not self.flowing:
            self.flowing, self.problem, self._failures = True, None, 0
            self.connections += 1
            self.position = 0
            self._origins.clear()
        self._taken = taken
        self._deadline = time.monotonic() + _STALL_SECONDS
        samples = self._mixer.mix(from_pcm(pcm).reshape(-1, self._channels))
        if start > self._frames:
            samples = np.concatenate([np.zeros(start - self._frames, np.float32), samples])
        self._frames += len(samples)
        self._origins.append((at, at - self._frames / self._rate))
        while self._origins[0][0] < at - _CLOCK_SECONDS:
            self._origins.popleft()
        if self._rate != RATE:
            samples = self._resampler.resample_chunk(samples)
        self.position += len(samples)
        return samples

    def _fail_stalled(self) -> None:
        self._fail(f"The {self.kind} has stopped. Check its cable and the sound server.")

    def _fail(self, problem: str) -> None:
        self.close()
        self.problem = problem
        self._deadline = time.monotonic() + _RETRY_SECONDS[self._failures]
        self._failures = min(self._failures + 1, len(_RETRY_SECONDS) - 1)


class Microphone(_Stream):
    """`read` gives what was recorded."""

    kind = "microphone"
    _preferred_rate = RATE


class Loudspeaker(_Stream):
    """`read` gives what was played, silence included: the echo canceller's reference."""

    kind = "loudspeaker"
    _preferred_rate = VOICE_RATE

    @property
    def busy(self) -> bool:
        """Whether something given to `play` has still to be played."""
        return self.opened and self._taken < self._given

    def play(self, samples: Samples) -> None:
        """Queue sound at `VOICE_RATE`. Without a device it is dropped."""
        if self.opened:
            pcm = to_pcm(resample(samples, VOICE_RATE, self._rate))
            self._given += len(pcm)
            self._order("play", pcm)

    def cut(self) -> None:
        """Drop whatever has not been played."""
        if self.busy:
            self._order("cut")

    def _order(self, *order: str | bytes) -> None:
        try:
            if self._worker is not None:
                self._worker.send(*order)
        except OSError:
            self._fail_stalled()


class _Waitable(Protocol):
    def fileno(self) -> int: ...


def wait(sources: Iterable[_Waitable], seconds: float) -> None:
    """Sleep until one of the sources has something to read, or for `seconds`."""
    select.select([source for source in sources if source.fileno() >= 0], [], [], seconds)


def _sound_cards() -> bytes:
    """A value that changes when a sound card is plugged in or out."""
    with contextlib.suppress(OSError):
        return _CARDS.read_bytes()
    return b""
