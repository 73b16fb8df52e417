"""Time and accuracy beside faster-whisper and PocketSphinx, clip by clip in one run.

Needs faster-whisper, pocketsphinx and tokenizers below 1 on PYTHONPATH, and
openai/whisper-tiny converted with
`ct2-transformers-converter --quantization int8 --copy_files tokenizer.json`.
Our time is that of every recognition within the clip. Endpointing, which runs while the child
speaks and which the peers are spared, is shown apart.
"""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from statistics import mean, median

import typer
from faster_whisper import WhisperModel
from pocketsphinx import Decoder

from benchmarks.hearing import synthetic
from benchmarks.hearing.confusions import sayings
from benchmarks.hearing.report import show
from benchmarks.hearing.rolls import is_roll
from training import questions
from training.corpus import is_trained_on
from voice_host.audio.files import read
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import read_cases
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import Recognition, Samples, Utterance
from voice_host.language.text import exact_key
from voice_host.phrases import Role, Verdict, Vocabulary
from voice_host.wordgraph import words

_Engine = Callable[[Samples, Vocabulary], str | None]
_THREADS = min(os.cpu_count() or 1, 4)


@cache
def _meanings(vocabulary: Vocabulary) -> dict[str, str]:
    return {exact_key(p.text): p.meaning for p in vocabulary.phrases if p.role is not Role.DECOY}


class _Timed:
    """Our recognizer, with a stopwatch."""

    def __init__(self) -> None:
        self._recognizer = open_recognizer("whisper", ())
        self.prepare = self._recognizer.prepare
        self.ms = 0.0

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        began = time.perf_counter()
        recognition = self._recognizer.recognize(utterance, vocabulary)
        self.ms += 1000 * (time.perf_counter() - began)
        return recognition


def _ours(recognizer: _Timed) -> _Engine:
    listener = Listener(recognizer)

    def hear(samples: Samples, vocabulary: Vocabulary) -> str | None:
        listener.reset()
        listener.expect(vocabulary)
        heard = listener.feed(samples) + listener.flush()
        return next((h.phrase.meaning for h in heard if h.verdict is Verdict.ACCEPT), None)

    return hear


def _faster_whisper(folder: Path) -> _Engine:
    model = WhisperModel(str(folder), compute_type="int8", cpu_threads=_THREADS)

    def hear(samples: Samples, vocabulary: Vocabulary) -> str | None:
        # Its quickest settings: greedy, with no second tries.
        segments, _ = model.transcribe(
            samples, language=vocabulary.lang, beam_size=1, temperature=0, without_timestamps=True
        )
        return _meanings(vocabulary).get(exact_key("".join(segment.text for segment in segments)))

    return hear


def _pocketsphinx() -> _Engine:
    @cache
    def decoder_for(vocabulary: Vocabulary) -> Decoder:
        decoder = Decoder(lm=None, loglevel="FATAL")
        # One wording of each answer: the whole vocabulary takes it seconds.
        answers = (p for p in vocabulary.phrases if p.role in (Role.ANSWER, Role.ILLEGAL))
        texts = {p.meaning: words(p.text) for p in reversed(list(answers))}.values()
        known = sorted(" ".join(text) for text in texts if all(map(decoder.lookup_word, text)))
        decoder.add_jsgf_string("g", f"#JSGF V1.0; grammar g; public <a> = {' | '.join(known)};")
        decoder.activate_search("g")
        return decoder

    def hear(samples: Samples, vocabulary: Vocabulary) -> str | None:
        decoder = decoder_for(vocabulary)
        decoder.start_utt()
        decoder.process_raw((samples * 32767).astype("<i2").tobytes(), full_utt=True)
        decoder.end_utt()
        return _meanings(vocabulary).get(exact_key(decoder.hyp().hypstr)) if decoder.hyp() else None

    return hear


def _material(folder: Path) -> Iterator[tuple[str, Samples, Vocabulary, str | None]]:
    dots, cards = (questions.vocabulary("en", question) for question in ("dots", "card"))
    for case in read_cases(folder):
        if (case.lang, case.expect, case.condition) != ("en", "dots", "clean") or is_trained_on(
            case.speaker
        ):
            continue
        if case.group == "talk":
            yield "talk", read(folder / case.file), dots, None
        elif is_roll(case):
            meaning = questions.meanings("en", "dots")[case.value]
            yield "children's rolls", read(folder / case.file), dots, meaning
    for card in sayings(cards, "cards"):
        yield "synthetic cards", synthetic.speak(card.text, "en", "cori"), cards, card.meaning


def main(folder: Path, converted_tiny: Path, every: int = 1) -> None:
    timed = _Timed()
    engines = {
        "Voice Host": _ours(timed),
        "faster-whisper": _faster_whisper(converted_tiny),
        "PocketSphinx": _pocketsphinx(),
    }
    whole, wall, marks = defaultdict(list), defaultdict(list), defaultdict(Counter)
    for kind, samples, vocabulary, meaning in list(_material(folder))[::every]:
        for name, hear in engines.items():
            if (kind, name) not in wall:
                hear(samples, vocabulary)
            began, timed.ms = time.perf_counter(), 0.0
            heard = hear(samples, vocabulary)
            whole[kind, name].append(1000 * (time.perf_counter() - began))
            wall[kind, name].append(timed.ms or whole[kind, name][-1])
            marks[kind, name]["right" if heard == meaning else "wrong" if heard else "missed"] += 1
    rows = [
        (
            "",
            "",
            "clips",
            "right",
            "wrong",
            "median ms",
            "mean ms",
            "speed-up by mean",
            "endpointed",
        )
    ]
    for (kind, name), times in wall.items():
        ratios = (mean(t[kind, "faster-whisper"]) / mean(t[kind, name]) for t in (wall, whole))
        counts = len(times), marks[kind, name]["right"], marks[kind, name]["wrong"]
        spans = round(median(times)), round(mean(times))
        rows.append((kind, name, *counts, *spans, *(f"{ratio:.1f}" for ratio in ratios)))
    show(rows)


if __name__ == "__main__":
    typer.run(main)
