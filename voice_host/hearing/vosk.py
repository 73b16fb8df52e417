"""Vosk as a recognizer. Its thresholds are reasoned, not measured: see docs/commands.md."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from voice_host.errors import HostError
from voice_host.hearing.protocol import RATE, Recognition, Recognizer, Sentence, Utterance
from voice_host.hearing.vosk_grammar import Grammar, Lexicon, compile_grammar, read_decoys
from voice_host.models import ModelError
from voice_host.phrases import Heard, Role, Verdict, Vocabulary

_log = logging.getLogger(__name__)
_LONGEST_WORD_SECONDS = 0.7

_SURE = 0.85
_PLAUSIBLE = 0.5
_SECONDS_A_WORD = 1.3
_SECONDS_A_PAUSE = 0.7
_SOFT_EDGE = 0.15
"""Seconds. An utterance is marked by its loud vowels, and a short soft word may lie outside."""
_LEAD_IN = RATE // 2
_LEAD_OUT = RATE // 4
_BLOCK_BYTES = 8000
_IGNORED = Heard(Verdict.IGNORE, None)


@dataclass(frozen=True)
class Word:
    """One decoded word. Times are seconds from the beginning of the speech."""

    text: str
    confidence: float
    start: float
    end: float


class VoskModel:
    """One loaded model."""

    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except OSError as error:
            raise HostError(
                f"Vosk cannot start ({error}). Install Debian's package libatomic1."
            ) from error
        vosk.SetLogLevel(-3)  # Errors too: they come back as exceptions.
        self._vosk = vosk
        try:
            # Given anything but a path, the library goes online.
            self._model = vosk.Model(model_path=str(folder))
        except Exception as error:  # It raises nothing narrower.
            raise ModelError(
                "Vosk cannot load this model: it is damaged or incomplete. Install it afresh with "
                "`voice-host models --vosk`, or `voice-host models --vosk-from PATH`."
            ) from error
        model = self._model
        self.lexicon = Lexicon(lru_cache(8192)(lambda word: model.vosk_model_find_word(word) >= 0))

    def decode(self, utterance: Utterance, grammar: Grammar) -> list[Word]:
        """Decode with a new recognizer: `SetGrammar` leaks, and aborts within an utterance."""
        if not grammar.phrases:  # An empty grammar crashes the process.
            return []
        decoder = self._vosk.KaldiRecognizer(self._model, RATE, grammar.as_json)
        decoder.SetWords(True)
        padding = max(0, _LEAD_IN - utterance.start)
        samples = np.pad(utterance.samples, (padding, _LEAD_OUT))
        pcm = (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
        results = []
        for at in range(0, len(pcm), _BLOCK_BYTES):
            # Vosk's own endpointer cannot be turned off, and may cut at a child's pause.
            if decoder.AcceptWaveform(pcm[at : at + _BLOCK_BYTES]):
                results.append(decoder.Result())
        results.append(decoder.FinalResult())
        onset = (padding + utterance.start) / RATE
        return [
            Word(word["word"], word["conf"], word["start"] - onset, word["end"] - onset)
            for result in results
            for word in json.loads(result).get("result", ())
        ]


def judge(words: list[Word], seconds: float, grammar: Grammar, unknown: str | None) -> Recognition:
    """Match the whole result, since Vosk lets any listed word follow any other."""
    spoken = [word for word in words if _overlaps_speech(word, seconds)]
    texts = tuple(word.text for word in spoken)
    phrase = grammar.read(texts)
    unfinished = grammar.continues(texts) or (phrase is not None and phrase.awaits_more)
    if phrase is None:
        rest = grammar.read(tuple(text for text in texts if text != unknown))
        near = rest is not None and rest.role is Role.ANSWER and seconds <= _SECONDS_A_WORD
        return Recognition(replace(_IGNORED, near_miss=near), unfinished)

    ignored = replace(_IGNORED, ranked=(phrase,))
    pauses = len(texts) - 1
    longest = _SECONDS_A_WORD + pauses * (_SECONDS_A_PAUSE + _SECONDS_A_WORD)
    if phrase.role is Role.DECOY or seconds > longest:
        return Recognition(ignored, unfinished)
    confidence = min(word.confidence for word in spoken)
    if confidence >= _SURE:
        heard = Heard(Verdict.ACCEPT, phrase, ranked=(phrase,))
    elif confidence >= _PLAUSIBLE and phrase.role is Role.ANSWER:
        heard = Heard(Verdict.ASK, phrase, ranked=(phrase,))
    else:
        heard = replace(ignored, near_miss=phrase.role is Role.ANSWER)
    return Recognition(heard, unfinished)


def _overlaps_speech(word: Word, seconds: float) -> bool:
    """A clatter, or other people's talk, before or after the speech is no part of it."""
    return -_SOFT_EDGE <= (word.start + word.end) / 2 <= seconds + _SOFT_EDGE


class VoskRecognizer:
    """Hears the languages in `folders`, and leaves what their lexicons lack to a stand-in.

    The stand-in is opened when first needed. It takes a whole question if one of its answers
    cannot be spelled, such as a child's name. Otherwise it only gets what Vosk did not accept,
    and counts only if it hears a phrase or a new name that Vosk could not.
    """

    def __init__(
        self, folders: Mapping[str, Path], stand_in: Callable[[], Recognizer] | None = None
    ) -> None:
        self._models = {lang: VoskModel(folder) for lang, folder in folders.items()}
        self._decoys = {lang: read_decoys(lang) for lang in folders}
        self._open_stand_in = stand_in
        self._stand_in: Recognizer | None = None
        self._compiled: tuple[Vocabulary, Grammar] | None = None

    def prepare(self, vocabulary: Vocabulary) -> None:
        if substitute := self._substitute(vocabulary):
            substitute.prepare(vocabulary)

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        if substitute := self._substitute(vocabulary):
            return substitute.recognize(utterance, vocabulary)
        model, grammar = self._models[vocabulary.lang], self._grammar(vocabulary)
        words = model.decode(utterance, grammar)
        own = judge(words, utterance.seconds, grammar, model.lexicon.unknown)
        if own.heard.phrase is None and utterance.seconds > _LONGEST_WORD_SECONDS:
            whole = Sentence(utterance, utterance.start, utterance.end, vocabulary.lang)
            own = replace(own, sentence=whole)
        if own.heard.verdict is Verdict.ACCEPT or not (grammar.unsayable or vocabulary.takes_names):
            return own
        if stand_in := self._opened_stand_in():
            second = stand_in.recognize(utterance, vocabulary)
            said = second.heard.phrase
            if said in grammar.unsayable or (said and not model.lexicon.spell(said.text)):
                return second
            return replace(own, heard=replace(own.heard, name=second.heard.name))
        return own

    def _substitute(self, vocabulary: Vocabulary) -> Recognizer | None:
        """Who takes this whole question in Vosk's place, if anyone."""
        if vocabulary.lang not in self._models:
            if stand_in := self._opened_stand_in():
                return stand_in
            raise ModelError(
                f"No Vosk model is installed for {vocabulary.lang!r}. Use --recognizer whisper."
            )
        return None if self._grammar(vocabulary).complete else self._opened_stand_in()

    def _grammar(self, vocabulary: Vocabulary) -> Grammar:
        if self._compiled is None or self._compiled[0] is not vocabulary:
            lexicon, decoys = self._models[vocabulary.lang].lexicon, self._decoys[vocabulary.lang]
            self._compiled = vocabulary, compile_grammar(vocabulary, lexicon, decoys)
        return self._compiled[1]

    def _opened_stand_in(self) -> Recognizer | None:
        if self._open_stand_in is not None:
            opener, self._open_stand_in = self._open_stand_in, None
            try:
                self._stand_in = opener()
            except HostError as error:
                _log.warning("Names and words that Vosk does not know will go unheard. %s", error)
        return self._stand_in
