"""The same game again, with those still at the table and those who were promised it."""

from dataclasses import replace
from functools import partial

from voice_host.dialogue import house_rules, promises
from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Decide, Draft
from voice_host.dialogue.outcome import Outcome, accepted
from voice_host.engine import Event, Move, answers


def begin(context: Context) -> Outcome:
    """The next child begins. If a promise overfills the table, someone takes a break."""
    match = context.on_table
    if len(match.children) < match.game.players[-1] or not promises.waiting(context.store):
        return _without(None, context)
    breaks: dict[Move, Decide] = {
        answers.Player(seat): partial(_without, match.players[seat])
        for seat in match.state.children
    }
    return accepted().then(on.Ask(Event("who-sits-out", n=match.game.players[-1]), breaks))


def _without(resting: str | None, context: Context) -> Outcome:
    match, game = context.on_table, context.on_table.game
    players = tuple(name for name in (*match.children[1:], *match.children[:1]) if name != resting)
    invited = context.invited or match.state.referee in match.state.present
    everyone = len(players) + len(promises.waiting(context.store, players))
    if not players or everyone < replace(context, invited=invited).seats_for_children(game)[0]:
        return accepted().then(on.SetUp(Draft(game)))
    # A rule that the family has changed since, on the page or in the file, is taken from there.
    options, rules = match.state.options, house_rules.of(game, (), context.settings.current)
    shared = {
        name: options[name]
        for name in (option.name for option in game.options)
        if name in options and rules.get(name) == context.dealt_rules.get(name)
    }
    again = on.Begin(game, players, {**shared, **context.next_rules}, rematch=True, referee=invited)
    return accepted().then(again)
