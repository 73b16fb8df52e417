"""A name that is on no list is said back until it is right, or the child picks an animal."""

from dataclasses import replace

from voice_host.conversation.context import Context
from voice_host.conversation.flow import YesNo
from voice_host.conversation.outcome import Outcome, accepted
from voice_host.engine import Event
from voice_host.phrases import NewName, Verdict

TRIES = 2
# Nats by which the bare sounds fit better than a listed name.
SAME_SOUNDS, _OTHER_SOUNDS = 2.0, 5.5

Guesses = tuple[tuple[str, ...], ...]
"""The likeliest first. Each is one name, or several in one utterance."""


class SaidBack(YesNo, name="said-back"):
    guesses: Guesses
    typed: bool = False
    """It was spelled out, but reads more like talk than like a name."""

    def question(self, context: Context) -> Event:
        names = self.guesses[0]
        asked = "really-a-name" if self.typed else "was-that" if names[1:] else "name-said-back"
        return Event(asked, phrase=", ".join(names))

    def no(self, context: Context) -> Outcome:
        if rest := self.guesses[1:]:
            return replace(self, guesses=rest).asked(Verdict.ASK)
        return accepted() if self.typed else self.none_right(context)

    def none_right(self, context: Context) -> Outcome:
        raise NotImplementedError


def guesses(name: NewName, listed: list[str]) -> Guesses:
    """ "Nina" is much like "Lina", who is on the list. Only the child can tell."""
    if not listed or listed == [name.spelling]:
        return ((name.spelling,),)
    both = (tuple(listed), (name.spelling,))
    return both if name.lead < _OTHER_SOUNDS else both[::-1]


def prompt(failures: int) -> Event:
    return Event("name-again" if failures < TRIES else "name-an-animal")
