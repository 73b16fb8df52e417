"""A game among synthesised players, heard like any recording."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from voice_host.audio.samples import RATE, VOICE_RATE, Samples, resample
from voice_host.hearing.listener import Listener
from voice_host.runtime.recording import run_blocks
from voice_host.runtime.rig import Rig
from voice_host.runtime.simulated_players import SimulatedPlayers
from voice_host.runtime.tape import Tape
from voice_host.session.reply import Reply
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

NAMES = ("Anna", "Peter", "Laura", "David")
_BLOCK = RATE // 10
_THINKING_BLOCKS = 18
"""Long enough that the same answer again is not taken for a sibling's echo."""
_WAITING_BLOCKS = 20
_NOISE = 0.0005
_PLAYER_GAIN = np.float32(0.5)


def open_demo(game_id: str, lang: str) -> Session:
    """A session with the fewest players that make a match, and a store of its own in memory."""
    game = Request.checked(game_id, (), lang).game
    assert game is not None
    request = Request.checked(game_id, NAMES[: max(2, game.players[0])], lang)
    return Session(Store.in_memory(), SettingsFile.in_memory(), request)


def run_demo(
    session: Session,
    listener: Listener,
    report: Callable[[Reply], None],
    out: Path | None,
    seed: int,
    voice: str = "auto",
) -> SimulatedPlayers:
    """Play to the end of the game, recording both sides into `out`."""
    with contextlib.ExitStack() as stack:
        players = stack.enter_context(SimulatedPlayers(seed))

        def tell(reply: Reply) -> None:
            players.hear(reply)
            report(reply)

        rig = Rig(session, tell)
        tape = None if out is None else stack.enter_context(Tape(out, voice, rig))
        first = session.start()
        if tape is not None:
            tape.prepare(first.lang)
        sound = table_sound(players, tape.add if tape else None)
        run_blocks(rig, listener, first, sound, tape.say if tape else None)
    return players


def table_sound(
    players: SimulatedPlayers, record: Callable[[Samples], None] | None = None
) -> Iterator[Samples]:
    """What a microphone would pick up from the players, until their game is over."""
    random = np.random.default_rng(0)

    def noise(length: int) -> Samples:
        return random.standard_normal(length, np.float32) * np.float32(_NOISE)

    while not players.over:
        for _ in range(_THINKING_BLOCKS):
            yield noise(_BLOCK)
        if players.over:
            return
        speech = players.speak(players.next_line()) * _PLAYER_GAIN
        if record is not None:
            record(speech)
        replies = players.replies
        sound = resample(speech, VOICE_RATE, RATE)
        yield from np.array_split(sound + noise(len(sound)), len(sound) // _BLOCK + 1)
        for _ in range(_WAITING_BLOCKS):
            if players.replies == replies:
                yield noise(_BLOCK)
