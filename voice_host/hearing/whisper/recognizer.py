"""The Whisper recognizer."""

import numpy as np

from voice_host.hearing.protocol import Recognition, Utterance
from voice_host.hearing.spelling import plain
from voice_host.hearing.whisper import graphs
from voice_host.hearing.whisper.network import Network
from voice_host.hearing.whisper.pauses import with_pause
from voice_host.hearing.whisper.scorer import Plan, read
from voice_host.hearing.whisper.spectrogram import spectrogram
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.phrases import Heard, Role, Verdict, Vocabulary


class WhisperRecognizer:
    def __init__(self) -> None:
        folder = graphs.folder("tiny")
        self._network = Network(folder)
        self._tokens = Tokens(folder)
        self._plan: Plan | None = None

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._planned(vocabulary)

    def _planned(self, vocabulary: Vocabulary) -> Plan:
        if self._plan is None or self._plan.vocabulary is not vocabulary:
            self._plan = Plan(vocabulary, self._tokens)
        return self._plan

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        plan = self._planned(vocabulary)
        _, tree = self._network.encode(spectrogram(utterance, self._network.mel_filters))
        reading = read(tree, plan, plan.hints, self._tokens)
        ranked = sorted(reading.matches.values(), key=lambda match: -match.score)[:3]
        if not ranked:
            return Recognition(Heard(Verdict.IGNORE, None))
        best = ranked[0]
        gap = max(reading.transcripts.values(), default=0.0) - best.score
        lead = best.score - (ranked[1].score if ranked[1:] else -np.inf)
        slack = len(plain(best.phrase.text)) / 3
        verdict = Verdict.IGNORE
        if best.phrase.role is not Role.DECOY and gap < 3 + slack:
            verdict = Verdict.ACCEPT if gap < 1 + slack and lead > 1 else Verdict.ASK
        phrase = None if verdict is Verdict.IGNORE else best.phrase
        heard = Heard(verdict, phrase, ranked=tuple(match.phrase for match in ranked))
        return with_pause(heard, reading, plan)
