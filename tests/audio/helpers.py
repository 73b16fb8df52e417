"""A private PulseAudio with a virtual microphone and loudspeaker, and a simulated room."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voice_host.audio.samples import RATE, Samples, from_pcm, to_pcm

PATIENCE = 90.0
"""Seconds. Tests wait on events, so only a failure on a loaded machine takes this long."""

_RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]
_LOUD = 0.01
_BLOCK = RATE // 100
_GAP_SECONDS = 0.1


def until(condition: Callable[[], object], what: str, step: Callable[[], object] | None = None):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        step() if step else time.sleep(0.02)
    return result


def loud_blocks(samples: Samples) -> int:
    """How many `blocks` a `Tap` would keep of this sound."""
    return sum(
        np.abs(samples[at : at + _BLOCK]).max() > _LOUD for at in range(0, len(samples), _BLOCK)
    )


class Tap:
    """Listens at a sink. `sounds` holds the monotonic [start, end] of every sound in it."""

    def __init__(self) -> None:
        self.sounds: list[list[float]] = []
        self.blocks: list[Samples] = []
        """The blocks that were not silent."""
        self.heard_until = 0.0
        self._process = None

    def start(self, sink: str, env: dict[str, str]) -> None:
        command = ["parec", f"--device={sink}.monitor", "--latency-msec=10", *_RAW]
        self._process = subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._thread.join()
        self._process.stdout.close()

    def quiet_for(self) -> float:
        return self.heard_until - (self.sounds[-1][1] if self.sounds else 0)

    def _listen(self) -> None:
        while len(pcm := self._process.stdout.read(2 * _BLOCK)) == 2 * _BLOCK:
            now, block = time.monotonic(), from_pcm(pcm)
            if np.abs(block).max() > _LOUD:
                if not self.sounds or now - self.sounds[-1][1] > _GAP_SECONDS:
                    self.sounds.append([now, now])
                self.sounds[-1][1] = now
                self.blocks.append(block)
            self.heard_until = now


class VirtualRoom:
    """Two null sinks. A program run with `env` records from one and plays into the other.

    With `echo`, it plays into the sink that it records from.
    """

    def __init__(self, echo: bool = False) -> None:
        assert shutil.which("pulseaudio"), "scripts/test installs pulseaudio for these tests"
        self._folder = Path(tempfile.mkdtemp(prefix="room"))
        self._socket = self._folder / "socket"
        self._output = "microphone" if echo else "loudspeaker"
        self.variables = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SOURCE": "microphone.monitor",
            "PULSE_SINK": self._output,
            "PULSE_COOKIE": str(self._folder / "cookie"),
        }
        self.microphone, self.loudspeaker = Tap(), Tap()
        self._server = None

    @property
    def env(self) -> dict[str, str]:
        return os.environ | self.variables

    def start(self) -> None:
        modules = [
            "module-null-sink sink_name=microphone rate=48000",
            "module-null-sink sink_name=loudspeaker rate=48000",
            f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
        ]
        self._socket.unlink(missing_ok=True)
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
            + [f"--load={module}" for module in modules],
            env={"PATH": os.environ["PATH"]}
            | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(self._folder)),
            stderr=subprocess.DEVNULL,
        )
        until(self._socket.exists, "PulseAudio")
        started = time.monotonic()
        self.microphone.start("microphone", self.env)
        self.loudspeaker.start(self._output, self.env)
        until(
            lambda: min(self.microphone.heard_until, self.loudspeaker.heard_until) > started,
            "the sinks to run",
        )

    def stop(self) -> None:
        if self._server is not None:
            self._server.kill()
            self._server.wait()
            self._server = None
            self.microphone.stop()
            self.loudspeaker.stop()

    def say(self, samples: Samples) -> None:
        """Speak into the microphone, and return when it has been said."""
        command = ["pacat", "--device=microphone", "--latency-msec=100", *_RAW]
        subprocess.run(command, input=to_pcm(samples), env=self.env, check=True, timeout=PATIENCE)

    @contextlib.contextmanager
    def talking(self, samples: Samples):
        """While inside, this goes round and round at the microphone."""
        command = ["pacat", "--device=microphone", "--latency-msec=200", *_RAW]
        player = subprocess.Popen(command, stdin=subprocess.PIPE, env=self.env, bufsize=0)

        def repeat():
            with contextlib.suppress(BrokenPipeError), player.stdin:
                while True:
                    player.stdin.write(to_pcm(samples))

        feeder = threading.Thread(target=repeat, daemon=True)
        feeder.start()
        try:
            yield
        finally:
            player.kill()
            player.wait()
            feeder.join()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)


def level(samples: Samples) -> float:
    """The RMS of the speech, leaving out its pauses."""
    power = (samples[: len(samples) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(np.sqrt(power[power > power.max() / 100].mean()))


def room_response(seed: int, delay: float = 0.1, ring: float = 0.4) -> Samples:
    """A direct sound after `delay`, and reverberation as strong as it that lasts `ring` seconds."""
    seconds = np.arange(round(1.25 * ring * RATE)) / RATE
    response = np.random.default_rng(seed).standard_normal(len(seconds)) * 10 ** (
        -3 * seconds / ring
    )
    response[: RATE // 250] = 0
    response /= np.linalg.norm(response)
    response[0] = 1
    return np.concatenate([np.zeros(round(delay * RATE)), response]).astype(np.float32)


def convolve(samples: Samples, response: Samples) -> Samples:
    length = len(samples) + len(response) - 1
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(samples, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum)[:length].astype(np.float32)
