"""The table in machine.py is the whole truth about what follows what."""

from dataclasses import FrozenInstanceError

import pytest
from transitions import MachineError

from tests.session.helpers import Family
from voice_host.conversation import machine, routing, triggers
from voice_host.conversation.flow import Flow
from voice_host.conversation.outcome import Outcome, Trigger
from voice_host.conversation.state import Phase


@pytest.fixture
def family():
    family = Family("ludo", ["Anna", "Ben"]).start()
    family.types("eight", "one")
    return family


def test_every_trigger_has_a_row_and_every_phase_is_reached():
    kinds = {each for each in vars(triggers).values() if isinstance(each, type)}
    kinds = {each for each in kinds if issubclass(each, Trigger)} - {Trigger}
    assert {row.trigger for row in machine.ROWS} == {*kinds, Flow}
    assert {row.dest for row in machine.ROWS if row.trigger is not triggers.Dismiss} >= set(Phase)


def test_a_trigger_with_no_row_for_the_phase_raises(family):
    with pytest.raises(MachineError):
        machine.Conversation().step(
            family.session.context, Outcome(None).then(triggers.FirstBoot())
        )


@pytest.mark.parametrize(
    "line", ["three", "undo", "new game", "Deutsch", "louder", "Tom is joining"]
)
def test_a_step_changes_nothing_until_the_session_commits_it(family, line):
    def everything():
        return family.session.context, family.store.last_game(), family.settings.current

    context, *_ = before = everything()
    outcome = routing.decide(context, routing.expected(context).read(line))
    after, outcome = machine.Conversation().step(context, outcome)
    assert after is not context or outcome.effects
    assert everything() == before


def test_the_context_cannot_be_changed_in_place(family):
    with pytest.raises(FrozenInstanceError):
        family.session.context.phase = Phase.IDLE


def test_a_lesson_returns_to_the_game_and_leaves_nothing_behind(family):
    family.types("learn my voice", "yes")
    assert family.session.context.phase is Phase.LEARNING
    family.types("enough")
    context = family.session.context
    assert (context.phase, context.lesson, context.flow) == (Phase.PLAYING, None, None)
