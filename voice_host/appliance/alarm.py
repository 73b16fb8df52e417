"""Telling the table of a loop of crashes, with as little of the program as can speak."""

import logging
from contextlib import suppress

from voice_host import paths
from voice_host.audio.samples import VOICE_RATE, silence
from voice_host.audio.streams import Loudspeaker, wait
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.session.reply import Reply, Sentence
from voice_host.settings.file import SettingsFile
from voice_host.settings.model import Settings
from voice_host.speaking.narrator import Manner, Narrator

_log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_TAIL_SECONDS = 0.5


def sound(lang: str | None, *, aloud: bool) -> bool:
    """False if nobody can have heard it. Without a language it is said in each."""
    settings = Settings()
    # The crashes may come from here.
    with suppress(Exception):
        settings = SettingsFile.open(paths.home(), unattended=True).current
    known = [each for each in (lang, settings.language) if each and each in paths.languages()]
    said = [
        Sentence(text, each, text)
        for each in known[:1] or paths.languages()
        for text in messages(each).sentences(Event("keeps-crashing"), ())
    ]
    _log.warning("%s", " ".join(sentence.text for sentence in said))
    return not aloud or _speak(Reply(None, None, tuple(said), said[0].lang), settings)


def _speak(reply: Reply, settings: Settings) -> bool:
    # This voice runs in a process of its own, and needs no model.
    with (
        Narrator.open("pyttsx3") as narrator,
        Loudspeaker(settings.loudspeaker, any_other=True) as loudspeaker,
    ):
        parts = narrator.narrate(reply, Manner(settings.volume, settings.speed))

        def works() -> bool:
            wait([loudspeaker], _POLL_SECONDS)
            loudspeaker.read()
            return loudspeaker.problem is None

        while works() and not (loudspeaker.flowing and parts[-1].done()):
            pass
        for part in parts:
            loudspeaker.play(part.result())
        loudspeaker.play(silence(loudspeaker.latency + _TAIL_SECONDS, VOICE_RATE))
        while loudspeaker.busy and works():
            pass
        return loudspeaker.problem is None
