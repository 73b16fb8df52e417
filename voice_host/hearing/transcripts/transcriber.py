"""Has Whisper write down an utterance, in the words of the moment."""

from dataclasses import replace
from functools import cached_property

from voice_host.hearing.phonemes.features import COLUMNS_A_STEP
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.protocol import Utterance
from voice_host.hearing.transcripts import decoder
from voice_host.hearing.transcripts.beam import Draft, Lexicon, search
from voice_host.hearing.whisper.spectrogram import HOP, mel_filters, spectrogram
from voice_host.phrases import Reader, Role, Vocabulary

_WINDOW_SECONDS = 6
"""In a shorter one Whisper repeats itself more. A longer one is slower, and hardly better."""
_HINTED_WORDS, _HINTED_RIVALS = 20, 3


def _hint(vocabulary: Vocabulary, reading: Reading) -> str:
    """Names, answers and what our network heard. Whisper spells as the text before it did."""
    usual = {p.meaning: p.text for p in reversed(vocabulary.phrases) if p.role is Role.ANSWER}
    rivals = (match.phrase.text for match in reading.findings.matches[:_HINTED_RIVALS])
    answers = dict.fromkeys(" ".join(reversed(usual.values())).replace(",", "").split())
    hinted = (*vocabulary.names, *([*answers][:_HINTED_WORDS] or rivals))
    return f" {', '.join(hinted)}." if hinted else ""


def _with_soft_edges(utterance: Utterance, reading: Reading) -> Utterance:
    """From the first phoneme to the last, since "I've" and "please" are seldom loud."""
    first, last = (reading.onsets[at] * COLUMNS_A_STEP * HOP for at in (0, -1))
    return replace(utterance, start=min(utterance.start, first), end=max(utterance.end, last))


class Transcriber:
    def __init__(self) -> None:
        self._graphs = decoder.folder()

    @cached_property
    def _whisper(self) -> decoder.Whisper:
        """Loaded when it is first needed, so a Hungarian table never pays its memory."""
        return decoder.Whisper(self._graphs)

    def drafts(
        self, utterance: Utterance, reading: Reading, vocabulary: Vocabulary, reader: Reader
    ) -> list[Draft]:
        mel = spectrogram(_with_soft_edges(utterance, reading), mel_filters(), _WINDOW_SECONDS)
        hint, longest = _hint(vocabulary, reading), 2 * len(reading.phonemes) + 10
        return search(self._whisper, mel, Lexicon(reader.words()), vocabulary.lang, hint, longest)
