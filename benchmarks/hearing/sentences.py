"""Real German and Hungarian sentences in held-out rooms, as `hear --expect sentence` has them."""

import time
from pathlib import Path

import numpy as np
import typer
from rapidfuzz.distance import Levenshtein

from benchmarks.hearing.report import show
from training import corpus
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import hear_sentence
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE
from voice_host.session.expect import expectation
from voice_host.wordgraph import words


def _wrong(pairs: list[tuple[str, str]], split) -> str:
    errors = sum(Levenshtein.distance(split(said), split(heard)) for said, heard in pairs)
    return f"{errors / sum(len(split(said)) for said, _ in pairs):.1%}"


def main(material: Path, count: int = 60, misses: bool = False) -> None:
    home, listener = corpus.home(material, held_out=True), Listener(open_recognizer("whisper", ()))
    spoken = [c for c in corpus.voices(material) if c.is_sentence and len(c.samples) < 5 * RATE]
    rows = [("", "sentences", "wrong words", "wrong letters", "nothing written", "seconds each")]
    for lang in ("de", "hu"):
        # The first ear cuts the sentence out, so those that it has not been trained on come first.
        own = sorted((c for c in spoken if c.lang == lang), key=corpus.is_held_out, reverse=True)
        asked = expectation(lang, "dots")
        for condition, before in (("home", RATE), ("chatter", 5 * RATE)):
            chance, pairs, began = np.random.default_rng(0), [], time.perf_counter()
            for clip in own[:count]:
                sound = home.around(clip.samples, condition, chance, before)
                heard = hear_sentence(listener, [sound], asked).value or ""
                pairs.append((" ".join(words(clip.text)), " ".join(words(heard))))
                if misses and len({*pairs[-1]}) > 1:
                    print(*pairs[-1], sep=" | ")
            each = f"{(time.perf_counter() - began) / len(pairs):.2f}"
            wrong = _wrong(pairs, str.split), _wrong(pairs, list), sum(not h for _, h in pairs)
            rows.append((f"{lang}, {condition}", len(pairs), *wrong, each))
    show(rows)


if __name__ == "__main__":
    typer.run(main)
