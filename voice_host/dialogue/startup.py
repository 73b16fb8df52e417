"""How the referee starts: with a named game, the unfinished one, or a greeting."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from voice_host import paths
from voice_host.catalog import GAMES, title
from voice_host.dialogue import house_rules, inviting, own_seat, turns, upkeep, warmth
from voice_host.dialogue.context import Context, Draft, Phase
from voice_host.dialogue.outcome import Line, Outcome
from voice_host.dialogue.request import Request
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.dialogue.triggers import Begin, Continue, FirstBoot, Pause, SetUp, Sleep
from voice_host.engine import Event
from voice_host.engine.match import ReplayError
from voice_host.errors import UsageError
from voice_host.language.names import check_names
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_log = logging.getLogger(__name__)
_DEFAULT_LANGUAGE = "en"


def restore(store: Store, settings: SettingsFile, request: Request) -> tuple[Context, list[Line]]:
    """Things as they were left, and any apology for a game that is not."""
    last = store.last_game()
    if last and not (last.moves or last.given_up or request.game):
        # A game that was only called up does not stand in the way of one that was begun.
        for begun in [each for each in store.unfinished() if not each.given_up][:1]:
            store.take_up_game(begun.id)
            last = store.last_game()
    known = (request.lang, settings.current.language, last and last.lang, _DEFAULT_LANGUAGE)
    lang = next(lang for lang in known if lang in paths.languages())
    players = last.players if last else ()
    children = own_seat.children_among(players)
    context = Context(
        store,
        settings,
        lang,
        last_players=valid_names(children),
        played_along=children != players,
        invited=request.referee,
    )
    if last is None or last.winners is not None or last.given_up:
        return context, []
    if request.game is not None or request.players not in ((), players, children):
        return context, []
    if last.game not in GAMES:
        _log.warning("The unfinished game of %r is kept. Install it to play on.", last.game)
        return context, [Line(Event("game-is-missing"))]
    try:
        match = StoredMatch.resume(store, GAMES[last.game], last)
    except ReplayError as fault:
        _log.warning("The unfinished game of %s is kept, but not resumed: %s.", last.game, fault)
        return context, [Line(Event("cannot-resume"))]
    if request.lang is None and last.lang in paths.languages():
        lang = last.lang
    left = upkeep.left(store, match)
    rules = house_rules.of(match.game, match.players, settings.current)
    context = replace(context, one_language=left.one_language, guided=left.guided)
    return replace(context, match=match, lang=lang, dealt_rules=rules), []


def valid_names(names: Sequence[str]) -> tuple[str, ...]:
    """Without those of removed children, and any that damage has made unsayable."""
    valid: tuple[str, ...] = ()
    for name in names:
        with suppress(UsageError):
            valid = check_names((*valid, name))
    return valid


def beginning(request: Request) -> Begin:
    assert request.game is not None
    game, players, options = request.game, request.players, request.options
    return Begin(game, players, options, lang=request.lang, referee=request.referee, as_named=True)


def _referees_part(context: Context, request: Request) -> Outcome | None:
    """It is asked to join, or the power failed between a child's move and its own."""
    match, state = context.on_table, context.on_table.state
    if request.referee and state.referee not in state.present:
        return inviting.play_with_me(replace(context, phase=Phase.PLAYING))
    if own_seat.next_move(match, match.id, context.settings.current.strength):
        return turns.go_on(context, state, ())
    return None


def greet(context: Context, request: Request) -> Outcome:
    if request.unattended and upkeep.left(context.store, context.match).asleep:
        return Outcome(None, asks=False).then(Sleep())
    if (match := context.match) is not None:
        if request.lang is not None:
            context.store.set_language(match.id, request.lang)
        resumed = Event("resumed", phrase=title(match.game, context.lang))
        outcome = Outcome(None, (resumed,)).then(Continue())
        if missed := _referees_part(context, request):
            outcome = replace(missed.led_by(resumed).after(Continue()), verdict=None)
        waits = request.unattended or upkeep.left(context.store, match).paused
        return outcome.then(Pause()) if waits and context.running else outcome
    if request.game is not None and request.players:
        return Outcome(None).then(beginning(request))
    if request.unattended and not (request.lang or context.settings.current.language):
        return Outcome(None).then(FirstBoot())
    given = bool(request.players)
    draft = Draft(request.game, request.players, request.options, complete=given, ordered=given)
    return Outcome(None, warmth.greeting(context)).then(SetUp(draft))
