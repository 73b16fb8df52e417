"""A broken plug-in is named and skipped, and the other games play."""

import json
import subprocess
import sys

import pytest

from tests.cli.helpers import run
from voice_host import paths

CODE = "__init__.py"
FAULTS = {
    "raises": (CODE, "GOAL =", "print('hello')\n1 / 0\nGOAL =", "ZeroDivisionError"),
    "exits": (CODE, "GOAL =", "raise SystemExit(3)\nGOAL =", "SystemExit"),
    "garbled": (CODE, "GOAL =", "GOAL = =", "SyntaxError"),
    "empty": (CODE, "GAME = host.Game(", "GAME = dict(", "is no Game"),
    "renamed": (CODE, 'id="renamed"', 'id="other"', "one id"),
    "memo": (CODE, "", "", "id is taken"),
    "commands": (CODE, "", "", "id is taken"),
    "personal": (CODE, '"goal"', '"language"', "needs another name"),
    "crashes": (CODE, "dots.n == 1", "dots.eyes == 1", "AttributeError"),
    "yaml": ("grammars/de/yaml.yaml", "moves:", "moves: [", "Error"),
    "untitled": ("grammars/hu/untitled.yaml", "titles:", "names:", "has no titles"),
    "mute": ("grammars/en/mute.yaml", "mute-stop", "mute-halt", "no phrase for mute-stop"),
    "untold": ("locales/hu/untold.ftl", "untold-rules", "untold-x", "no message untold-rules"),
    "fluent": ("locales/de/fluent.ftl", "{ $total }", "{ $total", "not valid Fluent"),
    "thief": (
        "locales/en/thief.ftl",
        "thief-title",
        "noted = Mine.\nthief-title",
        "noted is taken",
    ),
}


def spoil(package, name, old, new):
    (package / name).write_text((package / name).read_text("utf-8").replace(old, new), "utf-8")


def test_each_is_named_with_its_fault_and_the_others_play(install):
    install("sound")
    for game, (*change, _) in FAULTS.items():
        spoil(install(game), *change)
    (paths.home() / "settings.toml").write_text("[house_rules.raises]\ngoal = 30\n")
    code, out, err = run("play", "sound", "--players", "A,B", "--text", "--json", typed="two\n")
    assert (code, [json.loads(line)["verdict"] for line in out.splitlines()]) == (
        0,
        [None, "accept"],
    )
    said = {line.split()[2]: line for line in err.splitlines() if "is skipped" in line}
    assert [game for game, fault in FAULTS.items() if fault[-1] not in said.get(game, "")] == []
    assert said.keys() == FAULTS.keys()


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("grammars/de/pig.yaml", '"aufhören"', '"drei"', "a phrase has one meaning"),
        ("locales/de/pig.ftl", "pig-roll-first", "pig-x", "no message pig-roll-first"),
        ("locales/de/pig.ftl", ".help = Würfle und", ".x = Würfle und", "a question has .help"),
    ],
)
def test_the_helper_finds_what_the_check_at_the_start_does_not(install, name, old, new, complaint):
    spoil(install(), name, old, new)
    code = "from voice_host.plugin import check_game; check_game('pig')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "is skipped" not in done.stderr
    assert complaint in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    if dots.n == 1:", "    assert state.at_stake < 20\n    if dots.n == 1:"),
        (
            "ROLL_OR_STOP if state.at_stake",
            "1 / 0 if state.at_stake > 20 else ROLL_OR_STOP if state.at_stake",
        ),
    ],
)
def test_a_fault_in_mid_game_ends_that_game_with_a_word(install, old, new):
    spoil(install(), "__init__.py", old, new)
    typed = "six\n" * 5 + "Memo\n"
    code, out, err = run("play", "pig", "--players", "A,B", "--text", "--json", typed=typed)
    said = [" ".join(json.loads(line)["say"]) for line in out.splitlines()]
    assert (code, len(said), sum("broken down" in each for each in said)) == (0, 7, 1)
    assert "Memo" in said[-1]
    assert "The plug-in pig has failed" in err
