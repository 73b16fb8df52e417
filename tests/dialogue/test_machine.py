"""The table in machine.py is the whole truth about what follows what."""

import ast
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from transitions import MachineError

from tests.dialogue.helpers import Family
from voice_host.dialogue import intents, machine, routing, triggers
from voice_host.dialogue.context import Phase
from voice_host.dialogue.outcome import Outcome, Trigger
from voice_host.phrases import Verdict


@pytest.fixture
def family():
    family = Family("ludo", ["Anna", "Ben"]).start()
    family.types("eight", "one")
    return family


def test_every_trigger_has_a_row_and_every_phase_is_reached():
    kinds = {each for each in vars(triggers).values() if isinstance(each, type)}
    kinds = {each for each in kinds if issubclass(each, Trigger)} - {Trigger}
    assert {row.trigger for row in machine.ROWS} == kinds
    assert {row.dest for row in machine.ROWS if row.trigger is not triggers.Dismiss} >= set(Phase)


def test_a_trigger_with_no_row_for_the_phase_raises(family):
    with pytest.raises(MachineError):
        machine.Conversation(family.dialogue.context).carry_out(
            Outcome(None).then(triggers.FirstBoot())
        )


@pytest.mark.parametrize("line", ["pause", "new game", "Deutsch", "learn my voice"])
def test_deciding_changes_nothing_until_the_machine_carries_it_out(family, line):
    context = family.dialogue.context
    outcome = routing.decide(context, routing.read(context, line))
    assert family.dialogue.context is context
    conversation = machine.Conversation(context)
    conversation.carry_out(outcome)
    assert conversation.context != context


def test_the_context_cannot_be_changed_in_place(family):
    with pytest.raises(FrozenInstanceError):
        family.dialogue.context.phase = Phase.IDLE


def test_triggers_are_fired_from_one_place():
    calls = [
        (path.name, node.func.attr)
        for path in Path(machine.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("trigger", "carry_out")
    ]
    assert sorted(calls) == [("dialogue.py", "carry_out"), ("machine.py", "trigger")]


def test_a_heard_phrase_is_parsed_once_and_a_typed_one_never(family, monkeypatch):
    parsed, parse = [], intents.Intent.parse
    monkeypatch.setattr(intents.Intent, "parse", lambda text: parsed.append(text) or parse(text))
    family.types("one")
    family.says("two", Verdict.ASK)
    assert family.says("yes").turn == "Ben"
    assert parsed == ["move:dots n=2", "move:yes"]


def test_a_lesson_returns_to_the_game_and_leaves_nothing_behind(family):
    family.types("learn my voice", "yes")
    assert family.dialogue.context.phase is Phase.LEARNING
    family.types("enough")
    context = family.dialogue.context
    assert (context.phase, context.lesson, context.confirmation) == (Phase.PLAYING, None, None)
