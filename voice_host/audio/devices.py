"""Which microphone and loudspeaker to use. Card numbers change between boots, so names decide."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Literal

from voice_host.audio.errors import NoSoundDevice

Kind = Literal["microphone", "loudspeaker"]

_SERVERS = ("pipewire", "pulse")
_CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:(?P<card>\d+),\d+\)$")
_CARDS = Path("/proc/asound")
_RATES = (48_000, 44_100, 16_000, 32_000, 24_000, 22_050, 96_000, 8_000)
_ALSA_SETTINGS = ("~/.asoundrc", "/etc/asound.conf")


@dataclass(frozen=True)
class Device:
    """A sound device as PortAudio lists it."""

    name: str
    inputs: int
    outputs: int
    rate: int
    index: int = 0
    default_for: tuple[Kind, ...] = ()

    @property
    def label(self) -> str:
        """The name without the card's number, as it should be written in the settings."""
        return _CARD_NUMBER.sub("", self.name)

    @property
    def card(self) -> str | None:
        """Its number, if it is a sound card and no server or plug-in."""
        return found["card"] if (found := _CARD_NUMBER.search(self.name)) else None

    @property
    def is_server(self) -> bool:
        return self.name in _SERVERS

    def can_be(self, kind: Kind) -> bool:
        return (self.inputs if kind == "microphone" else self.outputs) > 0

    @property
    def two_way(self) -> bool:
        """Whether it records and plays. PortAudio leaves out a direction that is in use."""
        if self.card:
            folder = _CARDS / f"card{self.card}"
            if any(folder.glob("pcm*c")) and any(folder.glob("pcm*p")):
                return True
        return bool(self.inputs and self.outputs)


def formats(device: Device, kind: Kind, served_rate: int | None) -> list[tuple[int, int]]:
    """The rates and channel counts to try, best first.

    PortAudio states one rate for a device, though it may record at one and play at another. A
    sound server has no rate of its own, so asking it for ours saves a resampling.
    """
    records = kind == "microphone"
    first = served_rate or (device.rate if records else _RATES[0])
    # ALSA and the servers would mix two channels in opposite phase to silence.
    counts = (2, 1) if records and device.inputs > 1 else (1, 2)
    return list(product(dict.fromkeys((first, device.rate, *_RATES)), counts))


def list_devices() -> list[Device]:
    """The devices that were there when this process first asked: PortAudio lists them once."""
    try:
        import sounddevice
    except OSError as error:
        raise NoSoundDevice(
            "The PortAudio library is missing. Install it: sudo apt install libportaudio2"
        ) from error
    except Exception as error:
        raise NoSoundDevice(
            f"PortAudio does not start ({error}). Check the sound system."
        ) from error
    kinds: tuple[Kind, Kind] = ("microphone", "loudspeaker")
    return [
        Device(
            found["name"],
            found["max_input_channels"],
            found["max_output_channels"],
            round(found["default_samplerate"]),
            index,
            tuple(kind for n, kind in enumerate(kinds) if sounddevice.default.device[n] == index),
        )
        for index, found in enumerate(sounddevice.query_devices())
    ]


def alsa_is_configured() -> bool:
    """Whether someone has told ALSA what its default is."""
    return any(Path(file).expanduser().is_file() for file in _ALSA_SETTINGS)


def called(devices: Sequence[Device], kind: Kind, name: str) -> list[Device]:
    """Those that have `name` in theirs, in any case. One that has no more than that comes first."""
    wanted = _CARD_NUMBER.sub("", name.strip()).casefold()
    named = [each for each in devices if each.can_be(kind) and wanted in each.name.casefold()]
    return sorted(named, key=lambda device: device.label.casefold() != wanted)


def candidates(
    devices: Sequence[Device], kind: Kind, name: str | None = None, configured: bool = False
) -> list[Device]:
    """The devices to try, best first."""
    able = [device for device in devices if device.can_be(kind)]
    if name:
        if not (named := called(devices, kind, name)):
            others = ", ".join(f'"{device.label}"' for device in able) or "none"
            raise NoSoundDevice(
                f'No {kind} is called "{name}". Plug it in, or change `{kind}` in the settings. '
                f"Found: {others}."
            )
        return named
    if not able:
        raise NoSoundDevice(f"No {kind} was found. Plug one in; `voice-host doctor` checks it.")
    # With a sound server or an ALSA configuration, the default is somebody's choice. Without,
    # it is merely card 0: on a Raspberry Pi, an HDMI socket with nothing in it.
    chosen = configured or any(device.is_server for device in able)

    def rank(device: Device) -> tuple[bool, ...]:
        default, usb = kind in device.default_for, "usb" in device.name.casefold()
        return (
            chosen and default,
            device.is_server,
            # A USB microphone's headphone socket must not beat a USB loudspeaker.
            usb and not device.two_way,
            usb,
            device.name != device.label and "hdmi" not in device.name.casefold(),
            default,
        )

    return sorted(able, key=rank, reverse=True)
