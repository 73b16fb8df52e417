"""Warmth, and the end of the evening."""

import pytest

from tests.session.helpers import Family, position, text

THREE = ("Mia", "Ben", "Eva")


def memo(*lines, players=THREE, pairs="16", like=None):
    family = Family("memo", players, "en", {"pairs": pairs}, like=like).start()
    family.types(*lines)
    return family


def test_the_third_miss_in_a_row_earns_a_kind_word():
    family = memo(players=THREE[:2])
    said = [text(family.types("no pair")) for _ in range(7)]
    assert [n for n, reply in enumerate(said) if "Chin up" in reply or "Keep trying" in reply] == [
        4,
        5,
    ]
    assert max(len(reply.split()) for reply in said) <= 10


def test_a_comeback_is_noticed_and_remembered_at_the_end():
    family = memo("pair", "pair", "no pair", "pair", "pair", players=THREE[:2], pairs="6")
    assert "Ben is ahead!" in text(family.types("pair"))
    assert text(family.types("pair")).endswith(
        "Hooray, Ben wins for the very first time! Well played, Mia, you were ahead for a while! "
        "Shall we play again, with Ben first?"
    )
    assert family.types("again").turn == "Ben"
    assert "first time" not in text(family.types(*["pair"] * 6))


def test_brief_stays_brief():
    family = memo("keep it short", "pair", pairs="1")
    assert len(text(family.reply).split()) <= 7


def test_a_returning_family_hears_who_won():
    family = memo("pair", pairs="1")
    family.session.close()
    family = family.restart()
    assert text(family.reply).startswith("Hello again! Last time, Mia won at Memo.")


def test_a_cooperative_game_is_lost_together():
    family = Family("busy-farmer", THREE[:2]).start()
    family.types("20", "red", "no")
    while not family.reply.over:
        family.types("red")
    assert "we lost, all together" in text(family.reply)
    assert family.reply.sound == "lose"


def test_the_last_round_is_finished_and_the_leaders_win():
    family = memo("no pair", "last round", "pair", "no pair")
    assert "tomorrow" not in text(family.reply)
    assert text(family.types("no pair")).endswith(
        "Ben is ahead. Shall I keep the game for tomorrow?"
    )
    assert family.types("no").winners == ("Ben",)


def test_in_muh_muh_the_fewest_cards_lead():
    family = Family("muh-muh", THREE[:2]).start()
    assert family.types("red milk can", "last round", "red boots", "draw", "no").winners == ("Mia",)


def test_the_game_can_be_kept_for_tomorrow():
    family = memo("pair", "last round", *["no pair"] * 3)
    kept = family.reply.state
    assert family.types("yes").choices == ("hello Clover",)
    assert Family(like=family).start().reply.state == kept


def test_continue_calls_the_last_round_off():
    family = memo("last round", *["no pair"] * 3, "continue", "no pair")
    assert family.reply.choices == ("pair", "no pair")


def test_a_parents_timer_warns_once_and_then_calls_the_last_round():
    family = memo("we want to play for five more minutes")
    told = {}
    for second in range(400):
        if reply := family.session.watch(second):
            told[second] = text(reply)
    assert list(told) == [180, 300]
    assert told[300].startswith("Our time is up. Last round!")


@pytest.mark.parametrize(
    ("lang", "night", "wake"),
    [
        ("en", "good night", "hello referee"),
        ("de", "gute Nacht", "hallo Schiedsrichter"),
        ("hu", "jó éjszakát", "szia játékvezető"),
    ],
)
def test_asleep_it_hears_nothing_but_its_name(lang, night, wake):
    family = Family("memo", THREE, lang).start()
    pair = family.reply.choices[0]
    before = position(family.types(pair))
    family.says(night)
    assert {p.meaning for p in family.session.vocabulary().phrases} == {"command:wake"}
    assert family.types(pair).say == family.types("English").say == ()
    assert family.waits(2000) == []
    assert Family(like=family, unattended=True).start().reply.say == ()
    assert position(family.says(wake)) == before


def test_the_button_wakes_it():
    family = memo("good night")
    assert family.session.press().choices == ("pair", "no pair")


@pytest.mark.parametrize("said", ["I'm thirsty", "good", "five more minutes"])
def test_complaints_are_talk(said):
    assert memo(said).reply.say == ()


def test_play_again_takes_a_rule_that_was_changed_meanwhile():
    family = memo("pair", pairs="1")
    family.settings.change(("house_rules", "memo", "pairs"), "4")
    assert family.types("play again").state["options"]["pairs"] == "4"


def test_a_rule_can_be_changed_during_a_pause():
    family = Family("muh-muh", THREE).start()
    family.types("red tractor", "pause", "no penalties for Ben")
    assert family.reply.state["options"] == {"strictness.1": "remind"}
    assert family.types("red boots").say == ()


def test_the_last_child_may_still_find_her_card():
    family = Family("pasture", THREE[:2]).start()
    reply = family.types("let's just play", "last round", "one", "two", "found it")
    assert (reply.score, reply.choices) == ({"Mia": 0, "Ben": 1}, ("yes", "no"))
    assert family.types("no").winners == ("Ben",)


def test_a_game_with_a_scoring_of_its_own_is_scored_after_the_last_round():
    family = Family("farmerama", THREE[:2]).start()
    family.types("let's just play", "water, sow", "last round", "done", "no")
    assert family.types("forty points", "thirty", "yes").winners == ("Mia",)


def test_undo_calls_the_last_round_off_and_keeps_the_move_before_it():
    family = memo("pair", "last round", "undo", *["no pair"] * 3)
    assert (family.reply.score["Mia"], family.reply.choices) == (1, ("pair", "no pair"))


def test_a_team_that_only_stops_has_not_lost():
    family = Family("busy-farmer", THREE[:2]).start()
    reply = family.types("let's just play", "last round", "green, no", "red, no", "no")
    assert reply.over and "lost" not in text(reply)
    assert (reply.sound, family.store.last_game().stopped) == ("heard", True)


@pytest.mark.parametrize(("off", "left"), [(240, 6), (900, None), (-86400, None)])
def test_the_timer_runs_on_over_a_restart(monkeypatch, off, left):
    monkeypatch.setattr("time.time", lambda: 100_000)
    family = Family("memo", THREE).start()
    family.types("play for ten more minutes")
    monkeypatch.setattr("time.time", lambda: 100_000 + off)
    family = Family(like=family).start()
    assert ("We have six more minutes." in text(family.reply)) == bool(left)
    told = [family.session.watch(now) for now in (0, 359, 361)]
    assert (bool(told[-1]) and "Last round!" in text(told[-1])) == bool(left)


def test_a_last_round_stays_called_over_a_restart():
    family = Family("memo", THREE).start()
    family.types("last round", "no pair")
    family = Family(like=family).start()
    assert "Last round!" in text(family.reply)
    assert "That was the last round." in text(family.types("no pair", "no pair"))


@pytest.mark.parametrize(
    ("lang", "line", "minutes"),
    [
        ("en", "five more minutes and then we stop", 5),
        ("en", "we'll play for half an hour", 30),
        ("de", "noch eine Viertelstunde spielen", 15),
        ("de", "noch 17 Minuten spielen", 17),
        ("hu", "még öt perc és vége", 5),
    ],
)
def test_the_timer_is_set_in_a_parents_words(lang, line, minutes):
    family = Family("memo", THREE, lang).start()
    family.types(line)
    family.session.watch(0)
    assert family.session.watch(60 * minutes - 1).choices and not family.session.context.undoable
    assert family.session.watch(60 * minutes) and family.session.context.undoable == "last-round"


def test_one_more_round_after_the_last_gives_no_game_up():
    family = Family("memo", ["Mia", "Ben"], "de").start()
    family.types("letzte Runde", "kein Paar", "kein Paar")
    assert text(family.types("noch eine Runde")).startswith("Letzte Runde!")
    assert "Das war die letzte Runde." in text(family.types("kein Paar", "kein Paar"))


@pytest.mark.parametrize(
    ("lang", "order", "no", "yes"),
    [
        ("en", "switch off", "no", "yes"),
        ("de", "schalt dich aus", "nein", "ja"),
        ("hu", "kapcsolj ki", "nem", "igen"),
    ],
)
def test_switch_off_asks_first_and_without_a_switch_is_good_night(
    lang, order, no, yes, tmp_path, monkeypatch
):
    family = Family("memo", ["Mia", "Ben"], lang).start()
    with monkeypatch.context() as image:
        image.setenv("VOICE_HOST_SWITCH", str(switch := tmp_path / "off"))
        assert family.types(order, no, order).say[-1].text.endswith("?")
        assert not switch.exists()
        assert family.types(yes).sound == "night"
        assert switch.exists()
    assert Family("memo", ["Mia", "Ben"], lang).start().types(order).sound == "night"


def test_louder_stops_at_a_parents_cap():
    family = Family("memo", ["Mia", "Ben"]).start()
    family.settings.change(("loudest",), 5)
    assert family.settings.current.volume == 5
    family.types("quieter", "louder")
    assert "as far as I can go" in text(family.types("louder"))
    assert family.settings.current.volume == 5
