"""With nobody at a terminal, a faulty file is worked around and left as it is."""

import os

import pytest

from voice_host.errors import HostError
from voice_host.settings.file import FILE_NAME, SettingsFile
from voice_host.settings.spare import NAME as SPARE_NAME

GOOD = b'language = "de"\nvolume = 4\n[gpio]\nbutton = 17\n'
FAULTS = {
    "broken line": GOOD.replace(b"volume = 4", b"volume = 4\ntalk = = [brief"),
    "wrong place": GOOD + b"volume = 3\n",
    "wrong value": b"speed = 9\n" + GOOD,
    "twice": GOOD + b"button = 4\n",
    "broken heading": GOOD + b"[players.Mia\nlight = 3\n",
    "too large": GOOD + b"# filler\n" * 9000,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_with_no_spare_the_lines_that_work_are_used(tmp_path, fault):
    (tmp_path / FILE_NAME).write_bytes(FAULTS[fault])
    with pytest.raises(HostError):
        SettingsFile.open(tmp_path)
    settings = SettingsFile.open(tmp_path, unattended=True)
    now = settings.current
    assert (now.language, now.volume, now.gpio.button, now.gpio.light) == ("de", 4, 17, None)
    settings.change(("volume",), 5)
    assert settings.take_notices() == ["settings-faulty"]
    assert SettingsFile.open(tmp_path, unattended=True).current.volume == 5
    assert (tmp_path / FILE_NAME).read_bytes() == FAULTS[fault]


@pytest.mark.parametrize("damaged", [bytes(300), b"", b"\xff\x00\x01" * 99, b"volume = 99"])
def test_the_last_good_settings_stand_in_until_the_file_is_mended(tmp_path, damaged):
    file = tmp_path / FILE_NAME
    file.write_bytes(GOOD)
    SettingsFile.open(tmp_path, unattended=True)
    SettingsFile.open(tmp_path).change(("talk",), "brief")
    file.write_bytes(damaged)
    settings = SettingsFile.open(tmp_path, unattended=True)
    assert (settings.current.language, settings.current.talk) == ("de", "brief")
    assert (settings.take_notices(), file.read_bytes()) == (["settings-faulty"], damaged)
    file.write_text('language = "hu"')
    settings.change(("volume",), 2)
    assert (settings.current.language, SettingsFile.open(tmp_path).current.volume) == ("hu", 2)


def test_with_both_files_destroyed_the_defaults_are_used(tmp_path):
    for name in (FILE_NAME, SPARE_NAME):
        (tmp_path / name).write_bytes(bytes(300))
    assert SettingsFile.open(tmp_path, unattended=True).current == SettingsFile.in_memory().current


def test_removing_the_file_removes_the_spare(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(GOOD)
    SettingsFile.open(tmp_path, unattended=True)
    (tmp_path / FILE_NAME).unlink()
    assert SettingsFile.open(tmp_path, unattended=True).current.language is None
    assert list(tmp_path.iterdir()) == []


def test_erasing_the_players_reaches_a_spare_that_is_behind(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(GOOD + b"[players.Mia]\n")
    settings = SettingsFile.open(tmp_path, unattended=True)
    (tmp_path / FILE_NAME).write_bytes(GOOD)
    settings.change(("players",), None)
    assert b"Mia" not in (tmp_path / SPARE_NAME).read_bytes()


@pytest.mark.parametrize("unattended", [False, True])
def test_a_change_that_no_editor_made_is_damage(tmp_path, unattended):
    file = tmp_path / FILE_NAME
    file.write_bytes(GOOD)
    SettingsFile.open(tmp_path).keep_spare()
    saved = file.stat()
    file.write_bytes(GOOD.replace(b"4", b"6"))
    os.utime(file, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    settings = SettingsFile.open(tmp_path, unattended=unattended)
    assert (settings.current.volume, settings.take_notices()) == (4, ["storage-recovered"])
    assert file.read_bytes() == GOOD
