import json
import subprocess
import sys

import pytest
import soundfile

from tests.hearing.helpers import quiet, recording
from voice_host.errors import HostError
from voice_host.hearing.evaluation import Answer, Case, Outcome, read_cases
from voice_host.hearing.protocol import RATE
from voice_host.phrases import Verdict


@pytest.mark.parametrize(
    ("value", "group", "verdict", "heard", "mark"),
    [
        ("3", "child", "accept", "3", "right"),
        ("3", "child", "accept", "2", "wrong"),
        ("3", "child", "ask", "3", "asked"),
        ("3", "child", "ask", "2", "missed"),
        ("3", "child", "refuse", "6", "missed"),
        ("", "child", "refuse", "6", "right"),
        ("", "child", "accept", "2", "wrong"),
        ("", "talk", "refuse", "6", "wrong"),
        ("", "talk", "accept", "command:undo", "wrong"),
        ("", "talk", "ask", "2", "asked"),
        ("", "talk", "ignore", None, "right"),
    ],
)
def test_marks(value, group, verdict, heard, mark):
    case = Case("a.flac", "en", "dots", value, group, "clean")
    assert Outcome(case, Answer(Verdict(verdict), heard, 0)).mark == mark


def test_a_list_from_a_spreadsheet_is_read_and_a_bad_one_explained(tmp_path):
    with pytest.raises(HostError, match=r"clips\.csv"):
        read_cases(tmp_path)
    listing = tmp_path / "clips.csv"
    listing.write_text("file,lang,condition,group,expect\n")
    with pytest.raises(HostError, match="value"):
        read_cases(tmp_path)
    listing.write_text(
        "file,lang,condition,group,expect,value\r\na,hu,room,talk,dots\r\n", "utf-8-sig"
    )
    assert read_cases(tmp_path) == [Case("a", "hu", "dots", "", "talk", "room")]


def hear(*arguments):
    program = [sys.executable, "-c", "from voice_host.cli.main import main; main()", "hear"]
    return subprocess.run([*program, *map(str, arguments)], capture_output=True, text=True)


def test_hear_prints_a_line_for_each_file(tmp_path):
    sounds = {"a.wav": recording("three"), "b.flac": recording("five", 1), "c.wav": quiet(1)}
    for name, sound in sounds.items():
        soundfile.write(tmp_path / name, sound, RATE)
    done = hear("--lang", "en", "--expect", "dots", *(tmp_path / name for name in sounds))
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["file"] for line in lines] == [str(tmp_path / name) for name in sounds]
    said = [(line["verdict"], line["value"]) for line in lines]
    assert said == [("accept", "3"), ("refuse", "5"), ("ignore", None)]
    assert lines[0]["ms"] > 0


@pytest.mark.parametrize(
    ("lang", "expect", "code", "named"),
    [("en", "dots", 1, "empty.wav"), ("fr", "dots", 2, "hu"), ("en", "shape", 2, "yes-no")],
)
def test_hear_explains_bad_input(tmp_path, lang, expect, code, named):
    (tmp_path / "empty.wav").touch()
    done = hear("--lang", lang, "--expect", expect, tmp_path / "empty.wav")
    assert (done.returncode, done.stdout) == (code, "")
    assert named in done.stderr
    assert "Traceback" not in done.stderr
