"""What the network and the search make of an utterance, before any verdict."""

from dataclasses import dataclass

import numpy as np

from voice_host.hearing.phonemes.features import COLUMNS_A_STEP, features
from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS, accent
from voice_host.hearing.phonemes.rivals import Rival, best_rival
from voice_host.hearing.phonemes.search import Findings, Search
from voice_host.hearing.protocol import RATE, Matrix, Utterance
from voice_host.hearing.whisper.network import Network
from voice_host.hearing.whisper.spectrogram import HOP, mel_filters, mel_power

_SHORTEST = RATE // 2


@dataclass(frozen=True)
class Reading:
    findings: Findings
    phonemes: str
    """The best free path."""
    doubt: float
    """How unlikely even that path is, in nats."""
    tail: float
    """How many seconds after the utterance's end its last phoneme is heard."""
    chances: Matrix
    """What the search was given."""
    onsets: list[int]
    """The row at which each of `phonemes` begins."""
    finished: float
    """The probability that the speaker has said all."""
    rival: Rival
    """The common word that fits best, of those that the graph does not have."""


def read(network: Network, search: Search, utterance: Utterance, lang: str) -> Reading:
    samples = np.pad(utterance.samples, (0, max(0, _SHORTEST - len(utterance.samples))))
    logs, finished = network.run(features(mel_power(samples, mel_filters())))
    best, path = logs.max(axis=1, keepdims=True), logs.argmax(axis=1)
    chances = np.einsum("th,hm->tm", np.exp(logs - best), accent(lang).blur)
    onsets = np.flatnonzero((np.diff(path, prepend=BLANK) != 0) & (path != BLANK))
    phonemes = "".join(SYMBOLS[index] for index in path[onsets])
    tail = max(0, int(onsets.max(initial=0)) * COLUMNS_A_STEP * HOP - utterance.end) / RATE
    findings, doubt = search.run(chances), -float(best.sum())
    rival = best_rival(phonemes, logs - best, findings.matches, lang)
    return Reading(
        findings, phonemes, doubt, tail, chances, onsets.tolist(), finished.item(), rival
    )
