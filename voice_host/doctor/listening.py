"""The listening test: a game of "say after me" that keeps its recordings."""

from collections.abc import Iterator, Sequence

from voice_host.doctor import levels
from voice_host.doctor.booth import Booth
from voice_host.doctor.clips import ClipFolder, Person
from voice_host.doctor.script import Prompt
from voice_host.doctor.speaker import Speaker
from voice_host.engine import Event
from voice_host.errors import HostError

_PATIENCE_SECONDS = 6.0
_MOST_SILENCES = 3


def record(
    booth: Booth, speaker: Speaker, person: Person, prompts: Sequence[Prompt], folder: ClipFolder
) -> Iterator[str]:
    """Gives the lines to show. Without a loudspeaker, the prompts are only shown."""

    def say(event: Event) -> None:
        if booth.loudspeaker.flowing:
            booth.say(speaker.render(speaker.sentences(event)))

    say(Event("doctor-welcome"))
    silences = 0
    for number, prompt in enumerate(prompts, 1):
        say(prompt.event)
        yield f"{number}/{len(prompts)}  {' '.join(speaker.sentences(prompt.event))}"
        take = booth.listen(_PATIENCE_SECONDS)
        # Dropping a word that the endpointing missed would flatter the recognizers.
        if take.has_speech or levels.stands_out(take.samples):
            folder.add(person, prompt, take.samples)
            silences = 0
            continue
        yield "      Nothing was heard."
        silences += 1
        if silences == _MOST_SILENCES:
            raise HostError(
                f"Nothing was heard {silences} times in a row. The clips so far are kept. "
                "Check the microphone with `voice-host doctor`."
            )
    say(Event("doctor-thanks"))
