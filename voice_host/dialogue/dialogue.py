"""The dialogue as the loops see it. It has one thread, and is told the time."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.dialogue import (
    commands,
    intents,
    joining,
    own_seat,
    routing,
    second_look,
    startup,
    upkeep,
)
from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Phase
from voice_host.dialogue.evening import Clock
from voice_host.dialogue.hearing_check import HearingCheck
from voice_host.dialogue.hints import Hints
from voice_host.dialogue.intents import Act, Reading
from voice_host.dialogue.listening import Listening
from voice_host.dialogue.machine import Conversation
from voice_host.dialogue.outcome import SILENCE, Line, Outcome, accepted
from voice_host.dialogue.reply import Reply, Sentence
from voice_host.dialogue.request import Request
from voice_host.dialogue.scenes import current
from voice_host.dialogue.scenes.seating import ChoosingPlayers
from voice_host.dialogue.silence import Silence
from voice_host.dialogue.view import View, plain
from voice_host.dialogue.wording import Wording
from voice_host.engine import Event, Step, Word
from voice_host.language.names import check_name
from voice_host.phrases import Heard, Verdict, Vocabulary
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_MOST_LIKELY = 10
_RECENT_MOVES = 6
_TOO_LOUD = "too-loud"


class Dialogue:
    def __init__(self, store: Store, settings: SettingsFile, request: Request) -> None:
        self.store = store
        self.settings = settings
        self._request = request
        context, self._apologies = startup.restore(store, settings, request)
        self._conversation = Conversation(context)
        self._upkeep = upkeep.Upkeep(store, settings)
        self._hints = Hints()
        self._listening = Listening(self._hints)
        self._silence = Silence()
        self._clock = Clock()
        self._vocabulary: Vocabulary | None = None
        self._last_said: tuple[Sentence, ...] = ()
        self._noticed: set[str] = set()
        self._revision = 0
        self.check: HearingCheck | None = None
        """While it runs it has the microphone, and the game hears nothing."""

    @property
    def context(self) -> Context:
        return self._conversation.context

    @property
    def _checking(self) -> HearingCheck | None:
        return self.check if self.check and self.check.running else None

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that are likely to be spoken, known before `start`."""
        context = self.context
        people = self._request.players or context.people
        return tuple(dict.fromkeys((context.lang, *map(context.language_of, people))))

    def start(self) -> Reply:
        greeting = startup.greet(self.context, self._request)
        greeting = upkeep.with_evening(greeting, self.context)
        return self._reply(None, greeting.led_by(*self._apologies))

    def typed(self, text: str) -> Reply:
        if reading := second_look.read(self.context, text):
            return self._given(reading)
        scene = current.beneath(self.context)
        if isinstance(scene, ChoosingPlayers) and text.strip():
            outcome = scene.typed_names(text).after(on.Dismiss())
            return self._reply(text.strip() if outcome.verdict is Verdict.ACCEPT else None, outcome)
        if joined := joining.typed(self.context, text):
            self._listening.interrupted()
            return self._reply(text.strip() if joined.verdict is Verdict.ACCEPT else None, joined)
        return self._reply(None, self._hints.typed(self.context, text) or SILENCE)

    def heard(self, heard: Heard) -> Reply:
        if check := self._checking:
            return self.announce(check.hear(heard))
        phrase, outcome = self._listening.hear(self.context, heard)
        self._silence.broken(heard.end, answered=outcome.verdict is not Verdict.IGNORE)
        return self._reply(phrase.text if phrase else None, outcome)

    def tapped(self, meaning: str) -> Reply | None:
        """Act on a `Phrase.meaning` as if it had been said. None if it means nothing now."""
        reading = routing.find(self.context, meaning)
        return self._given(reading) if reading else None

    def join(self, name: str) -> Reply | None:
        """Seat a child, or promise them the next game. None if there is no game on the table."""
        if not joining.is_open(self.context):
            return None
        outcome = joining.join(check_name(name), self.context.beneath)
        return self._reply(None, outcome.after(on.Dismiss()))

    def reload(self) -> Reply:
        """Read the game and its players again, after a child was renamed or removed."""
        paused = self.context.beneath.phase is Phase.PAUSED
        context, _ = startup.restore(self.store, self.settings, Request())
        self._conversation = Conversation(context)
        outcome = Outcome(None, asks=False).then(on.Continue())
        outcome = replace(upkeep.with_evening(outcome, context), lines=())
        return self._reply(
            None, outcome.then(on.Pause()) if paused and context.running else outcome
        )

    def begin(self, request: Request) -> Reply:
        """Start the requested game at once, in place of whatever is going on."""
        self._listening.interrupted()
        begin = replace(startup.beginning(request), explain=True)
        return self._reply(None, accepted().then(begin))

    def reset(self) -> Reply:
        """Start over, after the stored games have been erased."""
        return self._reply(None, Outcome(None).then(on.Erased()))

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

    def notice(self, name: str) -> Reply:
        """Announce something about the devices."""
        return self._reply(None, Outcome(None, (Event(name),), asks=name.endswith("-back")))

    def too_loud(self) -> Reply | None:
        """The room drowns the answers. That is said once, and only while one is awaited."""
        context = self.context
        if _TOO_LOUD in self._noticed or not (context.running and current.scene(context).alert):
            return None
        self._noticed.add(_TOO_LOUD)
        return self.announce(Event(_TOO_LOUD))

    def announce(self, said: Event | Line) -> Reply:
        """Say something that is no part of the game."""
        line = said if isinstance(said, Line) else Line(said)
        return self._reply(None, Outcome(None, (line,), asks=False))

    def tick(self, now: float) -> Reply | None:
        if check := self._checking:
            return self.announce(line) if (line := check.tick(now)) else None
        outcome = self._silence.tick(self.context, now)
        return self._reply(None, outcome) if outcome else self.watch(now)

    def watch(self, now: float) -> Reply | None:
        """Only a parent's timer, for a loop in which silence means nothing."""
        outcome = self._clock.tick(self.context, now)
        return self._reply(None, outcome) if outcome else None

    def spoke(self, start: float, end: float) -> None:
        if check := self._checking:
            check.spoke(end)
        self._listening.spoke(start, end)
        self._silence.broken(end, answered=False)

    def changed(self) -> None:
        """What may be said has changed. Call it after changing settings or voices from outside."""
        self._vocabulary = None
        self._revision += 1

    def vocabulary(self) -> Vocabulary:
        if check := self._checking:
            return check.vocabulary
        if self._vocabulary is None:
            context = self.context
            player = current.beneath(context).speaker()
            learned = player is not None and self.settings.current.player(player).learn_voice
            examples = self.store.examples(player) if player and learned else ()
            self._vocabulary = replace(
                routing.vocabulary(context), examples=examples, learns=learned
            )
        return self._vocabulary

    def likely(self) -> list[Sentence]:
        """The replies to the legal answers, where those are few, to be rendered ahead."""
        context, match = self.context, self.context.match
        if match is None or context.phase is not Phase.PLAYING:
            return []
        legal, said = match.legal, []
        for move in legal if len(legal) <= _MOST_LIKELY else ():
            step = match.game.apply(match.state, move)
            assert isinstance(step, Step)
            wording = self._conversation.wording.copy()
            said += self._tell(wording, step.events, routing.language(context))
            if not step.state.over:
                question = match.game.question(step.state)
                asked = None if question.player is None else match.players[question.player]
                said += self._tell(wording, [question.prompt], context.language_of(asked))
        return list(dict.fromkeys(said))

    def view(self) -> View:
        context, match, lang = self.context, self.context.match, routing.language(self.context)
        scene = current.scene(context)
        prompt = [line if isinstance(line, Line) else Line(line) for line in scene.shown()]
        recent = []
        if match is not None:
            recent = [
                (None if seat is None else match.players[seat], said)
                for seat, move in match.recent(_RECENT_MOVES)
                if (said := context.phrase(move, lang))
            ]
        return View(
            self._revision,
            context.phase,
            context.game.id if context.game else None,
            context.people,
            tuple(self._tell(self._conversation.wording.copy(), prompt, lang)),
            intents.choices(routing.offers(context)),
            tuple(recent),
            self._standing(),
        )

    def _command(self, kind: str) -> Reply:
        self._silence.reset()
        outcome = commands.obey(self.context, Word(kind))
        return self._reply(None, outcome)

    def _given(self, reading: Reading) -> Reply:
        """A phrase that is beyond doubt."""
        self._listening.interrupted()
        self._silence.reset()
        heard = None if reading.intent.act is Act.CHATTER else reading.phrase.text
        return self._reply(heard, routing.decide(self.context, reading))

    def _tell(self, wording: Wording, lines: Sequence[Event | Line], lang: str) -> list[Sentence]:
        def told(line: Event | Line) -> Event | Line:
            if isinstance(line, Event):
                return own_seat.in_first_person(line, self.context.referee, lang)
            seat = self.context.referee if line.names is None else None
            return replace(line, event=own_seat.in_first_person(line.event, seat, lang))

        return wording.tell(
            list(map(told, lines)),
            lang,
            self.context.people,
            self.settings.current,
            self.context.talk,
        )

    def _reply(self, heard: str | None, outcome: Outcome) -> Reply:
        """Every outcome passes through here: the machine carries it out, and then it is told."""
        before = self.context
        outcome = self._conversation.carry_out(outcome)
        self._upkeep.remember(self.context)
        self._hints.follow(self.context)
        context, wording = self.context, self._conversation.wording
        lang = routing.language(context)
        wording.new_reply()
        say = list(self._last_said) if outcome.repeats else []
        say += self._tell(wording, outcome.lines, outcome.lang or lang)
        if say or outcome.asks:
            say += self._tell(wording, self._upkeep.notices(context.running), lang)
        prompt = current.scene(context).prompt() if outcome.asks else ()
        if outcome.routine and context.talk != "teach":
            prompt = [
                Line(p, "routine", shortened=True) if isinstance(p, Event) else p for p in prompt
            ]
        question = self._tell(wording, prompt, lang)
        say += question
        if say:
            self._last_said = tuple(say)
            if not outcome.repeats:
                self._listening.replied(asking=bool(question))
        if say or outcome.verdict is not Verdict.IGNORE or context is not before:
            self.changed()
        return replace(
            self._standing(),
            heard=heard,
            verdict=outcome.verdict,
            say=tuple(say),
            sound=outcome.sound,
            question=tuple(question),
        )

    def _standing(self) -> Reply:
        context, match = self.context, self.context.match
        reply = Reply(
            None,
            None,
            (),
            routing.language(context),
            turn=current.beneath(context).player(),
            choices=tuple(each.phrase.text for each in intents.choices(routing.offers(context))),
        )
        if match is None:
            return reply
        return replace(
            reply,
            score=dict(zip(match.players, match.game.score(match.state), strict=True)),
            over=match.over,
            winners=match.winners(match.state) or (),
            state=plain(match.state),
        )
