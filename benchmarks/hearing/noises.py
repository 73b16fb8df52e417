"""Sounds that should draw no question: held-out household noise, and synthetic hesitations."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer

from benchmarks.hearing import synthetic
from benchmarks.hearing.report import show
from training import corpus
from training.clip import trimmed
from voice_host import paths
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import hear_recording
from voice_host.hearing.listener import Listener
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.protocol import RATE, Samples
from voice_host.phrases import Verdict
from voice_host.session.expect import expectation


def _sounds(home: corpus.Home, lang: str) -> Iterator[tuple[str, str, Samples]]:
    for noise in home.noises:
        yield "noises, as loud as a player", "a noise", noise
    for text in accent(lang).hesitations:
        for speaker in synthetic.speakers(lang):
            # Only eSpeak's English hums, where the others would spell it out.
            said = ("hmm", "en") if text == "hm" else (text, lang)
            yield "hesitations and laughs", text, trimmed(synthetic.speak(*said, speaker))


def main(material: Path) -> None:
    home, chance = corpus.home(material, held_out=True), np.random.default_rng(0)
    listener, counts = Listener(open_recognizer("whisper", ())), {}
    for lang in paths.languages():
        for expected in (expectation(lang, expect) for expect in ("dots", "yes-no")):
            for kind, name, sound in _sounds(home, lang):
                heard = hear_recording(
                    listener, [home.around(sound, "home", chance, RATE)], expected
                )
                counts.setdefault(kind, Counter())[heard.verdict] += 1
                if heard.verdict is not Verdict.IGNORE:
                    print(f"{lang}: {name} drew {heard.verdict} {heard.value}")
    show([("", *Verdict), *((kind, *(each[v] for v in Verdict)) for kind, each in counts.items())])


if __name__ == "__main__":
    typer.run(main)
