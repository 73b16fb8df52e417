"""Every language has everything."""

import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import voice_host
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation.commands import every_command
from voice_host.engine import Event
from voice_host.language.files import grammar_file, grammar_names
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages
from voice_host.language.names import check_names, first_names

pytestmark = pytest.mark.parametrize("lang", paths.languages())
SOURCE = Path(voice_host.__file__).parent


def entries(lang):
    files = (paths.shipped("locales") / lang).glob("*.ftl")
    return [e for path in files for e in FluentParser().parse(path.read_text("utf-8")).body]


def spoken(lang):
    """Words have forms of their own in each language; other messages have the same ones."""
    return {
        (entry.id.name, form)
        for entry in entries(lang)
        if isinstance(entry, ast.Message) and entry.id.name in messages("en").files
        for form in ("", *(a.id.name for a in entry.attributes if a.id.name in ("help", "teach")))
    }


def test_message_files_parse_and_no_id_stands_twice(lang):
    parsed = entries(lang)
    assert [entry.content for entry in parsed if isinstance(entry, ast.Junk)] == []
    ids = Counter(entry.id.name for entry in parsed if isinstance(entry, ast.Message))
    assert [name for name, count in ids.items() if count > 1] == []


def test_no_message_is_missing(lang):
    assert spoken(lang) == spoken("en")


def test_every_event_named_in_the_source_has_a_message(lang):
    pattern = re.compile(r'\b(?:Event|Refusal)(?:\.of)?\(\s*"([\w-]+)"')
    named = {n for path in SOURCE.rglob("*.py") for n in pattern.findall(path.read_text("utf-8"))}
    assert named - messages(lang).files.keys() == set()


def test_every_game_can_be_introduced(lang):
    for game in GAMES:
        for part in ("title", "setup", "rules", "starter"):
            assert messages(lang).text(Event(f"{game}-{part}"))


def test_every_template_uses_lists_that_exist(lang):
    for name in grammar_names(lang):
        if name in GAMES or name == "commands":
            loaded = grammar(lang, name)
            used = {n for ts in loaded.templates.values() for t in ts for n, _ in t.lists}
            assert {n.partition("-")[0] for n in used if not loaded._lists[n]} <= {
                "player",
                "number",
                "count",
                "game",
            }


def test_the_grammars_know_the_same_moves(lang):
    def kinds(lang, name):
        return {heading.split()[0] for heading in grammar_file(lang, name).get("moves", {})}

    for name in grammar_names("en"):
        assert kinds(lang, name) == kinds("en", name), name


def test_every_general_command_can_be_said(lang):
    for move in every_command(1):
        assert grammar(lang, "commands").phrases(move, (("Anna",),)), move


def test_first_names_are_valid_and_distinct(lang):
    assert check_names(first_names(lang)) == first_names(lang)
