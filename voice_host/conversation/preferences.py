"""The commands that change how the referee speaks, and whose voices it has learned."""

from dataclasses import replace

from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import EraseVoice, Remember, TeachAgain
from voice_host.conversation.flow import YesNo
from voice_host.conversation.outcome import Line, Outcome, accepted, refused
from voice_host.conversation.scenes import choosing, current, learning
from voice_host.conversation.scenes.choosing import Language
from voice_host.conversation.state import Phase
from voice_host.engine import NOTED, Event, Move, Refusal, Word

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
    switch = on.Note(lang=said.language, one_language=context.match is not None)
    switched = replace(accepted(Event("language-set")).then(switch), lang=said.language)
    return switched if context.running else switched.doing(Remember(("language",), said.language))


def speaks(context: Context, said: Speaks) -> Outcome:
    own = Remember(("players", context.people[said.player], "language"), said.language)
    told = Line(Event("speaks", player=said.player), lang=said.language)
    return accepted(told).then(on.Note(one_language=False)).doing(own)


def no_guide(context: Context) -> Outcome:
    done = talk(context, Talk("normal")) if context.settings.talk == "teach" else accepted(NOTED)
    done = done.then(on.Note(guided=False))
    return done.then(on.Guide(None)) if context.phase is Phase.GUIDING else done


def talk(context: Context, said: Talk) -> Outcome:
    level = said.level
    if level not in TALK:
        wanted = TALK.index(context.talk) + (1 if level == "less" else -1)
        level = TALK[min(max(wanted, 0), len(TALK) - 1)]
    told = accepted(Event("talk-set", level=level)).then(on.Note(guided=False))
    return told.doing(Remember(("talk",), level), TeachAgain())


def volume(step: int, context: Context, said: Word) -> Outcome:
    return _adjusted("volume", step, (1, context.settings.loudest), context, said)


def speed(step: float, context: Context, said: Word) -> Outcome:
    return _adjusted("speed", step, (0.6, 1.4), context, said)


def _adjusted(
    name: str, step: float, limits: tuple[float, float], context: Context, said: Word
) -> Outcome:
    now = getattr(context.settings, name)
    wanted = round(min(max(now + step, limits[0]), limits[1]), 2)
    if wanted == now:
        return accepted(Event("no-further"), asks=False)
    return accepted(Event(f"now-{said.kind}")).doing(Remember((name,), wanted))


# Help for the smallest

_SMALLEST_AGE = 3


class Smallest(Move, kind="smallest"):
    player: int
    value: str


class Age(Move, kind="age-of"):
    n: int
    player: int | None = None


def smallest(context: Context, said: Smallest) -> Outcome:
    kept = Remember(("players", context.people[said.player], "smallest"), said.value == "on")
    return accepted(Event("smallest-set", player=said.player, value=said.value)).doing(kept)


def age(context: Context, said: Age) -> Outcome:
    if (seat := context.speaker if said.player is None else said.player) is None:
        return refused(Refusal("name-first"))
    if (small := said.n <= _SMALLEST_AGE) or context.is_small(seat):
        return smallest(context, Smallest(seat, "on" if small else "off"))
    return accepted(Event("so-big", player=seat, n=said.n))


# Learned voices


class LearnVoice(Move, kind="learn-voice"):
    player: int | None = None


class ForgetVoice(LearnVoice, kind="forget-voice"):
    pass


class ReallyLearn(YesNo, name="really-learn"):
    seat: int

    def question(self, context: Context) -> Event:
        return Event(self.name, player=self.seat)

    def yes(self, context: Context) -> Outcome:
        return learning.begin_lesson(context.people[self.seat])


class ReallyForget(YesNo, name="really-forget"):
    seat: int | None
    """None for everyone's voice."""

    def question(self, context: Context) -> Event:
        return (
            Event("really-forget-all") if self.seat is None else Event(self.name, player=self.seat)
        )

    def yes(self, context: Context) -> Outcome:
        name = None if self.seat is None else context.people[self.seat]
        names = context.settings.players if name is None else [name]
        learned = (each for each in names if context.settings.player(each).learn_voice)
        opted_out = (Remember(("players", each, "learn_voice"), False) for each in learned)
        return accepted().doing(*opted_out, EraseVoice(name))


def _seat_meant(context: Context, said: LearnVoice) -> int | None:
    """The player who is named, or else the one in turn."""
    return current.scene(context).question().player if said.player is None else said.player


def learn_voice(context: Context, said: LearnVoice) -> Outcome:
    seat = _seat_meant(context, said)
    return refused(Refusal("whose-voice")) if seat is None else ReallyLearn(seat).asked()


def forget_voice(context: Context, said: ForgetVoice) -> Outcome:
    return ReallyForget(_seat_meant(context, said)).asked()
