"""The referee's voice, as the family has set it."""

from collections.abc import Sequence

import numpy as np

from voice_host.audio.samples import VOICE_RATE, Samples, silence
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.session.reply import Sentence
from voice_host.settings.model import Settings
from voice_host.speaking.narrator import Manner, Narrator

_GAP_SECONDS = 0.2


class Speaker:
    def __init__(self, settings: Settings, lang: str) -> None:
        self.lang = lang
        self._manner = Manner(settings.volume, settings.speed)
        self._narrator = Narrator.open(settings.voice)

    def sentences(self, event: Event) -> list[str]:
        return messages(self.lang).sentences(event, ())

    def render(self, texts: Sequence[str]) -> Samples:
        """At `VOICE_RATE`."""
        parts = []
        for text in texts:
            parts.append(silence(_GAP_SECONDS, VOICE_RATE))
            parts.append(self._narrator.render(Sentence(text, self.lang, text), self._manner))
        return np.concatenate(parts[1:])

    def close(self) -> None:
        self._narrator.close()
