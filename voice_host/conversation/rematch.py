"""The same game again, with those still at the table and those who were promised it."""

from dataclasses import replace
from functools import partial

from voice_host.conversation import house_rules
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import DropGame
from voice_host.conversation.flow import Answers, Flow
from voice_host.conversation.outcome import Outcome, accepted
from voice_host.conversation.state import Draft
from voice_host.engine import Event, answers
from voice_host.understanding.names import without


class WhoSitsOut(Flow, name="who-sits-out"):
    def question(self, context: Context) -> Event:
        return Event(self.name, n=context.on_table.game.players[-1])

    def answers(self, context: Context) -> Answers:
        match = context.on_table
        return {answers.Player(s): partial(_without, match.names[s]) for s in match.state.children}


def begin(context: Context) -> Outcome:
    """The next child begins. If the waiting list overfills the table, someone takes a break."""
    match = context.on_table
    if len(match.children) < match.game.players[-1] or not context.waiting_list:
        return _without(None, context)
    return WhoSitsOut().asked()


def take_back(context: Context) -> Outcome | None:
    """Before its first move."""
    if context.ended is None or (ended := context.family.match(context.ended.game)) is None:
        return None
    back = (on.TakeUp(ended), on.Note(waiting_list=context.ended.waiting_list))
    return accepted(Event("rematch-undone")).then(*back).doing(DropGame(context.on_table.id))


def _without(resting: str | None, context: Context) -> Outcome:
    match, game = context.on_table, context.on_table.game
    players = tuple(name for name in (*match.children[1:], *match.children[:1]) if name != resting)
    invited = context.invited or match.state.referee in match.state.present
    everyone = len(players) + len(without(context.waiting_list, players))
    if not players or everyone < replace(context, invited=invited).seats_for_children(game)[0]:
        return accepted().then(on.SetUp(Draft(game)))
    # A rule that the family has changed since, on the page or in the file, is taken from there.
    options, rules = match.state.options, house_rules.of(game, (), context.settings)
    shared = {
        name: options[name]
        for name in (option.name for option in game.options)
        if name in options and rules.get(name) == context.dealt_rules.get(name)
    }
    again = on.Begin(game, players, {**shared, **context.next_rules}, rematch=True, referee=invited)
    return accepted().then(again)
