"""The example plug-in, in the program as it is started."""

import ast
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.cli.helpers import play, run
from tests.web.helpers import Client, Referee, chromium
from voice_host import paths, plugin

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/plugin"


def test_its_own_tests_pass(install):
    install()
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=EXAMPLE, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_it_is_short_and_imports_only_the_public_module():
    source = (EXAMPLE / "voice_host_pig/__init__.py").read_text("utf-8")
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    assert {node.module for node in imports} == {
        "dataclasses",
        "random",
        "voice_host",
        "voice_host.plugin",
    }
    assert len(source.splitlines()) < 100


def test_every_public_name_is_documented():
    manual = (ROOT / "docs/extending.md").read_text("utf-8")
    assert [name for name in plugin.__all__ if f"`{name}" not in manual] == []


def test_it_is_chosen_by_name_and_has_corrections_undo_and_resume(install):
    install()
    assert run("games", "--lang", "de")[1].splitlines()[-2].startswith("pig          Böse Eins")
    typed = "Böse Eins\nMia, Ben\nfertig\nMia\nsechs\nvier\nnein, fünf\nstopp\ndrei\nzurück\n"
    lines = play("--lang", "de", typed=typed)
    assert [line["verdict"] for line in lines[1:]] == ["accept"] * 10
    assert (lines[-1]["score"], lines[-1]["turn"]) == ({"Mia": 11, "Ben": 0}, "Ben")
    assert play()[0]["state"] == lines[-1]["state"]


def test_the_referee_plays_it_by_its_strategy(install):
    install()
    lines = play("pig", "--players", "Mia", "--referee-plays", typed="one\n" * 60)
    last = next(line for line in lines if line["over"])
    assert last["winners"] == ["Referee"]
    said = [sentence for line in lines for sentence in line["say"]]
    assert "I'll stop here!" in said
    assert [sentence for sentence in said if "Referee" in sentence] == []


def test_plug_ins_can_be_switched_off(install, monkeypatch):
    install()
    monkeypatch.setenv("VOICE_HOST_PLUGINS", "off")
    assert run("play", "pig", "--players", "A,B", "--text")[2].startswith("Unknown game 'pig'")


def test_its_game_and_rules_are_kept_while_it_is_gone(install):
    install("boar")
    typed = "play to thirty\nBen plays to one hundred\nfour\nstop\n"
    before = play("boar", "--players", "Mia,Ben", typed=typed)[-1]
    assert before["state"]["options"] == {"goal": "30", "goal.1": "100"}
    install.remove_all()
    assert "not installed" in play(typed="louder\n")[0]["say"][0]
    assert "volume = 8" in (paths.home() / "settings.toml").read_text()
    assert "boar" in run("history")[1]
    install("boar")
    assert play()[0]["state"] == before["state"]
    fresh = play("boar", "--players", "Ben,Mia")[0]
    assert fresh["state"]["options"] == {"goal": "30", "goal.0": "100"}


def test_it_is_played_on_the_page_under_its_picture(install, tmp_path):
    picture = (install() / "picture.svg").read_bytes()
    with (
        Referee(tmp_path / "home", "pig", "--players", "Mia,Ben") as referee,
        chromium() as browser,
    ):
        client, page = Client(referee.port), browser.new_page()
        assert client.get("/pictures/pig.svg").body == picture
        assert client.get("/pictures/ludo.svg").status == 404
        assert client.get("/api/card/pig/hu").json["title"] == "Malacjáték"
        page.goto(referee.url)
        expect(page.locator(".picture image")).to_have_attribute("href", "pictures/pig.svg")
        page.get_by_role("button", name="six").click()
        assert referee.reply(1).state["at_stake"] == 6
        own = {"name": "Ben", "setting": "goal", "value": "30"}
        assert client.post("/api/player/set", own).status < 300
        assert referee.reply(2).state["options"] == {"goal.1": "30"}
        rules = client.get("/texts/en").json["own_rules"]
        assert [rule["label"] for rule in rules][-1] == "Points to win Pig"


def test_it_answers_questions_with_no_training(install):
    install()
    asked = (
        "May I stop?",
        "What if I roll a six?",
        "Is rolling a one very bad?",
        "is anybody in the lead yet?",
    )
    lines = play(
        "pig", "--players", "Mia,Ben", typed="\n".join((*asked[:3], "six", "stop", asked[3]))
    )
    said = [" ".join(line["say"]) for line in lines[1:]]
    assert "You have to roll before you can stop." in said[0]
    assert "That makes six." in said[1]
    assert "loses only this turn's points" in said[2]
    assert lines[3]["state"] == lines[0]["state"]
    assert said[-1].startswith("Ahead right now: Mia.")
