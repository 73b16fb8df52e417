"""The general commands. Each is a function, named in `_COMMANDS` by its kind in the grammars."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product, starmap
from typing import Any

from voice_host import paths
from voice_host.catalog import GAMES, title
from voice_host.dialogue import (
    beliefs,
    evening,
    inviting,
    joining,
    preferences,
    rematch,
    turns,
    warmth,
)
from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Decide, Draft, Phase
from voice_host.dialogue.intents import Act, Offer, framed
from voice_host.dialogue.outcome import Line, Outcome, accepted, refused
from voice_host.dialogue.preferences import ForgetVoice, LearnVoice, Speaks, Talk
from voice_host.dialogue.scenes import choosing, current
from voice_host.dialogue.scenes.choosing import Language
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import NOTED, Event, Move, Refusal, Word
from voice_host.engine.match import ReplayError
from voice_host.engine.referee import Strength
from voice_host.language.carriers import Frame
from voice_host.language.messages import messages
from voice_host.phrases import Verdict

_NO_GAME = refused(Refusal("no-game"))
# What a child who is waiting for their turn says in their own language.
_IN_ANY_LANGUAGE = (
    "undo",
    "repeat",
    "whose-turn",
    "score",
    "help",
    "pause",
    "continue",
    "good-night",
    "wake",
)
# These leave a yes/no question open.
_ASIDES = ("repeat", "help", "louder", "quieter", "slower", "faster")

# Children say it to one another.
_ONLY_WITH_A_SEAT = ("your-turn",)
# Spoken, "what?" is as often said to someone else, and a small child's "one" sounds like it.
_REPEAT, _WHAT = Word("repeat"), Word("what")
_SAME_AS = {_WHAT.kind: _REPEAT.kind, "once-more": "play-again"}
"""Wordings of a command that are not always listened for."""
_REQUEST = framed(Frame.REQUEST)

_Command = Callable[[Context, Any], Outcome]


# About the game on the table


class IsTurn(Move, kind="is-turn"):
    """The table asks whether it is this player's turn."""

    player: int


def _whose_turn(context: Context, _: Word | IsTurn) -> Outcome:
    question = context.match.question if context.match else None
    if question is None:
        return _NO_GAME
    if question.player is None or "player" in question.prompt.details:
        return accepted(Line(question.prompt), asks=context.phase is Phase.PAUSED)
    return accepted(Event("whose-turn", player=question.player))


def _score(context: Context, _: Word) -> Outcome:
    if context.match is None:
        return _NO_GAME
    return accepted(*context.match.game.tell_standing(context.match.state), asks=context.running)


def _help(context: Context, _: Word) -> Outcome:
    scene = current.scene(context)
    prompt, lang = scene.question().prompt, context.language_of(scene.player())
    own = "help" in messages(lang).forms(prompt.name)
    lines = [Line(prompt, "help") if own else Line(Event("say-a-name"))]
    if context.phase is Phase.PLAYING:
        lines.append(Line(Event("general-help")))
    return replace(accepted(*lines, asks=scene.alert), lang=lang)


def _explain(*parts: str) -> _Command:
    def explain(context: Context, _: Word) -> Outcome:
        if (game := context.game) is None:
            return _NO_GAME
        fresh = context.match is None or not context.match.played
        return accepted(*(Line(Event(f"{game.id}-{p}")) for p in (parts if fresh else parts[-1:])))

    return explain


def _about_match(decide: Decide) -> _Command:
    return lambda context, _: decide(context) if context.match else _NO_GAME


def _pause(context: Context, _: Word) -> Outcome:
    return accepted().then(on.Pause()) if context.running else _NO_GAME


def _old_game(context: Context, _: Word) -> Outcome:
    """The latest unfinished game besides the one on the table, and best one not given up."""
    store, match = context.store, context.match
    others = (each for each in store.unfinished() if not (match and each.id == match.id))
    for record in sorted(others, key=lambda each: each.given_up):
        with suppress(ReplayError, KeyError):
            old = StoredMatch.resume(store, GAMES[record.game], store.with_moves(record))
            resumed = Event("resumed", phrase=title(old.game, context.lang))
            return accepted(resumed).then(on.TakeUp(old))
    return refused(Refusal("no-old-game"))


def _continue(context: Context, said: Word) -> Outcome:
    if context.interrupted and context.phase is not Phase.PAUSED:
        return _old_game(context, said)
    if not context.running:
        return _NO_GAME
    going_on = accepted(Event("going-on")).then(on.Continue())
    return going_on.then(on.LastRound(None)) if context.phase is Phase.PLAYING else going_on


def _guide(context: Context, _: Word) -> Outcome:
    return accepted().then(on.Guide(1)) if context.running else _NO_GAME


def _no_guide(context: Context, said: Word) -> Outcome:
    if context.settings.current.talk == "teach":
        return preferences.talk(context, Talk("normal"))
    done = accepted(NOTED).then(on.Unguided())
    return done.then(on.Continue()) if context.phase is Phase.GUIDING else done


# Beginning and ending


class PlayGame(Move, kind="play-game"):
    game: str


def _after_giving_up(context: Context, question: str, then: Decide) -> Outcome:
    """Ask first, if it ends a running game. Only a yes does that, never a repeat."""
    if not context.running:
        return then(context)
    return on.confirm(Event(question), lambda later: then(later).after(on.GiveUp()))


def _lets_play(context: Context, said: Word) -> Outcome:
    if context.running:
        return accepted(Event("going-on")).then(on.Continue())
    hello = warmth.greeting(context) if context.phase in (Phase.IDLE, Phase.ASLEEP) else ()
    return accepted(*hello).then(on.SetUp(context.draft or Draft()))


def _someone_joins(context: Context, said: Word) -> Outcome:
    return joining.ask_who(context) if joining.is_open(context) else _lets_play(context, said)


def _wake(context: Context, said: Word) -> Outcome:
    if context.match is None or not context.running:
        return _lets_play(context, said)
    resumed = Event("resumed", phrase=title(context.match.game, context.lang))
    return accepted(resumed if context.phase is Phase.ASLEEP else Event("hello")).then(
        on.Continue()
    )


def _new_game(context: Context, said: Word) -> Outcome:
    return _after_giving_up(context, "really-new", lambda _: accepted().then(on.SetUp(Draft())))


def _play_game(context: Context, said: PlayGame) -> Outcome:
    game = GAMES[said.game]
    return _after_giving_up(context, "really-new", lambda later: choosing.choose(later, game))


def _play_again(context: Context, said: Word) -> Outcome:
    if context.match is None:
        return _lets_play(context, said)
    return _after_giving_up(context, "really-new", rematch.begin)


def _end_game(context: Context, said: Word) -> Outcome:
    goodbye = accepted(Event("goodbye")).then(on.PackUp())
    match = context.match
    if match and context.running and (scoring := match.game.ending(match.state)):
        return on.confirm(
            Event(f"{match.game.id}-ask-ending"),
            lambda later: turns.play(later, [scoring]),
            lambda later: _after_giving_up(later, "really-end", lambda _: goodbye),
        )
    return _after_giving_up(context, "really-end", lambda _: goodbye)


class PlayFor(Move, kind="play-for"):
    """So many more minutes."""

    n: int


_OTHER_MINUTES = tuple(
    PlayFor(n) for n in range(1, evening.MOST_MINUTES) if n not in evening.SPOKEN_MINUTES
)


def _play_for(_: Context, said: PlayFor) -> Outcome:
    return accepted(Event("timer-set", n=said.n)).then(on.SetTimer(said.n))


def _last_round(context: Context, _: Word) -> Outcome:
    return evening.last_round(context) if context.running else _NO_GAME


def _what_can_we_play(context: Context, _: Word) -> Outcome:
    if context.match is not None and context.running:
        games = choosing.advice(len(context.match.children), None, context.lang)
        return replace(accepted(*games), lang=context.lang)
    draft = context.draft or Draft()
    children = len(draft.players) if draft.complete else None
    return accepted().then(on.Advise(replace(draft, game=None, regulars=(), children=children)))


_COMMANDS: dict[str, _Command] = {
    "undo": lambda context, _: current.scene(context).undo(),
    "repeat": lambda *_: Outcome(Verdict.ACCEPT, asks=False, repeats=True),
    "not-right": _about_match(beliefs.review),
    "what-happened": _about_match(beliefs.recount),
    "whose-turn": _whose_turn,
    IsTurn.kind: _whose_turn,
    "score": _score,
    "help": _help,
    "rules": _explain("setup", "rules"),
    "set-up": _explain("setup"),
    "guide": _guide,
    "no-guide": _no_guide,
    "pause": _pause,
    "continue": _continue,
    "old-game": _old_game,
    "lets-play": _lets_play,
    "new-game": _new_game,
    PlayGame.kind: _play_game,
    "play-again": _play_again,
    "end-game": _end_game,
    "play-with-me": lambda context, _: inviting.play_with_me(context),
    "play-without-you": inviting.play_without_you,
    "your-turn": inviting.your_turn,
    inviting.SetStrength.kind: inviting.set_strength,
    "someone-joins": _someone_joins,
    "last-round": _last_round,
    PlayFor.kind: _play_for,
    "good-night": lambda context, _: evening.good_night(context),
    "wake": _wake,
    "what-can-we-play": _what_can_we_play,
    Language.kind: preferences.language,
    Speaks.kind: preferences.speaks,
    Talk.kind: preferences.talk,
    "louder": preferences.adjust("volume", 1, 1, 10),
    "quieter": preferences.adjust("volume", -1, 1, 10),
    "slower": preferences.adjust("speed", -0.1, 0.6, 1.4),
    "faster": preferences.adjust("speed", 0.1, 0.6, 1.4),
    LearnVoice.kind: preferences.learn_voice,
    ForgetVoice.kind: lambda context, said: preferences.forget_voice(
        context, preferences.seat_meant(context, said)
    ),
    "forget-voices": lambda context, _: preferences.forget_voice(context, None),
}


@cache
def every_command(seats: int) -> tuple[Move, ...]:
    """Each general command, with each value of its slots."""
    languages, anyone = paths.languages(), (None, *range(seats))
    with_slots: list[Move] = [
        *map(IsTurn, range(seats)),
        *map(PlayGame, GAMES),
        *map(PlayFor, evening.SPOKEN_MINUTES),
        *(inviting.SetStrength(level.value) for level in Strength),
        *map(Language, languages),
        *starmap(Speaks, product(range(seats), languages)),
        *map(Talk, (*preferences.TALK, "more", "less")),
        *map(LearnVoice, anyone),
        *map(ForgetVoice, anyone),
    ]
    # With nobody at the table there is no move of these kinds, but they are still no bare words.
    typed = {Speaks.kind, IsTurn.kind, *(move.kind for move in with_slots)}
    moves = (*with_slots, *(Word(kind) for kind in _COMMANDS if kind not in typed))
    return tuple(move for kind in _COMMANDS for move in moves if move.kind == kind)


def offers(context: Context, lang: str) -> Iterator[Offer]:
    heard = current.beneath(context).commands
    names = context.heard_as(context.people)
    moves = [move for move in every_command(len(names)) if heard is None or move.kind in heard]
    if context.referee is None:
        moves = [move for move in moves if move.kind not in _ONLY_WITH_A_SEAT]
    yield Offer(Act.COMMAND, moves, lang, names=names, frames=_REQUEST)
    yield from joining.offers(context, lang)
    if _REPEAT in moves:
        yield Offer(Act.COMMAND, [_WHAT], lang, spoken=False)
    if heard is None or PlayFor.kind in heard:
        yield Offer(Act.COMMAND, _OTHER_MINUTES, lang, spoken=False, frames=_REQUEST)
    at_table = context.languages
    switches = [move for move in moves if isinstance(move, Language)]
    for other in paths.languages():
        if other == lang:
            continue
        own = [move for move in switches if move.language == other]
        core = [move for move in moves if other in at_table and move.kind in _IN_ANY_LANGUAGE]
        yield Offer(Act.COMMAND, [*own, *core], other)
        typed = moves if other in at_table else switches
        yield Offer(Act.COMMAND, typed, other, names=names, spoken=False, frames=_REQUEST)


def obey(context: Context, move: Move) -> Outcome:
    if isinstance(move, joining.Joins):
        return joining.by_name(context.beneath, move).after(on.Dismiss())
    kind = _SAME_AS.get(move.kind, move.kind)
    command = _COMMANDS[kind]
    if kind in _ASIDES:
        return command(context, move)
    if move.kind == "undo" and context.confirmation is not None:
        return accepted(Event("never-mind")).then(on.Dismiss())
    return command(context.beneath, move).after(on.Dismiss())
