import os
import signal

import numpy as np
import pytest

from tests.audio.helpers import VirtualRoom, until
from voice_host.audio.devices import Device, candidates
from voice_host.audio.duplex import Duplex
from voice_host.audio.errors import NoSoundDevice
from voice_host.audio.samples import RATE, VOICE_RATE
from voice_host.audio.streams import Loudspeaker, Microphone, wait
from voice_host.speaking.sounds import sound

HDMI = Device("vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:0,0)", 0, 2, 44100)
JACK = Device("bcm2835 Headphones: - (hw:1,0)", 0, 8, 44100)
SPEAKERPHONE = Device("Table Phone: USB Audio (hw:2,0)", 1, 2, 48000)
SPEAKER = Device("Little Box: USB Audio (hw:3,0)", 0, 2, 48000)
CARD_ZERO = Device("default", 0, 128, 44100, default_for=("loudspeaker",))
SERVER = Device("pipewire", 64, 64, 44100)
SERVED = Device("default", 64, 64, 44100, default_for=("microphone", "loudspeaker"))


@pytest.mark.parametrize(
    ("devices", "kind", "best"),
    [
        ([HDMI, JACK, SPEAKERPHONE, CARD_ZERO], "microphone", SPEAKERPHONE),
        ([HDMI, JACK, SPEAKERPHONE, CARD_ZERO], "loudspeaker", SPEAKERPHONE),
        ([HDMI, SPEAKERPHONE, SPEAKER, CARD_ZERO], "loudspeaker", SPEAKER),
        ([HDMI, JACK, CARD_ZERO], "loudspeaker", JACK),
        ([HDMI, SPEAKERPHONE, SERVER, SERVED], "microphone", SERVED),
    ],
)
def test_the_default_is_what_a_family_would_pick(devices, kind, best):
    assert candidates(devices, kind)[0] == best


def test_a_configured_default_is_respected():
    assert candidates([SPEAKER, CARD_ZERO], "loudspeaker", configured=True)[0] == CARD_ZERO


@pytest.mark.parametrize("name", ["table phone", "Table Phone: USB Audio (hw:7,0)"])
def test_a_name_finds_its_device_on_any_card(name):
    assert candidates([HDMI, SPEAKER, SPEAKERPHONE], "loudspeaker", name) == [SPEAKERPHONE]


def test_a_missing_device_is_not_replaced_by_another():
    with pytest.raises(NoSoundDevice, match=r'"Little Box".*Found: "Table Phone: USB Audio"'):
        candidates([SPEAKER, SPEAKERPHONE], "microphone", "Little Box")


@pytest.fixture
def devices(monkeypatch):
    with VirtualRoom(echo=True) as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        with Microphone("pulse") as microphone, Loudspeaker("pulse") as loudspeaker:
            yield microphone, loudspeaker


def pump(*streams):
    wait(streams, 0.1)
    for stream in streams:
        stream.read()


def test_the_reference_comes_a_little_before_its_echo(devices):
    microphone, loudspeaker = devices
    duplex, frames = Duplex(*devices), []

    def record():
        wait(devices, 0.1)
        duplex.read()
        frames.extend(duplex.frames())

    def delay():
        frames.clear()
        loudspeaker.play(sound("win"))
        until(lambda: len(frames) > 60 and not loudspeaker.busy, "the sound", record)
        near, far = (np.concatenate(side) for side in zip(*frames, strict=True))
        return (np.argmax(near > 0.1) - np.argmax(far > 0.1)) / RATE

    until(lambda: microphone.flowing and loudspeaker.flowing, "the streams", record)
    # A machine that stalls shifts the streams for a moment, and they must find each other again.
    assert any(0 < delay() < 0.25 for _ in range(6))


def test_a_cut_drops_what_is_queued(devices):
    _, loudspeaker = devices
    until(lambda: loudspeaker.flowing, "the loudspeaker", lambda: pump(*devices))
    loudspeaker.play(np.full(200 * VOICE_RATE, 0.1, np.float32))
    assert loudspeaker.busy
    loudspeaker.cut()
    until(lambda: not loudspeaker.busy, "silence", lambda: pump(*devices))
    assert loudspeaker.connections == 1


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP], ids=["aborts", "hangs"])
def test_a_stream_that_dies_is_opened_again(devices, fate):
    microphone, _ = devices
    until(lambda: microphone.flowing, "the microphone", lambda: pump(*devices))
    os.kill(microphone._worker.pid, fate)
    assert "stopped" in until(lambda: microphone.problem, "the loss", lambda: pump(*devices))
    until(lambda: microphone.flowing, "its return", lambda: pump(*devices))
    assert (microphone.connections, microphone.problem) == (2, None)
