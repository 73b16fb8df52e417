"""Keeps the referee's own voice from the recognizer, and lets a child's through.

While the loudspeaker sounds or the room rings, the microphone is heard only where two independent
cancellers both leave a voice: WebRTC's, which removes echo most surely, and `RoomFilter`, which
harms the voice least and so supplies the sound. Elsewhere the recognizer gets the room's noise.
"""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice_host.audio.room import FRAME, RoomFilter
from voice_host.audio.samples import RATE, Samples

_WEBRTC_FRAME = RATE // 100

# Lengths, in frames of 32 ms.
_RING = 32
"""After the last sound: the longest delay of a loudspeaker, and the room's ring."""
_DEAF = 6
"""After the last sound has arrived: nothing is heard yet unless cancellation holds."""
_BEFORE, _AFTER = 4, 6
"""Let through around a voice, for its soft beginning and end."""
_MARGIN_GAIN = np.float32(0.3)
"""At full strength, the echo left in those margins is heard as consonants: "moo" becomes "blue"."""
_SCRAP, _LATE = 5.5, 16
"""Speech this short, this soon after a sound, is too little to tell from the echo."""
_EVIDENCE, _LEAST_EVIDENCE = 100, 20
_NOISE_MEMORY = 150
_HISTORY = 340

# Ratios of power.
_SILENT = 1e-8
_ABOVE_NOISE = 6.0
_CANCELLED = 10 ** (-14 / 10)
_FAINTEST_VOICE = 10 ** (-18 / 10)
_ABOVE_LEAK = 10 ** (11 / 10)
_WEBRTC_LOSS = 10 ** (-12 / 10)
"""How much of a voice WebRTC's canceller may take away with the echo."""
_WORSE = 2.0
_PEAK_FADE = 10 ** (-1.5 / 10)

_HOLDS, _FAILS = 0.65, 0.35
"""Shares of well-cancelled frames at which listening over the referee begins and ends."""
_ECHOLESS = 0.55
"""The share of frames without an audible echo from which there is nothing to cancel."""
_OWN_VOICE = 0.24
"""The `_likeness` from which an utterance is the referee's: most children stay below 0.2."""


def _power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


class _WebRtc:
    """The power that WebRTC's canceller leaves of each frame. Its own frames are of 10 ms."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(sample_rate=RATE)
        self._left = np.zeros((2, 0), np.float32)

    def power(self, near: Samples, far: Samples) -> float:
        both = np.concatenate([self._left, [near, far]], axis=1)
        whole = both.shape[1] // _WEBRTC_FRAME * _WEBRTC_FRAME
        self._left = both[:, whole:]
        return _power(self._canceller.process(both[0, :whole], both[1, :whole]))


class EchoGate:
    """Takes the microphone and what was played at the same time, a `FRAME` of each."""

    def __init__(self) -> None:
        self.allowed = True
        """Whether the family wants it to listen while it speaks."""
        self._since_sound = _RING
        self._sounding = 0
        self._powers: deque[float] = deque(maxlen=_NOISE_MEMORY)
        self._room_tone = np.zeros(FRAME, np.float32)
        self._random = np.random.default_rng(0)
        self._held: deque[tuple[Samples, Samples, bool]] = deque()
        self._history: deque[tuple[Samples, Samples]] = deque(maxlen=_HISTORY)
        self._since_voice = _RING
        self._missed_beginning = False
        self._echo_peak = 0.0
        self._room = RoomFilter()
        self._webrtc = _WebRtc()
        self._distrust()

    def forget_room(self, same_devices: bool) -> None:
        """Begin again: a device or its delay has changed."""
        if not (same_devices and self._echoless):
            self._distrust()
        self._room = RoomFilter()
        self._webrtc = _WebRtc()

    @property
    def listening(self) -> bool:
        """Whether a word begun now would be heard."""
        faded = self._since_sound >= _DEAF + (self._room.delay or 0)
        return faded or (self.holds and self.allowed)

    def process(self, near: Samples, far: Samples) -> list[Samples]:
        """The frames for the recognizer. Under an echo they wait to see if a voice follows."""
        sounds = _power(far) > _SILENT
        self._since_sound = 0 if sounds else self._since_sound + 1
        self._sounding = self._sounding + 1 if self._since_sound < _BEFORE else 0
        if self._since_sound < _RING:
            self._held.append((self._cancel(near, far), far, self._is_open()))
            return self._release(keep=0 if self._since_voice <= _AFTER else _BEFORE)
        self._note_noise(near)
        self._held.append((near, far, True))
        self._since_voice = 0
        frames = self._release(keep=0)
        self._since_voice, self._missed_beginning = _RING, False
        return frames

    def is_echo(self, began: float, ended: float) -> bool:
        """Whether what was let through between so many seconds ago is the referee after all.

        That happens in the moment when someone moves the loudspeaker or turns its knob. However
        the room has changed it, the referee's voice still lines up with what was played.
        """
        passed, played = (np.concatenate(side) for side in zip(*self._history, strict=True))
        start, end = (max(0, len(passed) - round(ago * RATE)) for ago in (began, ended))
        scrap = end - start < _SCRAP * FRAME and played[max(0, start - _LATE * FRAME) : end].any()
        # A child who has finished leaves nothing uncancelled.
        lingers = self._sounding > _AFTER and not any(list(self._evidence)[-_AFTER:])
        if (scrap or lingers) and not self._echoless:
            return True
        # The endpointer notices a voice a little late.
        start = max(0, start - 2 * FRAME)
        source = played[max(0, start - _RING * FRAME) : end + _DEAF * FRAME]
        if end <= start or not source.any() or _likeness(passed[start:end], source) < _OWN_VOICE:
            return False
        self._distrust()
        return True

    @property
    def _echoless(self) -> bool:
        """The microphone hardly hears the referee: the device cancels by itself, or is far off."""
        return self.holds and sum(self._unheard) > _ECHOLESS * len(self._unheard)

    def _distrust(self) -> None:
        self.holds = False
        """Whether cancellation has lately been good enough to listen over the referee."""
        self._evidence: deque[bool] = deque(maxlen=_EVIDENCE)
        self._unheard: deque[bool] = deque(maxlen=_EVIDENCE)
        self._leaks: deque[float] = deque(maxlen=_EVIDENCE)

    def _cancel(self, near: Samples, far: Samples) -> Samples:
        rest = self._room.subtract(near, far, fits=self.holds)
        if self._echoless or _power(rest) > _power(near) * _WORSE:
            # The filter would add an echo that is not there.
            rest = near
        left, left_by_webrtc = _power(rest), self._webrtc.power(near, far)
        self._powers.append(min(left, _power(near)))
        noise = max(_SILENT, _ABOVE_NOISE * min(self._powers))
        self._echo_peak = max(_power(near - rest), self._echo_peak * _PEAK_FADE)
        least = self._least_voice()
        voice = left > max(noise, least) and left_by_webrtc > max(noise / 2, _WEBRTC_LOSS * least)
        self._since_voice = 0 if voice or self._echoless else self._since_voice + 1
        if self._sounding > _BEFORE:
            self._weigh(left <= max(noise, _CANCELLED * _power(near)))
            self._unheard.append(_power(near) <= noise)
            self._leaks.append(max(0, left - noise / 3) / (self._echo_peak + _SILENT))
        if self._echoless or left > least:
            return rest
        return _MARGIN_GAIN * rest + self._comfort_noise()

    def _least_voice(self) -> float:
        """A voice must stand out from what the filter usually leaves, such as distortion."""
        leak = sorted(self._leaks)[len(self._leaks) * 3 // 5] if self._leaks else 0.0
        return self._echo_peak * min(1.0, max(_FAINTEST_VOICE, _ABOVE_LEAK * leak))

    def _weigh(self, cancelled: bool) -> None:
        self._evidence.append(cancelled)
        if len(self._evidence) >= _LEAST_EVIDENCE:
            share = sum(self._evidence) / len(self._evidence)
            self.holds = share >= (_FAILS if self.holds else _HOLDS)

    def _is_open(self) -> bool:
        # The end of a word whose beginning went unheard could pass for another word.
        if self._since_voice > 1 or (self._echoless and self.listening):
            self._missed_beginning = False
        elif not self.listening:
            self._missed_beginning = True
        return self.listening and not self._missed_beginning

    def _release(self, keep: int) -> list[Samples]:
        frames = []
        while len(self._held) > keep:
            frame, far, is_open = self._held.popleft()
            if not (is_open and self._since_voice <= _BEFORE + _AFTER):
                frame = self._comfort_noise()
            self._history.append((frame, far))
            frames.append(frame)
        return frames

    def _note_noise(self, near: Samples) -> None:
        self._powers.append(_power(near))
        if self._powers[-1] <= 2 * min(self._powers):
            self._room_tone = near

    def _comfort_noise(self) -> Samples:
        """The quiet room with new phases. Sudden digital silence would mislead the endpointer."""
        spectrum = np.abs(np.fft.rfft(self._room_tone))
        phases = np.exp(2j * np.pi * self._random.random(len(spectrum)))
        return np.fft.irfft(spectrum * phases).astype(np.float32)


def _likeness(heard: Samples, played: Samples) -> float:
    """The peak of their whitened cross-correlation: near 0 for two voices, up to 1 for one."""
    size = 1 << (len(heard) + len(played)).bit_length()
    ours, theirs = _whitened(heard, size), _whitened(played, size)
    correlation = np.abs(np.fft.irfft(theirs * ours.conj(), size))
    energy = np.cumsum(np.fft.irfft(theirs, size)[: len(played)] ** 2)
    span = min(len(heard), len(played) - 1)
    loudest = (energy[span:] - energy[: len(energy) - span]).max()
    return float(correlation.max() / (np.linalg.norm(np.fft.irfft(ours)) * loudest**0.5 + 1e-12))


def _whitened(samples: Samples, size: int) -> np.ndarray:
    """Flat from 200 to 4000 Hz, so that a shared pitch or vowel does not pass for a match."""
    spectrum = np.fft.rfft(samples, size)
    width = size // 1024 + 1
    level = np.convolve(np.abs(spectrum), np.ones(width) / width, "same")
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    return np.asarray(
        spectrum * ((hertz > 200) & (hertz < 4000)) / (level + 1e-3 * level.max() + 1e-12)
    )
