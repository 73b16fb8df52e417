"""The Whisper recognizer: a quick reading, a second opinion in doubt, and a verdict."""

from dataclasses import replace

from voice_host.hearing.protocol import Recognition, Utterance
from voice_host.hearing.whisper import verdict
from voice_host.hearing.whisper.ears import Ears
from voice_host.hearing.whisper.pauses import with_pause
from voice_host.hearing.whisper.scorer import Plan
from voice_host.hearing.whisper.voiceprint import Voice
from voice_host.phrases import Vocabulary


class WhisperRecognizer:
    """Hears any of Whisper's languages, and any name."""

    def __init__(self) -> None:
        self._ears = Ears()
        self._prepared: tuple[Plan, Voice] | None = None

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._ready_for(vocabulary)

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        plan, voice = self._ready_for(vocabulary)
        first, features = self._ears.first(utterance, plan)
        readings, likeness = [first], voice.likeness(features)
        evidence = verdict.Evidence(vocabulary.lang, utterance.seconds, readings, likeness)
        odds = verdict.weigh(evidence, verdict.shipped())
        if verdict.in_doubt(odds, utterance.seconds):
            readings = [first, *self._ears.second(utterance, plan, first)]
            odds = verdict.weigh(replace(evidence, readings=readings), verdict.shipped())
        return with_pause(replace(verdict.decide(odds), features=features), readings, plan)

    def _ready_for(self, vocabulary: Vocabulary) -> tuple[Plan, Voice]:
        if self._prepared is None or self._prepared[0].vocabulary is not vocabulary:
            self._prepared = Plan(vocabulary, self._ears.tokens), Voice(vocabulary)
        return self._prepared
