"""Renaming and removing a child in all that is stored: games, learned voices and settings.

The three are separate files. Each step can be done again, so after a `NotStoredError` or a power
cut the same call finishes the job.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from voice_host import paths
from voice_host.conversation.context import Context
from voice_host.conversation.state import AboutMatch, Phase
from voice_host.errors import NotStoredError, UsageError
from voice_host.language.names import NOBODY, check_name
from voice_host.language.text import exact_key
from voice_host.settings.file import SettingsFile
from voice_host.settings.lenient_toml import fold, matching
from voice_host.store.store import Store


class NameTakenError(UsageError):
    """The two names have sat at one table, so they are two children."""


class StillPlayingError(UsageError):
    """The child has a seat in the unfinished game."""


def sounds_like(name: str, others: Iterable[str]) -> bool:
    """Whether it is another child's name but for its punctuation, which nobody can hear."""
    return any(exact_key(each) == exact_key(name) and fold(each) != fold(name) for each in others)


def change(
    context: Context,
    store: Store,
    settings: SettingsFile,
    old: str,
    new: str | None,
    keep: Callable[[Context], None],
) -> None:
    """Renames her, or with None removes her. `keep` stores the context that is left.

    If the new name is known already, the two become one child. A removed child's past games stay,
    with `NOBODY` in her seat.
    """
    players, games = settings.current.players, store.every_game()
    respelled = new is not None and fold(old) == fold(new := check_name(new))
    known = matching(new, players) if new and not respelled else None
    if new := known or new:
        tables = (context.people, *(record.players for record in games))
        if sounds_like(
            new, (name for t in (players, *tables) for name in t if not matching(old, [name]))
        ):
            raise NameTakenError(f"{new} sounds like another child. Choose another name.")
        if not respelled and any(matching(old, t) and matching(new, t) for t in tables):
            raise NameTakenError(f"{old} and {new} have played together. Choose another name.")
    elif context.running and matching(old, context.people):
        raise StillPlayingError(f"{old} is in the game on the table. End that game first.")
    for record in games:
        if not new and record.winners is None and matching(old, record.players):
            store.give_up(record.id)
    store.rename_in_games(lambda name: new or NOBODY if fold(name) == fold(old) else name)
    keep(_renamed(context, old, new))
    if new:
        store.rename_voice(old, new)
    elif matching(old, store.voices()) and not store.forget_voice(old):
        raise NotStoredError(paths.home())
    own = settings.current.player(old).model_dump(exclude_defaults=True)
    if not respelled:
        own.pop("say_as", None)
    if known:
        own |= players[known].model_dump(exclude_defaults=True)
    if old != new:
        settings.erase([old], {("players", new): own} if new and matching(old, players) else {})
    if not store.scrub():
        raise NotStoredError(paths.home())


def erase_everything(store: Store, settings: SettingsFile, at_the_table: Iterable[str]) -> None:
    played = (name for record in store.every_game() for name in record.players)
    known = {*played, *store.voices(), *at_the_table} - {NOBODY}
    # On a full card this makes the room that the settings need.
    erased = store.erase_everything()
    settings.erase(known | settings.names())
    if not erased:
        raise NotStoredError(paths.home())


def _renamed(context: Context, old: str, new: str | None) -> Context:
    def renamed(names: Iterable[str]) -> tuple[str, ...]:
        changed = (new if fold(name) == fold(old) else name for name in names)
        return tuple(dict.fromkeys(filter(None, changed)))

    moves_seats = not new and matching(old, context.people)
    if moves_seats or fold(old) in fold(repr(context.flow)):
        context = context.beneath
    if lesson := context.lesson:
        context = replace(
            context, lesson=replace(lesson, player=(*renamed([lesson.player]), NOBODY)[0])
        )
    if draft := context.draft:
        draft = replace(draft, players=renamed(draft.players), regulars=renamed(draft.regulars))
        draft = replace(draft, complete=False, ordered=False, regulars=()) if moves_seats else draft
        asks_again = moves_seats and context.phase is Phase.STARTER
        context = replace(
            context, draft=draft, phase=Phase.PLAYERS if asks_again else context.phase
        )
    if context.match and moves_seats:
        phase = Phase.IDLE if context.phase is Phase.FINISHED else context.phase
        context = replace(context, **vars(AboutMatch()), match=None, phase=phase)
    if match := context.match:
        context = replace(context, match=replace(match, names=renamed(match.players)))
    if ended := context.ended:
        context = replace(context, ended=replace(ended, waiting_list=renamed(ended.waiting_list)))
    return replace(
        context,
        last_players=renamed(context.last_players),
        waiting_list=renamed(context.waiting_list),
    )
