"""The voice that is always there: eSpeak NG through pyttsx3."""

from voice_host.audio.samples import VOICE_RATE, Samples, from_pcm, resample
from voice_host.audio.worker import Worker
from voice_host.speaking.names import voice_name
from voice_host.speaking.voice import VoiceError, VoiceMissing, finish, plain

# Slower than eSpeak's own 175, for small children.
_WORDS_PER_MINUTE = 155
_TIMEOUT_SECONDS = 20


class EspeakVoice:
    """pyttsx3's engine is global and can hang, so it lives in a process that can be replaced.

    `variant` is one of `espeak-ng --voices=variant`, such as "f3"; `pitch` runs from 0 to 99.
    """

    name = "pyttsx3"

    def __init__(self, variant: str = "", pitch: int = 50) -> None:
        self.variant = variant
        self.pitch = pitch
        self._worker: Worker | None = None

    def render(self, text: str, lang: str, speed: float = 1.0) -> Samples:
        voice = voice_name(lang, self.name) or lang
        rate = round(_WORDS_PER_MINUTE * speed)
        try:
            if self._worker is None:
                self._worker = Worker(f"{__package__}._espeak_worker", timeout=_TIMEOUT_SECONDS)
            self._worker.send(plain(text), voice, self.variant, rate, self.pitch)
            answer = self._worker.receive()
        except OSError as error:
            self.close()
            raise VoiceError(f"The pyttsx3 voice stopped: {error}.") from error
        if answer[0] == "missing":
            raise VoiceMissing(
                f"pyttsx3 cannot speak '{lang}': {answer[1]}. "
                "Install eSpeak NG: sudo apt install espeak-ng"
            )
        _, pcm, pcm_rate = answer
        return finish(resample(from_pcm(pcm), pcm_rate, VOICE_RATE))

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
            self._worker = None
