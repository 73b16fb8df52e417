"""The optional button and light. Neither is worth stopping a game for."""

import logging
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from voice_host.dialogue.reply import Reply
from voice_host.runtime.inbox import Inbox, Job

if TYPE_CHECKING:
    from voice_host.dialogue.dialogue import Dialogue

_log = logging.getLogger(__name__)

HOLD_SECONDS = 1.5
_BOUNCE_SECONDS = 0.03


class Panel:
    """A press repeats or goes on, a hold pauses, and the light is on while the referee listens.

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
        self._held = False
        self._waiting: dict[Job, Future[Reply | None]] = {}
        self._light = _open("light", light, lambda gpiozero: gpiozero.LED(light))
        self._button = _open(
            "button",
            button,
            lambda gpiozero: gpiozero.Button(
                button, bounce_time=_BOUNCE_SECONDS, hold_time=hold_seconds
            ),
        )
        if self._button is not None:
            self._button.when_held = self._on_hold
            self._button.when_released = self._on_release

    def listening(self, listening: bool) -> None:
        if self._light is not None:
            self._light.value = listening

    def close(self) -> None:
        self.listening(False)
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


def _press(dialogue: "Dialogue") -> Reply:
    return dialogue.press()


def _hold(dialogue: "Dialogue") -> Reply:
    return dialogue.hold()


def _report_failure(job: Future[Reply | None]) -> None:
    if not job.cancelled() and (error := job.exception()):
        _log.error("The button failed: %s", error)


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
