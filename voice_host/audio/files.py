"""Recordings in place of the microphone, and a WAV file in place of the loudspeaker."""

import contextlib
import io
import itertools
import logging
import re
import shlex
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import numpy as np
import soundfile
import soxr

from voice_host.audio.channels import Mixer
from voice_host.audio.samples import RATE, VOICE_RATE, Samples, to_pcm
from voice_host.errors import HostError

_log = logging.getLogger(__name__)

_BLOCK_SECONDS = 0.1
_RATES = range(4_000, 384_001)
_REMEDY = "Give a WAV, FLAC, Ogg or MP3 recording."
_MAX_WAV_BYTES = 2**32 - 64
# What phones, browsers and voice recorders make, by their first bytes.
_OTHER_FORMATS = {
    rb"....ftyp3g": "3GP",
    rb"....ftyp": "M4A or MP4 (AAC)",
    rb"\xff[\xf0\xf1\xf8\xf9]": "AAC",
    rb"#!AMR": "AMR",
    rb"\x1a\x45\xdf\xa3": "WebM or Matroska",
    rb"\x30\x26\xb2\x75": "WMA",
}


class _Unseeking(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after every read, which makes the MP3 decoder drop frames."""

    def seekable(self) -> bool:
        return False


def read_blocks(path: Path | str) -> Iterator[Samples]:
    """A recording of any length as short blocks at `RATE`.

    A file that cannot be used fails here, before the first block is asked for.
    """
    blocks = _decode(Path(path))
    first = next(blocks, None)
    if first is None:
        raise HostError(f"The recording {path} is empty. {_REMEDY}")
    return itertools.chain([first], blocks)


def read(path: Path | str) -> Samples:
    """A whole recording at `RATE`."""
    return np.concatenate(list(read_blocks(path)))


def _decode(path: Path) -> Iterator[Samples]:
    try:
        with path.open("rb") as raw:
            if path.is_file() and path.stat().st_size == 0:
                return
            with _Unseeking(raw.fileno(), closefd=False) as file:
                if file.samplerate not in _RATES:
                    raise HostError(
                        f"The recording {path} has {file.samplerate} samples a second. "
                        f"Convert it to between {_RATES[0]} and {_RATES[-1]}."
                    )
                yield from filter(len, _resampled(_mono(file, path), file.samplerate))
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from error
    except soundfile.SoundFileError as error:
        raise HostError(f"Cannot read {path}: {_why_not(path)}") from error


def _why_not(path: Path) -> str:
    head = b""
    # A pipe has been read already, and would be waited for.
    with contextlib.suppress(OSError), path.open("rb") if path.is_file() else io.BytesIO() as file:
        head = file.read(16)
    for mark, name in _OTHER_FORMATS.items():
        if re.match(mark, head, re.DOTALL):
            convert = shlex.join(["ffmpeg", "-i", str(path), str(path.with_suffix(".new.wav"))])
            return f"its format is {name}. {_REMEDY} To convert it: {convert}"
    return f"it is damaged or not audio. {_REMEDY}"


def _mono(file: soundfile.SoundFile, path: Path) -> Iterator[Samples]:
    frames = round(file.samplerate * _BLOCK_SECONDS)
    mixer = Mixer(file.channels)
    for index in itertools.count():
        try:
            block = file.read(frames, dtype="float32", always_2d=True)
        except soundfile.SoundFileError:
            if index == 0:
                raise
            _log.warning(
                "%s is damaged after %.1f s; stopping there.", path, index * _BLOCK_SECONDS
            )
            return
        if not len(block):
            return
        # A float file can hold NaN or infinity, which would poison every filter downstream.
        yield mixer.mix(np.nan_to_num(block).clip(-1, 1))


def _resampled(blocks: Iterator[Samples], rate: int) -> Iterator[Samples]:
    if rate == RATE:
        yield from blocks
        return
    stream = soxr.ResampleStream(rate, RATE, 1)
    for block in blocks:
        yield stream.resample_chunk(block)
    yield stream.resample_chunk(np.zeros(0, np.float32), last=True)


class WavWriter:
    """A mono 16-bit WAV file that is whole after every write, so that a kill leaves it playable."""

    def __init__(self, path: Path | str, rate: int = VOICE_RATE) -> None:
        self._path = Path(path)
        with self._explained():
            self._file = self._path.open("wb")
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, rate, 0, "NONE", ""))
        try:
            self.write(np.zeros(0, np.float32))
        except HostError:
            self.close()
            raise

    def write(self, samples: Samples) -> None:
        if 2 * (self._wave.tell() + len(samples)) > _MAX_WAV_BYTES:
            raise HostError(f"{self._path} has reached a WAV file's 4 GB. Start a new file.")
        with self._explained():
            self._wave.writeframes(to_pcm(samples))
            self._file.flush()

    def close(self) -> None:
        # Every write is flushed, so a failure here has already been reported.
        with contextlib.suppress(OSError), self._file:
            self._wave.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise HostError(
                f"Cannot write {self._path}: {error.strerror or error}. "
                "Name a file in a folder that exists, is writable and has room."
            ) from error
