"""The process that holds Parakeet. It answers each (samples, alphabet) with a text.

Loading it would stall the dialogue for seconds, and its memory goes back whole when it ends.
"""

import contextlib
import os
import sys
from pathlib import Path

from voice_host.audio.worker import parent
from voice_host.hearing.sentences.parakeet import Parakeet

_MOST_THREADS = 4


def _main() -> None:
    # Short answers and the loudspeaker come first.
    os.nice(10)
    channel = parent()
    parakeet = Parakeet(Path(sys.argv[1]), min(len(os.sched_getaffinity(0)), _MOST_THREADS))
    with contextlib.suppress(OSError):
        while True:
            channel.send(parakeet.transcribe(*channel.receive()))


if __name__ == "__main__":
    _main()
