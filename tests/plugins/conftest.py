import os
import shutil
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/plugin"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a copy of the example, under any id, where the programs that a test starts find it."""
    site = tmp_path / "site"
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    monkeypatch.delenv("VOICE_HOST_PLUGINS")

    def install(game="pig"):
        package, info = site / f"voice_host_{game}", site / f"voice_host_{game}-1.dist-info"
        for source in (EXAMPLE / "voice_host_pig").rglob("*"):
            if (
                source.is_file()
                and source.suffix != ".pyc"
                and (game == "pig" or source.stem != "page")
            ):
                name = str(source.relative_to(EXAMPLE / "voice_host_pig")).replace("pig", game)
                (package / name).parent.mkdir(parents=True, exist_ok=True)
                content = source.read_text("utf-8").replace("pig-", f"{game}-")
                content = content.replace('"pig"', f'"{game}"')
                (package / name).write_text(content, "utf-8")
        info.mkdir()
        (info / "METADATA").write_text(f"Name: voice-host-{game}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(
            f"[voice_host.games]\n{game} = {package.name}:GAME\n"
        )
        return package

    install.remove_all = lambda: shutil.rmtree(site)
    return install
