"""Beginning a game, with the family's house rules, and giving one up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voice_host.dialogue.match import Match
from voice_host.dialogue.outcome import Line, Outcome, accepted
from voice_host.dialogue.table import Draft, Table
from voice_host.language.messages import messages
from voice_host.rules.game import Game, Option
from voice_host.rules.moves import Event
from voice_host.settings.model import Settings

_HISTORY = 200


def title(game: Game[Any], lang: str) -> str:
    return messages(lang).text(Event(f"{game.id}-title"))


def house_rules(game: Game[Any], players: Sequence[str], settings: Settings) -> dict[str, str]:
    """The family's options for a game, with those of single children."""
    options = dict(settings.house_rules.get(game.id, {}))
    for option in game.options:
        for seat, name in enumerate(players if option.per_player else ()):
            if own := getattr(settings.player(name), option.name):
                options[option.key(seat)] = own
    return options


def remember_rule(table: Table, option: Option, value: str | None, seat: int | None) -> None:
    assert table.match is not None
    if seat is None:
        table.remember(("house_rules", table.match.game.id, option.name), value)
    else:
        table.remember(("players", table.people[seat], option.name), value)


def begin(
    table: Table,
    game: Game[Any],
    players: Sequence[str],
    options: Mapping[str, str],
    *,
    explain: bool = False,
) -> Outcome:
    """The first of `players` begins. With `explain`, a game never played before is set up aloud."""
    settings = table.settings.current
    new = explain and all(past.game != game.id for past in table.store.history(_HISTORY))
    options = {**house_rules(game, players, settings), **options}
    table.drop_confirmation()
    table.match = Match.begin(table.store, game, players, table.lang, options)
    table.draft, table.lesson, table.one_language = None, None, False
    table.last_players = tuple(players)
    table.teller.new_game()
    table.trigger("play")
    lines: list[Event | Line] = [Event.of("begins", phrase=title(game, table.lang))]
    if settings.talk == "teach" or (new and settings.talk == "normal"):
        lines += [Line(Event(f"{game.id}-setup")), Line(Event(f"{game.id}-rules"))]
    return replace(accepted(*lines, *table.match.opening), lang=table.lang)


def set_up(table: Table, draft: Draft) -> Outcome:
    """Ask for whatever the draft still lacks, or begin."""
    table.match, table.draft, table.lesson = None, draft, None
    game = draft.game
    if game is not None and draft.complete and (draft.ordered or len(draft.players) == 1):
        return begin(table, game, draft.players, draft.options, explain=True)
    if game is not None and not draft.players and len(table.last_players) in game.players:
        draft.regulars = table.last_players
    table.trigger("set_up")
    return accepted()


def after_giving_up(table: Table, question: str, then: Callable[[], Outcome]) -> Outcome:
    """Do `then`, having asked first if it ends a running game."""

    def give_up() -> Outcome:
        if table.match is not None and table.running:
            table.store.give_up(table.match.id)
        return then()

    return table.confirm(Event(question), give_up) if table.running else then()


def play_again(table: Table) -> Outcome:
    """The same game with those still at the table. The next child begins."""
    match = table.match
    assert match is not None
    players = [*match.present[1:], *match.present[:1]]
    if len(players) not in match.game.players:
        return set_up(table, Draft(match.game))
    options = match.state.options
    shared = {o.name: options[o.name] for o in match.game.options if o.name in options}
    one_language = table.one_language
    outcome = begin(table, match.game, players, shared | match.next_rules)
    table.one_language = one_language
    return outcome
