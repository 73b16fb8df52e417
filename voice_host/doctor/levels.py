"""Judging what the microphone recorded. Levels are in decibels below full scale."""

from collections.abc import Iterable

import numpy as np

from voice_host.audio.echo import EchoGate
from voice_host.audio.room import FRAME
from voice_host.audio.samples import Samples
from voice_host.doctor.finding import Finding, Grade

# Rules of thumb for 16-bit speech, not measured limits of the recognizers.
_NO_SIGNAL = -95.0
_NOISY = -35.0
_FAINT = -45.0
_CLEAR_OF_NOISE = 15.0
_AUDIBLE = 6.0
_CLIPPED_SHARE = 0.002
_MIXER = "in `alsamixer` (F4) or the desktop's sound settings"


def floor(samples: Samples) -> float:
    """The level between the sounds."""
    return float(np.percentile(_frame_levels(samples), 20))


def loudness(samples: Samples) -> float:
    """The level of the loudest tenth of a second, which one click does not set."""
    return float(np.sort(_frame_levels(samples))[-3:][0])


def stands_out(samples: Samples) -> bool:
    """Whether there is some sound in it, speech or not."""
    return loudness(samples) > max(floor(samples) + _CLEAR_OF_NOISE, _FAINT - _CLEAR_OF_NOISE)


def judge_room(quiet: Samples) -> Finding:
    level = floor(quiet)
    if loudness(quiet) < _NO_SIGNAL:
        text = f"Complete silence. Unless the microphone has a noise gate, unmute it {_MIXER}."
        return Finding(Grade.NOTE, "room noise", text)
    if level > _NOISY:
        text = f"{level:.0f} dB is loud. Switch off what is running, or lower the gain {_MIXER}."
        return Finding(Grade.NOTE, "room noise", text)
    return Finding(Grade.OK, "room noise", f"{level:.0f} dB")


def judge_voice(speech: Samples | None, quiet: Samples) -> Finding:
    if speech is None:
        text = (
            f"Nobody was heard. If you did speak, unmute the microphone or raise its gain {_MIXER}."
        )
        return Finding(Grade.NOTE, "your voice", text)
    level = loudness(speech)
    if _clips(speech):
        return Finding(Grade.PROBLEM, "your voice", f"It is distorted. Lower the gain {_MIXER}.")
    if level < _FAINT:
        text = (
            f"{level:.0f} dB is faint. Put the microphone on the table, or raise the gain {_MIXER}."
        )
        return Finding(Grade.PROBLEM, "your voice", text)
    if (margin := level - floor(quiet)) < _CLEAR_OF_NOISE:
        text = f"Only {margin:.0f} dB above the room's noise. Move the microphone closer."
        return Finding(Grade.PROBLEM, "your voice", text)
    return Finding(Grade.OK, "your voice", f"{level:.0f} dB")


def judge_echo(frames: Iterable[tuple[Samples, Samples]], quiet: Samples) -> Finding:
    """`frames` pair the microphone with the loudspeaker while the referee speaks."""
    pairs = list(frames)
    recorded = np.concatenate([near for near, _ in pairs])
    level = float(np.percentile(_frame_levels(recorded), 75))
    if level < max(loudness(quiet) + _AUDIBLE, _NO_SIGNAL):
        text = (
            "The microphone does not hear the loudspeaker. That is fine if you heard it. "
            "If not, turn it up, or name another `loudspeaker` in the settings."
        )
        return Finding(Grade.NOTE, "echo", text)
    remedy = "Lower the volume, or move the loudspeaker away from the microphone."
    if _clips(recorded):
        return Finding(Grade.NOTE, "echo", f"The loudspeaker overloads the microphone. {remedy}")
    gate = EchoGate()
    for near, far in pairs:
        gate.process(near, far)
    if gate.holds:
        text = f"{level:.0f} dB, and cancelled: the referee can listen while it speaks."
        return Finding(Grade.OK, "echo", text)
    text = f"{level:.0f} dB, and not cancelled: the referee will not listen while it speaks."
    return Finding(Grade.NOTE, "echo", f"{text} {remedy}")


def _clips(samples: Samples) -> bool:
    return float(np.mean(np.abs(samples) > 0.98)) > _CLIPPED_SHARE


def _frame_levels(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    # The variance leaves out the constant offset of a cheap converter.
    return np.asarray(10 * np.log10(frames.var(axis=1) + 1e-12), np.float32)
