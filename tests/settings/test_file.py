import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from voice_host import paths
from voice_host.errors import HostError
from voice_host.settings.file import SettingsFile
from voice_host.settings.model import Gpio, Player, Settings, Web
from voice_host.settings.template import template

_TYPED = """\
# Für Zsófi's "table"
language = "de"
speed = 0.8
sounds = false

[house_rules.ludo]
throwing-out = "on"

[players."Zsófi"]
language = "hu"
say_as = "Schöfi"
"""
_MEANT = Settings(
    language="de",
    speed=0.8,
    sounds=False,
    house_rules={"ludo": {"throwing-out": "on"}},
    players={"Zsófi": Player(language="hu", say_as="Schöfi")},
)


def _open(home, content):
    data = content.encode() if isinstance(content, str) else content
    (home / "settings.toml").write_bytes(data)
    return SettingsFile.open(home)


def test_without_a_file_there_are_defaults_and_nothing_is_written(tmp_path):
    current = SettingsFile.open(tmp_path / "home").current
    assert (current.language, current.talk, current.volume) == (None, "normal", 7)
    assert (current.web.enabled, current.player("Guest").learn_voice) == (False, False)
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ValidationError):
        current.volume = 1


def test_the_first_change_writes_every_setting_with_its_comment(tmp_path):
    SettingsFile.open(tmp_path / "home").change(("volume",), 3)
    text = (tmp_path / "home/settings.toml").read_text()
    assert text == template().replace("volume = 7", "volume = 3")
    assert tomllib.loads(text).keys() == Settings.model_fields.keys()
    assert SettingsFile.open(tmp_path / "home").current == Settings(volume=3)


def test_the_manual_names_every_setting():
    manual = (paths.shipped("locales").parent / "docs/settings.md").read_text()
    for section, table in ((Settings, ""), (Web, "web."), (Gpio, "gpio."), (Player, "")):
        described = [name for name, field in section.model_fields.items() if field.description]
        assert [name for name in described if f"`{table}{name}`" not in manual] == []
    example = re.search(r"```toml\n(.*?)```", manual, re.S)[1]
    file = SettingsFile.in_memory()
    for key, value in tomllib.loads(example).items():
        file.change((key,), value)
    assert file.current.players


def test_a_change_keeps_comments_spelling_and_what_an_editor_changed_meanwhile(tmp_path):
    file = _open(tmp_path, "Volume = 2\n")
    edited = "# Mine\nVolume = 2  # the baby sleeps\ntalk = 'brief'\n\n[Players.Mia]  # 4\n"
    (tmp_path / "settings.toml").write_text(edited)
    file.change(("volume",), 3)
    file.change(("players", "MIA", "learn_voice"), True)
    expected = edited.replace("= 2", "= 3") + "learn_voice = true\n"
    assert (tmp_path / "settings.toml").read_text() == expected
    assert (file.current.talk, file.current.player("mia").learn_voice) == ("brief", True)


def test_a_linked_file_stays_linked_and_keeps_its_permissions(tmp_path):
    (tmp_path / "mine.toml").touch(mode=0o640)
    (tmp_path / "settings.toml").symlink_to("mine.toml")
    SettingsFile.open(tmp_path).change(("volume",), 3)
    assert (tmp_path / "mine.toml").read_text() == "volume = 3\n"
    assert (tmp_path / "mine.toml").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("kind", ["file", "memory"])
def test_none_removes(tmp_path, kind):
    file = SettingsFile.open(tmp_path) if kind == "file" else SettingsFile.in_memory()
    file.change(("players", "Mia"), {"language": "hu", "say_as": None})
    file.change(("players", "Ben", "strictness"), "remind")
    file.change(("volume",), 2)
    for path in (("volume",), ("players", "Ben"), ("players", "Nobody", "language")):
        file.change(path, None)
    assert file.current == Settings(players={"Mia": Player(language="hu")})
    assert file.take_notices() == []


@pytest.mark.parametrize(
    "start",
    [
        "players = {Ben = {}}\nweb = {enabled = false}\n",
        "players.Ben.learn_voice = false\nweb.enabled = false\n",
        "[players.Ben]\n[web]\n[players.Mia]\n",
        "[players.Ben]",
        "[players]\nBen.learn_voice = false\nMia.learn_voice = false\n",
    ],
)
def test_a_change_works_however_the_tables_are_written(tmp_path, start):
    file = _open(tmp_path, start)
    file.change(("players", "Mia", "language"), "hu")
    file.change(("web", "port"), 9000)
    file.change(("volume",), 2)
    players = {"Ben": Player(), "Mia": Player(language="hu")}
    expected = Settings(volume=2, web=Web(port=9000), players=players)
    assert SettingsFile.open(tmp_path).current == expected


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(st.sampled_from("aő \"'\\#=[].{}\n„<"), max_size=8))
def test_a_name_stays_text_or_is_refused(name):
    file = SettingsFile.in_memory()
    try:
        file.change(("players", name, "language"), "hu")
    except HostError:
        assert file.current == Settings()
    else:
        assert file.current == Settings(players={" ".join(name.split()): Player(language="hu")})


def test_a_refused_change_changes_nothing(tmp_path):
    file = _open(tmp_path, _TYPED)
    with pytest.raises(HostError, match=r"volume cannot be \"11\".*from 1 to 10"):
        file.change(("volume",), 11)
    assert (file.current, (tmp_path / "settings.toml").read_text()) == (_MEANT, _TYPED)


def test_a_file_broken_meanwhile_is_not_written_over(tmp_path):
    file = _open(tmp_path, _TYPED)
    (tmp_path / "settings.toml").write_text("[half")
    with pytest.raises(HostError, match="line 1"):
        file.change(("volume",), 3)
    assert (file.current, (tmp_path / "settings.toml").read_text()) == (_MEANT, "[half")


@pytest.mark.parametrize(
    "saved",
    [
        *(_TYPED.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        _TYPED.replace("\n", "\r\n").encode("cp1250"),
        _TYPED.replace("\n", "\r"),
        _TYPED.replace("ő", "o\u030b"),
        re.sub('"(.*?)"', r"“\1”", _TYPED),
        re.sub('"(.*?)"', r"„\1“", _TYPED).encode("cp1250"),
        re.sub('"(.*?)"', r"‘\1’", _TYPED),
        _TYPED.replace('"', ""),
        f"```toml\n{_TYPED}```\n",
        _TYPED.replace(" = ", "\u00a0=\u00a0"),
        _TYPED.replace("0.8", "0,8").replace("false", "Nein").replace('"on"', "true"),
        _TYPED.upper().replace("ZSÓFI", "Zsófi").replace("SCHÖFI", "Schöfi"),
        _TYPED.replace("throwing-out", "Throwing_Out").replace("say_as", "say-as"),
        _TYPED.replace('"de"', '"németül"').replace('"hu"', '"Ungarisch"'),
        _TYPED.replace('"de"', '"German"').replace('"hu"', '"Magyar"'),
        _TYPED.replace('"de"', '"de-AT"').replace('"hu"', '"hu_HU"'),
    ],
    ids=lambda _: "",
)
def test_a_file_works_as_people_save_it(tmp_path, saved):
    file = _open(tmp_path, saved)
    assert file.current == _MEANT
    file.change(("volume",), 3)
    assert SettingsFile.open(tmp_path).current == _MEANT.model_copy(update={"volume": 3})


def test_a_pasted_device_name_has_plain_spaces(tmp_path):
    assert _open(tmp_path, 'microphone = " USB\u00a0Mic "').current.microphone == "USB Mic"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("volme = 3", "volme is unknown. Did you mean volume?"),
        ("volume = true", 'volume cannot be "true". How loud it is: a whole number from 1 to 10.'),
        ("volume = 3\nVolume = 4", "Volume is there twice. Remove one."),
        ("volume = 3\nvolume = 4", '"volume" already exists'),
        ("speed = nan", "speed cannot be"),
        ("sounds = 'loud'", "true or false"),
        ("language = 'fr'", 'language cannot be "fr". The referee\'s language: "de", "en", "hu"'),
        ("talk = ['brief']", '"teach", "normal" or "brief"'),
        ("web = true", "web must be a table. Write [web]"),
        ("[web]\nport = 80", "web.port cannot be"),
        ("[web]\nvolume = 3", "web.volume is in the wrong place"),
        ("[players]\nvolume = 3", "players.volume is in the wrong place"),
        ("[gpio]\nbutton = 17\nlight = 'GPIO17'", "cannot share a pin"),
        ("[players.'?!']", "cannot be said"),
        ("[players.Mia]\n[players.MIA]", "players.MIA is there twice"),
        ("[players.Mia]\nstrictness = 'hard'", "players.Mia.strictness cannot be"),
        ("[house_rules.lodo]", "house_rules.lodo is unknown. Did you mean ludo?"),
        ("[house_rules.ludo]\nx = 'on'", "house_rules.ludo.x is unknown. Use one of: throwing-out"),
        ("[house_rules.ludo]\nthrowing-out = 2", 'Use one of: "off", "on".'),
        ("\n\ntalk = 'brief", 'line 3: cannot read "talk = \'brief"'),
        ("volume = " + "[" * 5000, "key = value"),
        ("volume = " + "9" * 5000, "volume"),
        ("talk = x" + " " * 60_000 + '"', "line 1"),
        ("#" * 70_000, "larger than 64 KB"),
        (b"PK\x03\x04\0\0\xff", "not a text file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gets_the_file_the_key_and_the_remedy(tmp_path, content, message):
    with pytest.raises(HostError) as raised:
        _open(tmp_path, content)
    text = str(raised.value)
    assert str(tmp_path / "settings.toml") in text
    assert message in text
    assert "\n" not in text
    assert len(text) < 500


def test_a_folder_in_place_of_the_file_is_named(tmp_path):
    (tmp_path / "settings.toml").mkdir()
    with pytest.raises(HostError, match=r"Cannot read .*settings\.toml"):
        SettingsFile.open(tmp_path)
