import wave

import numpy as np
import pytest
import soundfile

from voice_host.audio.files import WavWriter, read, read_blocks
from voice_host.audio.samples import RATE
from voice_host.errors import HostError


def tone(rate, seconds=1.0):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(round(rate * seconds)) / rate)).astype("f4")


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (16000, 2), (44100, 2), (48000, 1)])
def test_every_format_and_rate_comes_out_alike(tmp_path, suffix, rate, channels):
    path = tmp_path / f"tön e.{suffix}"
    soundfile.write(path, np.tile(tone(rate)[:, None], channels), rate)
    samples = read(path)
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(RATE, abs=20)
    middle = slice(2000, 14000)
    assert np.abs(samples[middle] - tone(RATE)[middle]).max() < 0.06


def test_speech_on_either_channel_is_heard(tmp_path):
    soundfile.write(tmp_path / "right.wav", np.stack([0 * tone(RATE), tone(RATE)], axis=1), RATE)
    assert read(tmp_path / "right.wav").max() == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("hiss", [0.1, 0.3])
@pytest.mark.parametrize("speech_in_both", [True, False])
def test_a_hissing_channel_is_left_out_from_the_start(tmp_path, hiss, speech_in_both):
    noise = np.random.default_rng(0).standard_normal((2, 3 * RATE))
    good = np.concatenate([np.zeros(RATE), 0.3 * tone(RATE), np.zeros(RATE)]) + 1e-3 * noise[0]
    bad = good * speech_in_both + hiss * noise[1]
    soundfile.write(tmp_path / "hiss.wav", np.stack([bad, good], axis=1), RATE, "FLOAT")
    assert read(tmp_path / "hiss.wav") == pytest.approx(good, abs=0.001)


def test_a_long_recording_is_streamed(tmp_path):
    soundfile.write(tmp_path / "long.wav", tone(44100, 20), 44100)
    assert max(map(len, read_blocks(tmp_path / "long.wav"))) < RATE // 5


def test_the_content_decides_not_the_suffix(tmp_path):
    soundfile.write(tmp_path / "a.raw", tone(RATE), RATE, format="FLAC")
    assert len(read(tmp_path / "a.raw")) == RATE


def test_values_that_are_no_sound_are_tamed(tmp_path):
    soundfile.write(tmp_path / "f.wav", [np.nan, np.inf, -9.0, 0.5], RATE, subtype="FLOAT")
    assert read(tmp_path / "f.wav").tolist() == [0, 1, -1, 0.5]


def test_a_truncated_recording_is_read_as_far_as_it_goes(tmp_path):
    path = tmp_path / "cut.flac"
    soundfile.write(path, tone(RATE, 10), RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 4 * RATE < len(read(path)) < 6 * RATE


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "directory"),
        (lambda path: path.touch(), "empty"),
        (lambda path: soundfile.write(path, np.zeros(0), RATE), "empty"),
        (lambda path: path.write_text("three\n" * 99), "not audio"),
        (lambda path: soundfile.write(path, np.zeros(99), 1), "samples a second"),
    ],
)
def test_an_unusable_file_is_refused_at_once(tmp_path, make, cause):
    make(tmp_path / "bad.wav")
    with pytest.raises(HostError, match=cause) as refusal:
        read_blocks(tmp_path / "bad.wav")
    assert "bad.wav" in str(refusal.value)


def test_the_written_file_is_whole_before_it_is_closed(tmp_path):
    with WavWriter(tmp_path / "out.wav", RATE) as writer:
        with wave.open(str(tmp_path / "out.wav")) as empty:
            assert empty.getnframes() == 0
        writer.write(tone(RATE))
        writer.write(tone(RATE))
        assert np.allclose(read(tmp_path / "out.wav"), np.tile(tone(RATE), 2), atol=1e-3)


@pytest.mark.parametrize(
    ("path", "cause"), [("nowhere/out.wav", "No such"), ("/dev/full", "space")]
)
def test_an_unwritable_file_is_explained(tmp_path, path, cause):
    with pytest.raises(HostError, match=cause):
        WavWriter(tmp_path / path)


@pytest.mark.parametrize("signs", [(1, -1), (1, 1), (-1, 1, 1, -1)])
def test_channels_in_opposite_phase_do_not_cancel(tmp_path, signs):
    tone = 0.5 * np.sin(np.arange(RATE) / 5)
    soundfile.write(tmp_path / "stereo.wav", np.outer(tone, signs), RATE)
    assert np.abs(read(tmp_path / "stereo.wav")) == pytest.approx(np.abs(tone), abs=0.001)


@pytest.mark.parametrize(
    ("head", "name"),
    [(b"\0\0\0\x1cftypM4A ", "M4A"), (b"#!AMR\n", "AMR"), (b"\x1a\x45\xdf\xa3", "WebM")],
)
def test_a_phones_format_is_named_with_the_way_to_convert_it(tmp_path, head, name):
    (tmp_path / "our game.wav").write_bytes(head + bytes(999))
    with pytest.raises(HostError, match=rf"format is {name}.*ffmpeg -i '.*our game.wav' '"):
        read(tmp_path / "our game.wav")
