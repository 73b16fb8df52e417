"""The page beside the installed program, which listens on a virtual microphone."""

import contextlib
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.audio.helpers import VirtualRoom, loud_blocks, until
from tests.hearing.helpers import spoken
from tests.runtime.helpers import Host
from tests.session.helpers import text
from tests.web.helpers import button, expect_toast, open_panel, port_of, tap
from voice_host.audio.samples import silence
from voice_host.language.numbers import spell
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.wordgraph import words

LUDO = ("ludo", "--players", "Mia,Ben", "--web", "--port", "0")
DIGITS = [spell("en", digit) for digit in range(10)]


def recorders(room):
    """Those who have the microphone open. The room's own tap is always one."""
    command = ["pactl", "list", "short", "source-outputs"]
    return len(subprocess.check_output(command, env=room.env).splitlines())


def test_an_evening_with_the_check_a_misheard_word_an_erased_voice_and_the_night(tmp_path, page):
    settings = {("speed",): 1.4, ("talk",): "brief", ("close_microphone",): True}
    SettingsFile.open(tmp_path).change_all(settings | {("players", "Mia", "learn_voice"): True})
    with VirtualRoom() as room, Host(room.env, tmp_path, *LUDO, "--voice=pyttsx3") as host:

        def say(word):
            until(lambda: room.loudspeaker.quiet_for() > 0.6, "the end of the reply")
            room.say(np.concatenate([silence(0.1), spoken(word) / 2, silence(0.1)]))

        host.reply(0)
        page.goto(f"http://127.0.0.1:{port_of(host)}/#family")
        check = open_panel(page, "check")
        button(check, "Ben").click()
        for word in ("three", "yellow", "yes"):
            expect(check.get_by_role("status")).to_have_text(f"Say: {word}")
            until(lambda: room.loudspeaker.quiet_for() < 0.3, "the prompt")
            say(word)
        expect(check).to_contain_text("All three were understood")

        page.get_by_role("link", name="Table").click()
        say("two")
        tap(page, button(page, "It was: three"))
        expect_toast(page, "I have learned that word.")
        assert host.replies[-1].state["herds"][0]["barn"] == 2

        page.get_by_role("link", name="Family").click()
        button(open_panel(page, "players"), "Erase the voice").click()
        expect(button(page, "Erase the voice")).to_have_count(0)
        with Store.open(tmp_path, exclusive=False) as store:
            assert store.voices() == ()

        listening = recorders(room)
        say("good night")
        until(lambda: recorders(room) == listening - 1, "the microphone to close")
        panel = open_panel(page, "settings")
        panel.get_by_label("Volume").press("ArrowLeft")
        expect(panel).to_contain_text("Volume: 6")
        button(page, "Deutsch").click()
        expect(page.locator(".status")).to_have_text("Hört nicht zu")
        page.wait_for_timeout(1000)
        assert recorders(room) == listening - 1


@contextlib.contextmanager
def two_hosts():
    """The commands that run a program on the Pi and on a phone, which a cable joins."""
    pi, phone = (f"voice-host-{name}-{os.getpid()}" for name in ("pi", "phone"))
    commands = [f"netns add {pi}", f"netns add {phone}"]
    commands.append(f"-n {pi} link add cable type veth peer name cable netns {phone}")
    for number, host in enumerate((pi, phone), 1):
        commands += [f"-n {host} address add 192.168.77.{number}/24 dev cable"]
        commands += [f"-n {host} link set {device} up" for device in ("cable", "lo")]
    try:
        for command in commands:
            subprocess.run(["ip", *command.split()], check=True)
        yield [("ip", "netns", "exec", host) for host in (pi, phone)]
    finally:
        for host in (pi, phone):
            subprocess.run(["ip", "netns", "delete", host], check=False)


PHONE = """
import json, sys, requests
phone, address = requests.Session(), sys.argv[1]
phone.trust_env, phone.headers["Origin"] = False, address
for line in sys.stdin:
    path, form = json.loads(line)
    print(phone.request("GET" if form is None else "POST", address + path, json=form).status_code)
"""


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make a network namespace")
@pytest.mark.usefixtures("home_network")
def test_a_phone_on_the_home_network_pairs_by_the_code_from_the_loudspeaker(tmp_path):
    with (
        two_hosts() as (on_pi, on_phone),
        VirtualRoom() as room,
        Host(room.env, tmp_path, "--web", "--lang", "en", within=on_pi) as host,
    ):
        address = f"http://192.168.77.1:{port_of(host)}"
        assert address in host.errors[0]
        command = [*on_phone, sys.executable, "-uc", PHONE, address]
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        with subprocess.Popen(command, **pipes, text=True) as phone:

            def status(path, form=None):
                print(json.dumps([path, form]), file=phone.stdin, flush=True)
                return int(phone.stdout.readline())

            until(lambda: room.loudspeaker.sounds and room.loudspeaker.quiet_for() > 1, "hello")
            assert status("/api/family") == 401
            earlier = len(room.loudspeaker.blocks)
            assert status("/api/door/say-code", {}) == 200
            until(lambda: len(room.loudspeaker.blocks) > earlier, "the code")
            until(lambda: room.loudspeaker.quiet_for() > 1, "the end of the code")
            said = text(host.replies[-1])
            played = len(room.loudspeaker.blocks) - earlier
            assert played == pytest.approx(loud_blocks(spoken(said)), rel=0.25)
            code = "".join(str(DIGITS.index(word)) for word in words(said) if word in DIGITS)
            assert status("/api/door/pair", {"code": code}) == 200, said
            assert status("/api/family") == 200
