"""Before a game: waiting, and choosing the language and the game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from voice_host import paths
from voice_host.catalog import GAMES, MOST_PLAYERS, title
from voice_host.conversation import own_seat
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import Remember
from voice_host.conversation.flow import Answers, YesNo
from voice_host.conversation.outcome import Line, Outcome, accepted, refused
from voice_host.conversation.scenes.scene import Scene
from voice_host.conversation.state import Draft
from voice_host.engine import Event, Game, Move, Question, Refusal, answers
from voice_host.engine.answers import Number
from voice_host.language.carriers import Frame
from voice_host.phrases import Role
from voice_host.understanding.intents import Act, Intent, Offer, framed

_CHILDREN = range(1, MOST_PLAYERS + 1)
_AGES = range(2, 19)
# Our advice for a game whose rules name no age.
_OLDER_CHILD = 8


class Language(Move, kind="language"):
    language: str


class Title(Move, kind="game"):
    game: str


class Children(Number, kind="children"):
    pass


class Years(Number, kind="years"):
    pass


_TITLES = tuple(map(Title, GAMES))
_CHOSEN, _TOLD = framed(Frame.CHOICE, Frame.REQUEST), framed(Frame.REPORT)


def first_language(said: Language) -> Outcome:
    hello = accepted(Event("hello")).then(on.Note(lang=said.language), on.SetUp(Draft()))
    return replace(hello, lang=said.language).doing(Remember(("language",), said.language))


def choose(context: Context, game: Game[Any]) -> Outcome:
    """Go on setting up, with this game. Players who were already named stay."""
    draft = context.draft or Draft()
    if len(draft.players) > game.players[-1]:
        return refused(Refusal("too-many-for-game", n=game.players[-1]))
    if context.invited and not game.strategy and draft.declined != game.id:
        return decline(context, game, draft)
    complete = draft.complete and len(draft.players) in context.seats_for_children(game)
    draft = replace(draft, game=game, regulars=(), options={}, complete=complete)
    chosen = [] if draft.ready else [Event("chosen", phrase=title(game, context.lang))]
    return accepted(*chosen).then(on.SetUp(draft))


def decline(context: Context, game: Game[Any], draft: Draft) -> Outcome:
    """The referee cannot play in this game. The table takes the one it offers, or chooses again."""
    again = on.SetUp(replace(draft, game=None, declined=game.id))
    return offer_instead(context, game, draft.players).after(again)


class PlayInstead(YesNo, name="play-instead"):
    game: str

    def question(self, context: Context) -> Event:
        return Event(self.name, phrase=title(GAMES[self.game], context.lang))

    def yes(self, context: Context) -> Outcome:
        return _together(GAMES[self.game], context)

    def unlisted(self, context: Context) -> Answers:
        return {Title(game.id): partial(_together, game) for game in own_seat.playable_with(0)}


def _together(game: Game[Any], context: Context) -> Outcome:
    draft = context.draft or Draft()
    willing = replace(context, draft=replace(draft, complete=bool(draft.players)), invited=True)
    return choose(willing, game).after(on.Note(invited=True))


def offer_instead(context: Context, game: Game[Any], children: tuple[str, ...]) -> Outcome:
    others, lang = own_seat.playable_with(len(children)), context.lang
    offer = PlayInstead(others[0].id).asked() if others else accepted()
    return offer.led_by(own_seat.why_not(game, lang), *own_seat.can_play(len(children), lang))


def advice(children: int, age: int | None, lang: str) -> list[Event]:
    """The games for so many children: those for `age`, or without one all of them by age."""
    fitting = [game for game in GAMES.values() if children in own_seat.seats_for_children(game)]

    def youngest(game: Game[Any]) -> int:
        return game.age or _OLDER_CHILD

    def titles(games: Iterable[Game[Any]]) -> str:
        return "; ".join(title(game, lang) for game in games)

    if age is None:
        return [
            Event("games-from-age", n=n, phrase=titles(g for g in fitting if youngest(g) == n))
            for n in sorted(set(map(youngest, fitting)))
        ]
    suitable = titles(game for game in fitting if youngest(game) <= age)
    name = "games-with-me" if children == 1 else "games-for-you"
    return [Event(name, phrase=suitable) if suitable else Event("too-young")]


class Idle(Scene):
    """Only a starting phrase gets an answer."""

    alert = False

    def question(self) -> Question:
        return Question(Event("idle"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, _TITLES, lang, spoken=False, frames=_CHOSEN)

    def take(self, intent: Intent) -> Outcome:
        return choose(self.context, GAMES[cast(Title, intent.move).game])


class ChoosingGame(Idle):
    alert = True

    def question(self) -> Question:
        return Question(Event("which-game"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        named = len(self.context.draft.players) if self.context.draft else 0
        fitting = [move for move in _TITLES if named <= GAMES[move.game].players[-1]]
        yield Offer(Act.MOVE, fitting, lang, role=Role.ANSWER, frames=_CHOSEN)
        yield Offer(Act.MOVE, _TITLES, lang, role=Role.ILLEGAL, frames=_CHOSEN)
        if not named:
            yield Offer(Act.MOVE, [*map(Children, _CHILDREN)], lang, listed=False)

    def take(self, intent: Intent) -> Outcome:
        """Whoever says how many they are wants to hear what they can play."""
        if isinstance(intent.move, Children):
            draft = replace(self.context.draft or Draft(), children=intent.move.n)
            return accepted().then(on.Advise(draft))
        return super().take(intent)


class ChoosingLanguage(Scene):
    """The first boot. The question is asked, and answered, in every language."""

    def question(self) -> Question:
        return Question(Event("which-language"), None)

    def prompt(self) -> Sequence[Line]:
        return [Line(self.question().prompt, lang=lang) for lang in paths.languages()]

    def offers(self, lang: str) -> Iterator[Offer]:
        for own in paths.languages():
            yield Offer(Act.MOVE, [Language(own)], own, role=Role.ANSWER)

    def take(self, intent: Intent) -> Outcome:
        return first_language(cast(Language, intent.move))


class Advising(Scene):
    """Two questions lead to the answer to "what can we play?"."""

    @property
    def _draft(self) -> Draft:
        assert self.context.draft is not None
        return self.context.draft

    @property
    def _range(self) -> range:
        return _CHILDREN if self._draft.children is None else _AGES

    def question(self) -> Question:
        return Question(Event("how-many" if self._draft.children is None else "how-old"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, answers.numbers(self._range), lang, role=Role.ANSWER, frames=_TOLD)
        in_full = Children if self._draft.children is None else Years
        yield Offer(Act.MOVE, [in_full(n) for n in self._range], lang)
        yield Offer(Act.MOVE, answers.numbers(range(100)), lang, role=Role.ILLEGAL)
        yield Offer(Act.MOVE, _TITLES, lang)

    def take(self, intent: Intent) -> Outcome:
        draft = self._draft
        if isinstance(intent.move, Title):
            return choose(self.context, GAMES[intent.move.game])
        n = cast(Number, intent.move).n
        if draft.children is not None:
            return accepted(*advice(draft.children, n, self.context.lang)).then(on.SetUp(draft))
        if refusal := answers.outside(_CHILDREN, n):
            return refused(refusal)
        return accepted(Event("rolled", n=n)).then(on.Note(draft=replace(draft, children=n)))

    def undo(self) -> Outcome:
        if self._draft.children is None:
            return accepted().then(on.SetUp(self._draft))
        return accepted().then(on.Note(draft=replace(self._draft, children=None)))
