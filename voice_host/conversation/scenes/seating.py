"""Who plays, and who begins."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from voice_host.conversation import animals, own_seat
from voice_host.conversation import triggers as on
from voice_host.conversation.context import NO_IDEA, Context
from voice_host.conversation.effects import Remember
from voice_host.conversation.flow import YesNo
from voice_host.conversation.outcome import Line, Outcome, accepted, refused
from voice_host.conversation.scenes import choosing, naming
from voice_host.conversation.scenes.scene import Scene
from voice_host.conversation.state import Draft
from voice_host.engine import Event, Game, Move, Question, Refusal, Word, answers
from voice_host.errors import UsageError
from voice_host.games.components import things
from voice_host.language.carriers import Frame
from voice_host.language.grammar import Names
from voice_host.language.messages import messages
from voice_host.language.names import check_name, first_names
from voice_host.language.text import exact_key
from voice_host.phrases import Heard, Role, Verdict
from voice_host.understanding.compound import Compound
from voice_host.understanding.intents import Act, Intent, Offer, Reading, framed
from voice_host.understanding.names import (
    distinct,
    introduced,
    is_like_a_name,
    of_animal,
    of_animals,
)

_INTRODUCED = framed(Frame.INTRODUCTION)
_THATS_ALL, _ME = Word("thats-all"), Word("me")
_PLAY_WITH_ME = Word("play-with-me")
_WHICH_NAME = accepted(Event("say-your-name"), asks=False)


class Name(Move, kind="name"):
    """`player` counts through the names on offer."""

    player: int


class AsAnimal(Move, kind="as-animal"):
    animal: str


class Starter(Move, kind="starter"):
    player: int


_AS_ANIMALS = tuple(map(AsAnimal, things.ANIMALS.values))


@dataclass(frozen=True)
class _Roll(Compound):
    """Several names in a breath."""

    names: Names
    room: int
    called: tuple[Move, ...] = ()

    def after(self, move: Move) -> Compound | None:
        more = isinstance(move, Name) and len(self.called) < self.room
        return replace(self, called=(*self.called, move)) if more else None

    def offers(self, lang: str) -> Iterator[Offer]:
        others = [move for move in map(Name, range(len(self.names))) if move not in self.called]
        yield Offer(
            Act.MOVE,
            [*others, _THATS_ALL],
            lang,
            names=self.names,
            role=Role.ANSWER,
            frames=_INTRODUCED,
        )


class _Drafting(Scene):
    @property
    def draft(self) -> Draft:
        assert self.context.draft is not None
        return self.context.draft

    @property
    def game(self) -> Game[Any]:
        assert self.draft.game is not None
        return self.draft.game


class ChoosingPlayers(_Drafting):
    def question(self) -> Question:
        draft = self.draft
        if draft.regulars:
            seats = tuple(range(len(draft.regulars)))
            return Question(Event("same-players", players=seats, count=len(seats)), None)
        if draft.misheard:
            return Question(naming.prompt(draft.misheard), None)
        if not draft.players:
            return Question(Event("first-player"), None)
        return Question(
            Event("more-players" if self._enough(draft.players) else "next-player"), None
        )

    def _enough(self, players: Sequence[str]) -> bool:
        return len(players) in self.context.seats_for_children(self.game)

    @property
    def _lacks_a_partner(self) -> bool:
        players = self.draft.players
        return len(players) == 1 and not self._enough(players)

    @cached_property
    def _family(self) -> tuple[str, ...]:
        context = self.context
        return (*context.settings.players, *context.family.acquaintances())

    @cached_property
    def _candidates(self) -> tuple[str, ...]:
        """The family first, so that its spelling of a name wins; then common names and animals."""
        lang = self.context.lang
        return distinct((*self._family, *first_names(lang), *of_animals(lang)))

    def _name(self, said: Name | AsAnimal) -> str:
        if isinstance(said, Name):
            return self._candidates[said.player]
        return of_animal(said.animal, self.context.lang)

    def offers(self, lang: str) -> Iterator[Offer]:
        draft, names = self.draft, self.context.heard_as(self._candidates)
        seated = set(map(exact_key, draft.players))
        everyone = [Name(index) for index in range(len(names))]
        free = [m for m, n in zip(everyone, names, strict=True) if exact_key(n[0]) not in seated]
        if draft.regulars:
            yield Offer(Act.MOVE, answers.YES_NO, lang, role=Role.ANSWER)
            yield Offer(Act.MOVE, everyone, lang, names=names, spoken=False, frames=_INTRODUCED)
            return
        if self._enough(draft.players):
            yield Offer(Act.MOVE, [_THATS_ALL], lang, role=Role.ANSWER)
        yield Offer(Act.MOVE, free, lang, names=names, role=Role.ANSWER, frames=_INTRODUCED)
        if self._lacks_a_partner and self.game.strategy:
            yield Offer(
                Act.COMMAND, [_PLAY_WITH_ME], lang, role=Role.ANSWER, frames=framed(Frame.REQUEST)
            )
        if draft.players:
            # "I'm the pig" is a name, and "I'm the pigs" is what the last child plays with.
            yield Offer(Act.COMMAND, [*animals.moves(0)], lang, only_usual=True)
        yield Offer(Act.MOVE, _AS_ANIMALS, lang, role=Role.ANSWER, listed=False)
        yield Offer(Act.MOVE, [_THATS_ALL, *everyone], lang, names=names, role=Role.ILLEGAL)
        if draft.players:
            yield Offer(Act.CORRECT, free, lang, names=names)
        # "Who else?" may get a "yes" or a "me", and that is nobody's name.
        yield Offer(Act.MOVE, [answers.YES, _ME], lang, spoken=False)

    def compound(self) -> Compound:
        return _Roll(self.context.heard_as(self._candidates), self.game.players[-1])

    def take(self, intent: Intent) -> Outcome:
        draft, move = self.draft, intent.move
        if isinstance(move, Name | AsAnimal):
            seated = draft.players[:-1] if intent.act is Act.CORRECT else draft.players
            return self._seat(seated, [self._name(move)])
        if move == _ME or (move == _THATS_ALL and not draft.players):
            return _WHICH_NAME
        if move == answers.NO or (move == answers.YES and not draft.regulars):
            return accepted().then(on.Note(draft=replace(draft, regulars=())))
        players = draft.regulars if move == answers.YES else draft.players
        complete = accepted().then(self._complete(players))
        if self._enough(players):
            return complete
        # Too few regulars are asked about only if the referee played with them.
        if move == answers.YES:
            return complete.after(on.Note(invited=True))
        too_few = Event("too-few-for-game", n=self.game.players[0])
        if len(players) in own_seat.seats_for_children(self.game):
            return AskToPlay().asked(Verdict.REFUSE).led_by(too_few)
        if self._lacks_a_partner:
            offer = choosing.offer_instead(self.context, self.game, players)
            return replace(offer.led_by(too_few), verdict=Verdict.REFUSE)
        return Outcome(Verdict.REFUSE, (too_few,))

    def take_compound(self, intents: Sequence[Intent]) -> Outcome:
        names = [self._name(each.move) for each in intents if isinstance(each.move, Name)]
        return self._seat(self.draft.players, names, no_more=intents[-1].move == _THATS_ALL)

    def typed_names(self, text: str) -> Outcome:
        """Any typed name will do, and so will a list. What reads like a sentence is confirmed."""
        lang = self.context.lang
        conjunction = re.escape(messages(lang).text(Event("word-and")))
        try:
            parts = re.split(rf",|\s{conjunction}\s", text)
            names = [check_name(introduced(part.strip(), lang)) for part in parts]
        except UsageError:
            return refused(Refusal("bad-name"))
        seated = self._seat(self.draft.players, names)
        known = set(map(exact_key, self._candidates))
        likely = all(exact_key(name) in known or is_like_a_name(name, lang) for name in names)
        if likely or seated.verdict is Verdict.REFUSE:
            return seated
        return SitsAs((tuple(names),), typed=True).asked(Verdict.ASK)

    @property
    def takes_names(self) -> bool:
        return not self.draft.regulars and self.draft.misheard < naming.TRIES

    def new_name(self, heard: Heard, reading: Reading | None, *, asking: bool) -> Outcome | None:
        name = heard.name
        if not (name and name.lead > naming.SAME_SOUNDS and self.takes_names):
            return None
        sure = reading is not None and heard.verdict is Verdict.ACCEPT
        moves = [each.move for each in reading.intents if each.act is Act.MOVE] if reading else []
        listed = [self._name(move) for move in moves if isinstance(move, Name)]
        only_names = bool(listed) and len(listed) == len(moves)
        if sure and (not only_names or set(listed) <= set(self._family)):
            return None
        if not name.introduced and (asking or (reading and not only_names)):
            return None
        return SitsAs(naming.guesses(name, listed if only_names else [])).asked(Verdict.ASK)

    def _seat(self, seated: tuple[str, ...], names: list[str], *, no_more: bool = False) -> Outcome:
        players, most = (*seated, *names), self.game.players[-1]
        if len(set(map(exact_key, players))) < len(players):
            return refused(Refusal("name-taken"))
        if len(players) > most:
            return refused(Refusal("too-many-for-game", n=most))
        greeted = Event("hello-player", players=tuple(range(len(names))), count=len(names))
        hello = Line(greeted, names=tuple(names))
        if len(players) == most or (no_more and self._enough(players)):
            return accepted(hello).then(self._complete(players))
        more = replace(self.draft, players=players, regulars=(), misheard=0)
        return accepted(hello).then(on.Note(draft=more))

    def _complete(self, players: tuple[str, ...]) -> on.SetUp:
        return on.SetUp(
            replace(self.draft, players=players, regulars=(), misheard=0, complete=True)
        )

    def undo(self) -> Outcome:
        if not (players := self.draft.players):
            return accepted().then(on.SetUp(Draft()))
        fewer = replace(self.draft, players=players[:-1])
        return accepted(Event("undone", phrase=players[-1])).then(on.Note(draft=fewer))


class AskToPlay(YesNo, name="ask-to-play"):
    def yes(self, context: Context) -> Outcome:
        scene = ChoosingPlayers(context)
        return accepted().then(on.Note(invited=True), scene._complete(scene.draft.players))


class SitsAs(naming.SaidBack, name="sits-as"):
    def yes(self, context: Context) -> Outcome:
        """A new name that was heard joins the family's, so it is listened for from now on."""
        scene, names = ChoosingPlayers(context), self.guesses[0]
        known = {exact_key(name): name for name in scene._candidates}
        new = (name for name in names if not self.typed and exact_key(name) not in known)
        seated = scene._seat(scene.draft.players, [known.get(exact_key(n), n) for n in names])
        return seated.doing(*(Remember(("players", name), {}) for name in new))

    def none_right(self, context: Context) -> Outcome:
        draft = ChoosingPlayers(context).draft
        return accepted().then(on.Note(draft=replace(draft, misheard=draft.misheard + 1)))


class ChoosingStarter(_Drafting):
    def question(self) -> Question:
        name = "youngest" if self.draft.by_age else f"{self.game.id}-starter"
        return Question(Event(name), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        names = self.context.heard_as(self.draft.players)
        starters = map(Starter, range(len(names)))
        yield Offer(
            Act.MOVE, [*starters, NO_IDEA], lang, names=names, role=Role.ANSWER, frames=_INTRODUCED
        )
        yield Offer(Act.MOVE, [_ME], lang)

    def take(self, intent: Intent) -> Outcome:
        draft, move = self.draft, intent.move
        if move == _ME:
            return _WHICH_NAME
        if move == NO_IDEA and not draft.by_age:
            return accepted().then(on.Note(draft=replace(draft, by_age=True)))
        first = move.player if isinstance(move, Starter) else 0
        players = draft.players[first:] + draft.players[:first]
        return accepted().then(on.SetUp(replace(draft, players=players, ordered=True)))

    def undo(self) -> Outcome:
        players = self.draft.players
        fewer = replace(self.draft, players=players[:-1], complete=False, by_age=False)
        return accepted(Event("undone", phrase=players[-1])).then(on.SetUp(fewer))
