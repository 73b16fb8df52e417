import json
import subprocess
import sys

import pytest

from tests.cli.helpers import COMMAND, play, run
from voice_host.catalog import GAMES

LUDO = ("ludo", "--players", "Anna,Ben", "--option", "just-play=off")


def test_every_line_gets_a_json_line():
    lines = play(*LUDO, typed=b"20\r\n\n\xff\xfe\n" + b"x" * 100_000 + b"\nfive\nthree")
    verdicts = [line["verdict"] for line in lines]
    assert verdicts == [None, "accept", "ignore", "ignore", "ignore", "refuse", "accept"]
    assert lines[-1] | {"state": None} == {
        "heard": "three",
        "verdict": "accept",
        "say": ["Three!", "An animal may leave the barn.", "Your turn, Ben."],
        "lang": "en",
        "turn": "Ben",
        "choices": ["one", "two", "three"],
        "score": {"Anna": 0, "Ben": 0},
        "over": False,
        "winners": [],
        "state": None,
    }


def test_the_last_game_is_taken_up_and_a_named_one_starts_afresh():
    last = play(*LUDO, "--lang", "de", typed="20\ndrei\n")[-1]
    [resumed] = play()
    assert all(resumed[key] == last[key] for key in ("state", "turn", "choices", "lang"))
    assert play(*LUDO)[0]["turn"] == "Anna"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("chess",), "ludo"),
        ((*LUDO, "--lang", "fr"), "de, en, hu"),
        ((*LUDO, "--option", "jumping=on"), "throwing-out"),
        ((*LUDO, "--option", "throwing-out=maybe"), "off, on"),
        ((*LUDO, "--option", "throwing-out"), "NAME=VALUE"),
        (("ludo", "--players", "Anna"), "2 to 4"),
        (("ludo", "--players", "Anna, ANNA"), "nickname"),
        (("ludo", "--players", "Anna,,Ben"), "empty"),
        (("ludo", "--players", "Anna," + "x" * 5000), "40"),
        ((*LUDO, "--audio", "x.wav"), "only one"),
    ],
)
def test_a_wrong_call_gets_one_message_and_writes_nothing(arguments, named, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path))
    code, out, err = run("play", "--text", *arguments)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert named in err
    assert list(tmp_path.iterdir()) == []


def test_an_unreadable_recording_leaves_the_unfinished_game(tmp_path):
    before = play(*LUDO, typed="20\nthree\n")[-1]
    (tmp_path / "empty.wav").touch()
    code, out, err = run("play", *LUDO, "--audio", str(tmp_path / "empty.wav"))
    assert (code, out, len(err.splitlines())) == (1, "", 1)
    assert play()[0]["state"] == before["state"]


def test_a_second_instance_is_refused():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", *LUDO, "--text", "--json"], **pipes) as first:
        first.stdout.readline()
        code, _, err = run("play", *LUDO, "--text")
        assert (code, len(err.splitlines())) == (1, 1)
        assert b'"accept"' in first.communicate(b"20\n")[0]


def test_with_no_sound_device_it_says_so_and_takes_typed_input(tmp_path, monkeypatch):
    (tmp_path / "settings.toml").write_text('microphone = "no such device"\n')
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path))
    code, out, err = run("play", *LUDO, typed="20\n")
    assert (code, "type what you would say" in err, "Anna's turn." in out) == (0, True, True)


def test_typed_play_loads_no_model_or_sound_library():
    script = (
        "import sys; from voice_host.cli.app import app\n"
        "app(['play', 'ludo', '--players', 'A,B', '--text'], standalone_mode=False)\n"
        "print({'numpy', 'sounddevice', 'onnxruntime', 'vosk', 'pyttsx3'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True)
    assert done.stdout.splitlines()[-1] == b"set()"


def test_games_lists_every_game_and_option():
    _, out, _ = run("games")
    for game in GAMES.values():
        assert all(name in out for name in (game.id, *(option.name for option in game.options)))


def test_without_the_encoder_it_takes_set_phrases_and_says_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "none"))
    typed = "red tractor\nwhy is the sky blue?\ndraw?\nyes\n"
    code, out, err = run("play", "muh-muh", "--players", "A,B", "--text", "--json", typed=typed)
    verdicts = [json.loads(line)["verdict"] for line in out.splitlines()]
    assert (code, verdicts) == (0, [None, "accept", "ignore", "ask", "accept"])
    assert ["voice-host models" in line for line in err.splitlines()] == [True]
    assert not (tmp_path / "none").exists()
