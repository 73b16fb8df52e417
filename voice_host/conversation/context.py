"""What a decision can look at: the conversation's state, the match, and what is remembered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from voice_host.conversation import own_seat
from voice_host.conversation.state import ConversationState, Phase
from voice_host.engine import Event, Facts, Game, Move, Word
from voice_host.engine.match import Match
from voice_host.games.components.things import HERDS
from voice_host.language.grammar import Names, grammar
from voice_host.settings.model import Settings

RECALLED_GAMES = 200
NO_IDEA = Word("nobody")
"""As an answer: nobody, or nobody knows."""


def _aliases(lang: str, *kinds: str) -> list[str]:
    return [word for kind in kinds for word in grammar(lang).words("the-animal", kind)]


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

    def every_game(self) -> Sequence[PastGame]: ...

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

    @property
    def speaker(self) -> int | None:
        """The child who is asked or, while the names are told, the one who was named last."""
        if (match := self.match) and match.question:
            seat = match.state.named(match.question.player)
            return match.state.helper if seat == self.referee else seat
        return len(self.draft.players) - 1 if self.draft and self.draft.players else None

    def is_small(self, seat: int | None) -> bool:
        return seat is not None and self.settings.player(self.people[seat]).smallest

    @cached_property
    def animals(self) -> Mapping[int, str]:
        """Each seat's kind: as it was said, or else the favourite. The referee takes a free one."""
        if (match := self.match) is None or match.game.animals is None:
            return {}
        liked = (self.settings.player(name).animal for name in match.players)
        spare = ((self.referee, kind) for kind in HERDS if self.referee is not None)
        known = enumerate(match.game.animals(match.state))
        held: dict[int, str] = {}
        for seat, kind in (*known, *self.claimed.items(), *enumerate(liked), *spare):
            if kind and seat is not None and seat not in held and kind not in held.values():
                held[seat] = kind
        return held

    def dressed(self, event: Event) -> Event:
        """With what a message's `.animal` and `.small` forms need to know of its player."""
        seat = event.details.get("player")
        if not isinstance(seat, int) or self.match is None or seat >= len(self.people):
            return event
        if seat in self.animals:
            event = event.about(kind=self.animals[seat])
        return event.about(small=1) if self.is_small(seat) else event

    def heard_as(self, people: Sequence[str]) -> Names:
        """A player also goes by her animals, "the sheep", and the referee by its own name."""
        if self.match is None:
            return self._named(people)
        kinds = {
            self.people[seat]: [kind]
            for seat, kind in self.animals.items()
            if seat < len(self.people)
        }
        if self.animals and len(unknown := {*self.people} - {*kinds}) == 1:
            kinds[unknown.pop()] = [kind for kind in HERDS if kind not in self.animals.values()]
        more = {
            name: [word for lang in sorted(self.languages) for word in _aliases(lang, *each)]
            for name, each in kinds.items()
        }
        if referee := self.match.referee:
            more[referee] = [*more.get(referee, ()), *map(own_seat.friend, sorted(self.languages))]
        return tuple((*each, *more.get(each[0], ())) for each in self._named(people))

    def _named(self, people: Sequence[str]) -> Names:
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
        names = enumerate(self._named(self.people))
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
