"""The general commands. A new one needs a row in `COMMANDS`, its phrases and its messages."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cache, partial
from itertools import product, starmap
from typing import Any, Literal

from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import (
    animals,
    evening,
    guided_repair,
    inviting,
    joining,
    preferences,
    record,
    starting,
    telling,
)
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import SetTimer, TellAddress, TellTimeLeft
from voice_host.conversation.evening import MOST_MINUTES, SPOKEN_MINUTES, PlayFor
from voice_host.conversation.outcome import NO_GAME, Outcome, accepted
from voice_host.conversation.preferences import Age, ForgetVoice, LearnVoice, Smallest, Speaks, Talk
from voice_host.conversation.scenes import current
from voice_host.conversation.scenes.choosing import Language
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Move, Word
from voice_host.engine.referee import Strength
from voice_host.language.carriers import Frame
from voice_host.phrases import Verdict
from voice_host.understanding.intents import Act, Offer, framed

IDLE, FIRST_BOOT, LESSON, ASLEEP = Phase.IDLE, Phase.LANGUAGE, Phase.LEARNING, Phase.ASLEEP
BREAK = Phase.PAUSED
"""It stands for dozing too."""
_QUIET = (IDLE, FIRST_BOOT, LESSON, ASLEEP, BREAK)
_REQUEST = framed(Frame.REQUEST)


@dataclass(frozen=True)
class Command:
    kind: str
    """Its heading in `grammars/*/commands.yaml`."""
    do: Callable[[Context, Any], Outcome]
    also_in: tuple[Phase, ...] = ()
    """It is heard while a game is set up or played, and also in these quiet phases."""
    _: KW_ONLY
    needs: Literal["match", "running"] | None = None
    """Without that, the answer is that no game is running."""
    moves: Callable[[int], Iterable[Move]] | None = None
    """For a command with slots: all its moves, at a table with so many seats."""
    when: Callable[[Context], bool] = lambda _: True
    typed: Iterable[Move] = ()
    """Moves that are too like table talk, or too many, to listen for."""
    aside: bool = False
    """A question that was open, such as "was that three?", stays open."""
    any_language: bool = False
    """A child who is waiting for her turn says it in her own language."""


def _plain(do: Callable[[Context], Outcome]) -> Callable[[Context, Move], Outcome]:
    return lambda context, _: do(context)


def _always(outcome: Outcome) -> Callable[[Context, Move], Outcome]:
    return lambda *_: outcome


def _undo(context: Context, _: Move) -> Outcome:
    if context.flow and context.flow.undo_drops_it:
        return accepted(Event("never-mind")).then(on.Dismiss())
    return current.beneath(context).undo().after(on.Dismiss())


_REPEAT = _always(Outcome(Verdict.ACCEPT, asks=False, repeats=True))
_ANY_TIME = (BREAK, LESSON, FIRST_BOOT)

COMMANDS = (
    # About the game on the table
    Command("undo", _undo, (BREAK,), aside=True, any_language=True),
    Command("repeat", _REPEAT, _ANY_TIME, aside=True, any_language=True),
    # Spoken, "what?" is as often said to someone else, and a small child's "one" sounds like it.
    Command("what", _REPEAT, _ANY_TIME, moves=lambda _: (), typed=[Word("what")], aside=True),
    Command("not-right", _plain(guided_repair.review), needs="match"),
    Command("what-happened", _plain(guided_repair.recount), (BREAK,), needs="match"),
    Command("whose-turn", _plain(telling.whose_turn), (BREAK,), needs="running", any_language=True),
    Command(
        telling.IsTurn.kind,
        _plain(telling.whose_turn),
        (BREAK,),
        needs="running",
        moves=lambda seats: map(telling.IsTurn, range(seats)),
    ),
    Command("score", _plain(telling.score), (BREAK,), needs="match", any_language=True),
    Command("help", _plain(telling.helping), (BREAK, LESSON), aside=True, any_language=True),
    Command("rules", lambda context, _: telling.explain(context, "setup", "rules")),
    Command("set-up", lambda context, _: telling.explain(context, "setup")),
    Command("guide", _always(accepted().then(on.Guide(1))), needs="running"),
    Command("no-guide", _plain(preferences.no_guide)),
    # Beginning and ending
    Command(
        "pause", _always(accepted().then(on.Pause())), (BREAK,), needs="running", any_language=True
    ),
    Command(
        "toilet",
        _always(accepted(Event("we-wait")).then(on.Pause())),
        needs="running",
        any_language=True,
    ),
    Command("continue", _plain(starting.go_on), (BREAK,), needs="running", any_language=True),
    Command("old-game", _plain(starting.old_game), (IDLE,)),
    Command("lets-play", _plain(starting.lets_play), (IDLE, BREAK)),
    Command("new-game", starting.leave_game, (IDLE, BREAK)),
    Command(
        starting.PlayGame.kind,
        starting.leave_game,
        (IDLE, BREAK),
        moves=lambda _: map(starting.PlayGame, GAMES),
    ),
    Command("play-again", starting.leave_game, (IDLE,)),
    Command("once-more", starting.leave_game, when=lambda it: it.phase is Phase.FINISHED),
    Command("end-game", starting.leave_game, (BREAK,)),
    Command("what-can-we-play", _plain(starting.what_can_we_play), (IDLE,)),
    Command("second-place", _plain(starting.play_on), needs="match"),
    # What the family has played
    Command("most-wins", _plain(record.most_wins), (IDLE, BREAK), aside=True),
    Command("last-time", _plain(record.last_time), (IDLE, BREAK), aside=True),
    Command("team-wins", _plain(record.team_wins), (IDLE, BREAK), aside=True),
    Command(
        record.WinsOf.kind,
        record.wins_of,
        (IDLE, BREAK),
        moves=lambda seats: map(record.WinsOf, (None, *range(seats))),
        aside=True,
    ),
    # Who plays
    Command(animals.Takes.kind, animals.take, (BREAK,), moves=animals.moves),
    Command(
        Smallest.kind,
        preferences.smallest,
        moves=lambda seats: starmap(Smallest, product(range(seats), ("on", "off"))),
    ),
    Command(
        Age.kind,
        preferences.age,
        moves=lambda seats: starmap(Age, product(range(2, 9), (None, *range(seats)))),
    ),
    Command("play-with-me", _plain(inviting.play_with_me), (IDLE, BREAK)),
    Command("play-without-you", _plain(inviting.play_without_you)),
    # Children say it to one another.
    Command("your-turn", _plain(inviting.your_turn), when=lambda it: it.referee is not None),
    Command(
        inviting.SetStrength.kind,
        inviting.set_strength,
        moves=lambda _: (inviting.SetStrength(level.value) for level in Strength),
    ),
    Command("someone-joins", _plain(starting.someone_joins), (BREAK,)),
    # Its moves depend on the names that are known, so `joining.offers` has them.
    Command(joining.Joins.kind, joining.by_name, moves=lambda _: ()),
    # The end of the evening
    Command("last-round", _plain(evening.last_round), needs="running"),
    Command(
        PlayFor.kind,
        evening.play_for,
        (BREAK,),
        moves=lambda _: map(PlayFor, SPOKEN_MINUTES),
        typed=[PlayFor(n) for n in range(1, MOST_MINUTES) if n not in SPOKEN_MINUTES],
    ),
    Command("no-timer", _always(accepted(Event("timer-off")).doing(SetTimer(None))), (BREAK,)),
    Command("time-left", _always(accepted(asks=False).doing(TellTimeLeft())), (BREAK,), aside=True),
    Command("good-night", _plain(evening.good_night), (IDLE, BREAK), any_language=True),
    Command("switch-off", _plain(evening.switch_off), (IDLE, BREAK), any_language=True),
    Command("wake", _plain(starting.wake), (IDLE, BREAK, ASLEEP), any_language=True),
    # How the referee speaks and hears
    Command(
        "address", _always(accepted(asks=False).doing(TellAddress())), (IDLE, BREAK), aside=True
    ),
    Command(
        Language.kind,
        preferences.language,
        (IDLE, BREAK, FIRST_BOOT),
        moves=lambda _: map(Language, paths.languages()),
    ),
    Command(
        Speaks.kind,
        preferences.speaks,
        moves=lambda seats: starmap(Speaks, product(range(seats), paths.languages())),
    ),
    Command(
        Talk.kind, preferences.talk, moves=lambda _: map(Talk, (*preferences.TALK, "more", "less"))
    ),
    Command(
        "your-name",
        _always(accepted(Event("about-who-are-you"), asks=False)),
        (IDLE, BREAK),
        aside=True,
    ),
    Command("are-you-there", _always(accepted(Event("here-i-am"))), (IDLE, BREAK), aside=True),
    Command("upset", _always(accepted(Event("about-upset"), asks=False)), aside=True),
    Command("hush", _always(accepted(asks=False)), (BREAK, LESSON), aside=True),
    Command("louder", partial(preferences.volume, 1), _ANY_TIME, aside=True),
    Command("quieter", partial(preferences.volume, -1), _ANY_TIME, aside=True),
    Command("slower", partial(preferences.speed, -0.1), (LESSON,), aside=True),
    Command("faster", partial(preferences.speed, 0.1), (LESSON,), aside=True),
    Command(
        LearnVoice.kind,
        preferences.learn_voice,
        moves=lambda seats: map(LearnVoice, (None, *range(seats))),
    ),
    Command(
        ForgetVoice.kind,
        preferences.forget_voice,
        moves=lambda seats: map(ForgetVoice, (None, *range(seats))),
    ),
    Command("forget-voices", _always(preferences.ReallyForget(None).asked())),
)
_BY_KIND = {command.kind: command for command in COMMANDS}


@cache
def every_command(seats: int) -> tuple[Move, ...]:
    """Each general command that is listened for, with each value of its slots."""
    return tuple(m for c in COMMANDS for m in (c.moves(seats) if c.moves else [Word(c.kind)]))


def offers(context: Context, lang: str) -> Iterator[Offer]:
    phase = BREAK if context.beneath.phase is Phase.DOZING else context.beneath.phase
    heard = {
        command.kind: command
        for command in COMMANDS
        if (phase not in _QUIET or phase in command.also_in) and command.when(context.beneath)
    }
    names = context.heard_as(context.people)
    moves = [move for move in every_command(len(names)) if move.kind in heard]
    yield Offer(Act.COMMAND, moves, lang, names=names, frames=_REQUEST)
    yield from joining.offers(context, lang)
    typed = [move for command in heard.values() for move in command.typed]
    yield Offer(Act.COMMAND, typed, lang, spoken=False, frames=_REQUEST)
    switches = [move for move in moves if isinstance(move, Language)]
    for other in (other for other in paths.languages() if other != lang):
        at_table = other in context.languages
        own = [move for move in switches if move.language == other]
        core = [move for move in moves if at_table and heard[move.kind].any_language]
        yield Offer(Act.COMMAND, [*own, *core], other)
        in_full = moves if at_table else switches
        yield Offer(Act.COMMAND, in_full, other, names=names, spoken=False, frames=_REQUEST)


def obey(context: Context, move: Move) -> Outcome:
    command = _BY_KIND[move.kind]
    if not {None: True, "match": context.match, "running": context.running}[command.needs]:
        return NO_GAME.after(on.Dismiss())
    if command.aside:
        return command.do(context, move)
    return command.do(context.beneath, move).after(on.Dismiss())
