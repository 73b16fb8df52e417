"""A short file gives a guesser little to go by, and must still be read letter for letter."""

import pytest

from voice_host.settings.lenient_toml import parse

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
NAMES = [
    *((name, code) for name in ("Gergő", "Соня", "小明", "🙂§°¤", "Mia") for code in UNICODE),
    *((name, "cp1252") for name in ("Inès", "Åsa", "Niño", "Zoë", "Weiß", "Jörg")),
    *((name, "cp1250") for name in ("Győző", "Zsófi", "Bűbáj", "Ödön")),
]


@pytest.mark.parametrize(("name", "encoding"), NAMES)
@pytest.mark.parametrize("comment", ["", "# coding: koi8-r\n", "# " + "la " * 2000 + "\n"])
def test_a_name_survives_every_encoding(name, encoding, comment):
    assert parse(f'{comment}name = "{name}"'.encode(encoding), "file") == {"name": name}


@pytest.mark.parametrize("encoding", UNICODE)
def test_an_empty_file_is_empty(encoding):
    assert parse("".encode(encoding), "file") == {}
