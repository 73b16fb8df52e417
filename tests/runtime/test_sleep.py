"""Good night in the live loop: the light, and the microphone."""

import subprocess
import threading

import pytest

from tests.audio.helpers import PATIENCE, VirtualRoom, until
from tests.session.helpers import Family
from voice_host.hearing.protocol import Recognition
from voice_host.phrases import Heard, Verdict
from voice_host.runtime.live import run_live
from voice_host.runtime.rig import Hooks, Rig
from voice_host.session.session import Session


class Unlistening:
    def prepare(self, vocabulary):
        pass

    def recognize(self, utterance, vocabulary):
        return Recognition(Heard(Verdict.IGNORE, None))


@pytest.mark.parametrize("closes", [True, False])
def test_the_light_goes_off_and_the_setting_closes_the_microphone(closes, tmp_path, monkeypatch):
    family, light, passes = Family("memo", ["Mia", "Ben"]), [False], []
    family.settings.change(("close_microphone",), closes)
    hooks = Hooks(listening=light.append, alive=lambda: passes.append(1))
    session = Session(family.store, family.settings, family.request)
    rig = Rig(session, lambda _: None, hooks=hooks)

    def recorders():
        """As the sound server counts them, without the room's own two."""
        listed = subprocess.check_output(["pactl", "list", "short", "source-outputs"])
        return len(listed.splitlines()) - 2

    with VirtualRoom() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        arguments = (rig, Unlistening, "pyttsx3", tmp_path / "out.wav")
        (loop := threading.Thread(target=run_live, args=arguments)).start()
        try:
            until(lambda: light[-1], "the light")
            rig.inbox.submit(lambda it: it.typed("good night")).result(PATIENCE)
            later = len(passes) + 5
            until(lambda: len(passes) > later, "the loop")
            until(lambda: recorders() == (not closes), "the sound server's count")
            assert not light[-1]
            rig.inbox.submit(Session.press)
            until(lambda: light[-1], "the light")
            until(lambda: recorders() == 1, "one recorder")
        finally:
            rig.inbox.stop()
            loop.join()
