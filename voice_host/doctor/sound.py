"""Checks of the microphone, the loudspeaker and the room between them."""

from collections.abc import Iterator
from contextlib import closing

from voice_host.audio.devices import list_devices
from voice_host.audio.samples import Samples
from voice_host.doctor import levels
from voice_host.doctor.booth import Booth
from voice_host.doctor.finding import Finding, Grade
from voice_host.doctor.speaker import Speaker
from voice_host.engine import Event
from voice_host.errors import HostError
from voice_host.settings.model import Settings

_QUIET_SECONDS = 1.5
_PATIENCE_SECONDS = 5.0


def check_sound(settings: Settings, speaker: Speaker | None) -> Iterator[Finding]:
    """Without a `speaker` nothing is played."""
    try:
        devices = list_devices()
        with closing(Booth(settings)) as booth:
            for stream in (booth.microphone, booth.loudspeaker):
                if stream.problem:
                    yield Finding(Grade.PROBLEM, stream.kind, stream.problem)
                else:
                    able = (f'"{each.label}"' for each in devices if each.can_be(stream.kind))
                    text = f'Using "{stream.device}". Found: {", ".join(able)}.'
                    yield Finding(Grade.OK, stream.kind, text)
            if booth.microphone.flowing:
                quiet = booth.record(_QUIET_SECONDS)
                yield levels.judge_room(quiet)
                if speaker and booth.loudspeaker.flowing:
                    yield from _check_aloud(booth, speaker, quiet)
            else:
                text = "Until there is one, `voice-host play --text` takes typed answers."
                yield Finding(Grade.NOTE, "microphone", text)
    except HostError as error:
        yield Finding(Grade.PROBLEM, "sound", str(error))


def _check_aloud(booth: Booth, speaker: Speaker, quiet: Samples) -> Iterator[Finding]:
    passage, request = (
        speaker.render(speaker.sentences(Event(name))) for name in ("doctor-echo", "doctor-speak")
    )
    yield levels.judge_echo(booth.play(passage), quiet)
    booth.say(request)
    take = booth.listen(_PATIENCE_SECONDS)
    heard = take.has_speech or levels.stands_out(take.samples)
    yield levels.judge_voice(take.samples if heard else None, quiet)
