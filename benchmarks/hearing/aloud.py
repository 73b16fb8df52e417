"""A line said by a synthetic speaker, through the listener into a dialogue."""

import numpy as np

from benchmarks.hearing import synthetic
from voice_host.dialogue.dialogue import Dialogue
from voice_host.dialogue.reply import Reply
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE, Samples
from voice_host.phrases import Verdict


def replies(dialogue: Dialogue, listener: Listener, sound: Samples) -> list[Reply]:
    """What the referee does about a sound, as the answer to a question that it has just asked."""
    listener.reset()
    listener.expect(dialogue.vocabulary())
    dialogue.spoke(listener.now, listener.now)
    given = []
    for block in np.array_split(sound, max(1, 10 * len(sound) // RATE)):
        for heard in listener.feed(block):
            given.append(dialogue.heard(heard))
            listener.expect(dialogue.vocabulary())
    given += map(dialogue.heard, listener.flush())
    return [reply for reply in given if reply.verdict is not Verdict.IGNORE]


class Aloud:
    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._listener = Listener(open_recognizer("whisper", ()))

    def __call__(self, dialogue: Dialogue, text: str, lang: str) -> Reply | None:
        """The last reply. A line that is cut in two gets more than one."""
        given = replies(dialogue, self._listener, synthetic.speak(text, lang, self._speaker))
        return given[-1] if given else None
