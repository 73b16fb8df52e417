"""Long recordings of talk with no move in them, while a roll is awaited throughout.

A game would pause itself after a while, and ask nothing more. This never does.
"""

import time
from collections import Counter
from pathlib import Path

import typer

from benchmarks.hearing.report import show
from voice_host.audio.files import read_blocks
from voice_host.dialogue.expect import expectation
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.phrases import Verdict


def main(folder: Path, expect: str = "dots", recognizer: str = "whisper") -> None:
    """FOLDER holds files named `evening-LANG.ogg`."""
    files = {path.stem.partition("-")[2]: path for path in sorted(folder.glob("evening-*.ogg"))}
    listener = Listener(open_recognizer(recognizer, files))
    rows = [("language", "minutes", "acted on", "asked about", "near misses", "share of a core")]
    for lang, path in files.items():
        listener.reset()
        listener.expect(expectation(lang, expect).vocabulary)
        began, start = time.process_time(), listener.now
        heard = [each for block in read_blocks(path) for each in listener.feed(block)]
        seconds, verdicts = listener.now - start, Counter(each.verdict for each in heard)
        for each in heard:
            if each.phrase:
                print(
                    f"{path.name} at {each.start - start:.1f} s: {each.verdict} {each.phrase.text}"
                )
        counts = verdicts[Verdict.ACCEPT], verdicts[Verdict.ASK], sum(h.near_miss for h in heard)
        share = (time.process_time() - began) / seconds
        rows.append((lang, f"{seconds / 60:.1f}", *counts, f"{share:.1%}"))
    show(rows)


if __name__ == "__main__":
    typer.run(main)
