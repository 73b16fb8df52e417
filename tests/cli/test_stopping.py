import signal
import subprocess
import sys

import pytest

from tests.audio.helpers import VirtualRoom

_MAIN = "from voice_host.cli.main import main; main()"
_CTRL_C_AT_IMPORT = """
import _signal as signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def hook(event, arguments):
    if event == "import" and arguments[0] == {!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(hook)
"""
# The stop falls inside a rendering that outlasts the narrator's patience, as on a slow machine.
_SIGTERM_IN_PIPER = """
import os, signal, voice_host.speaking.narrator as narrator, voice_host.speaking.piper as piper
narrator._CLOSE_SECONDS, synthesize = 0, piper._synthesize
def endless(*arguments):
    os.kill(os.getpid(), signal.SIGTERM)
    while True:
        synthesize(*arguments)
piper._synthesize = endless
"""


def run(before, *arguments, env=None):
    command = [sys.executable, "-c", f"{before}\n{_MAIN}", "play", *arguments]
    return subprocess.run(command, input=b"", env=env, capture_output=True, timeout=120)


@pytest.mark.parametrize("module", ["typer", "pydantic"])
def test_ctrl_c_while_loading_prints_nothing(module):
    done = run(_CTRL_C_AT_IMPORT.format(module), "--text")
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


def test_ctrl_c_before_its_handler_is_set_prints_nothing():
    done = run(_CTRL_C_AT_IMPORT.format("signal"), "--text")
    assert (done.returncode, done.stdout, done.stderr) == (-signal.SIGINT, b"", b"")


def test_sigterm_in_the_middle_of_pipers_first_sentence_is_a_clean_stop():
    with VirtualRoom() as room:
        done = run(_SIGTERM_IN_PIPER, "--json", "--voice", "piper", "--lang", "en", env=room.env)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line[:1] for line in done.stdout.splitlines()] in ([], [b"{"])
