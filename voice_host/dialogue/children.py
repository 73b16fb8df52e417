"""Renaming and removing a child in all that is stored: games, learned voices and settings.

The three are separate files. Each step can be done again, so after a `NotStoredError` or a power
cut the same call finishes the job.
"""

from collections.abc import Iterable

from voice_host import paths
from voice_host.dialogue import promises
from voice_host.dialogue.context import Context
from voice_host.errors import NotStoredError, UsageError
from voice_host.language.names import check_name
from voice_host.settings.file import SettingsFile
from voice_host.settings.lenient_toml import fold, matching
from voice_host.store.store import NOBODY, Store


class NameTakenError(UsageError):
    """The two names have sat at one table, so they are two children."""


class StillPlayingError(UsageError):
    """The child has a seat in the unfinished game."""


def renamed(names: Iterable[str], old: str, new: str | None) -> tuple[str, ...]:
    """`names` with `new` in place of `old`, or with None without it."""
    return tuple(filter(None, (new if fold(name) == fold(old) else name for name in names)))


def rename(context: Context, old: str, new: str) -> str:
    """Returns the new name as it is stored. If it is known already, the two become one child."""
    new, store, settings = check_name(new), context.store, context.settings
    respelled = fold(old) == fold(new)
    players = settings.current.players
    known = None if respelled else matching(new, players)
    new = known or new
    tables = (context.people, *(record.players for record in store.every_game()))
    if not respelled and any(matching(old, names) and matching(new, names) for names in tables):
        raise NameTakenError(f"{old} and {new} have played together. Choose another name.")
    store.rename_in_games(lambda name: new if fold(name) == fold(old) else name)
    if context.match is not None:
        context.match.players = renamed(context.match.players, old, new)
    promises.rename(store, lambda name: new if fold(name) == fold(old) else name)
    store.rename_voice(old, new)
    own = settings.current.player(old).model_dump(exclude_defaults=True)
    if not respelled:
        own.pop("say_as", None)
    if known:
        own |= players[known].model_dump(exclude_defaults=True)
    if old != new:
        settings.erase([old], {("players", new): own} if matching(old, players) else {})
    _scrub(store)
    return new


def remove(context: Context, name: str) -> None:
    """Past games stay, with `NOBODY` in the child's seat."""
    store = context.store
    if context.running and matching(name, context.people):
        raise StillPlayingError(f"{name} is in the game on the table. End that game first.")
    for record in store.every_game():
        if matching(name, record.players) and record.winners is None:
            store.give_up(record.id)
    store.rename_in_games(lambda each: NOBODY if fold(each) == fold(name) else each)
    promises.settle(store, [name])
    if matching(name, store.voices()) and not store.forget_voice(name):
        raise NotStoredError(paths.home())
    context.settings.erase([name])
    _scrub(store)


def erase_everything(store: Store, settings: SettingsFile) -> None:
    played = (name for record in store.every_game() for name in record.players)
    known = {*played, *store.voices(), *promises.waiting(store)} - {NOBODY}
    # On a full card this makes the room that the settings need.
    erased = store.erase_everything()
    settings.erase(known | settings.names())
    if not erased:
        raise NotStoredError(paths.home())


def _scrub(store: Store) -> None:
    if not store.scrub():
        raise NotStoredError(paths.home())
