"""Counts a family's utterances and the referee's words for each turn, in games one and five.

    python -m benchmarks.pace [--families N] [--first] [GAME…]

Each family has three children, its own made-up boards and its own language. The script fails if the
referee disagrees with a board. docs/benchmarks.md has the figures.
"""

import argparse
import random
import subprocess
from functools import cache
from itertools import chain
from statistics import mean, median

from benchmarks.pace import boards, cards, farmerama
from benchmarks.pace.table import STYLES, Table
from voice_host import paths

GAMES = 5
HEADING = """\
                            before the first     for each turn  reply words  seconds  families who
                           answers questions utterances  words median  mean   spoken  know the lap
""".rstrip()
BOARDS = {
    "ludo": boards.ludo,
    "busy-farmer": boards.busy_farmer,
    "race": boards.race,
    "shopping": boards.shopping,
    "market-day": boards.market_day,
    "pasture": boards.pasture,
}
FAMILIES = {
    **BOARDS,
    **dict.fromkeys(("memo", "muh-muh", "quartet", "sleepyhead"), cards.play),
    "farmerama": farmerama.play,
}


def evenings(game, seed, style, *, games=GAMES):
    """One family's games: the tally of each, and how many facts are known after it."""
    languages = sorted(paths.languages())
    seats = 4 if game == "farmerama" else 3
    table = Table(languages[seed % len(languages)], seats, seed, style)
    table.meet()
    for number in range(games):
        table.begin(game)
        FAMILIES[game](table, random.Random(f"{game} {seed} {number}"))
        yield table.tally, table.store.facts()


@cache
def seconds(sentence):
    """How long eSpeak NG takes to say it, with the pause that follows."""
    command = ["espeak-ng", "-v", sentence.lang, "-s", "150", "--stdout"]
    wave = subprocess.run(command, input=sentence.text.encode(), capture_output=True, check=True)
    return len(wave.stdout) / (2 * 22_050)


def figures(tallies):
    replies = [words for tally in tallies for words in tally.replies]
    turns = sum(tally.turns for tally in tallies)
    return (
        f"{max(tally.answers_to_start for tally in tallies):7}"
        f"{max(tally.questions for tally in tallies):10}"
        f"{len(replies) / turns:11.2f}{sum(replies) / turns:7.1f}"
        f"{median(replies):7.0f}{mean(replies):6.1f}"
        f"{mean(sum(map(seconds, chain(*tally.said))) for tally in tallies):9.0f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(FAMILIES))
    parser.add_argument("--families", type=int, default=3)
    parser.add_argument("--first", action="store_true", help="only first games, in whole reports")
    given = parser.parse_args()
    print(HEADING)
    for game in given.games:
        for style in STYLES if game in BOARDS and not given.first else STYLES[:1]:
            last = 1 if given.first else GAMES
            played = [[*evenings(game, seed, style, games=last)] for seed in range(given.families)]
            for number in sorted({1, last}):
                tallies, boxes = zip(*(family[number - 1] for family in played), strict=True)
                laps = sum(any(key.endswith("_length") for key in box) for box in boxes)
                print(f"{game:12}{style:8}game {number} {figures(tallies)}{laps or '':14}")


if __name__ == "__main__":
    main()
