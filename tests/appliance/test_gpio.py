import select
import struct
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from tests.audio.helpers import until
from voice_host.appliance import gpio
from voice_host.appliance.gpio import Panel
from voice_host.appliance.observers import observing
from voice_host.runtime.inbox import Inbox

BUTTON, LIGHT = 17, 27
SESSION = SimpleNamespace(press=lambda: "press", hold=lambda: "hold")


@pytest.fixture
def pins(monkeypatch):
    with closing(MockFactory()) as factory:
        monkeypatch.setattr(Device, "pin_factory", factory)
        factory.reset()
        yield factory


@pytest.fixture
def inbox():
    with closing(Inbox()) as opened:
        yield opened


def press(pins):
    pins.pin(BUTTON).drive_low()
    time.sleep(0.001)
    pins.pin(BUTTON).drive_high()


def test_a_press_reaches_the_session_through_the_inbox(pins, inbox):
    with observing(inbox, button=BUTTON):
        for _ in range(2):
            press(pins)
            assert list(inbox.serve(SESSION)) == ["press"]


def test_drumming_while_the_loop_is_busy_is_one_press(pins, inbox):
    with observing(inbox, button=BUTTON):
        for _ in range(20):
            press(pins)
        assert list(inbox.serve(SESSION)) == ["press"]


def test_a_hold_pauses_at_once_and_letting_go_does_not_undo_it(pins, inbox):
    with closing(Panel(inbox, BUTTON, None, hold_seconds=0.3)):
        pins.pin(BUTTON).drive_low()
        select.select([inbox], [], [], 30)
        assert list(inbox.serve(SESSION)) == ["hold"]
        pins.pin(BUTTON).drive_high()
        assert list(inbox.serve(SESSION)) == []
        press(pins)
        assert list(inbox.serve(SESSION)) == ["press"]


def test_the_light_shows_listening_and_goes_out_at_the_end(pins, inbox):
    with observing(inbox, light=LIGHT) as hooks:
        for listening in (True, False, True):
            hooks.listening(listening)
    assert [change.state for change in pins.pin(LIGHT).states] == [False, True, False, True, False]


def test_a_pin_that_cannot_be_had_costs_one_line_and_leaves_the_other(pins, inbox, caplog):
    with observing(inbox, button=BUTTON, light=99) as hooks:
        hooks.listening(True)
        press(pins)
        assert list(inbox.serve(SESSION)) == ["press"]
    (line,) = caplog.messages
    assert "without the light on GPIO 99" in line


def test_gpiozero_is_needed_only_when_a_pin_is_set(inbox, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "gpiozero", None)
    Panel(inbox, None, None).close()
    assert caplog.messages == []
    Panel(inbox, BUTTON, None).close()
    assert "gpio extra" in caplog.text


def test_a_press_that_fails_is_logged(pins, inbox, caplog):
    with observing(inbox, button=BUTTON):
        press(pins)
        assert list(inbox.serve(SimpleNamespace(press=lambda: 1 / 0))) == []
    assert "The button failed" in caplog.text


def test_the_light_blinks_for_as_long_as_the_referee_is_deaf(pins, inbox, monkeypatch):
    monkeypatch.setattr(gpio, "_BLINK_SECONDS", 0.01)
    with observing(inbox, light=LIGHT) as hooks:
        hooks.deaf(True)
        hooks.listening(True)
        until(lambda: len(pins.pin(LIGHT).states) > 6, "blinking")
        hooks.deaf(False)
        pins.pin(LIGHT).clear_states()
        time.sleep(0.05)
        assert [change.state for change in pins.pin(LIGHT).states] == [True]


@pytest.mark.parametrize("number", [0, 4, 11, 15])
def test_the_headers_chip_is_found_by_its_label(pins, inbox, tmp_path, monkeypatch, number):
    for chip in (0, 4, *range(10, 16)):
        (tmp_path / f"gpiochip{chip}").write_text("pinctrl-rp1" if chip == number else "gpio-brcm")

    def ioctl(chip, *_):
        return struct.pack("32s32sI", b"gpiochip", Path(chip.name).read_bytes(), 54)

    opened = []
    lgpio = SimpleNamespace(LGPIOFactory=lambda chip: opened.append(chip) or pins)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", lgpio)
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setattr(gpio, "_DEVICES", tmp_path)
    monkeypatch.setattr(gpio.fcntl, "ioctl", ioctl)
    with closing(Panel(inbox, BUTTON, LIGHT)) as panel:
        assert (opened, panel.failed) == ([number], False)
