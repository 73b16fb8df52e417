"""The docs say what the program does."""

import re
from pathlib import Path

import pytest

from scripts import games_page
from voice_host.catalog import GAMES

ROOT = Path(__file__).parent.parent


def test_the_games_page_is_current():
    assert games_page.PAGE.read_text(encoding="utf-8") == games_page.page()


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    pages = list((ROOT / "docs").glob("*.md"))
    for page in (ROOT / "README.md", *pages):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in pages if f"docs/{page.name}" not in readme] == []


def test_the_walk_through_quotes_the_example_and_the_turn_names_real_files():
    files = (ROOT / "examples/plugin").rglob("*")
    example = "".join(p.read_text("utf-8") for p in files if p.suffix in (".py", ".toml", ".yaml"))
    walk = (ROOT / "docs/extending.md").read_text("utf-8").partition("## A language")[0]
    assert [
        code for code in re.findall(r"```\w+\n(.*?)```", walk, re.S) if code not in example
    ] == []
    named = re.findall(
        r"`([\w/]+\.(?:py|yaml))`", (ROOT / "docs/architecture.md").read_text("utf-8")
    )
    assert [
        n for n in named if not ((ROOT / "voice_host" / n).exists() or (ROOT / n).exists())
    ] == []


@pytest.mark.parametrize(
    "package", ["understanding", "conversation", "session", "hearing", "store"]
)
def test_only_the_rules_know_a_game_by_name(package):
    names = re.compile(rf"\b({'|'.join(game.replace('-', '[-_ ]') for game in GAMES)})\b", re.I)
    for path in (ROOT / "voice_host" / package).rglob("*.py"):
        assert not names.search(path.read_text(encoding="utf-8")), path
