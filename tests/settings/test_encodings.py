"""A short file gives a guesser little to go by, and must still be read letter for letter."""

import pytest

from voice_host.errors import HostError
from voice_host.settings.file import SettingsFile
from voice_host.settings.lenient_toml import parse

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
NAMES = [
    *((name, code) for name in ("Gergő", "Соня", "小明", "🙂§°¤", "Mia") for code in UNICODE),
    *((name, "cp1252") for name in ("René", "Zoë", "Weiß", "Jörg")),
    *((name, "cp1250") for name in ("Zsófi", "Ödön", "Tomáš")),
]
AMBIGUOUS = [("Łucja", "cp1250"), ("Simões", "cp1252"), ("Győző", "cp1250"), ("Inès", "cp1252")]


@pytest.mark.parametrize(("name", "encoding"), NAMES)
@pytest.mark.parametrize("comment", ["", "# coding: koi8-r\n", "# " + "la " * 2000 + "\n"])
def test_a_name_survives_every_encoding(name, encoding, comment):
    assert parse(f'{comment}name = "{name}"'.encode(encoding), "file") == {"name": name}


@pytest.mark.parametrize("encoding", UNICODE)
def test_an_empty_file_is_empty(encoding):
    assert parse("".encode(encoding), "file") == {}


@pytest.mark.parametrize(("name", "encoding"), AMBIGUOUS)
def test_letters_that_windows_encodings_disagree_on_are_never_guessed(name, encoding, tmp_path):
    data = f'volume = 3\n[players."{name}"]\nlanguage = "hu"\n'.encode(encoding)
    (tmp_path / "settings.toml").write_bytes(data)
    with pytest.raises(HostError, match=f"line 2: .*encoding.*{name}.*UTF-8"):
        SettingsFile.open(tmp_path)
    settings = SettingsFile.open(tmp_path, unattended=True)
    settings.change(("talk",), "brief")
    assert (settings.current.volume, settings.current.players) == (3, {})
    assert (tmp_path / "settings.toml").read_bytes() == data


@pytest.mark.parametrize("typed", ["1,200", "1.200", '"1,200"', '"1.200"'])
@pytest.mark.parametrize("key", ["pause_after", "remind_after"])
def test_a_number_that_may_be_thousands_is_refused(key, typed, tmp_path):
    (tmp_path / "settings.toml").write_text(f"{key} = {typed}")
    with pytest.raises(HostError, match=rf"{key}.*ambiguous.*1200 or 1\.2"):
        SettingsFile.open(tmp_path)


@pytest.mark.parametrize(
    ("line", "value"),
    [("speed = 1.200", 1.2), ("pause_after = 1,5", 1.5), ("pause_after = 1200", 1200)],
)
def test_a_number_with_one_possible_meaning_is_read(line, value, tmp_path):
    (tmp_path / "settings.toml").write_text(line)
    assert getattr(SettingsFile.open(tmp_path).current, line.split()[0]) == value
