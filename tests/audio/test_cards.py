"""The real workers on simulated sound cards."""

import json
from pathlib import Path

import numpy as np
import pytest

from tests.audio.helpers import until
from voice_host.audio import devices, streams
from voice_host.audio.devices import Device, candidates
from voice_host.audio.samples import RATE, VOICE_RATE
from voice_host.audio.streams import Loudspeaker, Microphone, wait
from voice_host.runtime import device_notices


def way(rates, channels):
    return {"rates": rates, "channels": channels}


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_CARDS", str(tmp_path))
    monkeypatch.syspath_prepend(Path(__file__).with_name("fake_portaudio"))
    return lambda *cards: (tmp_path / "cards.json").write_text(json.dumps(cards))


def run(microphone, loudspeaker, samples=0):
    """Until both flow, all is played and so many samples are recorded."""
    recorded = []

    def pump():
        wait([microphone, loudspeaker], 0.1)
        recorded.extend(microphone.read())
        loudspeaker.read()
        assert (microphone.problem, loudspeaker.problem) == (None, None)

    until(lambda: microphone.flowing and loudspeaker.flowing, "the streams", pump)
    until(lambda: len(recorded) >= samples and not loudspeaker.busy, "the sound", pump)
    return np.array(recorded[:samples])


@pytest.mark.parametrize(("stated", "inputs"), [(16_000, [1]), (48_000, [1, 2])])
def test_a_speakerphone_with_two_rates_and_only_stereo_out(plug_in, tmp_path, stated, inputs):
    played = tmp_path / "0.out"
    phone = {"name": "Phone: USB Audio (hw:9,0)", "rate": stated}
    plug_in(phone | {"in": way([16_000], inputs), "out": way([48_000], [2])})
    with Microphone() as microphone, Loudspeaker() as loudspeaker:
        recorded = run(microphone, loudspeaker, RATE // 8)
        loudspeaker.play(np.full(VOICE_RATE // 5, 0.5, np.float32))
        run(microphone, loudspeaker)
        until(lambda: played.read_bytes().endswith(bytes(4000)), "the silence after it")
    spectrum = np.abs(np.fft.rfft(recorded)) / len(recorded) * 2
    assert (spectrum.argmax() * 8, spectrum.max()) == (1000, pytest.approx(8000 / 32767, 0.05))
    left, right = np.fromfile(played, np.int16).reshape(-1, 2).T
    assert np.array_equal(left, right)
    assert np.count_nonzero(left > 8000) == pytest.approx(48_000 / 5, 0.01)


def test_two_workers_at_once_both_find_their_usb_device(plug_in):
    usual = way([48_000], [1, 2])
    plug_in(
        {"name": "bcm2835 Headphones: - (hw:7,0)", "rate": 48_000, "out": usual},
        {"name": "Box: USB Audio (hw:8,0)", "rate": 48_000, "out": usual},
        {"name": "Mic: USB Audio (hw:9,0)", "rate": 48_000, "in": usual},
    )
    for _ in range(3):
        with Microphone() as microphone, Loudspeaker() as loudspeaker:
            run(microphone, loudspeaker)
            assert (microphone.device, loudspeaker.device) == ("Mic: USB Audio", "Box: USB Audio")


def test_a_microphone_in_use_does_not_pass_for_a_loudspeaker(tmp_path, monkeypatch):
    for folder in ("card1/pcm0c", "card1/pcm0p", "card2/pcm0p"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setattr(devices, "_CARDS", tmp_path)
    socket, box = (Device(f"USB Audio (hw:{card},0)", 0, 2, 48_000) for card in (1, 2))
    assert candidates([socket, box], "loudspeaker")[0] == box


def test_another_loudspeaker_stands_in_until_the_named_one_is_plugged_in(plug_in, monkeypatch):
    usual, cards = way([48_000], [1]), []
    monkeypatch.setattr(device_notices, "_SETTLE_SECONDS", 0)
    monkeypatch.setattr(device_notices, "_CARDS_SECONDS", 0)
    monkeypatch.setattr(streams, "_sound_cards", lambda: len(cards))
    cards.append({"name": "Phone: USB Audio (hw:8,0)", "rate": 48_000, "in": usual, "out": usual})
    plug_in(*cards)
    with Microphone() as microphone, Loudspeaker("box", any_other=True) as loudspeaker:
        notices = device_notices.DeviceNotices(microphone, loudspeaker)
        run(microphone, loudspeaker)
        assert (notices.notices(), notices.notices()) == (["other-loudspeaker"], [])
        cards.append({"name": "Box: USB Audio (hw:9,0)", "rate": 48_000, "out": usual})
        plug_in(*cards)
        notices.follow(None, "box")
        run(microphone, loudspeaker)
        assert (loudspeaker.device, notices.notices()) == ("Box: USB Audio", ["loudspeaker-back"])


def test_a_card_that_came_before_anyone_looked_is_taken(plug_in, monkeypatch):
    usual = way([48_000], [1])
    cards = [{"name": "bcm2835 Headphones: - (hw:8,0)", "rate": 48_000, "out": usual}]
    monkeypatch.setattr(device_notices, "_CARDS_SECONDS", 0)
    monkeypatch.setattr(streams, "_sound_cards", lambda: len(cards))
    plug_in(*cards)
    with Loudspeaker() as loudspeaker:
        until(lambda: loudspeaker.flowing, "sound", loudspeaker.read)
        cards.append(
            {"name": "Phone: USB Audio (hw:9,0)", "rate": 48_000, "in": usual, "out": usual}
        )
        plug_in(*cards)
        with Microphone() as microphone:
            assert (loudspeaker.outdated, microphone.outdated) == (True, False)
            device_notices.DeviceNotices(microphone, loudspeaker).follow(None, None)
            run(microphone, loudspeaker)
            assert (loudspeaker.device, loudspeaker.outdated) == ("Phone: USB Audio", False)
