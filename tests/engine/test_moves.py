from dataclasses import FrozenInstanceError

import pytest

from voice_host.engine import Move, Word
from voice_host.engine.moves import Written


class Card(Move, kind="card"):
    picture: str
    colour: str
    call: str | None = None


def test_a_move_is_written_with_its_slots_in_order_and_without_those_not_said():
    assert str(Card("tractor", "red")) == "card colour=red picture=tractor"
    assert str(Card("tractor", "red", "muh")) == "card call=muh colour=red picture=tractor"


def test_a_move_equals_its_written_form():
    written = {Written("card picture=tractor colour=red"), Written("stop")}
    assert written == {Card("tractor", "red"), Word("stop")}
    assert Card("tractor", "blue") not in written


def test_a_move_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Card("tractor", "red").colour = "blue"
