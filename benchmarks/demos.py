"""Plays the demo of every game in every language through the real recognizer.

python -m benchmarks.demos [GAME...] [--lang L] [--seed N]
"""

import argparse
import sys
from collections import Counter

from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.errors import HostError
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.runtime.demo import open_demo, run_demo


def _play(recognizer, game: str, lang: str, seed: int) -> bool:
    replies = []
    try:
        players = run_demo(open_demo(game, lang), Listener(recognizer), replies.append, None, seed)
    except HostError as error:
        print(f"{game:12} {lang}  STUCK after {len(replies)} replies. {error}", flush=True)
        return False
    if not players.over:
        raise KeyboardInterrupt
    verdicts = Counter(str(reply.verdict) for reply in replies if reply.verdict)
    counts = ", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items()))
    said = f"{players.answers} answers in {players.utterances} utterances"
    print(f"{game:12} {lang}  finished: {said} ({counts})", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--lang", choices=paths.languages())
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    langs = [args.lang] if args.lang else paths.languages()
    recognizer = open_recognizer("auto", langs)
    finished = [_play(recognizer, game, lang, args.seed) for game in args.games for lang in langs]
    print(f"{sum(finished)} of {len(finished)} games finished. The players are synthetic.")
    sys.exit(not all(finished))


if __name__ == "__main__":
    main()
