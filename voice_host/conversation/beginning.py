"""A new match comes to the table, however it was asked for."""

from dataclasses import replace
from typing import Any

from voice_host.catalog import title
from voice_host.conversation import animals, house_rules, own_seat
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import TeachAgain
from voice_host.conversation.outcome import Line, Outcome
from voice_host.conversation.state import AboutMatch, Ended
from voice_host.engine import Event, Game
from voice_host.engine.match import Match
from voice_host.engine.state import REFEREE
from voice_host.understanding.names import without


def _wish(context: Context, trigger: on.SetUp | on.Begin) -> on.Begin:
    if isinstance(trigger, on.Begin):
        return trigger
    draft = trigger.draft
    assert draft.game is not None
    return on.Begin(draft.game, draft.players, draft.options, explain=True, referee=context.invited)


def _is_new(context: Context, game: Game[Any]) -> bool:
    talk, history = context.settings.talk, context.family.history()
    return talk == "teach" or (talk == "normal" and all(past.game != game.id for past in history))


def offers_guide(context: Context, trigger: on.SetUp | on.Begin) -> bool:
    wish = _wish(context, trigger)
    return wish.explain and _is_new(context, wish.game)


def begin(before: Context, trigger: on.SetUp | on.Begin, told: Outcome) -> tuple[Context, Outcome]:
    wish = _wish(before, trigger)
    game, named, lang = wish.game, wish.players, wish.lang or before.lang
    waiting = without(before.waiting_list, named)
    added = () if wish.as_named or wish.quietly else waiting[: game.players[-1] - len(named)]
    players = children = (*named, *added)
    rules = house_rules.of(game, players, before.settings)
    options = {**rules, **wish.options}
    if plays := wish.referee and game.strategy is not None and len(players) < game.players[-1]:
        options[REFEREE] = str(len(players))
        players = (*players, own_seat.name(lang, players))
    match = Match(game, players, game.start(len(players), options, before.family.box(game)))
    again = wish.rematch and before.on_table.over
    fresh = AboutMatch(
        dealt_rules=rules,
        ended=Ended(before.on_table.id, before.waiting_list) if again else None,
        guide_step=0 if offers_guide(before, wish) else None,
    )
    context = replace(
        before,
        **vars(fresh),
        match=match,
        lang=lang,
        one_language=before.one_language and (wish.rematch or wish.quietly),
        last_players=children,
        waiting_list=() if wish.as_named else waiting[len(added) :],
        played_along=plays,
        invited=False,
    )
    if wish.quietly:
        return context, told.followed_by(*match.first.events)
    lines: list[Event | Line] = [Event("begins", phrase=title(game, lang))]
    lines += [Event("old-game-waits")] * context.old_game_waits
    if added:
        lines.append(Event("promise-kept", players=match.state.children[len(named) :]))
    if plays:
        lines.append(Event("i-play-too"))
    elif game.strategy and (wish.referee or len(players) == 1):
        lines.append(Event("i-make-room" if wish.referee else "offer-to-play"))
    if context.guide_step is None:
        lines += opening(context, hint=_is_new(before, game))
    return context, replace(told.followed_by(*lines), lang=lang).doing(TeachAgain())


def opening(context: Context, *, hint: bool = False) -> list[Event | Line]:
    """What comes before the first question."""
    match = context.on_table
    story = Line(Event(f"{match.game.id}-story"), flourish=True)
    hints = [Line(Event("guide-hint"), spare=True)] * hint
    return [story, *hints, *animals.mine(context), *match.first.events]
