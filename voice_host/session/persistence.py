"""Storing a step: its moves, its effects and the conversation's state, before anything is said."""

import json
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from voice_host import paths
from voice_host.conversation import effects
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Effect
from voice_host.conversation.state import ConversationState, Phase
from voice_host.engine import Event
from voice_host.engine.match import Match, stored_text
from voice_host.errors import HostError
from voice_host.session.family import StoredFamily
from voice_host.store.database import FULL, RECOVERED
from voice_host.store.store import GameRecord

_log = logging.getLogger(__name__)
_NOTE = "conversation"
_FORMAT_2_NOTES = (
    *("paused", "one-language", "guided", "asleep", "time-is-up", "last-round", "promised"),
)
V = TypeVar("V")


@dataclass(frozen=True)
class Left:
    """How things stood after the last step. A routine move changes none of it."""

    state: ConversationState
    game: int | None
    boot: str
    moves: int | None = None
    """How many there were, if the state refers to the latest."""
    time_is_up: int | None = None
    """By the wall clock."""
    stopped: bool = False
    """The program was told to stop, and was not cut off."""

    @property
    def same_boot(self) -> bool:
        return self.boot == boot()


@cache
def _adapter() -> TypeAdapter[Left]:
    return TypeAdapter(Left)


@cache
def boot() -> str:
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    except OSError:
        return "unknown"


def plain(state: ConversationState) -> dict[str, Any]:
    return {field.name: getattr(state, field.name) for field in fields(ConversationState)}


def _changes(old: Mapping[str, V], new: Mapping[str, V]) -> dict[str, V | None]:
    """What turns `old` into `new`; None removes a key."""
    keys = () if old is new else {**old, **new}
    return {key: new.get(key) for key in keys if old.get(key) != new.get(key)}


class Keeper:
    def __init__(self, family: StoredFamily) -> None:
        self._family, self._store = family, family.store
        self._note: str | None = None
        self._told_full = False

    def left(self, last: GameRecord | None, lang: str) -> Left | None:
        """None if nothing is stored, or it names a plug-in that is gone."""
        notes = self._store.notes()
        self._note = notes.get(_NOTE)
        with suppress(ValueError, LookupError):
            if self._note is not None:
                return _adapter().validate_python(json.loads(self._note))
            if notes.keys() & _FORMAT_2_NOTES:
                return _from_format_2(notes, last, lang)
        return None

    def commit(
        self,
        before: Context,
        after: Context,
        done: Sequence[Effect] = (),
        time_is_up: int | None = None,
        *,
        stopped: bool = False,
    ) -> Context:
        """Returns `after`, whose match then has its number. A move and the state are one write."""
        for effect in done:
            self._apply(effect)
        was, match = before.match, after.match
        if match is not None and not match.id:
            after = replace(after, match=(was := (match := self._begin(match, after.lang))))
        elif match is not None and not (was and was.id == match.id):
            self._store.take_up_game((was := match).id)
        if match is not None and after.lang != before.lang:
            self._store.set_language(match.id, after.lang)
        refers = after.flow or after.held or after.refused
        moves = len(match.played) if match and refers else None
        state = ConversationState(**plain(after))
        left = Left(state, match.id if match else None, boot(), moves, time_is_up, stopped)
        note = json.dumps(_adapter().dump_python(left, mode="json"), separators=(",", ":"))
        notes = {} if note == self._note else {**dict.fromkeys(_FORMAT_2_NOTES), _NOTE: note}
        if match and was and match.played is not was.played:
            self._write(was, match, notes)
        elif notes:
            self._store.change_notes(notes)
        self._note = note
        if after.people != before.people:
            self._family.players_changed()
        return after

    def start_over(self) -> None:
        """The store has been changed from outside."""
        self._note = None
        self._family.players_changed()

    def notices(self, running: bool) -> list[Event]:
        """The store and the settings share a card, so their trouble with it is told as one."""
        file = self._family.file
        names = {*self._store.take_notices(), *file.take_notices()} - {FULL}
        if (full := self._store.unsaved or file.unsaved) != self._told_full:
            self._told_full = full
            names.add(FULL if full else "storage-back")
        doubt = [Event("moves-may-be-lost")] if running and RECOVERED in names else []
        return [*map(Event, sorted(names)), *doubt]

    def _apply(self, effect: Effect) -> None:
        match effect:
            case effects.Remember(path, value):
                try:
                    self._family.file.change(path, value)
                except HostError as error:
                    # A settings file that was broken in mid-game must not end the game.
                    _log.warning("%s", error)
            case effects.GiveUpGame(game):
                self._store.give_up(game)
            case effects.DropGame(game):
                self._store.drop_game(game)
            case effects.LearnWord(player, example):
                self._store.add_example(player, example)
            case effects.SwitchOff() if switch := paths.switch():
                switch.touch()

    def _begin(self, match: Match, lang: str) -> Match:
        game, state = match.game, match.first.state
        facts = self._family.box(game)
        if damaged := self._family.stored_facts(game).keys() - facts.keys():
            _log.warning("Set aside as damaged, to be asked again: %a", sorted(damaged))
            self._store.set_facts_aside(damaged)
        number = self._store.begin_game(game.id, match.players, lang, state.options, facts)
        self._family.players_changed()
        return replace(match, id=number)

    def _write(self, was: Match, match: Match, notes: Mapping[str, str | None]) -> None:
        keep = min(len(was.played), len(match.played))
        while keep and was.played[keep - 1] is not match.played[keep - 1]:
            keep -= 1
        self._store.write(
            match.id,
            keep=keep,
            add=[*map(stored_text, match.played[keep:])],
            learned=_changes(was.state.facts, match.state.facts),
            winners=match.winners,
            players=match.players,
            stopped=match.stopped,
            notes=notes,
        )


def _from_format_2(notes: Mapping[str, str], last: GameRecord | None, lang: str) -> Left:
    """Then each thing had a note of its own, which named its game."""
    game = str(last.id) if last else ""
    called_in, _, moves = notes.get("last-round", "").partition(" ")
    phase = Phase.PAUSED if notes.get("paused") == game else Phase.PLAYING
    state = ConversationState(
        lang=last.lang if last else lang,
        phase=Phase.ASLEEP if notes.get("asleep") == boot() else phase,
        one_language=notes.get("one-language") == game,
        guided=notes.get("guided") == game,
        last_round=int(moves) if called_in == game and moves else None,
        waiting_list=tuple(
            line.partition(" ")[2] for line in notes.get("promised", "").splitlines()
        ),
    )
    ends = int(notes["time-is-up"]) if "time-is-up" in notes else None
    running = last and last.winners is None and not last.given_up
    return Left(state, last.id if last and running else None, boot(), None, ends, stopped=True)
