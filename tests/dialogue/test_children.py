import pytest

from tests.dialogue.helpers import Family
from tests.store.helpers import all_bytes
from voice_host.dialogue import children
from voice_host.phrases import Example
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
    assert children.rename(family.dialogue.context, "Mai", f" {new} ") == new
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
    assert children.rename(family.dialogue.context, "Mai", "mia") == "Mia"
    ((name, own),) = family.settings.current.players.items()
    assert (name, own.language, own.learn_voice) == ("Mia", "hu", True)


@pytest.mark.parametrize("other", ["ben", "Tom"])
def test_two_who_have_played_together_stay_two(family, other):
    with pytest.raises(children.NameTakenError):
        children.rename(family.dialogue.context, "Mai", other)
    assert family.store.recent_players(9) == ("Mai", "Ben", "Tom")


def test_a_removed_child_is_in_no_file(family, tmp_path):
    with pytest.raises(children.StillPlayingError):
        children.remove(family.dialogue.context, "Mai")
    family.types("end the game", "yes")
    children.remove(family.dialogue.context, "Mai")
    assert (family.store.recent_players(9), family.store.voices()) == (("Ben", "Tom"), ())
    assert Family(like=family).start().dialogue.context.last_players == ("Ben",)
    assert len(family.store.history(9)) == 2
    family.store.close()
    assert b'"mai"' not in all_bytes(tmp_path).lower()
    assert b"Mai" not in all_bytes(tmp_path)
