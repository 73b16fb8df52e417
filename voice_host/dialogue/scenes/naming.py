"""A name that is on no list is said back until it is right, or the child picks an animal."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Decide
from voice_host.dialogue.outcome import Outcome, accepted
from voice_host.engine import Event
from voice_host.phrases import Verdict

TRIES = 2


def say_back(
    names: list[str], seat: Callable[[Context, list[str]], Outcome], on_no: Decide
) -> Outcome:
    asked = Event("was-that" if names[1:] else "name-said-back", phrase=", ".join(names))
    return on.confirm(asked, lambda later: seat(later, names), on_no, Verdict.ASK)


def misheard(context: Context) -> Outcome:
    """Count a failure, and ask again or for an animal."""
    assert context.draft is not None
    draft = replace(context.draft, misheard=context.draft.misheard + 1)
    return accepted().then(on.Amend(draft))


def prompt(failures: int) -> Event:
    return Event("name-again" if failures < TRIES else "name-an-animal")
