import pytest

from tests.session.helpers import Family, position, text

THREE = ("Anna", "Ben", "Mia")
TWO = THREE[:2]
ONE_LEFT = ("red boots", "Anna has two cards", "red tractor")
"""Anna's call is due, and it is Ben's turn."""


def muh(*lines, players=THREE, lang="en", **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    family = Family("muh-muh", players, lang, options)
    family.settings.change(("talk",), "normal")
    family.start().types(*lines)
    return family


def seen(reply):
    return reply.verdict, reply.turn, tuple(reply.score.values())


@pytest.mark.parametrize("picture", ["bucket", "wheelbarrow", "pitchfork", "scarecrow"])
def test_a_special_card_turned_up_first_has_no_effect(picture):
    family = muh(f"red {picture}")
    assert seen(family.reply) == ("accept", "Anna", (5, 5, 5))
    assert seen(family.types("red boots")) == ("accept", "Ben", (4, 5, 5))


def test_the_choices_are_the_cards_that_fit_and_the_draw():
    choices = muh("red boots", "red tractor").reply.choices
    assert len(choices) == 6 + 3 + 1
    assert {"draw", "blue tractor", "red other picture"} <= set(choices)
    assert not {"red boots", "red tractor", "blue boots", "moo"} & set(choices)


@pytest.mark.parametrize(
    ("card", "reason"),
    [("blue bucket", "doesn't fit"), ("red boots", "already"), ("red tractor", "already")],
)
def test_an_illegal_card_is_refused_with_its_reason_and_no_penalty(card, reason):
    family = muh("red boots", "red tractor")
    before = position(family.reply)
    reply = family.types(card)
    assert (reply.verdict, position(reply)) == ("refuse", before)
    assert reason in text(reply)


def test_a_draw_ends_the_turn():
    assert seen(muh("red boots", "draw").reply) == ("accept", "Ben", (6, 5, 5))


def test_the_wish_holds_until_a_card_is_played():
    family = muh("red boots", "red bucket")
    assert family.reply.choices == ("red", "blue", "green", "yellow")
    assert family.types("purple").verdict == family.types("red tractor").verdict == "refuse"
    family.types("blue", "draw")
    assert family.types("red tractor").verdict == family.types("green bucket").verdict == "refuse"
    assert family.types("blue tractor").verdict == family.types("red tractor").verdict == "accept"


def test_the_wish_may_come_with_the_bucket():
    reply = muh("red boots", "red bucket, I wish for green").reply
    assert (reply.turn, reply.state["wish"]) == ("Ben", "green")


def test_a_wild_bucket_fits_any_card_and_any_wish():
    family = muh("red boots", "blue bucket", "green", bucket="wild")
    assert seen(family.types("yellow bucket")) == ("accept", "Ben", (4, 4, 5))


def test_wheelbarrows_chain_and_the_follow_up_has_its_own_effect():
    family = muh("red boots", "red wheelbarrow")
    assert seen(family.types("blue boots")) == ("refuse", "Anna", (4, 5, 5))
    assert seen(family.types("blue wheelbarrow")) == ("accept", "Anna", (3, 5, 5))
    assert seen(family.types("blue pitchfork")) == ("accept", "Ben", (2, 7, 5))


def test_a_draw_after_a_wheelbarrow_takes_one_card_and_ends_the_turn():
    assert seen(muh("red boots", "red wheelbarrow", "draw").reply) == ("accept", "Ben", (5, 5, 5))


def test_pitchforks_do_not_stack():
    reply = muh("red boots", "red pitchfork", "blue pitchfork").reply
    assert seen(reply) == ("accept", "Mia", (4, 6, 7))


@pytest.mark.parametrize(("players", "turn"), [(THREE, "Mia"), (TWO, "Anna")])
def test_the_scarecrow_skips_a_child(players, turn):
    assert muh("red boots", "red scarecrow", players=players).reply.turn == turn


@pytest.mark.parametrize("picture", ["bucket", "wheelbarrow", "pitchfork", "scarecrow"])
def test_a_special_card_can_be_switched_off(picture):
    for options in ({picture: "off"}, {"special_cards": "off"}):
        reply = muh("red boots", f"red {picture}", **options).reply
        assert seen(reply) == ("accept", "Ben", (4, 5, 5))


def test_switching_a_card_off_ends_the_turn_that_it_kept_open():
    assert muh("red boots", "red bucket", "without the bucket").reply.turn == "Ben"


def test_a_card_switched_on_says_when_all_are_off():
    assert "all special" in text(muh("play with the tractor", special_cards="off").reply)


def test_the_tractor_may_reverse_the_direction():
    family = muh("red boots", "red tractor", tractor="on")
    assert family.reply.turn == "Mia"
    assert seen(family.types("red pitchfork")) == ("accept", "Ben", (4, 7, 4))
    assert family.types("Ben is leaving").verdict == "accept"
    assert family.reply.turn == "Anna"


def test_the_cow_imitation_is_no_call():
    family = muh("red boots", "Anna has two cards", "red milk can", milk_can="on")
    assert "cow" in text(family.reply)
    assert "moo" in family.types("moo").choices
    assert "moo" not in family.types("moo").choices


@pytest.mark.parametrize("picture", ["bucket", "wheelbarrow", "pitchfork", "scarecrow", "tractor"])
def test_any_last_card_wins_and_the_referee_joins_in(picture):
    reply = muh("red boots", "Anna has one card", f"red {picture}").reply
    assert (tuple(reply.winners), tuple(reply.score.values())) == (("Anna",), (0, 5, 5))
    assert "Moo moo!" in text(reply)


@pytest.mark.parametrize(
    "said",
    [
        ["red tractor, moo"],
        ["moo, red tractor"],
        ["red tractor moo moo"],
        ["red tractor", "moo"],
        ["red tractor", "moo moo"],
        ["red tractor", "red tractor, moo"],
        ["red bucket", "blue, moo"],
        ["red bucket, blue, moo"],
    ],
)
def test_the_call_comes_with_the_card_or_after_it(said):
    family = muh("red boots", "Anna has two cards", *said)
    assert "Moo!" in text(family.reply)
    assert seen(family.types("blue tractor")) == ("accept", "Mia", (1, 4, 5))


def test_a_call_that_is_not_due_is_ignored():
    assert muh("red boots", "moo").reply.verdict == "ignore"
    assert muh(*ONE_LEFT, "moo", "moo").reply.verdict == "ignore"
    assert muh(*ONE_LEFT, "draw", "moo").reply.verdict == "ignore"
    assert "Moo" not in text(muh("red boots", "red tractor, moo").reply)


@pytest.mark.parametrize(("answer", "hand"), [("yes", 1), ("no", 3)])
def test_the_next_move_is_held_while_the_table_is_asked(answer, hand):
    family = muh(*ONE_LEFT, "blue tractor")
    assert seen(family.reply) == ("accept", "Anna", (1, 5, 5))
    assert family.reply.choices == ("yes", "no")
    assert seen(family.types(answer)) == ("accept", "Mia", (hand, 4, 5))
    assert ("Moo!" in text(family.reply)) == (answer == "no")


def test_an_illegal_move_leaves_time_for_the_call():
    family = muh(*ONE_LEFT)
    assert seen(family.types("blue boots")) == ("refuse", "Ben", (1, 5, 5))
    assert family.types("moo").verdict == "accept"


def test_the_call_stays_due_through_the_childs_own_moves():
    assert "moo" in muh("red boots", "Anna has two cards", "red bucket", "blue").reply.choices


def test_the_call_lapses_when_the_hand_grows_and_is_due_again_when_it_falls():
    family = muh("red boots", "Anna has two cards", "red wheelbarrow", "draw", players=TWO)
    assert seen(family.types("red tractor")) == ("accept", "Anna", (2, 4))
    assert "moo" in family.types("blue tractor").choices


@pytest.mark.parametrize(("strictness", "hand"), [("strict", 3), ("remind", 1)])
def test_strict_and_remind_do_not_ask(strictness, hand):
    reply = muh(*ONE_LEFT, "draw", strictness=strictness).reply
    assert seen(reply) == ("accept", "Mia", (hand, 6, 5))
    assert "Moo" in text(reply)


@pytest.mark.parametrize(("reminded", "hand"), [("Anna", 1), ("Ben", 3)])
def test_strictness_is_that_of_the_child_who_forgot(reminded, hand):
    family = muh("be strict", f"remind {reminded}", *ONE_LEFT, "draw")
    assert family.reply.score["Anna"] == hand


def test_the_reshuffle_is_announced_when_the_pile_runs_out():
    family = muh("red boots", "red tractor", "Mia has twenty cards")
    assert "Shuffle" in text(family.types("draw"))
    assert family.reply.state["draw_pile"] == 1
    assert family.types("red boots").verdict == "accept"


def test_a_reshuffle_within_a_penalty():
    reply = muh(*ONE_LEFT, "Mia has 23 cards", "blue tractor", "no").reply
    assert "Shuffle" in text(reply)
    assert seen(reply) == ("accept", "Mia", (3, 4, 23))


def test_with_nothing_to_reshuffle_the_draw_is_forgiven():
    family = muh("red boots", "Mia has 21 cards")
    assert seen(family.types("draw")) == ("accept", "Ben", (5, 5, 21))
    assert seen(family.types("red pitchfork")) == ("accept", "Mia", (5, 4, 22))


@pytest.mark.parametrize("wrong", ["red pitchfork", "red bucket", "draw"])
def test_a_correction_replaces_a_card_or_a_draw_with_all_its_effects(wrong):
    corrected = muh("red boots", wrong, "no, blue boots").reply
    assert position(corrected) == position(muh("red boots", "blue boots").reply)


def test_a_call_outlasts_the_correction_of_its_card():
    assert "moo" not in muh(*ONE_LEFT, "moo", "no, blue boots").reply.choices


def test_a_missed_report_is_put_right():
    repairs = ("the blue boots are on top", "Anna has four cards", "it is Ben's turn")
    assert position(muh("red boots", *repairs).reply) == position(
        muh("red boots", "blue boots").reply
    )


def test_a_leaving_childs_cards_go_under_the_pile_and_free_the_held_move():
    reply = muh(*ONE_LEFT, "blue tractor", "Anna is leaving").reply
    assert (reply.turn, reply.score["Ben"], reply.state["draw_pile"]) == ("Mia", 4, 20)


def test_the_eighth_picture_is_learned_after_a_confirmation():
    family = muh("red boots", "red shovel")
    assert (family.reply.choices, family.store.facts()) == (("yes", "no"), {})
    assert seen(family.types("no")) == ("accept", "Anna", (5, 5, 5))
    assert seen(family.types("red rake", "yes")) == ("accept", "Ben", (4, 5, 5))
    assert family.store.facts() == {"cards.eighth_picture": "rake"}
    assert family.types("blue shovel").verdict == "refuse"
    assert seen(family.types("blue other picture")) == ("accept", "Mia", (4, 4, 5))
    assert "green shovel" in family.types("the eighth picture is a shovel").choices


def test_the_card_games_share_the_eighth_picture():
    family = muh("red watering can", "yes")
    quartet = Family("quartet", THREE, "de", like=family).start()
    assert "Ben, Gießkanne" in quartet.reply.choices


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("de", ["rote Gummistiefel", "Anna hat zwei Karten", "roter Traktor", "Muh", "ich ziehe"]),
        ("de", ["roter Gummistiefel", "Anna hat 2 Karten", "rote Milchkanne, Muh", "ziehen"]),
        ("hu", ["piros gumicsizma", "Annának két lapja van", "piros traktor", "mú mú", "húzok"]),
    ],
)
def test_the_phrases_of_other_languages(lang, lines):
    assert seen(muh(*lines, lang=lang).reply) == ("accept", "Mia", (1, 6, 5))


def test_questions_are_answered_by_the_rules_in_force():
    assert "two cards" in text(muh("what does the pitchfork do").reply)
    assert "ordinary" in text(muh("what does the pitchfork do", pitchfork="off").reply)
    top = text(muh("red boots", "red bucket", "green", "what is on top").reply)
    assert "red bucket" in top and "green" in top
