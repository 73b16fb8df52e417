"""The loop at the table: a microphone, a loudspeaker, and one thread for the session."""

import contextlib
import gc
from collections.abc import Callable, Sequence
from pathlib import Path

from voice_host.audio.duplex import Duplex
from voice_host.audio.errors import NoSoundDevice
from voice_host.audio.streams import Loudspeaker, Microphone, wait
from voice_host.conversation.state import Phase
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import Recognizer
from voice_host.hearing.sentences.scribe import Scribe
from voice_host.phrases import Heard, Verdict
from voice_host.runtime.device_notices import DeviceNotices
from voice_host.runtime.playback import Playback
from voice_host.runtime.rig import Rig
from voice_host.runtime.room_listener import RoomListener
from voice_host.runtime.stand_by import StandBy
from voice_host.runtime.tape import Tape, manner_of
from voice_host.session.reply import Reply
from voice_host.speaking.choice import fetch_voice
from voice_host.speaking.narrator import Narrator
from voice_host.understanding import learned

_WAIT_SECONDS = 0.25
_QUIET_SECONDS = 0.1
"""Waking costs more than listening, and a reply waits only for a word's end, which comes later."""

_Streams = Sequence[Microphone | Loudspeaker]


def run_live(
    rig: Rig,
    open_recognizer: Callable[[], Recognizer],
    voice: str = "auto",
    out: Path | None = None,
    unattended: bool = False,
) -> None:
    """Play until stopped. With `out`, the referee speaks into that file and needs no loudspeaker.

    A missing device raises `NoSoundDevice` before a model is loaded or the session is started,
    unless `unattended`. One that goes later is always waited for.
    """
    settings = rig.session.settings.current
    with contextlib.ExitStack() as stack:
        microphone = stack.enter_context(Microphone(settings.microphone))
        loudspeaker = None
        if out is None:
            loudspeaker = Loudspeaker(settings.loudspeaker, any_other=unattended)
            stack.enter_context(loudspeaker)
        streams = [stream for stream in (microphone, loudspeaker) if stream is not None]
        _await(rig, streams, lambda stream: stream.opened)
        problems = [stream.problem for stream in streams if stream.problem]
        if problems and not unattended:
            raise NoSoundDevice(problems[0])
        recognizer = open_recognizer()
        scribe = stack.enter_context(contextlib.closing(Scribe(live=True)))
        if scribe.able:
            # Or else the first question would wait for it.
            learned.classifier()
        mouth: Playback | Tape
        if loudspeaker is not None:
            narrator = stack.enter_context(Narrator.open(voice))
            mouth = Playback(loudspeaker, narrator, rig.inbox.wake, unattended)
        elif out is not None:
            mouth = stack.enter_context(Tape(out, voice, rig))
        first = rig.start()
        fetch_voice(voice, first.lang)
        with rig.running():
            _Table(rig, recognizer, scribe, mouth, microphone, loudspeaker).run(first)


def _await(rig: Rig, streams: _Streams, done: Callable[[Microphone | Loudspeaker], bool]) -> None:
    """Wait until each stream is `done` or has failed, which it does by itself in time."""
    while not rig.inbox.stopping:
        for stream in streams:
            stream.read()
        if all(done(stream) or stream.problem for stream in streams):
            return
        rig.hooks.alive()
        wait(streams, _WAIT_SECONDS)


class _Table:
    def __init__(
        self,
        rig: Rig,
        recognizer: Recognizer,
        scribe: Scribe,
        mouth: Playback | Tape,
        microphone: Microphone,
        loudspeaker: Loudspeaker | None,
    ) -> None:
        self._rig = rig
        self._session = rig.session
        self._stand_by = recognizer if isinstance(recognizer, StandBy) else None
        self._listener = Listener(recognizer, scribe)
        self._listener.on_utterance = rig.hooks.utterance
        self._room = RoomListener(self._listener)
        self._mouth = mouth
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._streams = [stream for stream in (microphone, loudspeaker) if stream is not None]
        self._duplex = Duplex(microphone, loudspeaker)
        self._notices = DeviceNotices(microphone, loudspeaker)
        self._speaking_since: float | None = None
        self._listening = self._deaf = False
        self._was_asleep = self._asleep
        self._unheard: Reply | None = None
        """The first reply, which tells of any faults, until there is a loudspeaker for it."""
        self._answered = ("", 0.0)
        """The last accepted meaning, and when its reply began, on the listener's clock."""

    def run(self, first: Reply) -> None:
        hooks, inbox = self._rig.hooks, self._rig.inbox
        if isinstance(self._mouth, Playback):
            self._mouth.expect(first.say, manner_of(self._rig))
        self._listener.expect(self._session.vocabulary())
        # Grammars and models stay for good. Looking through them would stall a recognition.
        gc.collect()
        gc.freeze()
        for stream in self._streams:
            if stream.outdated:
                stream.reopen(stream.name)
        # The first line promises that we listen, and a sound server may take seconds to deliver.
        _await(self._rig, self._streams, lambda stream: stream.caught_up)
        self._deliver(first)
        self._unheard = None if self._audible else first
        hooks.ready()
        try:
            while not inbox.stopping:
                self._rig.beat()
                if self._quiet:
                    wait([inbox], _QUIET_SECONDS)
                else:
                    wait([inbox, *self._streams], _WAIT_SECONDS)
                self._step()
        finally:
            self._show(listening=False, deaf=False)

    @property
    def _quiet(self) -> bool:
        return self._speaking_since is None and not self._listener.in_speech

    @property
    def _asleep(self) -> bool:
        return self._session.context.beneath.phase is Phase.ASLEEP

    @property
    def _audible(self) -> bool:
        return self._loudspeaker is None or self._loudspeaker.flowing

    def _step(self) -> None:
        self._hear()
        for reply in self._rig.inbox.serve(self._session):
            self._deliver(reply)
        self._follow_sleep()
        if not self._asleep:
            self._tell_faults()
        self._speak()
        if self._quiet:
            self._rest()
        deaf = self._notices.deaf or (self._stand_by is not None and self._stand_by.deaf)
        hears = self._microphone.flowing and self._room.gate.listening and not deaf
        self._show(listening=hears and not self._asleep, deaf=deaf and not self._asleep)

    def _follow_sleep(self) -> None:
        """Only a "good night" in this run closes the microphone: a start opens it."""
        settings, was_asleep = self._session.settings.current, self._was_asleep
        self._was_asleep = self._asleep
        if not (self._asleep and settings.close_microphone):
            if self._microphone.switched_off:
                self._microphone.reopen(settings.microphone)
        elif not was_asleep:
            self._microphone.switch_off()

    def _tell_faults(self) -> None:
        if self._unheard is not None and self._audible:
            self._say(self._unheard, interrupts=False)
            self._unheard = None
        for notice in self._notices.notices():
            self._deliver(self._session.notice(notice), interrupts=False)
        while self._rig.troubles and self._audible:
            self._deliver(self._session.announce(self._rig.troubles.pop(0)), interrupts=False)
        if self._listener.too_loud and (plea := self._session.too_loud()):
            self._deliver(plea, interrupts=False)

    def _hear(self) -> None:
        paths, connections = self._duplex.paths, self._duplex.connections
        self._duplex.read()
        if paths != self._duplex.paths:
            self._room.gate.forget_room(same_devices=connections == self._duplex.connections)
        for near, far in self._duplex.frames():
            self._listener.behind = self._duplex.waiting
            self._notices.air.follow(near, far)
            for heard in self._room.hear(near, far):
                self._answer(heard)
        if not self._microphone.flowing and self._listener.in_speech:
            self._listener.drop()

    def _answer(self, heard: Heard) -> None:
        """Whoever gets no reply says it again. When we catch up, that is not the next answer."""
        meaning = heard.phrase.meaning if heard.phrase else None
        if heard.verdict is Verdict.ACCEPT:
            self._notices.air.alive()
        if meaning == self._answered[0] and heard.start < self._answered[1]:
            return
        self._deliver(reply := self._session.heard(heard))
        if meaning and reply.verdict is Verdict.ACCEPT:
            behind = self._duplex.waiting + self._microphone.unread
            self._answered = (meaning, self._listener.now + behind)

    def _speak(self) -> None:
        if isinstance(self._mouth, Playback):
            self._mouth.advance()
            if self._mouth.busy:
                return
        if self._speaking_since is not None:
            self._session.spoke(self._speaking_since, self._listener.now)
            self._speaking_since = None

    def _rest(self) -> None:
        """What may happen only while nobody speaks."""
        settings = self._session.settings.current
        self._notices.follow(settings.microphone, settings.loudspeaker)
        if self._stand_by is not None:
            self._stand_by.try_again()
        if (reminder := self._session.tick(self._listener.now)) is not None:
            self._deliver(reminder)

    def _deliver(self, reply: Reply, interrupts: bool = True) -> None:
        # The sound comes first: the child is waiting for it, and the rest takes time.
        if reply.say or reply.sound:
            self._say(reply, interrupts)
        elif reply.verdict is Verdict.ACCEPT and isinstance(self._mouth, Playback):
            self._mouth.cut()
        self._rig.report(reply)
        self._room.gate.allowed = self._session.settings.current.listen_while_speaking
        self._listener.expect(self._session.vocabulary())
        if reply.say and isinstance(self._mouth, Playback):
            self._mouth.expect(self._session.likely(), manner_of(self._rig))

    def _say(self, reply: Reply, interrupts: bool) -> None:
        if isinstance(self._mouth, Tape):
            self._mouth.say(reply)
        else:
            if interrupts:
                # To the session, the cut reply and this one are one stretch of speech.
                self._mouth.cut()
            self._mouth.say(reply, manner_of(self._rig))
        if self._speaking_since is None:
            self._speaking_since = self._listener.now

    def _show(self, *, listening: bool, deaf: bool) -> None:
        if deaf != self._deaf:
            self._deaf = deaf
            self._rig.hooks.deaf(deaf)
        if listening != self._listening:
            self._listening = listening
            self._rig.hooks.listening(listening)
