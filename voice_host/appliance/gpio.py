"""The optional button and light. Neither is worth stopping a game for."""

import fcntl
import logging
import os
import struct
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voice_host.runtime.inbox import Inbox, Job
from voice_host.session.reply import Reply

if TYPE_CHECKING:
    from voice_host.session.session import Session

_log = logging.getLogger(__name__)

HOLD_SECONDS = 1.5
_BOUNCE_SECONDS = 0.03
_BLINK_SECONDS = 0.4

_DEVICES = Path("/dev")
_HEADERS = (b"pinctrl-rp1", b"pinctrl-bcm2711", b"pinctrl-bcm2835")
# From linux/gpio.h: a chip's name, label and number of lines, and the request for them.
_CHIP_INFO = struct.Struct("32s32sI")
_GET_CHIP_INFO = 0x8044B401


class Panel:
    """A press repeats or goes on, a hold pauses, and the light is on while the referee listens.

    It blinks while the referee cannot hear at all.
    The button connects its pin to ground. Pins are BCM numbers; None means not fitted.
    """

    def __init__(
        self,
        inbox: Inbox,
        button: int | None,
        light: int | None,
        hold_seconds: float = HOLD_SECONDS,
    ) -> None:
        self._inbox = inbox
        self._held = self._listening = self._deaf = False
        self._waiting: dict[Job, Future[Reply | None]] = {}
        self._light = _open("light", light, lambda gpiozero: gpiozero.LED(light))
        self._button = _open(
            "button",
            button,
            lambda gpiozero: gpiozero.Button(
                button, bounce_time=_BOUNCE_SECONDS, hold_time=hold_seconds
            ),
        )
        self.failed = (light is not None and self._light is None) or (
            button is not None and self._button is None
        )
        if self._button is not None:
            self._button.when_held = self._on_hold
            self._button.when_released = self._on_release

    def listening(self, listening: bool) -> None:
        self._listening = listening
        if self._light is not None and not self._deaf:
            self._light.value = listening

    def deaf(self, deaf: bool) -> None:
        self._deaf = deaf
        if deaf and self._light is not None:
            self._light.blink(_BLINK_SECONDS, _BLINK_SECONDS)
        self.listening(self._listening)

    def close(self) -> None:
        self._listening = False
        self.deaf(False)
        for device in (self._button, self._light):
            if device is not None:
                device.close()
        self._button = self._light = None

    def _on_hold(self) -> None:
        self._held = True
        self._submit(_hold)

    def _on_release(self) -> None:
        # Only the release tells a press from the beginning of a hold.
        held, self._held = self._held, False
        if not held:
            self._submit(_press)

    def _submit(self, job: Job) -> None:
        """A child drumming on the button queues one repeat, not twenty."""
        if job not in self._waiting or self._waiting[job].done():
            self._waiting[job] = self._inbox.submit(job)
            self._waiting[job].add_done_callback(_report_failure)


def _press(session: "Session") -> Reply:
    return session.press()


def _hold(session: "Session") -> Reply:
    return session.hold()


def _report_failure(job: Future[Reply | None]) -> None:
    if not job.cancelled() and (error := job.exception()):
        _log.error("The button failed: %s", error)


def _header_chip() -> int | None:
    """The number of the chip that has the header's pins. On a Pi 5 it changes with the kernel."""
    for path in _DEVICES.glob("gpiochip[0-9]*"):
        with suppress(OSError), path.open("rb", buffering=0) as chip:
            info = fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size))
            if _CHIP_INFO.unpack(info)[1].rstrip(b"\0") in _HEADERS:
                return int(path.name.removeprefix("gpiochip"))
    return None


def _choose_chip(gpiozero: Any) -> None:
    """Left to itself, gpiozero tries only chips 0 and 4."""
    chosen = gpiozero.Device.pin_factory is not None or "GPIOZERO_PIN_FACTORY" in os.environ
    if not chosen and (chip := _header_chip()) is not None:
        with suppress(ImportError):
            from gpiozero.pins.lgpio import LGPIOFactory

            gpiozero.Device.pin_factory = LGPIOFactory(chip)


def _open(what: str, pin: int | None, make: Callable[[Any], Any]) -> Any:
    if pin is None:
        return None
    try:
        import gpiozero
    except ImportError:
        _log.warning("Playing without the %s: install voice-host with its gpio extra.", what)
        return None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # One for each pin library that it tries in vain.
            _choose_chip(gpiozero)
            return make(gpiozero)
    except Exception as error:  # Each pin library has exceptions of its own.
        _log.warning(
            "Playing without the %s on GPIO %d (%s). Check [gpio] in the settings, and that this "
            "is a Raspberry Pi and its user is in the group gpio.",
            what,
            pin,
            error,
        )
        return None
