"""Hours of games, chatter and silence, faster than real time. Memory must stay flat.

    scripts/soak [--hours 8]

It runs the real session, store, recognizer, voices and echo control in one process; only the
devices are left out. Memory is compared with that at the end of the first eighth, or in a short
run with that of the eighths which the warm-up takes.
"""

import argparse
import itertools
import math
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from tests.audio.helpers import convolve, room_response
from voice_host import paths
from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, VOICE_RATE, Samples, resample, silence
from voice_host.catalog import GAMES
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.runtime.demo import NAMES
from voice_host.runtime.room_listener import RoomListener
from voice_host.runtime.simulated_players import SimulatedPlayers, Stuck
from voice_host.session.reply import Reply, Sentence
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.narrator import Manner, Narrator
from voice_host.store.store import Store
from voice_host.understanding import learned

_CHATTER = {
    "en": ("Who wants some more apple juice", "I had two of those yesterday", "Sit down, please"),
    "de": ("Wer möchte noch Apfelsaft", "Gestern hatte ich zwei davon", "Setz dich bitte hin"),
    "hu": ("Ki kér még almalevet", "Tegnap kettőt is ettem belőle", "Ülj le szépen"),
}
_MARKS = 8
_FLAT = 0.10
_WARM_UP_SECONDS = 90
"""The models take their working memory at the first answers, which follow the spoken set-up."""
_SECONDS_A_GAME = 240
"""Then the family turns to another, so that the first hour meets most games and languages."""


def _resident_megabytes() -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) * 1.024e-3


class _Evening:
    def __init__(
        self, session: Session, narrator: Narrator, players: SimulatedPlayers, seconds: float
    ):
        self._session, self._narrator, self._players = session, narrator, players
        self._room = RoomListener(Listener(open_recognizer("auto", paths.languages())))
        self._seconds = seconds
        self._random, self._noise = random.Random(0), np.random.default_rng(0)
        self._response = room_response(0) / 10
        self._talker = EspeakVoice("m2")
        self._unsaid: list[Reply] = []
        self.counts = Counter()
        self.memory: list[float] = []

    @property
    def _now(self) -> float:
        return self._room.listener.now

    def run(self) -> None:
        # A voice's model is loaded at its first word, which a short run would take for growth.
        for lang, (line, *_) in _CHATTER.items():
            self._narrator.render(Sentence(line, lang, line))
        learned.classifier()
        self._deliver(self._session.start())
        for game, lang in zip(itertools.cycle(GAMES.values()), itertools.cycle(paths.languages())):
            if self._now >= self._seconds:
                break
            self._game(Request(game, NAMES[: max(2, game.players[0])], lang))
            print(f"{self._now / 3600:.2f} h: {_resident_megabytes():.0f} MB", file=sys.stderr)
            self._hear(silence(min(self._random.choice((10, 30, 200)), self._seconds / 20)))
        self._talker.close()

    def _game(self, request: Request) -> None:
        self._deliver(self._session.begin(request))
        self.counts["games"] += 1
        # One game in four gets the time to reach its end.
        length = _SECONDS_A_GAME * (3 if self.counts["games"] % 4 == 0 else 1)
        end = min(self._seconds, self._now + length)
        while self._now < end and not self._players.over:
            self._announce()
            try:
                if self._random.random() < 0.2:
                    line = self._random.choice(_CHATTER.get(request.lang, _CHATTER["en"]))
                    speech = self._talker.render(line, request.lang)
                else:
                    speech = self._players.speak(self._players.next_line())
            except Stuck:
                return
            self._hear(np.concatenate([resample(speech, VOICE_RATE, RATE) / 2, silence(1.5)]))
        self.counts["finished"] += self._players.over
        self._announce()

    def _announce(self) -> None:
        while self._unsaid:
            parts = [p.result() for p in self._narrator.narrate(self._unsaid.pop(0), Manner())]
            far = resample(np.concatenate([*parts, silence(1, VOICE_RATE)]), VOICE_RATE, RATE)
            start = self._now
            self._hear(convolve(far, self._response)[: len(far)], far)
            self._session.spoke(start, self._now - 1)

    def _hear(self, near: Samples, far: Samples | None = None) -> None:
        for at in range(0, len(near) - FRAME + 1, FRAME):
            noise = self._noise.standard_normal(FRAME, np.float32) / 2000
            played = np.zeros(FRAME, np.float32) if far is None else far[at : at + FRAME].copy()
            for heard in self._room.hear(near[at : at + FRAME] + noise, played):
                self._deliver(self._session.heard(heard))
            resting = far is None and not self._room.listener.in_speech
            if resting and (reminder := self._session.tick(self._now)):
                self._deliver(reminder)
            if at // FRAME % 64 == 0:
                self.memory.append(_resident_megabytes())

    def _deliver(self, reply: Reply) -> None:
        self.counts[str(reply.verdict or "unasked")] += 1
        self._players.hear(reply)
        self._room.listener.expect(self._session.vocabulary())
        if reply.say:
            self._unsaid.append(reply)


def growth(marks: list[float], seconds: float) -> float:
    """By what share memory rose after the warm-up, given evenly spaced marks over `seconds`."""
    warm = math.ceil(len(marks) * _WARM_UP_SECONDS / seconds)
    return max(marks) / max(marks[:warm]) - 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hours", type=float, default=8)
    hours = parser.parse_args().hours
    if hours * 3600 < 2 * _WARM_UP_SECONDS:
        parser.error(f"--hours must be at least {2 * _WARM_UP_SECONDS / 3600}, twice the warm-up")
    with (
        tempfile.TemporaryDirectory() as home,
        Store.open(Path(home), exclusive=True) as store,
        Narrator.open() as narrator,
        SimulatedPlayers(seed=1) as players,
    ):
        session = Session(store, SettingsFile.open(Path(home)), Request())
        evening = _Evening(session, narrator, players, hours * 3600)
        evening.run()
    print(f"{hours:g} hours:", ", ".join(f"{n} {what}" for what, n in evening.counts.items()))
    # The median of each eighth's last quarter: one sample might catch a model in mid-sentence.
    eighths = np.array_split(evening.memory, _MARKS)
    marks = [float(np.median(eighth[len(eighth) * 3 // 4 :])) for eighth in eighths]
    grown = growth(marks, hours * 3600)
    print("Resident MB after each eighth:", *(f"{mark:.0f}" for mark in marks))
    print(f"Growth after the warm-up: {grown:.1%}")
    sys.exit(grown > _FLAT)


if __name__ == "__main__":
    main()
