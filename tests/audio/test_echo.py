import numpy as np
import pytest

from tests.audio.helpers import convolve, level, room_response
from voice_host.audio.echo import EchoGate
from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, VOICE_RATE, resample, silence
from voice_host.speaking.espeak import EspeakVoice

LEVEL, NOISE = 0.05, 0.0005
REPLIES = ["Three steps. Now Mia.", "Red tractor. Ben, your turn.", "Moo! Anna has one card left."]


def spoken(voice, texts):
    try:
        return [resample(voice.render(text, "en"), VOICE_RATE, RATE) for text in texts]
    finally:
        voice.close()


@pytest.fixture(scope="module")
def replies():
    return spoken(EspeakVoice(), REPLIES)


@pytest.fixture(scope="module")
def call():
    [word] = spoken(EspeakVoice("f3", 80), ["three"])
    return word * LEVEL / level(word)


class Table:
    def __init__(self, replies, response, noise=NOISE):
        self.noise = noise
        self.gate, self.replies, self.response = EchoGate(), replies, response
        self.random = np.random.default_rng(0)
        self.exchange(silence(0.1))

    def exchange(self, reply, call=None, at=0.5, damage=lambda sound: sound):
        """What the recognizer gets while `reply` is played and `call` is said `at` seconds in."""
        far = np.zeros((len(reply) // FRAME + 50) * FRAME, np.float32)
        far[: len(reply)] = reply
        near = convolve(damage(far), self.response)[: len(far)] * LEVEL / level(self.replies[0])
        near += self.random.normal(0, self.noise, len(near)).astype(np.float32)
        if call is not None:
            near[round(at * RATE) :][: len(call)] += call
        pairs = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), strict=True)
        passed = np.concatenate([frame for pair in pairs for frame in self.gate.process(*pair)])
        assert len(passed) == len(near)
        return passed

    def warm_up(self, **options):
        return [self.exchange(reply, **options) for reply in self.replies * 2]


def loudest(samples):
    return np.sqrt((samples.reshape(-1, FRAME) ** 2).mean(axis=1).max())


def error_decibels(passed, call, at=0.5):
    error = passed[round(at * RATE) :][: len(call)] - call
    return 10 * np.log10((error @ error) / (call @ call) + 1e-12)


@pytest.mark.parametrize(("delay", "ring"), [(0.02, 0.1), (0.1, 0.4), (0.25, 0.4)])
def test_the_referee_is_removed_and_a_child_over_it_is_kept(replies, call, delay, ring):
    table = Table(replies, room_response(1, delay, ring))
    assert max(map(loudest, table.warm_up() + table.warm_up())) < LEVEL / 5
    assert table.gate.holds
    passed = table.exchange(replies[0], call)
    assert error_decibels(passed, call) < -15
    now = len(passed) / RATE
    assert not table.gate.is_echo(now - 0.5, now - 0.5 - len(call) / RATE)


def test_leftover_echo_does_not_lead_into_a_call(replies, call):
    table = Table(replies, room_response(1), noise=NOISE / 10)
    table.warm_up()
    word = call[np.abs(call).argmax() :]
    passed = table.exchange(replies[0], word, at=16 * FRAME / RATE)
    assert loudest(passed[12 * FRAME : 16 * FRAME]) < LEVEL / 125


def test_without_an_echo_it_listens_from_the_second_reply(replies, call):
    table = Table(replies, silence(0.1))
    table.exchange(replies[1])
    assert error_decibels(table.exchange(replies[0], call), call) < -15


def test_on_a_silent_line_a_call_over_the_first_reply_is_heard(replies, call):
    gate = Table(replies, silence(0.1), noise=0).gate
    far = np.concatenate(replies)[: 100 * FRAME]
    near = np.zeros_like(far)
    near[2 * RATE :][: len(call)] = call
    pairs = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), strict=True)
    passed = np.concatenate([frame for pair in pairs for frame in gate.process(*pair)])
    assert error_decibels(passed, call, 2) < -15
    began = len(passed) / RATE - 2
    assert not gate.is_echo(began, began - len(call) / RATE)


def test_with_a_rattling_loudspeaker_it_does_not_listen(replies, call):
    table = Table(replies, room_response(2))
    rattle = {"damage": lambda sound: np.clip(10 * np.abs(sound), 0, 0.2) - 0.5 * np.abs(sound)}
    assert max(map(loudest, table.warm_up(**rattle))) < LEVEL / 5
    assert not table.gate.holds
    after = len(replies[0]) / RATE + 0.6
    assert error_decibels(table.exchange(replies[0], call, after, **rattle), call, after) < -15


def test_it_can_be_told_not_to_listen(replies, call):
    table = Table(replies, room_response(3))
    table.warm_up()
    table.gate.allowed = False
    assert loudest(table.exchange(replies[0], call)) < LEVEL / 5


def test_a_moved_loudspeaker_is_noticed_and_learned(replies):
    table = Table(replies, room_response(4))
    table.warm_up()
    table.response = 2 * room_response(5, delay=0.06)
    passed = table.exchange(replies[0])
    loud = np.flatnonzero(np.abs(passed) > LEVEL / 2)
    assert table.gate.is_echo(*((len(passed) - loud[[0, -1]]) / RATE))
    assert not table.gate.holds
    table.warm_up()
    table.warm_up()
    assert table.gate.holds
