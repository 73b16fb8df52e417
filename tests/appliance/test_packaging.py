"""Installed away from the checkout, the package brings everything that it reads."""

import ast
import json
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[2]
SHIPPED = ("voice_host", "grammars", "locales")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """The working files as a commit, so that one that git ignores is missed here too."""
    for name in SHIPPED:
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    git = ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


def data_files(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_when_installed_from(source, tmp_path):
    place = tmp_path / "venv"
    venv.create(place, symlinks=True)
    packages = next(place.glob("lib/*/site-packages"))
    # This lends the dependencies. The editable install is itself a .pth, and is not followed.
    (packages / "lent.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    pip = (place / "bin/python", "-m", "pip", "install", "--no-compile", *offline)
    run(*pip, source(tmp_path / "source"), cwd=tmp_path)

    for name in SHIPPED:
        inside = packages / "voice_host" / name.removeprefix("voice_host")
        assert data_files(CHECKOUT / name) <= data_files(inside)
    play = (place / "bin/voice-host", "play", "ludo", "--players", "A,B", "--text", "--json")
    home = {"VOICE_HOST_HOME": str(tmp_path / "home"), "VOICE_HOST_MODELS": str(tmp_path / "none")}
    lines = run(*play, "--lang", "de", input="zwei\ndrei\n", cwd=tmp_path, env=home).splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == [None, "accept", "accept"]
    assert not (tmp_path / "none").exists()

    run(*pip, shutil.copytree(CHECKOUT / "examples/plugin", tmp_path / "plugin"), cwd=tmp_path)
    shutil.rmtree(tmp_path / "plugin")
    play = (place / "bin/voice-host", "play", "pig", "--players", "A,B", "--text", "--json")
    lines = run(*play, "--lang", "hu", input="öt\nmegállok\n", cwd=tmp_path, env=home).splitlines()
    assert json.loads(lines[-1])["score"] == {"A": 5, "B": 0}


def test_every_imported_library_is_a_declared_dependency():
    """A developer's venv has more in it than a fresh install does."""
    imported = set()
    for source in (CHECKOUT / "voice_host").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    extras = [lines for name, lines in project["optional-dependencies"].items() if name != "test"]
    lines = chain(project["dependencies"], *extras)
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    providers = packages_distributions()
    undeclared = {
        module
        for module in imported - sys.stdlib_module_names - {"voice_host"}
        if not declared & set(map(canonicalize_name, providers.get(module, [])))
    }
    assert undeclared == set()
