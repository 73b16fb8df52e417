import numpy as np

from tests.hearing.helpers import TALK, quiet, spoken
from voice_host.hearing.attention import Attention
from voice_host.hearing.levels import FRAME, Meter
from voice_host.hearing.protocol import Setting

CHILD = Setting(level=-25, pitch=300, background=-60)


def after(attention, *sounds):
    meter, sound = Meter(), np.concatenate(sounds)
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        attention.follow(meter.measure(frame))
    return attention


def test_an_answer_is_likeliest_after_the_question_or_a_die_and_a_command_at_any_time():
    attention = Attention()
    prompt = attention.prior(CHILD)
    late = after(attention, quiet(40)).prior(CHILD)
    assert (late.answer < prompt.answer, late.command) == (True, prompt.command)
    assert after(attention, spoken(TALK), quiet(1)).prior(CHILD) == late
    knock = np.concatenate([300 * quiet(0.01), quiet(0.12)])
    assert after(attention, *[knock] * 4, quiet(1)).prior(CHILD) == prompt
    after(attention, quiet(40)).asked()
    assert attention.prior(CHILD) == prompt


def test_a_known_voice_gains_a_shy_one_loses_little_and_the_television_loses_much():
    attention = Attention()
    attention.answered(CHILD)
    others = Setting(-25, 110, -60), Setting(-40, 300, -60), Setting(-40, 300, -42)
    known, stranger, shy, television = (attention.prior(each).answer for each in (CHILD, *others))
    assert known > stranger == 0 > shy > -1 > -5 > television


def test_a_room_is_too_loud_only_while_it_drowns_the_answers_for_long():
    attention = Attention()
    attention.answered(CHILD)
    assert not after(attention, 15 * quiet(30)).too_loud
    assert not after(attention, 300 * quiet(8)).too_loud
    assert after(attention, 300 * quiet(15)).too_loud
    attention.answered(CHILD)
    assert not attention.too_loud
