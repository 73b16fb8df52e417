"""What learning a voice changes: held-out children, with their other clips as examples."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from benchmarks.hearing.report import show
from training import corpus, questions
from training.clip import trimmed
from voice_host.audio.files import read
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import Mark, Outcome, hear_recording, read_cases
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE
from voice_host.phrases import Example
from voice_host.session.expect import expectation


def main(material: Path) -> None:
    home, chance = corpus.home(material, held_out=True), np.random.default_rng(0)
    listener, expected = Listener(open_recognizer("whisper", ())), expectation("en", "number")
    learning, children = replace(expected.vocabulary, learns=True), defaultdict(list)
    for case in read_cases(material / "speech"):
        usable = case.group == "child" and case.condition == "clean" and case.value
        if usable and not corpus.is_trained_on(case.speaker):
            word = trimmed(read(material / "speech" / case.file))
            listener.reset()
            listener.expect(learning)
            lesson = listener.feed(home.around(word, "home", chance, RATE))
            features = max(lesson, key=lambda heard: heard.level).features if lesson else None
            example = Example(questions.meanings("en", "number")[case.value], "en", features or b"")
            children[case.speaker].append((case, word, example))
    marks = {"without examples": Counter(), "with them": Counter()}
    for clips in children.values():
        for case, word, own in clips:
            examples = tuple(example for _, _, example in clips if example is not own)
            sound = home.around(word, "home", chance, RATE)
            for counts, known in zip(marks.values(), ((), examples), strict=True):
                asked = replace(expected, vocabulary=replace(expected.vocabulary, examples=known))
                counts[Outcome(case, hear_recording(listener, [sound], asked)).mark] += 1
    show([("", *Mark), *((name, *(counts[m] for m in Mark)) for name, counts in marks.items())])


if __name__ == "__main__":
    typer.run(main)
