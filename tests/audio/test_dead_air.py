import numpy as np
import pytest

from voice_host.audio.dead_air import DeadAir
from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE

_NOISE = np.random.default_rng(0)


def dead_after(air, seconds, near=0.0, far=0.0, offset=0.0):
    for _ in range(round(seconds * RATE / FRAME)):
        noise = _NOISE.standard_normal(FRAME).astype(np.float32)
        air.follow(near * noise + offset, far * noise)
    return air.dead


@pytest.mark.parametrize("offset", [0.0, 0.01])
def test_a_microphone_that_stops_hissing_is_dead_every_time(offset):
    air = DeadAir()
    for _ in range(3):
        assert not dead_after(air, 40, near=0.0001)
        assert not dead_after(air, 7, offset=offset)
        assert dead_after(air, 2, offset=offset)
        assert not air.hears_only_us


def test_the_loudspeakers_monitor_is_not_taken_for_a_microphone():
    air = DeadAir()
    dead_after(air, 5, near=0.001)
    dead_after(air, 8, near=0.1, far=0.1)
    assert dead_after(air, 1)
    assert dead_after(air, 5, near=0.1, far=0.1)
    assert dead_after(air, 0.5, near=0.1)
    assert air.hears_only_us
    assert not dead_after(air, 2, near=0.001)


def test_one_that_is_silent_from_the_start_is_suspected_once_since_it_may_have_a_gate():
    air = DeadAir()
    assert not dead_after(air, 19)
    assert dead_after(air, 2)
    assert not dead_after(air, 0.5, near=0.1)
    assert not dead_after(air, 100)


def test_quick_answers_through_a_gate_raise_no_alarm_once_they_are_understood():
    air = DeadAir()
    for _ in range(10):
        assert not dead_after(air, 3, far=0.1)
        assert not dead_after(air, 0.5)
        assert not dead_after(air, 0.5, near=0.1)
        air.alive()


@pytest.mark.parametrize(("pauses", "dead"), [(0.0005, True), (0.0, False)])
def test_hiss_is_found_in_the_pauses_of_a_lively_table(pauses, dead):
    air = DeadAir()
    for _ in range(3):
        for level in (0.003, 0.1, 0.01, 0.03, 0.2, 0.02):
            dead_after(air, 0.3, near=level)
        dead_after(air, 1, near=pauses)
    assert dead_after(air, 10) == dead
