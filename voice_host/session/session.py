"""The referee as the loops, the page and the command line see it. It has one thread."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from voice_host.conversation import (
    commands,
    effects,
    hints,
    joining,
    own_words,
    preferences,
    routing,
    turns,
)
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.machine import Conversation
from voice_host.conversation.outcome import SILENCE, Line, Outcome, accepted
from voice_host.conversation.scenes import current
from voice_host.conversation.scenes.choosing import Language
from voice_host.conversation.scenes.seating import ChoosingPlayers
from voice_host.conversation.state import Draft, Phase
from voice_host.engine import Event, Word
from voice_host.engine.options import LIKE_EVERYONE, Option, SetRule
from voice_host.errors import HostError
from voice_host.language.files import PLUGINS
from voice_host.language.names import check_name
from voice_host.phrases import Heard, Verdict, Vocabulary
from voice_host.session import children, startup, timer
from voice_host.session.backup import Backup
from voice_host.session.family import StoredFamily
from voice_host.session.hearing_check import HearingCheck
from voice_host.session.listening import Listening
from voice_host.session.narration import Narration
from voice_host.session.persistence import Keeper
from voice_host.session.reply import Reply, Sentence
from voice_host.session.request import Request
from voice_host.session.silence import Silence
from voice_host.session.view import View, standing, view_of
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.understanding import disambiguation
from voice_host.understanding.intents import Act, Intent, Reading
from voice_host.wordgraph import words

_log = logging.getLogger(__name__)
_LONGEST_FRAGMENT = 3

P = ParamSpec("P")
T = TypeVar("T")


def _shielded(
    method: Callable[Concatenate["Session", P], T],
) -> Callable[Concatenate["Session", P], T]:
    """A fault in a plug-in ends its game. The call is then made again, at an empty table."""

    @wraps(method)
    def shielded(self: "Session", /, *arguments: P.args, **named: P.kwargs) -> T:
        try:
            return method(self, *arguments, **named)
        except Exception as fault:
            if not self._ends_plug_in(fault):
                raise
        return method(self, *arguments, **named)

    return shielded


class Session:
    def __init__(
        self, store: Store, settings: SettingsFile, request: Request, *, shielded: bool = True
    ) -> None:
        """Unless `shielded`, a plug-in's fault is raised, as a test of it wants."""
        self._shielded = shielded
        self.store = store
        self.settings = settings
        self._request = request
        self._family = StoredFamily(store, settings)
        self._keeper = Keeper(self._family)
        self.context, greeting, left = startup.restore(self._family, self._keeper, request)
        self._greeting = timer.carried_over(greeting, left)
        self._conversation = Conversation()
        self._narration = Narration()
        self._listening = Listening()
        self._silence = Silence()
        self._timer = timer.Timer()
        self._vocabulary: Vocabulary | None = None
        self._unread: tuple[str, ...] = ()
        """The words of the last typed line, if it was not understood."""
        self._noticed: set[str] = set()
        self._failed = False
        """A plug-in has failed, and the table has yet to be told."""
        self.revision = 0
        """It changes whenever the open question may have, so a tap can be told to be stale."""
        self.address: Callable[[], Sequence[Event]] = lambda: [Event("page-is-off")]
        """What to say when asked where the page is."""
        self.check: HearingCheck | None = None
        """While it runs it has the microphone, and the game hears nothing."""

    @property
    def _checking(self) -> HearingCheck | None:
        return self.check if self.check and self.check.running else None

    @property
    def unattended(self) -> bool:
        return self._request.unattended

    @property
    def has_language(self) -> bool:
        """Whether anyone has chosen one, if only by starting a game in it."""
        chosen = self._request.lang or self.settings.current.language or self.context.game
        return bool(chosen) and self.context.phase is not Phase.LANGUAGE

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that are likely to be spoken, known before `start`."""
        context = self.context
        people, lang = self._request.players or context.people, self._request.lang or context.lang
        return tuple(dict.fromkeys((lang, *map(context.language_of, people))))

    @_shielded
    def start(self) -> Reply:
        return self._reply(None, self._greeting)

    def close(self) -> None:
        """After an orderly stop, the next start takes up only an unfinished game."""
        self._keeper.commit(self.context, self.context, (), self._timer.time_is_up, stopped=True)

    # What the table says

    @_shielded
    def typed(self, text: str) -> Reply:
        context, expected = self.context, routing.expected(self.context)
        before, self._unread = self._unread, ()
        found, said = disambiguation.read(expected, text), words(text)
        names = None if found else self._names_in(text)
        if names and names.verdict is Verdict.ACCEPT:
            return self._decided(text, names)
        # "Red" … "tractor": two scraps that make a phrase.
        scraps = before and not found and max(len(before), len(said)) <= _LONGEST_FRAGMENT
        if scraps and (whole := expected.read(f"{' '.join(before)} {text}")):
            return self._given(whole)
        meant = own_words.understand(context, expected, text, found)
        if isinstance(meant, Reading):
            return self._given(meant)
        if outcome := names if meant in (None, SILENCE) else meant:
            return self._decided(text, outcome)
        self._unread, twice = said, before == said
        hint = hints.typed(context, text, twice=twice) if twice or meant is None else None
        return self._reply(None, hint or SILENCE)

    def _decided(self, text: str, outcome: Outcome) -> Reply:
        self._listening.interrupted()
        return self._reply(text.strip() if outcome.verdict is Verdict.ACCEPT else None, outcome)

    def _names_in(self, text: str) -> Outcome | None:
        """A name that is on no list, where one may be typed."""
        scene = current.beneath(self.context)
        if isinstance(scene, ChoosingPlayers) and text.strip():
            return scene.typed_names(text).after(on.Dismiss())
        return joining.typed(self.context, text)

    @_shielded
    def heard(self, heard: Heard) -> Reply:
        if check := self._checking:
            return self.announce(check.hear(heard))
        phrase, outcome = self._listening.hear(self.context, heard)
        self._silence.broken(heard.end, answered=outcome.verdict is not Verdict.IGNORE)
        if heard.unwritten and outcome == SILENCE and (excuse := self._once("short-answers")):
            return excuse
        said = phrase or (heard.transcript if outcome.verdict is Verdict.ACCEPT else None)
        return self._reply(said.text if said else None, outcome)

    @_shielded
    def tapped(self, meaning: str) -> Reply | None:
        """Act on a `Phrase.meaning` as if it had been said. None if it means nothing now."""
        reading, match = routing.expected(self.context).find(meaning), self.context.match
        if reading and match and reading.intent.act is Act.MOVE:
            move = reading.intent.move
            if turns.ends_by_repair(match, move):
                asking = turns.WouldEnd(move).asked(Verdict.ASK)
                return self._decided(reading.phrase.text, asking.after(on.Dismiss()))
        return self._given(reading) if reading or self._failed else None

    def press(self) -> Reply:
        """The button: go on, or else repeat."""
        if self.context.phase is Phase.ASLEEP:
            return self._command("wake")
        waiting = self.context.phase in (Phase.IDLE, Phase.FINISHED, Phase.PAUSED, Phase.DOZING)
        return self._command("lets-play" if waiting else "repeat")

    def hold(self) -> Reply:
        """The button, held: pause."""
        if self.context.phase is Phase.ASLEEP:
            return self.press()
        playing = self.context.running and not self.context.lesson
        return self._command("pause" if playing else "repeat")

    # What the page asks for

    @_shielded
    def join(self, name: str) -> Reply | None:
        """Seat a child, or promise them the next game. None if there is no game on the table."""
        if not joining.is_open(self.context):
            return None
        outcome = joining.join(check_name(name), self.context.beneath)
        return self._reply(None, outcome.after(on.Dismiss()))

    @_shielded
    def begin(self, request: Request) -> Reply:
        """Start the requested game at once, in place of whatever is going on."""
        self._listening.interrupted()
        begin = replace(startup.beginning(request), explain=True)
        return self._reply(None, accepted().then(begin))

    @_shielded
    def set_language(self, lang: str) -> Reply:
        """Unlike the spoken command, it holds at any time. A sleeping referee says nothing."""
        outcome = preferences.language(self.context.beneath, Language(lang))
        if self.context.phase is Phase.ASLEEP:
            outcome = replace(outcome, lines=(), asks=False)
        return self._reply(None, outcome)

    @_shielded
    def set_rule(self, option: Option, value: str | None, seat: int | None) -> Reply | None:
        """In the game on the table. None is the default, or for a child the table's rule."""
        context, default = self.context, option.values[0] if seat is None else LIKE_EVERYONE
        if not joining.is_open(context) or not (
            value or option.key(seat) in context.on_table.state.options
        ):
            return None
        intent = Intent(Act.MOVE, SetRule(option, value or default, seat))
        if intent.move.slots["value"] == LIKE_EVERYONE and not (context.running and option.midgame):
            return None
        return self._reply(None, current.beneath(context).take(intent).after(on.Dismiss()))

    def rename(self, old: str, new: str | None) -> Reply:
        """Renames a child everywhere, or with None removes her. Nothing else changes."""
        try:
            children.change(self.context, self.store, self.settings, old, new, self._take_over)
        finally:
            self.changed()
        return standing(self.context)

    def erase_everything(self) -> Reply:
        known = (*self.context.people, *self.context.waiting_list)
        blank = Context(family=self.context.family, lang=self.context.lang)
        try:
            children.erase_everything(self.store, self.settings, known)
        finally:
            self._take_over(blank)
            reply = self._reply(None, Outcome(None))
        return reply

    def restore(self, saved: Backup) -> Reply:
        """Puts a backup in the place of all that is stored, and starts again from there."""
        try:
            saved.put_back(self.store, self.settings)
        finally:
            self._keeper.start_over()
            self._request = Request(unattended=self.unattended)
            context, greeting, _ = startup.restore(self._family, self._keeper, self._request)
            self._take_over(context)
            reply = self._reply(None, greeting)
        return reply

    def changed(self) -> None:
        """What may be said has changed. Call it after changing settings or voices from outside."""
        self._vocabulary = None
        self.revision += 1

    # Time and devices

    def notice(self, name: str) -> Reply:
        """Announce something about the devices."""
        return self._reply(None, Outcome(None, (Event(name),), asks=name.endswith("-back")))

    def too_loud(self) -> Reply | None:
        """The room drowns the answers."""
        return self._once("too-loud")

    def _once(self, notice: str) -> Reply | None:
        """Say why an answer may go unheard: once, and only while one is awaited."""
        context = self.context
        if notice in self._noticed or not (context.running and current.scene(context).alert):
            return None
        self._noticed.add(notice)
        return self.announce(Event(notice))

    def announce(self, said: Event | Line) -> Reply:
        """Say something that is no part of the game."""
        line = said if isinstance(said, Line) else Line(said)
        return self._reply(None, Outcome(None, (line,), asks=False))

    @_shielded
    def tick(self, now: float) -> Reply | None:
        if check := self._checking:
            return self.announce(line) if (line := check.tick(now)) else None
        outcome = self._silence.tick(self.context, now)
        return self._reply(None, outcome) if outcome else self.watch(now)

    def watch(self, now: float) -> Reply | None:
        """Only a parent's timer, for a loop in which silence means nothing."""
        outcome = self._timer.tick(self.context, now)
        return self._reply(None, outcome or SILENCE) if outcome or self._failed else None

    def spoke(self, start: float, end: float) -> None:
        if check := self._checking:
            check.spoke(end)
        self._listening.spoke(start, end)
        self._silence.broken(end, answered=False)

    # What may be said, and how things stand

    @_shielded
    def vocabulary(self) -> Vocabulary:
        if check := self._checking:
            return check.vocabulary
        if self._vocabulary is None:
            player = current.beneath(self.context).speaker()
            learned = player is not None and self.settings.current.player(player).learn_voice
            examples = self.store.examples(player) if player and learned else ()
            vocabulary = routing.expected(self.context).vocabulary()
            self._vocabulary = replace(vocabulary, examples=examples, learns=learned)
        return self._vocabulary

    def likely(self) -> list[Sentence]:
        """The replies to the legal answers, where those are few, to be rendered ahead."""
        return self._narration.likely(self.context)

    @_shielded
    def view(self) -> View:
        return view_of(self.context, self.revision, self._timer.time_is_up)

    # One step

    @_shielded
    def _command(self, kind: str) -> Reply:
        self._silence.reset()
        return self._reply(None, commands.obey(self.context, Word(kind)))

    def _given(self, reading: Reading | None) -> Reply:
        """A phrase that is beyond doubt."""
        self._listening.interrupted()
        self._silence.reset()
        if reading is None or self._failed:
            return self._reply(None, SILENCE)
        heard = None if reading.intent.act is Act.CHATTER else reading.phrase.text
        return self._reply(heard, routing.decide(self.context, reading))

    def _reply(self, heard: str | None, outcome: Outcome) -> Reply:
        """Every outcome passes through here: the machine decides, it is stored, and then told."""
        if self._failed:
            self._failed, heard = False, None
            outcome = Outcome(None, (Event("game-failed"),)).then(on.SetUp(Draft()))
        before = self.context
        after, outcome = self._conversation.step(before, outcome)
        for effect in outcome.effects:
            outcome = self._apply(effect, outcome, after)
        if after is not before or outcome.effects:
            self.context = self._keeper.commit(
                before, after, outcome.effects, self._timer.time_is_up
            )
        say, question = self._narration.reply(self.context, outcome, self._keeper.notices)
        if say and not outcome.repeats:
            self._listening.replied(asking=bool(question))
        if say or outcome.verdict is not Verdict.IGNORE or self.context is not before:
            self.changed()
        return replace(
            standing(self.context),
            heard=heard,
            verdict=outcome.verdict,
            say=tuple(say),
            sound=outcome.sound,
            question=tuple(question),
        )

    def _apply(self, effect: object, outcome: Outcome, after: Context) -> Outcome:
        """The effects that the keeper has no part in, or whose result is told."""
        match effect:
            case effects.SetTimer(minutes):
                self._timer.set(minutes)
            case effects.TellTimeLeft():
                return outcome.followed_by(self._timer.told())
            case effects.TellAddress():
                return outcome.followed_by(*self.address())
            case effects.TeachAgain():
                self._narration.wording.new_game()
            case effects.SettleDoubt(right):
                return outcome.doing(*self._listening.settled(after, right=right))
            case effects.EraseVoice(player):
                erased = self.store.forget_voice(player)
                return outcome.followed_by(Event("forgotten" if erased else "not-forgotten"))
        return outcome

    def _take_over(self, context: Context) -> None:
        """The store has been changed already, and this is the context that goes with it."""
        self._keeper.start_over()
        self._narration.last_said, self._unread = (), ()
        self.context = self._keeper.commit(context, context, (), self._timer.time_is_up)

    def _ends_plug_in(self, fault: Exception) -> bool:
        game = self.context.game or self._request.game
        if game is None or game.id not in PLUGINS or isinstance(fault, HostError):
            return False
        if self._failed or not self._shielded:
            return False
        _log.warning("The plug-in %s has failed, and its game is ended.", game.id, exc_info=fault)
        if match := self.context.match:
            self.store.give_up(match.id)
        self._take_over(self._conversation.step(self.context, Outcome(None).then(on.PackUp()))[0])
        self._failed = True
        self.changed()
        return True
