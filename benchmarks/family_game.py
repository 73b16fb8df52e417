"""Whole games of Ludo through PortAudio, in a measured room, while other people talk.

    python -m benchmarks.family_game MATERIAL [--lang de] [--games 1] [--down 15]

The rolls are real recordings of held-out speakers. Nobody has recorded "front" or "out", so all
other answers are synthetic, and are counted apart. A player who is not heard says the same again.
"""

import random
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import typer

from benchmarks.hearing import synthetic
from benchmarks.hearing.kitchens import held_out_words
from benchmarks.hearing.report import show
from tests.audio.helpers import VirtualRoom, until
from tests.runtime.helpers import Host
from training import acoustics, corpus
from training.clip import trimmed
from voice_host.audio.samples import RATE, Samples
from voice_host.engine import answers
from voice_host.language.grammar import grammar
from voice_host.phrases import Role, Verdict
from voice_host.session.expect import expectation
from voice_host.session.reply import Reply

_LEVEL = 0.07
_ROLLING, _UNHEARD = 1.2, 3.0
"""Seconds: from the referee's last word to the report, and from a report to its repetition."""
_MOST_TRIES = 12


class _Voices:
    def __init__(self, material: Path, lang: str, room: Samples, chance: random.Random) -> None:
        self._lang, self._room, self._chance = lang, room, chance
        dots = expectation(lang, "dots")
        rolls = (p for p in dots.vocabulary.phrases if p.role is Role.ANSWER)
        usual = {dots.value(phrase.meaning): phrase.text for phrase in reversed([*rolls])}
        self.rolls = defaultdict(list)
        for case, word in held_out_words(material):
            if (case.lang, case.expect) == (lang, "dots") and case.value:
                self.rolls[usual[case.value]].append(word)

    def say(self, text: str) -> Samples:
        if text in self.rolls:
            word = self._chance.choice(self.rolls[text])
        else:
            speaker = self._chance.choice(synthetic.speakers(self._lang))
            word = trimmed(synthetic.speak(text, self._lang, speaker))
        wet = acoustics.convolved(np.pad(word, (RATE // 10, RATE // 2)), self._room)
        return acoustics.below(wet, _LEVEL, self._chance.uniform(-3, 3))


class _Game:
    def __init__(self, room: VirtualRoom, host: Host, voices: _Voices, lang: str) -> None:
        self._room, self._host, self._voices = room, host, voices
        self._yes, self._no = (grammar(lang).phrases(move)[0] for move in answers.YES_NO)
        self._reply, self._told = host.reply(0), 1
        self._doubted: str | None = None
        self.counts: Counter[tuple[str, str]] = Counter()

    def play(self, chance: random.Random) -> None:
        self._wait(0.0)
        while not self._reply.over:
            choices = self._reply.choices
            # So many choices are the path's length, and the shortest keeps the game short.
            self._report(choices[0] if len(choices) > 9 else chance.choice(choices))

    def _report(self, text: str) -> None:
        kind = "real rolls" if text in self._voices.rolls else "synthetic answers"
        self.counts[kind, "reports"] += 1
        repeated = False
        for attempt in range(_MOST_TRIES):
            asked = self._doubted is not None
            repeated |= attempt > 0 and not asked
            said = (self._yes if self._doubted == text else self._no) if asked else text
            self.counts[kind, "questions"] += asked
            self._room.say(self._voices.say(said))
            if moves := self._wait(_UNHEARD):
                self.counts[kind, "had to be repeated"] += repeated
                self.counts[kind, "wrong moves"] += len(moves) - (text in moves)
                return
        raise SystemExit(f'"{text}" was not heard in {_MOST_TRIES} tries.')

    def _wait(self, patience: float) -> list[str | None]:
        """Let the referee answer. Gives the phrases that moved the game, whoever said them."""
        host, deadline = self._host, time.monotonic() + patience
        until(
            lambda: any(r.say for r in host.replies[self._told :]) or time.monotonic() > deadline,
            "a reply",
        )
        time.sleep(_ROLLING)
        until(lambda: self._room.loudspeaker.quiet_for() > _ROLLING, "the end of the reply")
        replies = host.replies[self._told :]
        self._told += len(replies)
        return [move for reply in replies for move in self._follow(reply)]

    def _follow(self, reply: Reply) -> list[str | None]:
        doubted, before = self._doubted, self._reply
        if reply.choices == (self._yes, self._no):
            if reply.verdict is Verdict.ASK and doubted is None:
                self._doubted = reply.heard or ""
            return []
        self._doubted, self._reply = None, reply
        if reply.state == before.state:
            return []
        return [doubted if reply.heard == self._yes else reply.heard]


def _play(material: Path, lang: str, seed: int, down: float) -> Counter[tuple[str, str]]:
    home, chance = corpus.home(material, held_out=True), random.Random(seed)
    near, far = (home.rooms[(seed + at) % len(home.rooms)] for at in range(2))
    talk = acoustics.below(acoustics.convolved(home.talk[lang == "en"], far), _LEVEL, down)
    flags = "ludo", "--players", "Anna,Peter", "--lang", lang, "--option", "just-play=off"
    with (
        tempfile.TemporaryDirectory() as folder,
        VirtualRoom() as room,
        room.talking(talk),
        Host(room.env, Path(folder), *flags) as host,
    ):
        game = _Game(room, host, _Voices(material, lang, near, chance), lang)
        game.play(chance)
    return game.counts


def main(material: Path, lang: list[str] | None = None, games: int = 1, down: float = 15) -> None:
    columns = "reports", "had to be repeated", "questions", "wrong moves"
    rows = [("language", "", *columns)]
    for language in lang or ("de", "en"):
        counts = sum((_play(material, language, seed, down) for seed in range(games)), Counter())
        for kind in ("real rolls", "synthetic answers"):
            rows.append((language, kind, *(counts[kind, column] for column in columns)))
    show(rows)


if __name__ == "__main__":
    typer.run(main)
