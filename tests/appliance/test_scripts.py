"""The set-up scripts, with stand-ins for every command that would change this computer.

scripts/check-install runs the installer for real, in a root of its own.
"""

import hashlib
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.manifest import manifest

CHECKOUT = Path(__file__).parents[2]
HARMLESS = ("bash", "cat", "dirname", "env", "getconf", "id", "readlink", "sha256sum", "touch")
HARMLESS += ("grep", "nice", "partx", "paste")


class Bench:
    """A copy of the scripts, and a PATH that holds only harmless and pretended commands."""

    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "bin"
        self.bin.mkdir(parents=True)
        for name in ("scripts", "locales"):
            shutil.copytree(CHECKOUT / name, folder / name)
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(CHECKOUT / name, folder)
        for name in HARMLESS:
            (self.bin / name).symlink_to(shutil.which(name))

    def pretend(self, name, body=""):
        path = self.bin / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_text(f'#!/bin/sh\necho "{path.name} $*" >>"{self.folder}/calls"\n{body}\n')
        path.chmod(0o755)

    def run(self, script, *arguments):
        (self.folder / "calls").write_text("")
        done = subprocess.run(
            [self.folder / "scripts" / script, *arguments],
            env={"PATH": str(self.bin)},
            input="three\n",
            capture_output=True,
            text=True,
        )
        self.calls = (self.folder / "calls").read_text()
        return done


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path / "a checkout")


@pytest.fixture
def debian(bench):
    """A Debian that lacks PortAudio until apt-get has run, and whose tools all chatter."""
    done = f'"{bench.folder}/apt-done"'
    bench.pretend("dpkg-query", f'[ "$4" != libportaudio2 -o -e {done} ] && echo installed')
    bench.pretend("apt-get", f"cat; echo chatter; touch {done}")
    bench.pretend("sudo", 'exec "$@"')
    bench.pretend("../.venv/bin/python", 'echo chatter; [ "$3" != install ] || cat')
    bench.pretend(
        "../.venv/bin/voice-host",
        '[ "$1" = play ] || { echo "parakeet all ready"; exit; }; echo play; cat',
    )
    return bench


def test_play_sets_up_once_and_leaves_input_and_output_to_the_game(debian):
    first = debian.run("play", "ludo", "--players", "Anna Lena,Ben")
    assert (first.returncode, first.stdout) == (0, "play\nthree\n")
    assert re.search(r"apt-get .* install .*-remove libportaudio2\n", debian.calls)
    assert "pip install" in debian.calls
    calls = debian.calls.splitlines()
    played = calls.index("voice-host play ludo --players Anna Lena,Ben")
    assert calls.index("voice-host models --no-sentences") < played
    assert "voice-host models" in calls
    debian.run("play")
    assert not re.search("apt-get|pip|models", debian.calls)


def test_new_pins_are_installed_and_typed_play_fetches_no_model(debian):
    debian.run("play", "--text")
    (debian.folder / "constraints.txt").write_text("numpy==9\n")
    debian.run("play", "--text")
    assert "pip install" in debian.calls
    assert "models" not in debian.calls


@pytest.mark.parametrize("broken", ["apt-get", "../.venv/bin/python"])
def test_a_failed_step_stops_with_a_remedy_and_is_tried_again(debian, broken):
    debian.pretend(broken, 'case "$*" in *install*) exit 9; esac')
    for _ in range(2):
        failed = debian.run("play")
        assert failed.returncode == 1
        assert failed.stderr.endswith("Check the network and run this again.\n")
        assert "voice-host play" not in debian.calls


@pytest.fixture
def installer(bench):
    """The installer up to the point where it would take root's rights."""
    script = bench.folder / "scripts/install"
    checks, found, _ = script.read_text().partition("\nif ((EUID != 0))")
    assert found
    script.write_text(checks + '\necho "$languages"\n')
    return bench


def test_the_installer_refuses_32_bits_with_the_reason(installer):
    installer.pretend("getconf", "echo 32")
    refused = installer.run("install")
    assert refused.returncode == 1
    assert re.fullmatch(r".*32-bit.*onnxruntime.*\(64-bit\)\.\n", refused.stderr)


@pytest.mark.parametrize(
    "arguments", [["--lang", "de,hu"], ["--lang=DE, hu"], ["--lang", "de", "--lang", "hu"]]
)
def test_the_installer_takes_languages_as_people_type_them(installer, arguments):
    assert installer.run("install", *arguments).stdout == "de,hu\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--lang", "de,fr"], "no language 'fr'"),
        (["--lang", "*"], "no language '*'"),
        (["--lang"], "needs a value"),
        (["--user", "no such person"], "no user"),
        (["--user", "root"], "not run as root"),
        (["--purge"], "goes with --uninstall"),
        (["--frobnicate"], "no option"),
    ],
)
def test_the_installer_answers_a_wrong_call_with_one_line(installer, arguments, cause):
    refused = installer.run("install", *arguments)
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 2
    assert cause in line


def test_the_installer_takes_a_mirror_through_sudo(bench):
    script = bench.folder / "scripts/install"
    script.write_text(script.read_text().replace("if ((EUID != 0))", "if true"))
    bench.pretend("sudo")
    bench.run("install")
    assert re.match(r"sudo --preserve-env=(\w+,)*HF_ENDPOINT\b", bench.calls)


@pytest.mark.parametrize(
    ("base", "cause"),
    [("gone.img", "no file"), ("lite.img.xz", "Unpack it"), ("lite.img", "not Raspberry Pi OS")],
)
def test_the_image_script_refuses_a_wrong_base_in_one_line(bench, base, cause):
    for name in ("lite.img", "lite.img.xz"):
        (bench.folder / name).write_bytes(bytes(4096))
    refused = bench.run("image", bench.folder / base)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert cause in refused.stderr


def test_the_manifest_lets_imager_offer_its_settings(tmp_path):
    (image := tmp_path / "a.img").write_bytes(b"card")
    (packed := tmp_path / "a b.img.xz").write_bytes(b"xz")
    (entry,) = manifest(image, packed)["os_list"]
    assert entry["init_format"] == "cloudinit-rpi"
    assert entry["url"].endswith("/a%20b.img.xz")
    assert (entry["extract_size"], entry["image_download_size"]) == (4, 2)
    assert entry["extract_sha256"] == hashlib.sha256(b"card").hexdigest()


def test_the_shell_scripts_pass_shellcheck():
    files = [path for path in (CHECKOUT / "scripts").iterdir() if path.is_file()]
    scripts = [path for path in files if b"bash" in path.read_bytes()[:200]]
    lint = subprocess.run(["shellcheck", "-x", ".ci/run", *scripts], cwd=CHECKOUT, text=True)
    assert lint.returncode == 0


def test_every_dependency_is_pinned_and_no_pin_has_an_address():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(pin.url is None and str(pin.specifier).startswith("==") for pin in pins)
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    wanted = {canonicalize_name(Requirement(line).name) for group in groups for line in group}
    unpinned = wanted - {canonicalize_name(pin.name) for pin in pins}
    assert not unpinned, "run scripts/pin"
