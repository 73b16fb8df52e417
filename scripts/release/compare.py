"""Plays random evenings through the release and today's program, and compares the results.

    python -m scripts.release.compare [--evenings N] [--seed FIRST] [GAME…]

An evening is 250 typed lines: answers, repairs, corrections, undo, commands and restarts. It is
compared up to its first difference. The script fails unless that is a fault corrected since, or a
change that is listed here.
"""

import argparse
import json
import sys
from collections import Counter
from itertools import chain
from typing import NamedTuple

from scripts.release import run_in_release
from scripts.release.observe import RESTART, observe
from voice_host import paths
from voice_host.dialogue import second_look
from voice_host.dialogue.context import Context, Phase
from voice_host.dialogue.dialogue import Dialogue
from voice_host.dialogue.request import Request
from voice_host.engine import Word, answers
from voice_host.language.grammar import grammar
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_BACK = "a correction brought back a child who had left"
_FORGOT = "a correction forgot a fact that was put right after the report"
DROPPED_BY_THE_RELEASE = {
    **{
        game: {"leave": _BACK}
        for game in ("race", "busy-farmer", "shopping", "market-day", "pasture")
    },
    **{game: {"eighth-picture": _FORGOT} for game in ("muh-muh", "quartet")},
    "ludo": {"ludo-length": _FORGOT, "ludo-spacing": _FORGOT},
}
"""By game: the kinds of move that its corrections lost, and the fault's name."""
MISREAD_BY_THE_RELEASE = {
    "pasture-other-card": '"no, cat" at a search rewrote the space',
    "track-other-flower": '"no, blue" at a flower changed the roll',
}
"""By the kind of move that the line is today."""


RENAMED = {"farm-pass": "farm-done"}
"""Today's moves that the release stored as another."""


class Difference(NamedTuple):
    """The first line of an evening that the two programs answer differently."""

    typed: list
    """Up to and with that line."""
    old: dict
    new: dict
    context: Context
    """Today's conversation after it."""
    moves: list
    """What the line means today."""
    was_asking: bool
    """A yes/no question of the referee's own was open."""
    corrects: bool
    """The line begins as the release's corrections do."""

    @property
    def keys(self):
        return {key for key in self.old if self.old[key] != self.new[key]}


def reason(difference):
    """Why a difference is meant, if it is."""
    if change := changed_behaviour(difference):
        return f"changed: {change}"
    fault = corrected_fault(difference.old, difference.new)
    return fault and f"corrected: {fault}"


def changed_behaviour(difference):
    typed, old, _, context, moves, was_asking, corrects = difference
    paused = context.phase is Phase.PAUSED
    if typed[-1] == RESTART and paused and difference.keys <= {"choices", "lang"}:
        return "a paused game stays paused over a restart"
    other_language = difference.keys == {"lang"} or not moves
    if RESTART in typed and context.one_language and other_language:
        return "a switch of language outlasts a restart"
    if was_asking and moves == [Word("undo")]:
        return "undo at a yes/no question drops only the question"
    answered = moves and moves[0] in answers.YES_NO and "stored moves" in difference.keys
    if answered and corrects:
        return f'"no, X" answers an open yes/no question, and corrects nothing ({old["game"]})'
    return None


def corrected_fault(old, new):
    """The release's fault that explains a difference, if there is one."""
    if old["verdict"] in ("ignore", "refuse") and new["verdict"] in ("accept", "ask"):
        return f"a line that had no effect is understood ({old['game']})"
    if (old["verdict"], new["verdict"], old["game"]) == ("accept", "ask", "farmerama"):
        return "a turn or a game was given up unasked (farmerama)"
    (was, *before), (now, *after) = old["stored moves"] or [0], new["stored moves"] or [0]
    if now > was and (misread := MISREAD_BY_THE_RELEASE.get(after[-1].split()[0])):
        return f"{misread} ({old['game']})"
    faults = DROPPED_BY_THE_RELEASE.get(old["game"], {})
    if now <= was:
        return None
    # The release's moves must be today's, without those that it dropped.
    for start in range(len(after)):
        kept = [move for move in after[start:] if move.split()[0] not in faults]
        rest = [*after[:start], *kept]
        if len(after) - len(rest) == now - was and before[len(before) - len(rest) :] == rest:
            dropped = next(move for move in after[start:] if move not in kept)
            return f"{faults[dropped.split()[0]]} ({old['game']})"
    return None


def _corrects(line):
    leads = (grammar(lang, "commands").phrases(Word("correction")) for lang in paths.languages())
    return bool(line) and line.startswith(tuple(chain(*leads)))


def first_difference(evening):
    store, settings, typed = Store.in_memory(), SettingsFile.in_memory(), []
    for line, old in evening["lines"]:
        typed.append(line)
        reading, was_asking = None, False
        if line in (None, RESTART):
            request = Request() if line else Request.checked(*evening["request"])
            dialogue = Dialogue(store, settings, request)
            reply = dialogue.start()
        else:
            reading = second_look.read(dialogue.context, line)
            was_asking = dialogue.context.confirmation is not None
            reply = dialogue.typed(line)
        new = json.loads(json.dumps(observe(dialogue, reply)))
        # Today's choices may be more, or other words. The lines typed show that the old ones work.
        new["choices"] = old["choices"] if new["choices"] else []
        new["stored moves"] = new["stored moves"] and [
            RENAMED.get(move, move) for move in new["stored moves"]
        ]
        if new != old:
            moves = [intent.move for intent in reading.intents] if reading else []
            return Difference(typed, old, new, dialogue.context, moves, was_asking, _corrects(line))
    return None


def compare(evenings):
    counts, unexplained = Counter(), 0
    for evening in evenings:
        difference = first_difference(evening)
        equal = len(difference.typed) - 1 if difference else len(evening["lines"])
        counts.update({"evenings": 1, "equal lines": equal})
        if difference is None:
            continue
        if meant := reason(difference):
            counts[meant] += 1
            continue
        unexplained += 1
        typed, old, new = difference[:3]
        print(f"{evening['game']}, seed {evening['seed']}, line {equal}, after {typed[-5:]}:")
        for key in sorted(difference.keys):
            print(f"  {key}\n    release: {old[key]}\n    today:   {new[key]}")
    for name, count in (*counts.items(), ("unexplained differences", unexplained)):
        print(f"{count:7} {name}")
    return unexplained


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--evenings", type=int, default=20, help="for each game")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    recorded = run_in_release("evenings", str(given.seed), str(given.evenings), *given.games)
    sys.exit(1 if compare(map(json.loads, recorded.splitlines())) else 0)
