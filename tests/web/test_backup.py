import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.web.helpers import Client, Served, status_of
from voice_host.phrases import Example
from voice_host.session import backup

VOICE = Example("roll n=3", "de", bytes(range(256)))


def stored(referee):
    def read(session):
        saved = backup.Backup.of(session.store, session.settings)
        games = [(g.game, g.players, g.moves, g.winners, g.started) for g in saved.games]
        return games, saved.box, saved.voices, session.settings.current.model_dump(exclude={"web"})

    return referee.look(read)


@pytest.fixture
def old_card(tmp_path):
    """A finished game, one that runs, a box fact, a voice and settings."""
    with Served(tmp_path / "old", "memo", "--players", "Zsófi,Ben", "--lang", "en") as referee:
        referee.hears("louder", "Zsófi speaks Hungarian", "English")
        client = Client(referee.port)
        client.post("/api/start", {"game": "muh-muh", "players": ["Zsófi", "Ben"], "lang": "en"})
        referee.hears("piros traktor")
        referee.look(lambda session: session.store.add_example("Zsófi", VOICE))
        referee.look(lambda session: session.store.change_facts({"track.spaces": 20}))
        yield client.get("/api/backup").body, stored(referee), referee.replies[-1].state


def test_a_family_moves_to_a_new_card_by_the_page(old_card, play, page, tmp_path):
    file, before, position = old_card
    (tmp_path / "settings.toml").write_text("[web]\nport = 9000\n")
    referee = play("ludo", "--players", "Mia,Tom")
    page.goto(f"{referee.url}#family")
    chosen = {"name": "a.backup", "mimeType": "application/octet-stream", "buffer": file}
    page.locator("[data-key=restore-file]").set_input_files(chosen)
    expect(page.locator(".toast")).to_have_text("The backup is restored.")
    assert "replaces all games" in page.questions[-1]
    assert stored(referee) == before
    assert before[0][-1][2]
    assert before[2] == {"Zsófi": (VOICE,)}
    assert referee.replies[-1].state == position
    page.close()
    referee.stop()
    again = play()
    assert stored(again) == before
    assert again.look(lambda session: session.settings.current.web.port) == 9000
    assert b"Mia" not in (tmp_path / "journal.sqlite3").read_bytes()


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(old_card, play, monkeypatch):
    file, referee = old_card[0], play("ludo", "--players", "Mia,Tom")
    client, before, plain = Client(referee.port), stored(referee), json.loads(gzip.decompress(file))

    def changed(**fields):
        return gzip.compress(json.dumps(plain | fields, separators=(",", ":")).encode())

    monkeypatch.setattr(backup, "MOST_BYTES", 100_000)
    flipped = file[:200] + bytes([file[200] ^ 1]) + file[201:]
    for problem, files in {
        "foreign": (b"", b"volume = 3", gzip.compress(b"{}"), b"PK\3\4"),
        "damaged": (file[:-9], flipped, changed(games=[{}])),
        "too-large": (changed(settings="#" * 100_000),),
        "newer": (changed(voice_host_backup=2), changed(settings="telepathy = true")),
    }.items():
        for each in files:
            assert client.post("/api/restore", each).json["error"] == f"backup-{problem}"
    huge = client.head("POST /api/restore", Content_Length="80000000")
    assert status_of(client.socket(huge)) == 413
    assert stored(referee) == before
