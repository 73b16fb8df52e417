"""Our own recognizer: phonemes, a search, a learned voice and a verdict."""

from dataclasses import replace

from voice_host.hearing.phonemes import checking, network, verdict
from voice_host.hearing.phonemes.graph import graph_of
from voice_host.hearing.phonemes.naming import new_name
from voice_host.hearing.phonemes.pauses import with_pause
from voice_host.hearing.phonemes.reading import read
from voice_host.hearing.phonemes.search import Search
from voice_host.hearing.protocol import Recognition, Utterance
from voice_host.hearing.whisper import voiceprint
from voice_host.hearing.whisper.network import Network
from voice_host.phrases import Vocabulary


class PhonemeRecognizer:
    """Hears any language and any name that eSpeak NG can pronounce."""

    def __init__(self) -> None:
        self._network = Network(network.folder())
        self._printer: Network | None = None
        self._prepared: tuple[Vocabulary, Search, voiceprint.Voice] | None = None

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._ready_for(vocabulary)

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        _, search, voice = self._ready_for(vocabulary)
        reading, features = read(self._network, search, utterance, vocabulary.lang), None
        wanted = vocabulary.learns or (vocabulary.examples and not utterance.hurried)
        if self._printer and wanted and reading.phonemes:
            features = voiceprint.voiceprint(self._printer, utterance)
        odds = verdict.weigh(reading, utterance, voice.likeness(features))
        name = new_name(reading, vocabulary.lang) if vocabulary.takes_names else None
        heard = replace(verdict.decide(odds, utterance), features=features, name=name)
        recognition = with_pause(heard, reading, vocabulary.phrases)
        return replace(
            recognition,
            finished=reading.finished,
            hopeless=recognition.hopeless and not vocabulary.takes_names,
            sentence=checking.sentence(heard, reading, utterance, vocabulary),
        )

    def _ready_for(self, vocabulary: Vocabulary) -> tuple[Vocabulary, Search, voiceprint.Voice]:
        if self._prepared is None or self._prepared[0] is not vocabulary:
            self._prepared = vocabulary, Search(graph_of(vocabulary)), voiceprint.Voice(vocabulary)
            if vocabulary.learns or vocabulary.examples:
                self._printer = self._printer or Network(voiceprint.folder())
        return self._prepared
