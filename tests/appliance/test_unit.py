import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from voice_host.runtime.rig import MAX_WAIT_SECONDS

SYSTEMD = Path(__file__).parents[2] / "systemd"
UNIT = SYSTEMD / "voice-host.service"


def directives():
    found = defaultdict(list)
    for line in UNIT.read_text().splitlines():
        name, _, value = line.partition("=")
        found[name].append(value)
    return found


@pytest.mark.parametrize("drop_ins", [[], ["account.conf"], ["account.conf", "sound-server.conf"]])
def test_systemd_has_nothing_to_say_against_the_unit(tmp_path, drop_ins):
    unit = shutil.copy(UNIT, tmp_path)
    Path(f"{unit}.d").mkdir()
    for name in drop_ins:
        text = (SYSTEMD / f"{name}.in").read_text()
        blanks = {"USER": "pi", "UID": "1000", "GROUPS": "audio gpio", "HOME": "/home/pi"}
        for blank, value in blanks.items():
            text = text.replace(f"@{blank}@", value)
        Path(f"{unit}.d", name).write_text(text)
    verify = subprocess.run(
        ["systemd-analyze", "verify", "--man=no", unit], capture_output=True, text=True
    )
    # A misspelt directive is only a warning.
    about_ours = [line for line in verify.stderr.splitlines() if "voice-host" in line]
    assert (verify.returncode, about_ours) == (0, [])


def test_the_sandbox_keeps_its_rating():
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=25", UNIT]
    rating = subprocess.run(command, capture_output=True, text=True)
    assert rating.returncode == 0, rating.stdout


def test_the_sandbox_leaves_room_for_sound_pins_the_page_and_the_data():
    unit = directives()
    assert unit["DeviceAllow"] == ["char-alsa rw", "char-gpiochip rw"]
    assert not {"PrivateDevices", "PrivateNetwork", "MemoryDenyWriteExecute"} & set(unit)
    assert {"AF_UNIX", "AF_INET"} <= set(unit["RestrictAddressFamilies"][0].split())
    environment = dict(pair.split("=") for pair in " ".join(unit["Environment"]).split())
    writable = [f"/var/lib/{name}" for name in unit["StateDirectory"][0].split()]
    assert writable == [environment["VOICE_HOST_HOME"], environment["VOICE_HOST_MODELS"]]


def test_an_idle_loop_feeds_the_watchdog_in_good_time():
    assert int(directives()["WatchdogSec"][0]) >= 10 * MAX_WAIT_SECONDS


def test_the_accounts_asoundrc_lands_in_the_services_home():
    environment = dict(pair.split("=") for pair in " ".join(directives()["Environment"]).split())
    bound = f"BindReadOnlyPaths=-@HOME@/.asoundrc:{environment['HOME']}/.asoundrc\n"
    assert bound in (SYSTEMD / "account.conf.in").read_text()
