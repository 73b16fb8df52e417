import pytest

from tests.session.helpers import Family
from tests.store.helpers import all_bytes
from voice_host.errors import HostError
from voice_host.phrases import Example
from voice_host.session import children
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

VOICE = Example("move:yes", "en", b"features")


@pytest.fixture
def family(tmp_path):
    """Mai has won a game, has settings and a learned voice, and is playing with Ben."""
    family = Family("memo", ["Mai", "Ben"])
    with Store.open(tmp_path, exclusive=True) as family.store:
        family.settings = SettingsFile.open(tmp_path, unattended=True)
        family.settings.change(("players", "Mai"), {"language": "en", "learn_voice": True})
        family.store.add_example("Mai", VOICE)
        won = family.store.begin_game("memo", ["Tom", "mai"], "en", {}, {})
        family.store.write(won, keep=0, add=[], learned={}, winners=["mai"])
        yield family.start()


@pytest.mark.parametrize("new", ["Mia", "MAI", "Zsófi"])
def test_a_new_name_holds_everywhere(family, new):
    family.session.rename("Mai", f" {new} ")
    assert family.types("pair").score == {new: 1, "Ben": 0}
    assert [(game.players, game.winners) for game in family.store.history(9)] == [
        ((new, "Ben"), None),
        (("Tom", new), (new,)),
    ]
    assert (family.store.voices(), family.store.examples(new)) == ((new,), (VOICE,))
    assert {name: own.learn_voice for name, own in family.settings.current.players.items()} == {
        new: True
    }
    assert Family(like=family).start().reply.score == {new: 1, "Ben": 0}


def test_a_misspelt_name_joins_the_right_one(family):
    family.settings.change(("players", "Mia", "language"), "hu")
    family.session.rename("Mai", "mia")
    ((name, own),) = family.settings.current.players.items()
    assert (name, own.language, own.learn_voice) == ("Mia", "hu", True)


@pytest.mark.parametrize("other", ["ben", "Tom"])
def test_two_who_have_played_together_stay_two(family, other):
    with pytest.raises(children.NameTakenError):
        family.session.rename("Mai", other)
    assert family.store.recent_players(9) == ("Mai", "Ben", "Tom")


def test_a_removed_child_is_in_no_file(family, tmp_path):
    with pytest.raises(children.StillPlayingError):
        family.session.rename("Mai", None)
    family.types("end the game", "yes")
    family.session.rename("Mai", None)
    assert (family.store.recent_players(9), family.store.voices()) == (("Ben", "Tom"), ())
    assert Family(like=family).start().session.context.last_players == ("Ben",)
    assert len(family.store.history(9)) == 2
    assert b"mai" not in all_bytes(tmp_path).lower()


MISTAKES = ["", "volume = 11\n", "talk = = [\n", "[players.Ben\n"]
FILE = """# Mai's birthday is in May.
language = "de" # as Mais grandmother speaks it

# The shy one.
[players.Mai]
language = "en"

# The loud one.
[players.Ben]
language = "hu"
"""


@pytest.mark.parametrize("mistake", MISTAKES)
@pytest.mark.parametrize("way", ["remove", "rename", "erase"])
def test_no_file_keeps_the_name_whatever_state_the_home_is_in(family, tmp_path, mistake, way):
    family.types("pair", "end the game", "yes")
    file = tmp_path / "settings.toml"
    file.write_text(FILE)
    family.settings.keep_spare()
    file.write_text(FILE + mistake if mistake.startswith("[") else mistake + FILE)
    for left_behind in (
        "journal.damaged-1.sqlite3",
        "voices.damaged-1.sqlite3",
        ".settings.toml.new",
    ):
        (tmp_path / left_behind).write_text("Mai")
    if way == "erase":
        family.session.erase_everything()
    elif way == "remove":
        family.session.rename("Mai", None)
    else:
        family.session.rename("Mai", "Zoe")
    # The store is still open, so this is what a pulled plug leaves.
    assert b"mai" not in all_bytes(tmp_path).lower()
    assert b"shy" not in all_bytes(tmp_path)
    assert ("loud one" in file.read_text()) == (way != "erase")
    settings = SettingsFile.open(tmp_path, unattended=True).current
    kept = {"remove": {"Ben": "hu"}, "rename": {"Ben": "hu", "Zoe": "en"}, "erase": {}}[way]
    assert {name: own.language for name, own in settings.players.items()} == kept
    assert settings.language == "de"


@pytest.mark.parametrize(
    "entries",
    [
        'players = { Mai = { language = "en" }, "Mai Lin" = {} }',
        '[players]\nmai.language = "en"\n"Mai Lin" = {}',
        '[players."M\\u0061i"]\n[players."Mai Lin"]',
    ],
)
def test_a_child_goes_however_the_entry_is_written_and_a_namesake_stays(tmp_path, entries):
    (tmp_path / "settings.toml").write_text(entries)
    SettingsFile.open(tmp_path).erase(["Mai"])
    assert [*SettingsFile.open(tmp_path).current.players] == ["Mai Lin"]


def test_a_file_that_cannot_be_edited_is_a_failure(family, tmp_path):
    (tmp_path / "settings.toml").write_bytes(b"[players.Mai]\n" + bytes(999))
    with pytest.raises(HostError, match="not a text file"):
        family.session.erase_everything()


@pytest.mark.parametrize("said", ["good night", "pause", "last round", "new game", "show us how"])
def test_a_rename_changes_nothing_else(family, said):
    before = family.types("Deutsch", "English", said)
    after = family.session.rename("Mai", "Zoe")
    assert (after.choices, after.lang, after.say) == (before.choices, before.lang, ())
    assert family.restart().reply.choices == before.choices


def test_a_rename_on_a_first_boot_chooses_no_language():
    family = Family(unattended=True)
    family.settings.change(("players", "Mai"), {})
    choices = family.start().reply.choices
    assert (
        family.session.rename("Mai", "Zoe").choices == choices == ("Deutsch", "English", "magyarul")
    )


@pytest.mark.parametrize(
    "lines", [("Tom is joining",), ("end the game", "yes", "let's play", "Memo", "no", "Tom")]
)
def test_a_name_that_only_the_conversation_holds_goes_too(family, tmp_path, lines):
    family.types("Ida is joining", "Eva is joining", "Ole is joining", "Max is joining", *lines)
    assert b"Tom" in all_bytes(tmp_path)
    family.session.rename("Tom", None)
    assert b"Tom" not in all_bytes(tmp_path)
