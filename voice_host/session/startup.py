"""How the referee starts: with a named game, where it left off, or with a greeting."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from voice_host import paths
from voice_host.catalog import GAMES, title
from voice_host.conversation import house_rules, inviting, own_seat, starting, turns
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Line, Outcome
from voice_host.conversation.state import Draft, Phase
from voice_host.engine import Event
from voice_host.engine.match import Match
from voice_host.errors import UsageError
from voice_host.language.names import check_names
from voice_host.session.family import StoredFamily
from voice_host.session.persistence import Keeper, Left, plain
from voice_host.session.request import Request
from voice_host.store.store import GameRecord

_log = logging.getLogger(__name__)
_DEFAULT_LANGUAGE = "en"
_AWAY = (Phase.IDLE, Phase.ASLEEP, Phase.DOZING, Phase.LEARNING)


def restore(
    family: StoredFamily, keeper: Keeper, request: Request
) -> tuple[Context, Outcome, Left | None]:
    """Things as they were left, and the first outcome.

    An unfinished game is always taken up. The rest of a conversation is if it was cut off, and
    the computer has been on ever since: a family that pulls the plug has ended its evening.
    """
    last = _last_game(family, request)
    known = (request.lang, family.settings.language, last and last.lang, _DEFAULT_LANGUAGE)
    lang = next(lang for lang in known if lang in paths.languages())
    left, players = keeper.left(last, lang), last.players if last else ()
    children = own_seat.children_among(players)
    fresh = Context(
        family=family,
        lang=lang,
        last_players=_valid_names(children),
        played_along=children != players,
        invited=request.referee,
        waiting_list=_valid_names(left.state.waiting_list) if left else (),
        habits=left.state.habits if left else (),
    )
    cut_off = left is not None and left.same_boot and (request.unattended or not left.stopped)
    wanted = request.game is None and request.players in ((), players, children)
    # A game that goes on for second place has its winners already.
    goes_on = last and left and left.game == last.id and left.state.plays_on
    if last and wanted and (last.winners is None or goes_on) and not last.given_up:
        if match := family.match(last.id):
            return *_resume(fresh, match, last, left, request, cut_off), left
        if last.game not in GAMES:
            _log.warning("The unfinished game of %r is kept. Install it to play on.", last.game)
        apology = Event("cannot-resume" if last.game in GAMES else "game-is-missing")
        return fresh, _greet(fresh, request).led_by(Line(apology)), left
    asks_for_nothing = not (request.game or request.players or request.referee)
    if left and cut_off and asks_for_nothing and request.lang in (None, left.state.lang):
        ended = family.match(left.game) if left.game else None
        idle = left.state.phase in (Phase.IDLE, Phase.PLAYING)
        if not idle and (left.game is None or (ended and ended.over)):
            context = Context(**plain(left.state), family=family, match=ended)
            return context, Outcome(None, asks=context.phase is not Phase.ASLEEP), left
    return fresh, _greet(fresh, request), left


def beginning(request: Request) -> on.Begin:
    assert request.game is not None
    game, players, options = request.game, request.players, request.options
    return on.Begin(
        game, players, options, lang=request.lang, referee=request.referee, as_named=True
    )


def _last_game(family: StoredFamily, request: Request) -> GameRecord | None:
    """A game that was only called up does not stand in the way of one that was begun."""
    last = family.store.last_game()
    if last and not (last.moves or last.given_up or request.game):
        for begun in [each for each in family.unfinished() if not each.given_up][:1]:
            family.store.take_up_game(begun.id)
            return family.store.last_game()
    return last


def _valid_names(names: Sequence[str]) -> tuple[str, ...]:
    """Without those of removed children, and any that damage has made unsayable."""
    valid: tuple[str, ...] = ()
    for name in names:
        with suppress(UsageError):
            valid = check_names((*valid, name))
    return valid


def _resume(
    fresh: Context,
    match: Match,
    record: GameRecord,
    left: Left | None,
    request: Request,
    cut_off: bool,
) -> tuple[Context, Outcome]:
    rules = house_rules.of(match.game, match.players, fresh.settings)
    lang = record.lang if record.lang in paths.languages() else fresh.lang
    context = replace(fresh, match=match, lang=lang, dealt_rules=rules)
    if left and left.game == match.id and left.moves in (None, len(match.played)):
        context = replace(context, **plain(replace(left.state, waiting_list=fresh.waiting_list)))
    if context.phase is Phase.ASLEEP and cut_off:
        return context, Outcome(None, asks=False)
    said = [Event("resumed", phrase=title(match.game, request.lang or context.lang))]
    if context.last_round is not None and context.flow is None:
        said.append(Event("last-round"))
    outcome, state = Outcome(None), match.state
    playing = replace(context.beneath, phase=Phase.PLAYING)
    if request.referee and state.referee not in state.present:
        outcome = inviting.play_with_me(playing).after(on.Dismiss())
    elif own_seat.next_move(match, context.settings.strength):
        # Before format 3, the power could fail between a child's move and the referee's.
        outcome = turns.go_on(playing, match, ()).after(on.Dismiss())
    if context.phase in _AWAY and not (cut_off and context.lesson):
        outcome = outcome.after(on.Continue())
    if request.lang:
        outcome = outcome.then(on.Note(lang=request.lang))
    if request.unattended:
        outcome = outcome.then(on.Dismiss(), on.Pause())
    return context, replace(outcome.led_by(*said), verdict=None)


def _greet(context: Context, request: Request) -> Outcome:
    if request.game is not None and request.players:
        return Outcome(None).then(beginning(request))
    if request.unattended and not (request.lang or context.settings.language):
        return Outcome(None).then(on.FirstBoot())
    given = bool(request.players)
    draft = Draft(request.game, request.players, request.options, complete=given, ordered=given)
    return Outcome(None, starting.greeting(context)).then(on.SetUp(draft))
