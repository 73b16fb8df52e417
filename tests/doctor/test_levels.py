import numpy as np
import pytest

from tests.audio.helpers import convolve, room_response
from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, VOICE_RATE, resample
from voice_host.doctor import levels
from voice_host.doctor.finding import Grade
from voice_host.speaking.espeak import EspeakVoice


@pytest.fixture(scope="module")
def speech():
    voice = EspeakVoice()
    text = "The cow is in the meadow, the horse is in the barn, and the farmer is going home. " * 2
    samples = resample(voice.render(text, "en"), VOICE_RATE, RATE)
    voice.close()
    return samples[: len(samples) // FRAME * FRAME] / np.abs(samples).max() * np.float32(0.3)


def _noise(decibels, length=RATE):
    return np.random.default_rng(0).normal(0, 10 ** (decibels / 20), length).astype(np.float32)


def _echo(near, far):
    frames = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), strict=True)
    return levels.judge_echo(frames, _noise(-65))


def test_the_room_is_measured_in_decibels_without_the_converters_offset():
    finding = levels.judge_room(_noise(-60) + 0.1)
    assert (finding.grade, finding.text) == (Grade.OK, "-60 dB")
    assert "lower the gain" in levels.judge_room(_noise(-25)).text
    assert "unmute" in levels.judge_room(np.zeros(RATE, np.float32)).text


@pytest.mark.parametrize(
    ("gain", "noise", "grade", "advice"),
    [
        (1, -65, Grade.OK, "dB"),
        (20, -65, Grade.PROBLEM, "Lower the gain"),
        (0.01, -90, Grade.PROBLEM, "raise the gain"),
        (1, -28, Grade.PROBLEM, "Move the microphone closer"),
    ],
)
def test_a_voice_gets_the_remedy_for_its_level(speech, gain, noise, grade, advice):
    finding = levels.judge_voice((speech * gain).clip(-1, 1), _noise(noise))
    assert finding.grade is grade
    assert advice in finding.text


def test_a_word_stands_out_and_a_click_does_not(speech):
    room = _noise(-60, 3 * RATE)
    room[RATE] = 0.9
    assert not levels.stands_out(room)
    room[: RATE // 2] += speech[: RATE // 2]
    assert levels.stands_out(room)


def test_echo_in_a_plain_room_is_cancelled(speech):
    near = convolve(speech, room_response(1))[: len(speech)] * 0.3 + _noise(-65, len(speech))
    assert _echo(near, speech).grade is Grade.OK


def test_echo_that_is_absent_too_loud_or_beyond_cancelling_is_told_apart(speech):
    assert "does not hear the loudspeaker" in _echo(_noise(-65, len(speech)), speech).text
    assert "overloads" in _echo((speech * 20).clip(-1, 1), speech).text
    assert "not cancelled" in _echo(speech[::-1].copy(), speech).text
