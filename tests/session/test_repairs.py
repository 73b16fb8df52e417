import pytest

from tests.session.helpers import Family, position, text


@pytest.fixture
def family():
    """Anna and Ben each have an animal before the barn, and Anna is to roll."""
    family = Family("ludo", ["Anna", "Ben"]).start()
    family.types("eight", "three", "three")
    return family


def test_a_correction_replaces_the_last_roll(family):
    wanted = position(family.types("two"))
    family.types("undo", "one")
    reply = family.types("No, two!")
    assert (reply.verdict, position(reply)) == ("accept", wanted)
    assert "one step back" in text(reply)


def test_a_correction_drops_the_choice_that_followed_from_the_roll(family):
    wanted = position(family.types("two"))
    family.types("undo", "three", "out")
    assert position(family.types("no, two")) == wanted


def test_an_illegal_correction_loses_nothing(family):
    before = position(family.types("one"))
    reply = family.types("no, five")
    assert (reply.verdict, position(reply)) == ("refuse", before)


def test_a_correction_does_not_reach_back_over_several_turns(family):
    before = position(family.types("one", "one"))
    reply = family.types("no, thirty")
    assert (reply.verdict, position(reply)) == ("ignore", before)


def test_a_correction_keeps_a_child_gone():
    family = Family("ludo", ["Anna", "Ben", "Mia"]).start()
    reply = family.types("eight", "three", "Ben is leaving", "no, one")
    assert (reply.state["gone"], reply.turn) == ([1], "Anna")


def test_undo_goes_back_to_the_start_and_unlearns_the_box(family):
    assert family.store.facts() == {"ludo.path_length": 8}
    assert "back in the barn" in text(family.types("undo"))
    assert family.types("undo", "undo").choices[0] == "eight"
    assert family.store.facts() == {}
    assert family.types("undo").verdict == "refuse"


def test_undo_goes_back_past_the_end(family):
    before = position(family.reply)
    assert family.types("Ben has three animals home").winners == ("Ben",)
    assert family.store.last_game().winners == ("Ben",)
    assert position(family.types("undo")) == before
    assert family.store.last_game().winners is None


def test_undo_leaves_the_language_alone(family):
    family.types("two", "Deutsch")
    assert family.types("zurück").lang == "de"


def test_the_table_says_whose_turn_it_is(family):
    assert family.types("It is Ben's turn").turn == "Ben"
    assert Family(like=family).start().reply.turn == "Ben"
    assert family.types("undo").turn == "Anna"


@pytest.mark.parametrize("phrase", ["new game", "end the game", "let's play memo", "play again"])
def test_giving_up_is_asked_about(family, phrase):
    before = position(family.reply)
    assert family.types(phrase).choices == ("yes", "no")
    assert position(family.types("no")) == before
    game = family.store.last_game().id
    family.types(phrase, "yes")
    assert next(past for past in family.store.history(5) if past.id == game).given_up


def test_a_move_answers_the_question_about_giving_up(family):
    assert family.types("new game", "two").turn == "Ben"
    assert family.types("yes").verdict == "ignore"


def test_a_game_replays_the_same_after_the_box_is_edited(family):
    family.store.change_facts({"ludo.path_length": 40})
    assert position(Family(like=family).start().reply) == position(family.reply)


def test_nothing_moves_during_a_pause(family):
    before = position(family.reply)
    assert family.types("pause", "two").verdict == "ignore"
    assert position(family.types("continue")) == before


def test_repeat_says_the_last_reply_again(family):
    said = family.types("two").say
    assert family.types("la la la", "repeat").say == said


def test_a_flower_noticed_after_the_moon_saves_the_game():
    family = Family("busy-farmer", ["Anna"]).start()
    assert family.types("ten", "red", "no", *["red"] * 6).over
    assert not family.types("there is a red flower").over
    assert family.session.view().recent[-1] == (None, "there is a red flower after all")
    assert family.types("undo").over
