"""A listener in the same room as the loudspeaker."""

from dataclasses import replace

from voice_host.audio.echo import EchoGate
from voice_host.audio.samples import Samples
from voice_host.hearing.listener import Listener
from voice_host.phrases import Heard


class RoomListener:
    """Hears the table and never the referee."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.gate = EchoGate()

    def hear(self, near: Samples, far: Samples) -> list[Heard]:
        """Take a frame of the microphone and of the loudspeaker; give the utterances that ended."""
        was_listening = self.gate.listening
        frames = self.gate.process(near, far)
        if was_listening and not self.gate.listening and self.listener.in_speech:
            # Half a word could pass for another word.
            self.listener.drop()
        ended = [heard for frame in frames for heard in self.listener.feed(frame)]
        now = self.listener.now
        return [
            # Nobody wants the referee to break off in order to say that it did not understand.
            replace(heard, near_miss=False) if far.any() else heard
            for heard in ended
            if not self.gate.is_echo(now - heard.start, now - heard.end)
        ]
