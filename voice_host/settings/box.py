"""The box's facts as a commented TOML file. The games' declarations drive all of it."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

import tomlkit

from voice_host.catalog import GAMES, SECTIONS
from voice_host.engine.facts import Fact, Facts, FactValue, Problem, Section, Words
from voice_host.errors import HostError, UsageError
from voice_host.language.grammar import value_named
from voice_host.settings import lenient_toml
from voice_host.settings.lenient_toml import EntryError, Keys, quoted

Changes = dict[str, FactValue | None]
"""For `Store.change_facts`: None forgets."""

_Values = range | tuple[int, ...] | Words | type[bool]
_Problem = Literal["not-toml", "empty", "bad-entry", "contradiction", "contradicts-known"]
_LONGEST_LIST = 200
_HEAD = """\
# What is printed on the components of one box of games, for Voice Host.
# Read it in with: voice-host box import FILE
#
# A line that starts with # is a comment. Facts that are not known yet are written that way:
# fill one in and remove its #, or leave it, and the referee asks when it needs to know.
# Colours, foods and animals can be named in any of the referee's languages.
"""


class BoxError(HostError):
    """A box file cannot be imported. The fields let a page say so in its own words."""

    def __init__(
        self, problem: _Problem, message: str, key: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(message)
        self.problem, self.key, self.line = problem, key, line


def export_box(facts: Facts) -> str:
    """Every fact that the games know of, the unknown ones as comments."""
    facts = sound_facts(facts)
    sections = ("\n".join(_section_lines(section, facts)) for section in SECTIONS.values())
    return "\n\n".join([_HEAD.rstrip(), *sections]) + "\n"


def read_box(data: bytes, name: str, known: Facts, *, replace: bool = False) -> Changes:
    """What importing the file `name` changes. A `BoxError` names the key and the remedy.

    The file's facts join the `known` ones and win over them, or with `replace` stand alone.
    """
    try:
        document = lenient_toml.plain(lenient_toml.parse(data, name))
    except HostError as fault:
        line = fault.line if isinstance(fault, lenient_toml.TomlError) else None
        raise BoxError("not-toml", str(fault), line=line) from None
    if not document:
        remedy = "`voice-host box export` writes a file to fill in."
        raise BoxError("empty", f"{name} holds no facts. {remedy}")
    try:
        facts = dict(_typed_facts(document))
    except EntryError as mistake:
        raise BoxError("bad-entry", f"{name}: {mistake}", mistake.key) from None
    if problem := _contradiction(facts, facts):
        message = f"{name}: {problem.key} does not fit the other facts. {problem.remedy}"
        raise BoxError("contradiction", message, problem.key)
    if replace:
        return {**dict.fromkeys(known), **facts}
    if problem := _contradiction({**sound_facts(known), **facts}, facts):
        raise BoxError(
            "contradicts-known",
            f"{name}: {problem.key} does not fit what is already known of this box. "
            f"{problem.remedy} Or let the file replace it all: voice-host box import --replace.",
            problem.key,
        )
    return dict(facts)


def keys_named(names: Sequence[str], known: Facts) -> list[str]:
    """The known facts that `names` stand for: games, sections, tables of facts or single facts."""
    prefixes = [prefix for name in names for prefix in _prefixes(name, known)]
    return [key for key in known if any(f"{key}.".startswith(f"{p}.") for p in prefixes)]


def known_by_section(facts: Facts) -> Iterator[tuple[Section, list[tuple[str, FactValue]]]]:
    """Each section with its known facts, in the order of their declaration."""
    facts = sound_facts(facts)
    for section in SECTIONS.values():
        keys = (key for fact in section.facts for key in _keys(fact))
        yield section, [(key, facts[key]) for key in keys if key in facts]


def sound_facts(facts: Facts, sections: Iterable[Section] | None = None) -> dict[str, FactValue]:
    """The stored facts of `sections`, or of all, that a box file could have brought."""
    sound: dict[str, FactValue] = {}
    for section in SECTIONS.values() if sections is None else sections:
        own = well_typed(facts, [section])
        while own and (problem := section.check(own)):
            rest = {k: v for k, v in own.items() if not f"{k}.".startswith(f"{problem.key}.")}
            if rest == own:
                # Only a fact is missing, and the game will ask for it.
                break
            own = rest
        sound |= own
    return sound


def well_typed(facts: Facts, sections: Iterable[Section]) -> dict[str, FactValue]:
    """Those that are declared and have a declared value. They may contradict each other."""
    declared = {key: fact for s in sections for fact in s.facts for key in _keys(fact)}
    return {k: v for k, v in facts.items() if k in declared and _is_value(declared[k], v)}


def games_using(section: Section) -> list[str]:
    return [game.id for game in GAMES.values() if section in game.sections]


def _keys(fact: Fact) -> list[str]:
    return [fact.key] if fact.per is None else [fact.at(each) for each in _members(fact.per)]


def _members(values: range | tuple[int, ...] | Words) -> Sequence[int | str]:
    return values.values if isinstance(values, Words) else values


def _is_value(fact: Fact, value: FactValue) -> bool:
    if isinstance(value, tuple) != fact.many:
        return False
    items = value if isinstance(value, tuple) else (value,)
    if isinstance(fact.values, type):
        return all(isinstance(item, bool) for item in items)
    return all(not isinstance(item, bool) and item in _members(fact.values) for item in items)


def _prefixes(name: str, known: Facts) -> list[str]:
    if game := lenient_toml.matching(name, GAMES):
        return [section.name for section in GAMES[game].sections]
    keys = [key for s in SECTIONS.values() for fact in s.facts for key in _keys(fact)]
    tables = [key.rpartition(".")[0] for key in keys]
    if found := lenient_toml.matching(name, [*SECTIONS, *tables, *keys, *known]):
        return [found]
    near = lenient_toml.suggestion(name, dict.fromkeys([*GAMES, *SECTIONS]))
    raise UsageError(
        f"{quoted(name)} is no game, section or fact. {near} `voice-host box show` lists the facts."
    )


def _contradiction(facts: Facts, touched: Iterable[str]) -> Problem | None:
    for name in dict.fromkeys(key.partition(".")[0] for key in touched):
        if problem := SECTIONS[name].check(facts):
            return problem
    return None


def _section_lines(section: Section, facts: Facts) -> Iterator[str]:
    yield f"[{section.name}]"
    yield from _comment(f"{section.about} For {', '.join(games_using(section))}.")
    # TOML wants a table's own keys before its sub-tables.
    for fact in sorted(section.facts, key=lambda fact: fact.per is not None):
        yield ""
        if fact.per is not None:
            yield f"[{fact.key}]"
        yield from _comment(f"{fact.about} {_remedy(fact)}")
        keys = _keys(fact)
        if isinstance(fact.per, range):
            yield f"# One line for each number from {fact.per[0]} to {fact.per[-1]} that applies."
            keys = [key for key in keys if key in facts] or keys[:1]
        for key in keys:
            last = key.rpartition(".")[2]
            yield f"{last} = {_toml(facts[key])}" if key in facts else f"# {last} ="


def _comment(text: str) -> list[str]:
    return textwrap.wrap(
        text, 100, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False
    )


def _toml(value: FactValue) -> str:
    plain: Any = list(value) if isinstance(value, tuple) else value
    return str(tomlkit.item(plain).as_string())


def _remedy(fact: Fact) -> str:
    allowed = _allowed(fact.values)
    return f"Write a list in [ ], each {allowed}." if fact.many else f"Write {allowed}."


def _allowed(values: _Values) -> str:
    if isinstance(values, type):
        return "true or false"
    if isinstance(values, range) and values.step == 1:
        return f"a whole number from {values[0]} to {values[-1]}"
    return "one of " + ", ".join(_toml(member) for member in _members(values))


def _typed_facts(document: Mapping[str, Any]) -> Iterator[tuple[str, FactValue]]:
    for section, content in lenient_toml.entries(document, SECTIONS, ()):
        declared = {fact.name: fact for fact in SECTIONS[section].facts}
        for name, value in lenient_toml.entries(content, declared, (section,)):
            for path, entry in _entries(declared[name], value, (section, name)):
                yield ".".join(path), _value(declared[name], entry, path)


def _entries(fact: Fact, value: object, path: Keys) -> Iterable[tuple[Keys, object]]:
    if fact.per is None:
        return [(path, value)]
    found: dict[Keys, object] = {}
    for key, entry in lenient_toml.table(value, path).items():
        each = _one(fact.per, key)
        if each is None:
            raise EntryError((*path, key), f"is unknown. Before the = write {_allowed(fact.per)}.")
        if (*path, str(each)) in found:
            raise EntryError((*path, key), f"means {each}, which is there twice. Remove one.")
        found[(*path, str(each))] = entry
    return found.items()


def _value(fact: Fact, entry: object, path: Keys) -> FactValue:
    items = _items(entry) if fact.many else [entry]
    if len(items) > _LONGEST_LIST:
        raise EntryError(path, f"has more than {_LONGEST_LIST} entries. Shorten it.")
    values: list[Any] = []
    for item in items:
        value = _one(fact.values, item)
        if value is None:
            raise EntryError(path, f"cannot be {quoted(item)}. {_remedy(fact)}")
        values.append(value)
    return tuple(values) if fact.many else values[0]


def _items(entry: object) -> list[Any]:
    """People also write a list as "red, blue", and a list of one without brackets."""
    if isinstance(entry, str):
        return [item for item in re.split("[,;]", entry) if item.strip()]
    return entry if isinstance(entry, list) else [entry]


def _one(values: _Values, item: object) -> int | str | bool | None:
    if isinstance(values, type):
        return lenient_toml.truth(item)
    if isinstance(values, Words):
        if not isinstance(item, str):
            return None
        word = lenient_toml.matching(item, values.values) or value_named(values.name, item)
        return word if word in values.values else None
    digits = re.fullmatch(r"(\d{1,9})(\.0)?", str(item).strip())
    return int(digits[1]) if digits and int(digits[1]) in values else None
