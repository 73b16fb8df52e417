"""The referee's own voice, and calls made over it, in a simulated room.

    python -m benchmarks.echo [FOLDER] [--replies 500] [--calls 100]

The replies and vocabularies are those of real games in every language. The echo is as loud as the
child, 0.1 s late, with 0.4 s of reverberation as strong as its direct sound, from a loudspeaker
that distorts a little. The calls are FOLDER's children's rolls (`clips.csv`), or else synthetic.
"""

import argparse
import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.hearing.rolls import clean_rolls
from tests.audio.helpers import convolve, level, room_response
from training.clip import trimmed
from voice_host import paths
from voice_host.audio.files import read
from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, VOICE_RATE, Samples, resample, silence
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.phrases import Heard, Role, Verdict, Vocabulary
from voice_host.runtime.demo import open_demo
from voice_host.runtime.room_listener import RoomListener
from voice_host.session.reply import Reply
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.narrator import Manner, Narrator

_LEVEL, _NOISE = 0.05, 0.0007
_DELAY, _PAUSE = 0.1, 1.6
_GAMES = ("ludo", "muh-muh")
_REPLIES_A_ROOM = 50
_WARM_UP = 5
_MOOS = {"en": "moo", "de": "Muh", "hu": "mú"}
_ROLLS = {"1": "one", "2": "two", "3": "three"}

_Announcement = tuple[Callable[[], Samples], Vocabulary]


def _speech(narrator: Narrator, reply: Reply) -> Samples:
    parts = [part.result() for part in narrator.narrate(reply, Manner())]
    return resample(np.concatenate(parts), VOICE_RATE, RATE)


def _announcements(narrator: Narrator, game: str, lang: str) -> Iterator[_Announcement]:
    """What the referee says in random games, and what it listens for meanwhile."""
    choose = random.Random(0).choice
    while True:
        session = open_demo(game, lang)
        reply = session.start()
        while not reply.over:
            if reply.say:
                yield partial(_speech, narrator, reply), session.vocabulary()
            reply = session.typed(choose(reply.choices))


class _Room:
    def __init__(self, recognizer, seed: int) -> None:
        self.ear = RoomListener(Listener(recognizer))
        self._response = room_response(seed, _DELAY)
        self._random = np.random.default_rng(seed)
        self._gain = 0.0

    def play(
        self, render: Callable[[], Samples], vocabulary: Vocabulary, call: Samples | None = None
    ) -> list[Heard]:
        speech = render()
        far = np.concatenate([speech, silence(_PAUSE + (0 if call is None else len(call) / RATE))])
        far = far[: len(far) // FRAME * FRAME]
        near = convolve(np.tanh(far), self._response)[: len(far)]
        self._gain = self._gain or (_LEVEL / level(near) if speech.any() else 0.0)
        near = near * self._gain + self._random.normal(0, _NOISE, len(far)).astype(np.float32)
        if call is not None:
            at = round(_DELAY * RATE) + self._random.integers(max(1, len(speech) - len(call)))
            near[at : at + len(call)] += call * _LEVEL / level(call)
        self.ear.listener.expect(vocabulary)
        frames = zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), strict=True)
        return [heard for frame in frames for heard in self.ear.hear(*frame)]


def _own_voice(recognizer, narrator: Narrator, count: int) -> None:
    tables = itertools.cycle(
        _announcements(narrator, game, lang) for game in _GAMES for lang in paths.languages()
    )
    verdicts, holding = Counter(), 0
    for index in range(count):
        if index % _REPLIES_A_ROOM == 0:
            room, table = _Room(recognizer, index), next(tables)
        verdicts.update(heard.verdict for heard in room.play(*next(table)))
        holding += room.ear.gate.holds
    print(
        f"Own voice, {count} replies: {verdicts[Verdict.ACCEPT]} accepted, "
        f"{verdicts[Verdict.ASK]} asked about; cancellation held after {holding}"
    )


def _rolls(folder: Path | None) -> list[tuple[Samples, str]]:
    if folder is None:
        return _synthetic(list(_ROLLS.values()))
    return [(trimmed(read(folder / case.file)), _ROLLS[case.value]) for case in clean_rolls(folder)]


def _synthetic(words: list[str], lang: str = "en") -> list[tuple[Samples, str]]:
    voice, calls = EspeakVoice(), []
    for voice.variant, voice.pitch in itertools.product(("f2", "f3", "f4", "m3"), (40, 55, 70)):
        calls += [(resample(voice.render(w, lang, 0.9), VOICE_RATE, RATE), w) for w in words]
    voice.close()
    return calls


def _calls(recognizer, table: Iterator[_Announcement], calls, name: str) -> None:
    loud, quiet = _Room(recognizer, 1), _Room(recognizer, 1)
    for _ in range(_WARM_UP):
        loud.play(*next(table))
    over, alone, both = Counter(), Counter(), 0
    for call, text in calls:
        meanings = {}
        while text not in meanings:
            speech, vocabulary = next(table)
            meanings = {p.text: p.meaning for p in vocabulary.phrases if p.role is Role.ANSWER}
        with_echo = _outcome(loud.play(speech, vocabulary, call), meanings[text])
        without = _outcome(quiet.play(partial(silence, 0.5), vocabulary, call), meanings[text])
        over[with_echo] += 1
        alone[without] += 1
        both += with_echo == without == "accepted"
    for place, counts in (("over the referee", over), ("in silence", alone)):
        shares = ", ".join(f"{counts[key]} {key}" for key in ("accepted", "asked", "wrong"))
        heard = (counts["accepted"] + counts["asked"]) / len(calls)
        print(f"{name} {place}, of {len(calls)}: {shares}; heard rightly {heard:.0%}")
    print(f"  of the {alone['accepted']} accepted in silence, {both} were accepted over it too")


def _outcome(utterances: list[Heard], meaning: str) -> str:
    for heard in utterances:
        if heard.verdict is Verdict.ACCEPT:
            return "accepted" if heard.phrase.meaning == meaning else "wrong"
    right = any(heard.phrase and heard.phrase.meaning == meaning for heard in utterances)
    return "asked" if right else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--replies", type=int, default=500)
    parser.add_argument("--calls", type=int, default=100)
    args = parser.parse_args()
    recognizer = open_recognizer("whisper", paths.languages())
    with Narrator.open() as narrator:
        if args.replies:
            _own_voice(recognizer, narrator, args.replies)
        if args.calls:
            name = "Children's rolls" if args.folder else "Synthetic rolls"
            rolls = _rolls(args.folder)
            _calls(recognizer, _announcements(narrator, "ludo", "en"), rolls[: args.calls], name)
            for lang, moo in _MOOS.items():
                table, moos = _announcements(narrator, "muh-muh", lang), _synthetic([moo], lang)
                _calls(recognizer, table, moos[: args.calls], f"Synthetic {moo!r}")


if __name__ == "__main__":
    main()
