"""What the page needs of one language: its own texts, the games' titles and rules, and words."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from voice_host import paths
from voice_host.catalog import GAMES, OWN_RULES, title
from voice_host.engine import Event, Game, Option
from voice_host.engine.options import SetRule
from voice_host.language import files
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages
from voice_host.session.labels import Labels


@cache
def page_texts(lang: str) -> dict[str, str]:
    """page.ftl, without the `page-` of its ids. A variable becomes `{name}`, for the page to fill.

    The referee's own formatter will not do: it spells out digits.
    """
    source = "\n".join(path.read_text("utf-8") for path in files.find("locales", lang, "page.ftl"))
    resource, bundle = FluentResource(source), FluentBundle([lang], use_isolating=False)
    bundle.add_resource(resource)
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", source)}
    texts = {}
    for name in (entry.id.name for entry in resource.body if isinstance(entry, ast.Message)):
        pattern = bundle.get_message(name).value
        assert pattern is not None
        texts[name.removeprefix("page-")] = str(bundle.format_pattern(pattern, blanks)[0])
    return texts


@cache
def catalogue(lang: str) -> dict[str, Any]:
    said = messages(lang)
    words = (name for name in said.files if name.startswith("word-"))
    return {
        "texts": page_texts(lang),
        "words": {name.removeprefix("word-"): said.text(Event(name)) for name in words},
        "languages": {code: page_texts(code)["language-name"] for code in paths.languages()},
        "games": [_game(game, lang) for game in GAMES.values()],
        "own_rules": _own_rules(lang),
    }


def _own_rules(lang: str) -> list[dict[str, Any]]:
    """Labelled by `page-rule-<option>[-<value>]`, or else by the title and the rule's phrases."""
    texts, rules = page_texts(lang), dict[str, dict[str, Any]]()
    for game, option in OWN_RULES:
        label = texts.get(f"rule-{option.name}", title(game, lang))
        rule = rules.setdefault(option.name, {"name": option.name, "label": label, "values": {}})
        for value, phrase in rule_phrases(game, option, lang):
            rule["values"].setdefault(value, texts.get(f"rule-{option.name}-{value}", phrase))
    return [rule | {"values": list(rule["values"].items())} for rule in rules.values()]


def picture(game_id: str) -> Path | None:
    """A plug-in's `picture.svg`."""
    folder = files.PLUGINS.get(game_id)
    return folder / "picture.svg" if folder and (folder / "picture.svg").is_file() else None


def _game(game: Game[Any], lang: str) -> dict[str, Any]:
    return {
        "id": game.id,
        "title": title(game, lang),
        "fewest": game.players[0],
        "most": game.players[-1],
        "age": game.age,
        "referee": game.strategy is not None,
        "picture": f"pictures/{game.id}.svg" if picture(game.id) else None,
        "options": [_house_rule(game, option, lang) for option in game.options],
    }


def _house_rule(game: Game[Any], option: Option, lang: str) -> dict[str, Any]:
    """Each value is explained by what the referee says when it is set."""
    labels, values = Labels(lang, ()), rule_phrases(game, option, lang)
    label = labels.find(f"topic-{game.id}-rule-{option.name}", f"topic-rule-{option.name}")
    return {
        "name": option.name,
        "label": label or page_texts(lang).get(f"rule-{option.name}", values[0][1]),
        "values": values,
        "told": {v: labels.text(SetRule(option, v).told_in(game.id)) for v in option.values},
    }


def rule_phrases(game: Game[Any], option: Option, lang: str) -> list[tuple[str, str]]:
    """Each value, the default first, with the phrase that sets it."""
    said = grammar(lang, game.id)
    return [(value, said.phrases(SetRule(option, value))[0]) for value in option.values]
