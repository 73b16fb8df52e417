"""A name that is on no list is said back until it is right, or the child picks an animal."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context
from voice_host.dialogue.outcome import Outcome, accepted
from voice_host.engine import Event
from voice_host.phrases import NewName, Verdict

TRIES = 2
# Nats by which the bare sounds fit better than a listed name.
SAME_SOUNDS, _OTHER_SOUNDS = 2.0, 5.5

Guess = list[str]
"""One name, or several in a breath."""


def guesses(name: NewName, listed: Guess) -> list[Guess]:
    """ "Nina" is much like "Lina", who is on the list. Only the child can tell."""
    if not listed or listed == [name.spelling]:
        return [[name.spelling]]
    both = [listed, [name.spelling]]
    return both if name.lead < _OTHER_SOUNDS else both[::-1]


def say_back(left: list[Guess], seat: Callable[[Context, Guess], Outcome]) -> Outcome:
    names, *rest = left
    return on.confirm(
        Event("was-that" if names[1:] else "name-said-back", phrase=", ".join(names)),
        lambda later: seat(later, names),
        lambda later: say_back(rest, seat) if rest else _misheard(later),
        Verdict.ASK,
    )


def _misheard(context: Context) -> Outcome:
    """Count a failure, and ask again or for an animal."""
    assert context.draft is not None
    draft = replace(context.draft, misheard=context.draft.misheard + 1)
    return accepted().then(on.Amend(draft))


def prompt(failures: int) -> Event:
    return Event("name-again" if failures < TRIES else "name-an-animal")
