"""Before a game: waiting, and choosing the language and the game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from voice_host import paths
from voice_host.dialogue import starting
from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import Line, Outcome, accepted, refused
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.table import Draft, Table
from voice_host.phrases import Role
from voice_host.rules import answers
from voice_host.rules.game import Game
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.registry import GAMES

_TITLES = tuple(Move.of("game", game=game) for game in GAMES)
_CHILDREN = range(1, max(game.players[-1] for game in GAMES.values()) + 1)
_AGES = range(2, 19)
# Our advice for a game whose rules name no age.
_OLDER_CHILD = 8


def choose(table: Table, game: Game[Any]) -> Outcome:
    """Go on setting up, with this game. Players who were already named stay."""
    draft = table.draft or Draft()
    if len(draft.players) > game.players[-1]:
        return refused(Refusal.of("too-many-for-game", n=game.players[-1]))
    draft.game, draft.regulars, draft.options = game, (), {}
    draft.complete = draft.complete and len(draft.players) in game.players
    outcome = starting.set_up(table, draft)
    if table.has_game:
        return outcome
    return outcome.led_by(Event.of("chosen", phrase=starting.title(game, table.lang)))


def advice(children: int, age: int | None, lang: str) -> list[Event]:
    """The games for so many children: those for `age`, or without one all of them by age."""
    fitting = [game for game in GAMES.values() if children in game.players]

    def youngest(game: Game[Any]) -> int:
        return game.age or _OLDER_CHILD

    def titles(games: Iterable[Game[Any]]) -> str:
        return "; ".join(starting.title(game, lang) for game in games)

    if age is None:
        return [
            Event.of("games-from-age", n=n, phrase=titles(g for g in fitting if youngest(g) == n))
            for n in sorted(set(map(youngest, fitting)))
        ]
    suitable = titles(game for game in fitting if youngest(game) <= age)
    return [Event.of("games-for-you", phrase=suitable) if suitable else Event("too-young")]


class Idle(Scene):
    """Only a starting phrase gets an answer."""

    alert = False
    commands: ClassVar[tuple[str, ...] | None] = (
        "lets-play",
        "play-game",
        "new-game",
        "play-again",
        "what-can-we-play",
        "language",
    )

    def question(self) -> Question:
        return Question(Event("idle"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, _TITLES, lang, spoken=False)

    def take(self, intent: Intent) -> Outcome:
        return choose(self.table, GAMES[intent.move.word("game")])


class ChoosingGame(Idle):
    alert = True
    commands = None

    def question(self) -> Question:
        return Question(Event("which-game"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        named = len(self.table.draft.players) if self.table.draft else 0
        fitting = [move for move in _TITLES if named <= GAMES[move.word("game")].players[-1]]
        yield Offer(Act.MOVE, fitting, lang, role=Role.ANSWER)
        yield Offer(Act.MOVE, _TITLES, lang, role=Role.ILLEGAL)


class ChoosingLanguage(Scene):
    """The first boot. The question is asked, and answered, in every language."""

    commands = ("language", "repeat", "louder", "quieter")

    def question(self) -> Question:
        return Question(Event("which-language"), None)

    def prompt(self) -> Sequence[Line]:
        return [Line(self.question().prompt, lang=lang) for lang in paths.languages()]

    def offers(self, lang: str) -> Iterator[Offer]:
        for own in paths.languages():
            yield Offer(Act.MOVE, [Move.of("language", language=own)], own, role=Role.ANSWER)

    def take(self, intent: Intent) -> Outcome:
        table = self.table
        table.lang = intent.move.word("language")
        table.remember(("language",), table.lang)
        return replace(starting.set_up(table, Draft()).led_by(Event("hello")), lang=table.lang)


class Advising(Scene):
    """Two questions lead to the answer to "what can we play?"."""

    @property
    def _draft(self) -> Draft:
        assert self.table.draft is not None
        return self.table.draft

    @property
    def _range(self) -> range:
        return _CHILDREN if self._draft.children is None else _AGES

    def question(self) -> Question:
        return Question(Event("how-many" if self._draft.children is None else "how-old"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, answers.numbers(self._range), lang, role=Role.ANSWER)
        kind = "children" if self._draft.children is None else "years"
        yield Offer(Act.MOVE, [Move.of(kind, n=n) for n in self._range], lang)
        yield Offer(Act.MOVE, answers.numbers(range(100)), lang, role=Role.ILLEGAL)
        yield Offer(Act.MOVE, _TITLES, lang)

    def take(self, intent: Intent) -> Outcome:
        draft = self._draft
        if intent.move.kind == "game":
            return choose(self.table, GAMES[intent.move.word("game")])
        n = intent.move.number()
        if draft.children is None:
            if refusal := answers.outside(_CHILDREN, n):
                return refused(refusal)
            draft.children = n
            return accepted(Event.of("rolled", n=n))
        games = advice(draft.children, n, self.table.lang)
        return starting.set_up(self.table, draft).led_by(*games)

    def undo(self) -> Outcome:
        if self._draft.children is None:
            return starting.set_up(self.table, self._draft)
        self._draft.children = None
        return accepted()
