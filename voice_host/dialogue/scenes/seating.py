"""Who plays, and who begins."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from voice_host.dialogue import starting
from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import Line, Outcome, accepted, refused
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.table import Draft
from voice_host.errors import UsageError
from voice_host.language.messages import messages
from voice_host.language.names import check_name, first_names
from voice_host.language.text import exact_key
from voice_host.phrases import Role
from voice_host.rules import answers
from voice_host.rules.game import Game
from voice_host.rules.moves import Event, Move, Question, Refusal

_REMEMBERED = 20
_THATS_ALL = Move("thats-all")
_NOBODY = Move("nobody")
_AS_ANIMALS = tuple(Move.of("as-animal", animal=animal) for animal in answers.ANIMALS.values)


class _Drafting(Scene):
    @property
    def draft(self) -> Draft:
        assert self.table.draft is not None
        return self.table.draft

    @property
    def game(self) -> Game[Any]:
        assert self.draft.game is not None
        return self.draft.game


class ChoosingPlayers(_Drafting):
    def question(self) -> Question:
        draft = self.draft
        if draft.regulars:
            seats = tuple(range(len(draft.regulars)))
            return Question(Event.of("same-players", players=seats, count=len(seats)), None)
        if not draft.players:
            return Question(Event("first-player"), None)
        enough = len(draft.players) in self.game.players
        return Question(Event("more-players" if enough else "next-player"), None)

    @cached_property
    def _candidates(self) -> tuple[str, ...]:
        """The family first, so that its spelling of a name wins; then common names and animals."""
        table = self.table
        names: dict[str, str] = {}
        for name in (
            *table.settings.current.players,
            *table.store.recent_players(_REMEMBERED),
            *first_names(table.lang),
            *map(self._name, _AS_ANIMALS),
        ):
            names.setdefault(exact_key(name), name)
        return tuple(names.values())

    def _name(self, move: Move) -> str:
        if move.has("player"):
            return self._candidates[move.number("player")]
        return messages(self.table.lang).text(Event(f"word-{move.word('animal')}")).capitalize()

    def offers(self, lang: str) -> Iterator[Offer]:
        draft, names = self.draft, self.table.heard_as(self._candidates)
        seated = set(map(exact_key, draft.players))
        everyone = [Move.of("name", player=index) for index in range(len(names))]
        free = [m for m, n in zip(everyone, names, strict=True) if exact_key(n[0]) not in seated]
        if draft.regulars:
            yield Offer(Act.MOVE, answers.YES_NO, lang, role=Role.ANSWER)
            yield Offer(Act.MOVE, everyone, lang, names=names, spoken=False)
            return
        if len(draft.players) in self.game.players:
            yield Offer(Act.MOVE, [_THATS_ALL], lang, role=Role.ANSWER)
        yield Offer(Act.MOVE, free, lang, names=names, role=Role.ANSWER)
        yield Offer(Act.MOVE, _AS_ANIMALS, lang, role=Role.ANSWER, listed=False)
        yield Offer(Act.MOVE, [_THATS_ALL, *everyone], lang, names=names, role=Role.ILLEGAL)
        if draft.players:
            yield Offer(Act.CORRECT, free, lang, names=names)

    def take(self, intent: Intent) -> Outcome:
        draft, move = self.draft, intent.move
        if move == answers.NO:
            draft.regulars = ()
            return accepted()
        if move == answers.YES:
            draft.players = list(draft.regulars)
        elif move != _THATS_ALL:
            if intent.act is Act.CORRECT:
                draft.players.pop()
            return self._seat([self._name(move)])
        elif len(draft.players) not in self.game.players:
            return refused(Refusal.of("too-few-for-game", n=self.game.players[0]))
        return self._complete()

    def typed_names(self, text: str) -> Outcome:
        """Any typed name will do, and so will a list of them."""
        conjunction = re.escape(messages(self.table.lang).text(Event("word-and")))
        try:
            return self._seat([check_name(n) for n in re.split(rf",|\s{conjunction}\s", text)])
        except UsageError:
            return refused(Refusal.of("bad-name"))

    def _seat(self, names: list[str]) -> Outcome:
        draft, most = self.draft, self.game.players[-1]
        players = [*draft.players, *names]
        if len(set(map(exact_key, players))) < len(players):
            return refused(Refusal.of("name-taken"))
        if len(players) > most:
            return refused(Refusal.of("too-many-for-game", n=most))
        draft.players, draft.regulars = players, ()
        seats = tuple(range(len(names)))
        hello = Line(Event.of("hello-player", players=seats), names=tuple(names))
        return self._complete().led_by(hello) if len(players) == most else accepted(hello)

    def _complete(self) -> Outcome:
        self.draft.complete, self.draft.regulars = True, ()
        return starting.set_up(self.table, self.draft)

    def undo(self) -> Outcome:
        if self.draft.players:
            return accepted(Event.of("undone", phrase=self.draft.players.pop()))
        return starting.set_up(self.table, Draft())


class ChoosingStarter(_Drafting):
    def question(self) -> Question:
        name = "youngest" if self.draft.by_age else f"{self.game.id}-starter"
        return Question(Event(name), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        names = self.table.heard_as(self.draft.players)
        starters = [Move.of("starter", player=seat) for seat in range(len(names))]
        yield Offer(Act.MOVE, [*starters, _NOBODY], lang, names=names, role=Role.ANSWER)
        yield Offer(Act.MOVE, [Move("me")], lang)

    def take(self, intent: Intent) -> Outcome:
        draft = self.draft
        if intent.move.kind == "me":
            return accepted(Event("say-your-name"), asks=False)
        if intent.move == _NOBODY and not draft.by_age:
            draft.by_age = True
            return accepted()
        first = 0 if intent.move == _NOBODY else intent.move.number("player")
        draft.players, draft.ordered = draft.players[first:] + draft.players[:first], True
        return starting.set_up(self.table, draft)

    def undo(self) -> Outcome:
        draft = self.draft
        draft.complete = draft.by_age = False
        undone = Event.of("undone", phrase=draft.players.pop())
        return starting.set_up(self.table, draft).led_by(undone)
