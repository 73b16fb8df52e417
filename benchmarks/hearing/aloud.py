"""A line said by a synthetic speaker, through the listener into a session."""

import numpy as np

from benchmarks.hearing import synthetic
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE, Samples
from voice_host.phrases import Verdict
from voice_host.session.reply import Reply
from voice_host.session.session import Session


def replies(session: Session, listener: Listener, sound: Samples) -> list[Reply]:
    """What the referee does about a sound, as the answer to a question that it has just asked."""
    listener.reset()
    listener.expect(session.vocabulary())
    session.spoke(listener.now, listener.now)
    given = []
    for block in np.array_split(sound, max(1, 10 * len(sound) // RATE)):
        for heard in listener.feed(block):
            given.append(session.heard(heard))
            listener.expect(session.vocabulary())
    given += map(session.heard, listener.flush())
    return [reply for reply in given if reply.verdict is not Verdict.IGNORE]


class Aloud:
    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._listener = Listener(open_recognizer("whisper", ()))

    def __call__(self, session: Session, text: str, lang: str) -> Reply | None:
        """The last reply. A line that is cut in two gets more than one."""
        given = replies(session, self._listener, synthetic.speak(text, lang, self._speaker))
        return given[-1] if given else None
