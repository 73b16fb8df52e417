"""What a decision can look at: the conversation's state, the match, and what is remembered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from voice_host.conversation import own_seat
from voice_host.conversation.state import ConversationState, Phase
from voice_host.engine import Facts, Game, Move, Word
from voice_host.engine.match import Match
from voice_host.language.grammar import Names, grammar
from voice_host.settings.model import Settings

RECALLED_GAMES = 200
NO_IDEA = Word("nobody")
"""As an answer: nobody, or nobody knows."""


class PastGame(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def game(self) -> str: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def winners(self) -> tuple[str, ...] | None: ...
    @property
    def given_up(self) -> bool: ...


class Family(Protocol):
    """What is remembered, for reading only."""

    @property
    def settings(self) -> Settings: ...

    @property
    def has_switch(self) -> bool:
        """Whether the referee may switch its computer off."""

    def history(self) -> Sequence[PastGame]:
        """The latest games, newest first."""

    def unfinished(self) -> Sequence[PastGame]:
        """Those that have been begun and can be taken up, newest first."""

    def match(self, game_id: int) -> Match | None:
        """A stored game, if it can be replayed."""

    def acquaintances(self) -> Sequence[str]:
        """The children who have played lately."""

    def box(self, game: Game[Any]) -> Facts: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class Context(ConversationState):
    family: Family
    match: Match | None = None

    @cached_property
    def beneath(self) -> "Context":
        """As it will be when any flow is out of the way."""
        return replace(self, phase=self.interrupted, flow=None) if self.flow else self

    @property
    def on_table(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def settings(self) -> Settings:
        return self.family.settings

    @property
    def talk(self) -> str:
        return "teach" if self.guided and self.running else self.settings.talk

    @property
    def running(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def game(self) -> Game[Any] | None:
        """The game on the table, or the one that is being set up."""
        return self.match.game if self.match else self.draft.game if self.draft else None

    @property
    def people(self) -> tuple[str, ...]:
        """Those whom a seat number refers to."""
        if self.match is not None:
            return self.match.players
        return (self.draft.players if self.draft else ()) or self.last_players

    @property
    def referee(self) -> int | None:
        return self.match.state.referee if self.match else None

    @property
    def old_game_waits(self) -> bool:
        """No move has been made yet, and these players have left this game unfinished."""
        if (match := self.match) is None or match.played or self.phase is Phase.PAUSED:
            return False
        begun = (each for each in self.family.unfinished() if not each.given_up)
        return any((e.game, {*e.players}) == (match.game.id, {*match.players}) for e in begun)

    def seats_for_children(self, game: Game[Any]) -> range:
        return own_seat.seats_for_children(game) if self.invited else game.players

    def heard_as(self, people: Sequence[str]) -> Names:
        known, referee = self.settings, self.match and self.match.referee
        return tuple(
            (name, *map(own_seat.called, sorted(self.languages)))
            if name == referee
            else tuple(filter(None, (name, known.player(name).say_as)))
            for name in people
        )

    @property
    def addressed_as(self) -> Names:
        """The names that may come with any sentence. "Referee, I'm home" is about a child."""
        names = enumerate(self.heard_as(self.people))
        return tuple(each[1:] if seat == self.referee else each for seat, each in names)

    def phrase(self, move: Move, lang: str | None = None) -> str:
        """A move of the match in its usual words, by default for the child who is asked."""
        match = self.on_table
        seat = match.question.player if match.question else None
        lang = lang or self.language_of(None if seat is None else match.players[seat])
        said = grammar(lang, match.game.id).phrases(move, self.heard_as(match.players))
        return said[0] if said else ""

    def language_of(self, name: str | None) -> str:
        if name is None or self.one_language:
            return self.lang
        if self.match and name == self.match.referee:
            name = self.match.players[self.match.state.helper]
        return self.settings.player(name).language or self.lang

    @property
    def languages(self) -> set[str]:
        """The table's language, and each player's own."""
        return {self.lang, *map(self.language_of, self.people)}
