import pytest

from tests.session.helpers import Family, text


@pytest.fixture
def family():
    family = Family("ludo", ["Anna", "Ben"]).start()
    family.types("twenty")
    return family


def test_each_child_is_addressed_and_heard_in_their_own_language(family):
    family.types("Ben speaks Hungarian")
    reply = family.says("three")
    assert [sentence.lang for sentence in reply.say] == ["en", "en", "hu"]
    assert (reply.lang, reply.choices) == ("hu", ("egy", "kettő", "három"))
    assert family.says("no, one").turn == "Anna"
    family.says("three")
    assert family.says("három").lang == "en"
    assert Family("ludo", ["Ben", "Anna"], like=family).start().reply.lang == "hu"


@pytest.mark.parametrize(("answer", "goes_on"), [("no", True), ("nem", True), ("yes", False)])
def test_a_question_to_the_table_is_answered_in_any_of_its_languages(family, answer, goes_on):
    family.types("Anna speaks Hungarian", "new game")
    assert family.reply.choices == ("igen", "nem")
    assert family.says(answer).verdict == "accept"
    assert bool(family.reply.score) == goes_on


def test_a_switch_of_language_holds_for_everyone_and_for_the_resumed_game(family):
    assert family.says("Deutsch").choices == ("eins", "zwei", "drei")
    assert family.says("magyarul").lang == "hu"
    assert Family(like=family).start().reply.lang == "hu"
    assert family.says("English").lang == "en"


def test_a_house_rule_is_remembered_and_undone(family):
    assert family.says("play with throwing out").state["options"]["throwing-out"] == "on"
    assert family.settings.current.house_rules == {"ludo": {"throwing-out": "on"}}
    assert "throwing-out" not in family.says("undo").state["options"]
    assert not family.settings.current.house_rules.get("ludo")
    family.says("play with throwing out")
    again = Family("ludo", ["Anna", "Ben"], like=family).start()
    assert again.reply.state["options"]["throwing-out"] == "on"


def test_a_childs_own_strictness_goes_with_them_to_any_seat(family):
    family.settings.change(("players", "Ben", "strictness"), "remind")
    reply = Family("muh-muh", ["Mia", "Anna", "Ben"], like=family).start().reply
    assert reply.state["options"] == {"strictness.2": "remind"}


def test_a_rule_is_taught_once(family):
    family.says("explain everything")
    assert "three tries" in text(family.says("one"))
    assert "three tries" not in text(family.says("two"))


def test_brief_talk_is_brief(family):
    family.says("talk less")
    assert text(family.says("three")) == "Three, out. Ben."


def test_volume_and_speed_change_within_their_limits(family):
    family.types("quieter", *["slower"] * 4)
    assert (family.settings.current.volume, family.settings.current.speed) == (6, 0.6)
    assert text(family.types("slower")) == "That's as far as I can go."


def test_a_name_is_spoken_as_it_sounds_and_shown_as_it_is_written(family):
    family.settings.change(("players", "Ben", "say_as"), "Benny")
    last = family.types("it is Benny's turn", "whose turn is it").say[-1]
    assert (last.text, last.spoken) == ("Ben's turn.", "Benny's turn.")


def test_too_few_players_end_the_game_once_that_is_confirmed(family):
    asked = family.says("Anna is leaving")
    assert (asked.verdict, asked.over) == ("ask", False)
    assert family.says("yes").winners == ("Ben",)
