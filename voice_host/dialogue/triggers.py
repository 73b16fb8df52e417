"""What a scene can ask of the machine. The table in `machine.py` says what each leads to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voice_host.dialogue.context import Confirmation, Decide, Draft, Held, Lesson
from voice_host.dialogue.outcome import Outcome, Trigger, accepted
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import NOTED, Event, Game, Move, State, answers
from voice_host.engine.options import SetRule
from voice_host.phrases import Verdict


class FirstBoot(Trigger):
    """Nobody has chosen a language yet."""


@dataclass(frozen=True)
class SetUp(Trigger):
    """Ask for whatever the draft still lacks, or begin."""

    draft: Draft


class Amend(SetUp):
    """The draft has changed, and the question stays of the same kind."""


class Advise(SetUp):
    """The table wants to know what it can play."""


@dataclass(frozen=True)
class Begin(Trigger):
    """The first of `players` begins."""

    game: Game[Any]
    players: tuple[str, ...]
    options: Mapping[str, str]
    explain: bool = False
    """The table has set it up itself. If the game is new to it, a guide is offered first."""
    lang: str | None = None
    rematch: bool = False
    referee: bool = False
    """It takes the last seat, if the game and the table allow."""
    as_named: bool = False
    """The command line or the page has named the players, so nobody is added."""


@dataclass(frozen=True)
class TakeUp(Trigger):
    """An earlier, unfinished game comes back to the table."""

    match: StoredMatch


class NoRematch(Trigger):
    """The rematch is taken back before its first move."""


@dataclass(frozen=True)
class Invite(Trigger):
    """The referee is asked to play in the next game, or not to."""

    welcome: bool = True


@dataclass(frozen=True)
class Moved(Trigger):
    """A move, an undo or a correction has changed the match."""

    before: State
    held: tuple[Held, ...] = ()


@dataclass(frozen=True)
class Refused(Trigger):
    move: Move


@dataclass(frozen=True)
class LateRule(Trigger):
    """A house rule that cannot change under the match."""

    rule: SetRule


@dataclass(frozen=True)
class Guide(Trigger):
    """The guided game has come to this step of its set-up."""

    step: int


class Unguided(Trigger):
    """The table has had enough explanations."""


@dataclass(frozen=True)
class LastRound(Trigger):
    moves: int | None
    """How many have been made. None calls the last round off."""


@dataclass(frozen=True)
class SetTimer(Trigger):
    minutes: float


class Sleep(Trigger):
    """Good night."""


class Pause(Trigger):
    """The table asks for a break."""


class Continue(Trigger):
    """Back to the match, if there is one."""


class GiveUp(Trigger):
    """The running match will not be finished."""


class PackUp(Trigger):
    """Nothing is on the table any more."""


class Erased(Trigger):
    """The stored games are gone."""


class LongSilence(Trigger):
    """Nobody has answered for a long time."""


@dataclass(frozen=True)
class Learn(Trigger):
    """A lesson begins, or has got this far."""

    lesson: Lesson


@dataclass(frozen=True)
class SwitchLanguage(Trigger):
    lang: str


class OwnLanguages(Trigger):
    """Each child is spoken to in their own language again."""


class TeachAgain(Trigger):
    """The rules that were taught in this game are taught once more."""


@dataclass(frozen=True)
class Ask(Trigger, Confirmation):
    """Lay this question over the phase."""


class Dismiss(Trigger):
    """The yes/no question, if there is one, is answered or dropped."""


def confirm(
    question: Event,
    on_yes: Decide,
    on_no: Decide = lambda _: accepted(NOTED),
    verdict: Verdict = Verdict.ACCEPT,
    about: Move | None = None,
) -> Outcome:
    """Ask a yes/no question, in place of any that is open. Saying `about` again is a yes."""
    yes_no: dict[Move, Decide] = {answers.YES: on_yes, answers.NO: on_no}
    return Outcome(verdict).then(Dismiss(), Ask(question, yes_no, {about: on_yes} if about else {}))
