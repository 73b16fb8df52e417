import subprocess

import pytest

from tests.audio.helpers import VirtualRoom
from voice_host.doctor import system


def test_a_faint_or_muted_output_gets_a_remedy_that_works(monkeypatch):
    with VirtualRoom() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        for harm, grade in (
            ("volume @DEFAULT_SINK@ 40%", "note"),
            ("mute @DEFAULT_SINK@ 1", "PROBLEM"),
        ):
            subprocess.run(f"pactl set-sink-{harm}".split(), check=True)
            (finding,) = system.check_output_level()
            assert finding.grade == grade
            subprocess.run(finding.text.rpartition(": ")[2].split(), check=True)
            assert [finding.grade for finding in system.check_output_level()] == ["ok"]


@pytest.mark.parametrize(
    ("answer", "words"), [("0.40", "-24 dB"), ("1.00 [MUTED]", "set-mute"), ("0.00", "set-volume")]
)
def test_wireplumber_is_asked_first(tmp_path, monkeypatch, answer, words):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert list(system.check_output_level()) == []
    (tmp_path / "wpctl").write_text(f"#!/bin/sh\necho 'Volume: {answer}'")
    (tmp_path / "wpctl").chmod(0o755)
    (finding,) = system.check_output_level()
    assert words in finding.text
    assert "wpctl" in finding.text


@pytest.mark.parametrize(("bound", "grade"), [(True, "ok"), (False, "PROBLEM")])
def test_an_asoundrc_that_the_service_cannot_see_is_a_problem(tmp_path, monkeypatch, bound, grade):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(system, "_ACCOUNT", account := tmp_path / "account.conf")
    account.write_text(f"BindReadOnlyPaths=-{tmp_path}/.asoundrc:/run/x" if bound else "User=pi")
    assert list(system.check_asoundrc()) == []
    (tmp_path / ".asoundrc").touch()
    assert [finding.grade for finding in system.check_asoundrc()] == [grade]
