"""The commands that change how the referee speaks, and whose voices it has learned."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Phase
from voice_host.dialogue.outcome import Line, Outcome, accepted, refused
from voice_host.dialogue.scenes import choosing, current, learning
from voice_host.dialogue.scenes.choosing import Language
from voice_host.engine import Event, Move, Refusal, Word

TALK = ("teach", "normal", "brief")


# How the referee speaks


class Speaks(Move, kind="speaks"):
    player: int
    language: str


class Talk(Move, kind="talk"):
    level: str


def language(context: Context, said: Language) -> Outcome:
    if context.phase is Phase.LANGUAGE:
        return choosing.first_language(said)
    switched = accepted(Event("language-set")).then(on.SwitchLanguage(said.language))
    return replace(switched, lang=said.language)


def speaks(context: Context, said: Speaks) -> Outcome:
    context.remember(("players", context.people[said.player], "language"), said.language)
    told = Line(Event("speaks", player=said.player), lang=said.language)
    return accepted(told).then(on.OwnLanguages())


def talk(context: Context, said: Talk) -> Outcome:
    level = said.level
    if level not in TALK:
        wanted = TALK.index(context.talk) + (1 if level == "less" else -1)
        level = TALK[min(max(wanted, 0), len(TALK) - 1)]
    context.remember(("talk",), level)
    return accepted(Event("talk-set", level=level)).then(on.TeachAgain(), on.Unguided())


def adjust(name: str, step: float, low: float, high: float) -> Callable[[Context, Word], Outcome]:
    def change(context: Context, said: Word) -> Outcome:
        now = getattr(context.settings.current, name)
        wanted = round(min(max(now + step, low), high), 2)
        if wanted == now:
            return accepted(Event("no-further"), asks=False)
        context.remember((name,), wanted)
        return accepted(Event(f"now-{said.kind}"))

    return change


# Learned voices


class LearnVoice(Move, kind="learn-voice"):
    player: int | None = None


class ForgetVoice(LearnVoice, kind="forget-voice"):
    pass


def seat_meant(context: Context, said: LearnVoice) -> int | None:
    """The player who is named, or else the one in turn."""
    return current.scene(context).question().player if said.player is None else said.player


def learn_voice(context: Context, said: LearnVoice) -> Outcome:
    if (seat := seat_meant(context, said)) is None:
        return refused(Refusal("whose-voice"))
    question, name = Event("really-learn", player=seat), context.people[seat]
    return on.confirm(question, lambda later: learning.begin_lesson(later, name))


def forget_voice(context: Context, seat: int | None) -> Outcome:
    """With None, everyone's."""
    name = None if seat is None else context.people[seat]

    def forget(later: Context) -> Outcome:
        for each in list(later.settings.current.players) if name is None else [name]:
            if later.settings.current.player(each).learn_voice:
                later.remember(("players", each, "learn_voice"), False)
        return accepted(Event("forgotten" if later.store.forget_voice(name) else "not-forgotten"))

    asked = Event("really-forget-all") if seat is None else Event("really-forget", player=seat)
    return on.confirm(asked, forget)
