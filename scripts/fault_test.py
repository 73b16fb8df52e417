"""Injects faults at random into a long run of `voice-host play --service`.

Synthesised players play in a virtual room, on a card of 4 MB. Each fault must have been spoken, to
the end of its reply, within 30 seconds, and after every restart the game must stand where the last
reply left it. Run it as `python -m scripts.fault_test`; it needs PulseAudio and mount namespaces.
"""

import argparse
import random
import re
import signal
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import numpy as np

from tests.audio.helpers import VirtualRoom, until
from tests.runtime.helpers import Host
from voice_host import paths
from voice_host.appliance import crashes
from voice_host.audio.samples import RATE, VOICE_RATE, resample
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.runtime.simulated_players import SimulatedPlayers
from voice_host.store.store import JOURNAL_FILE, Store

_LIMIT_SECONDS = 30
_UNIT = Path(__file__).parents[1] / "systemd/voice-host.service"
_RESTART_SECONDS = int(re.search(r"RestartSec=(\d+)", _UNIT.read_text())[1])
_SETTINGS = 'language = "en"\ntalk = "brief"\n'
_GAMES = ("memo", "ludo", "shopping", "race")
_ON_A_SMALL_CARD = 'mount -t tmpfs -o size=4m card "$0" && exec "$@" --card "$0"'


class Rig:
    """The room, the service and its players, and what has been announced so far."""

    def __init__(self, card, models, room, players, chance):
        self.card, self.models, self.room = card, models, room
        self.players, self.chance = players, chance
        self.settings = card / "settings.toml"
        self.hiss, self.running = ExitStack(), ExitStack()
        self.moves = self.restarts = 0
        self.delays = defaultdict(list)

    def pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.check_output(command, env=self.room.env, text=True).strip()

    def plug_in(self):
        """A microphone of its own, which the server can mute or lose, with a faint hiss."""
        self.hiss.close()
        self.module = self.pactl(
            "load-module", "module-remap-source", "master=microphone.monitor", "source_name=usb"
        )
        self.pactl("set-default-source", "usb")
        # The server has moved every stream of the old default, which may include our tap.
        self.room.loudspeaker.stop()
        self.room.loudspeaker.start("loudspeaker", self.room.env)
        noise = np.random.default_rng(0).normal(0, 0.0005, RATE).astype(np.float32)
        self.hiss.enter_context(self.room.talking(noise))

    def launch(self, *arguments):
        self.running.close()
        env = self.room.env | {"VOICE_HOST_MODELS": str(self.models), "HF_HUB_OFFLINE": "1"}
        del env["PULSE_SOURCE"]
        self.host = self.running.enter_context(Host(env, self.card, "--service", *arguments))
        self.seen = self.told = 0
        return self.host.reply(0)

    def new_game(self, game=None, *options):
        self.launch(game or self.chance.choice(_GAMES), "--players", "Anna,Peter", *options)

    def end(self, fate=signal.SIGKILL):
        """Returns the last reply."""
        self.host.process.send_signal(fate)
        code = self.host.process.wait()
        self.running.close()
        assert not any("Traceback" in line for line in self.host.errors), self.host.errors
        assert code == (0 if fate == signal.SIGTERM else -fate), self.host.errors
        return self.host.replies[-1]

    def restart(self, fate=signal.SIGKILL, meanwhile=lambda: None):
        last = self.end(fate)
        meanwhile()
        self.mark()
        time.sleep(_RESTART_SECONDS)
        first = self.launch()
        self.restarts += 1
        assert last.over or (first.state, first.score) == (last.state, last.score), "LOST A MOVE"

    def mark(self):
        self.since, self.seen = time.monotonic(), len(self.host.replies)

    def said(self, name):
        text = messages("en").text(Event(name))
        later = self.host.replies[self.seen :]
        return sum(text in " ".join(each.text for each in reply.say) for reply in later)

    def expect(self, name):
        until(lambda: self.said(name), name)
        printed, speaker = time.monotonic(), self.room.loudspeaker
        until(lambda: speaker.sounds and speaker.sounds[-1][1] > printed, "the voice")
        self.settle()
        assert self.said(name) == 1, f"{name} was said more than once"
        self.delays[name].append(speaker.sounds[-1][1] - self.since)

    def settle(self):
        time.sleep(1)
        until(lambda: self.room.loudspeaker.quiet_for() > 1.2, "the end of the reply")

    def say(self, line):
        before = len(self.host.replies)
        self.room.say(resample(self.players.speak(line), VOICE_RATE, RATE) / 2)
        deadline = time.monotonic() + 5
        until(lambda: len(self.host.replies) > before or time.monotonic() > deadline, "a reply")
        self.settle()

    def move(self):
        """Goes on until one more move has been announced."""
        for _ in range(40):
            self.settle()
            last = self.host.replies[-1]
            for reply in self.host.replies[self.told :]:
                self.players.hear(reply)
                self.told += 1
            if last.over or last.state is None:
                self.new_game()
            else:
                self.say(self.players.next_line() if last.choices else "continue")
                if self.host.replies[-1].state != last.state:
                    self.moves += 1
                    return
        raise AssertionError(f"no move was taken: {self.host.replies[-3:]} {self.host.errors}")

    def with_settings(self, data, message):
        self.restart(meanwhile=lambda: self.settings.write_bytes(data))
        self.expect(message)
        self.move()
        assert self.settings.read_bytes() == data
        self.settings.write_text(_SETTINGS)

    def in_journal(self, statement):
        with closing(sqlite3.connect(self.card / JOURNAL_FILE)) as db, db:
            db.execute(statement)


def broken_line(rig):
    rig.with_settings(f"{_SETTINGS}volume = = [\n".encode(), "settings-faulty")


def zero_bytes(rig):
    rig.with_settings(bytes(900), "settings-faulty")


def setting_in_the_wrong_table(rig):
    rig.with_settings(f"{_SETTINGS}[gpio]\nvolume = 3\n".encode(), "settings-faulty")


def vosk_without_a_model(rig):
    rig.with_settings(f'{_SETTINGS}recognizer = "vosk"\n'.encode(), "other-recognizer")


def port_taken(rig):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        web = f"[web]\nenabled = true\nport = {taken.getsockname()[1]}\n"
        rig.with_settings((_SETTINGS + web).encode(), "page-failed")


def missing_model(rig):
    link = rig.models / "whisper-base"
    real = link.readlink()
    rig.restart(meanwhile=link.unlink)
    rig.expect("cannot-hear")
    rig.mark()
    with suppress(FileNotFoundError):
        link.rmdir()
    link.symlink_to(real)
    rig.expect("microphone-back")


def three_crashes(rig):
    rig.new_game("ludo", "--option", "just-play=off")
    rig.move()
    with Store.open(rig.card, exclusive=False) as store:
        moves = store.last_game().moves
    rig.restart(signal.SIGSEGV)
    rig.restart(signal.SIGABRT)
    rig.end(signal.SIGSEGV)
    rig.mark()
    time.sleep(_RESTART_SECONDS)
    rig.launch()
    rig.expect("game-set-aside")
    with Store.open(rig.card, exclusive=False) as store:
        assert store.last_game().moves == moves
    # This ends the row, which the next crash would otherwise make a loop.
    rig.new_game()


def crash_loop(rig):
    """The time runs from the first crash. Its words are logged, and come before the greeting."""
    rig.new_game("ludo", "--option", "just-play=off")
    rig.move()
    last, began = rig.end(signal.SIGSEGV), time.monotonic()
    for _ in range(crashes.LOOP - 1):
        time.sleep(_RESTART_SECONDS)
        rig.launch()
        rig.end(signal.SIGSEGV)
    time.sleep(_RESTART_SECONDS)
    before, first = len(rig.room.loudspeaker.blocks), rig.launch()
    assert rig.host.errors.count(messages("en").text(Event("keeps-crashing"))) == 1
    assert len(rig.room.loudspeaker.blocks) > before + 300, "the alarm was not spoken"
    rig.delays["keeps-crashing"].append(time.monotonic() - began)
    assert first.state == last.state, "LOST A GAME"
    rig.restart()


def damaged_fact(rig):
    rig.end()
    rig.in_journal("""REPLACE INTO facts VALUES ('ludo.path_length', '"egf"')""")
    rig.mark()
    rig.new_game("ludo", "--option", "just-play=off")
    rig.expect("fact-set-aside")


def damaged_journal(rig):
    rig.restart(meanwhile=lambda: rig.in_journal("DROP TABLE notes"))
    rig.expect("storage-recovered")
    for copy in rig.card.glob("*.damaged-*"):
        copy.unlink()


def full_card(rig):
    """Nothing is wrong until a write fails, so the time includes the next answer."""
    rig.new_game("ludo", "--option", "just-play=off")
    rig.move()
    # A log that has once been long has room of its own, and no write would ever fail.
    rig.in_journal("PRAGMA wal_checkpoint(TRUNCATE)")
    filler = rig.card / "filler"
    with suppress(OSError), filler.open("ab", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    rig.mark()
    rig.move()
    assert rig.said("storage-full"), "the full card was not spoken of"
    rig.delays["storage-full"].append(rig.room.loudspeaker.sounds[-1][1] - rig.since)
    rig.move()
    assert rig.said("storage-full") == 1
    rig.mark()
    filler.unlink()
    rig.move()
    assert rig.said("storage-back") == 1
    rig.restart()


def muted_microphone(rig):
    rig.mark()
    rig.pactl("set-source-mute", "usb", "1")
    rig.expect("microphone-silent")
    rig.mark()
    rig.pactl("set-source-mute", "usb", "0")
    rig.expect("microphone-back")


def microphone_replaced_by_the_monitor(rig):
    rig.mark()
    rig.pactl("set-default-source", "loudspeaker.monitor")
    rig.pactl("unload-module", rig.module)
    rig.expect("microphone-silent")
    time.sleep(rig.chance.uniform(0, 12))
    assert (rig.said("microphone-silent"), rig.said("microphone-back")) == (1, 0)
    rig.mark()
    rig.plug_in()
    rig.expect("microphone-back")


def sound_server_restarted(rig):
    before = rig.host.replies[-1].state
    rig.hiss.close()
    rig.room.stop()
    time.sleep(rig.chance.uniform(0, 6))
    rig.mark()
    rig.room.start()
    rig.plug_in()
    rig.expect("loudspeaker-back")
    assert rig.host.replies[-1].state == before, "MADE UP A MOVE"


def killed(rig):
    rig.restart()


def stopped_while_it_greets(rig):
    rig.restart(signal.SIGTERM)
    time.sleep(rig.chance.uniform(0, 1))
    rig.restart(signal.SIGTERM)


_FAULTS = (
    *(broken_line, zero_bytes, setting_in_the_wrong_table, vosk_without_a_model, port_taken),
    *(missing_model, three_crashes, damaged_fact, damaged_journal, full_card, muted_microphone),
    *(microphone_replaced_by_the_monitor, sound_server_restarted, killed, stopped_while_it_greets),
    crash_loop,
)


def run(options, stack):
    models = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    for model in paths.models().iterdir():
        if not model.name.startswith(("vosk", ".")):
            (models / model.name).symlink_to(model)
    room, chance = stack.enter_context(VirtualRoom()), random.Random(options.seed)
    rig = Rig(
        options.card, models, room, stack.enter_context(SimulatedPlayers(options.seed)), chance
    )
    stack.callback(rig.hiss.close)
    stack.callback(rig.running.close)
    rig.settings.write_text(_SETTINGS)
    rig.plug_in()
    rig.new_game()
    chosen = [fault for fault in _FAULTS if not options.only or fault.__name__ in options.only]
    for _ in range(options.rounds):
        for fault in chance.sample(chosen, len(chosen)):
            for _ in range(chance.randint(1, options.moves) if options.moves else 0):
                rig.move()
            print(fault.__name__.replace("_", " "), file=sys.stderr, flush=True)
            fault(rig)
    rig.restart()
    return rig, options.rounds * len(chosen)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="Each has every fault once.")
    parser.add_argument("--moves", type=int, default=2, help="At most so many between faults.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=[fault.__name__ for fault in _FAULTS])
    parser.add_argument("--card", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.card is None:
        with tempfile.TemporaryDirectory() as card:
            mounted = ["unshare", "--map-root-user", "--mount", "sh", "-c", _ON_A_SMALL_CARD, card]
            sys.exit(subprocess.call([*mounted, *sys.orig_argv]))
    began = time.monotonic()
    with ExitStack() as stack:
        rig, faults = run(options, stack)
    for name, delays in rig.delays.items():
        print(f"{name}: {', '.join(f'{delay:.0f}' for delay in delays)} s")
    every = [delay for delays in rig.delays.values() for delay in delays] or [0]
    print(
        f"{faults} faults and {rig.restarts} restarts in {(time.monotonic() - began) / 60:.0f} "
        f"minutes: none of {rig.moves} moves lost. Spoken after {statistics.median(every):.0f} s "
        f"(median; mean {statistics.mean(every):.0f}, longest {max(every):.0f})."
    )
    sys.exit(max(every) > _LIMIT_SECONDS)


if __name__ == "__main__":
    main()
