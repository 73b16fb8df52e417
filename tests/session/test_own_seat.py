"""The referee in a seat of its own."""

import random
from collections import Counter

import pytest

from benchmarks import strengths
from tests.games.boards import MARKET, TRACK
from tests.session.helpers import Family, position, text
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.engine.referee import Strength
from voice_host.errors import UsageError
from voice_host.phrases import Heard, Verdict
from voice_host.playtest import Playtest

PLAYABLE = [game.id for game in GAMES.values() if game.strategy]
LUDO = {"ludo.path_length": 20}
LIGHT = {"just-play": "on"}


def along(game, *lines, box=None, options=None, strength="clever", players=("Mia",), lang="en"):
    family = Family(game, players, lang, options, referee=True)
    family.store.change_facts(box or {})
    family.settings.change(("strength",), strength)
    family.start()
    for line in lines:
        assert family.types(line).verdict == "accept", (line, family.reply.say)
    return family


def match(family):
    return family.session.context.match


def own_moves(family):
    return [str(each.move) for each in match(family).played if each.own]


def test_it_plays_the_seven_games_without_hidden_hands():
    assert set(GAMES) - set(PLAYABLE) == {"muh-muh", "quartet", "sleepyhead", "farmerama"}


class Listened(Playtest):
    def answer(self):
        super().answer()
        assert self.match.referee not in text(self.reply)


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("game", PLAYABLE)
def test_random_choices_end_a_game_in_which_it_never_speaks_of_itself_by_name(game, light):
    rng = random.Random(f"{game} {light}")
    lang = sorted(paths.languages())[(PLAYABLE.index(game) + light) % 3]
    options = {"pairs": "6"} if game == "memo" else LIGHT if light else {"just-play": "off"}
    family = along(game, options=options, strength=rng.choice(list(Strength)).value, lang=lang)
    Listened(family.session, family.reply, rng).play(mischief=0.05 * light)


def test_one_undo_takes_back_both_turns_and_no_report_draws_another_roll():
    family = along("ludo", "three", box=LUDO)
    before = position(family.reply)
    after, rolls = position(family.types("two")), own_moves(family)
    assert position(family.types("undo")) == before
    assert position(family.types("two")) == after
    family.types("no, one")
    assert match(family).state.herds[0].path == (1,)
    assert own_moves(family) == rolls
    assert position(Family(like=family).start().reply) == position(family.reply)


def test_its_turn_is_made_up_if_the_power_failed_before_it():
    family = along("ludo", "three", box=LUDO)
    family.store.write(match(family).id, keep=1, add=[], learned={}, winners=None)
    resumed = Family(like=family).start().reply
    assert position(resumed) == position(family.reply)
    assert resumed.verdict is None


def test_its_die_is_fair_at_every_strength():
    family = along("ludo", box=LUDO)
    game, state = match(family).game, match(family).state.passed_on()
    rolls = [[game.own_move(state, each, str(n)) for n in range(600)] for each in Strength]
    assert rolls[0] == rolls[1] == rolls[2]
    assert sorted(map(str, set(rolls[0]))) == ["dots n=1", "dots n=2", "dots n=3"]
    assert min(Counter(rolls[0]).values()) > 165


def test_its_own_roll_heard_back_is_no_report():
    family = along("ludo", "three", box=LUDO)
    family.session.heard(Heard(Verdict.ACCEPT, family.listens_for("one"), 0.0, 0.5))
    family.session.spoke(0.5, 7.0)
    roll = next(each for each in reversed(match(family).played) if each.action.rolled)
    rolled = family.session.context.phrase(roll.move)
    assert family.says(rolled, after=5).verdict == "ignore"
    assert family.says(rolled, after=5).verdict == "accept"


def test_a_child_rolls_the_colour_die_for_it_but_cannot_stop_for_it():
    family = along("race", "blue", box=TRACK | {"farm.flowers.2": ("red", "green", "white")})
    assert text(family.reply).endswith("Roll for me, Mia.")
    family.settings.change(("strength",), "gentle")
    family.types("red")
    assert (family.reply.turn, "stop" in family.reply.choices) == ("Referee", False)
    assert family.types("stop").verdict == "refuse"
    while family.reply.turn == "Referee":
        family.types("red")
    assert "I'll stop here!" in text(family.reply)


def test_it_finishes_a_list_when_it_can():
    family = along("market-day", "red", "plum", box=MARKET, strength="fair")
    family.types("orange", "blue", "apple", "white")
    assert family.reply.score == {"Mia": 0, "Referee": 1}


def test_a_late_out_or_home_is_the_childs_and_leaves_her_in_turn():
    family = along("ludo", "three", "three", "out", options=LIGHT)
    assert match(family).state.herds[0].roaming == 2
    family.types(*["two"] * 5, "Referee, I'm home")
    assert (family.reply.score, family.reply.turn) == ({"Mia": 1, "Referee": 0}, "Mia")
    family.types("you're home")
    assert (family.reply.score, family.reply.turn) == ({"Mia": 1, "Referee": 1}, "Mia")


def test_it_waits_for_a_child_who_is_still_looking_for_a_card():
    family = along("pasture", "two", options=LIGHT)
    assert (family.reply.turn, own_moves(family)) == ("Mia", [])
    family.types("found")
    assert (family.reply.score["Mia"], family.reply.turn) == (1, "Referee")


def test_it_goes_back_to_a_card_that_it_was_shown():
    family = along("pasture", "two", "no", "cow", options=LIGHT)
    place = match(family).state.search.place
    family.types("no, a pig", "one", "no", "pig")
    assert match(family).state.search.place == place
    assert family.types("pig").score == {"Mia": 0, "Referee": 1}


def test_it_peeks_on_a_corner():
    family = along("pasture", "two", "no", "corner", options=LIGHT)
    place = match(family).state.search.place
    assert family.types("goat").turn == "Mia"
    assert match(family).state.cards.seen == ((place, "goat"),)


def test_in_memo_it_takes_a_pair_that_it_has_seen_and_never_points_at_a_gap_again():
    family = along("memo", "no pair", "it's gone", "cow")
    cow = match(family).state.turned[0]
    family.types("pig, no pair")
    assert family.reply.turn == "Mia"
    family.types("no pair", "dog", "cow", "no pair")
    assert match(family).state.turned == (cow,)
    assert family.types("cow", "cow").score == {"Mia": 0, "Referee": 1}
    meadow = match(family).state.decks[0]
    assert len(meadow.places) == 14 and match(family).state.turned[0] in meadow.places


def test_two_animals_that_it_cannot_name_are_compared_by_the_child():
    family = along("memo", "no pair", "another animal", "another animal")
    assert family.types("yes").score["Referee"] == 1


@pytest.mark.parametrize("table", ["memo", "pasture"])
def test_a_better_memory_wins_more(table):
    gentle, _, clever = map(sum, strengths.wins(table, 12))
    assert gentle < clever


def test_it_is_spoken_to_in_the_language_of_the_child_who_helps_it():
    family = along("race", box=TRACK)
    family.settings.change(("players", "Mia", "language"), "hu")
    assert text(family.types("kék")).endswith("Dobj helyettem, Mia.")


def test_a_child_who_is_left_alone_gets_an_offer_and_keeps_her_pairs():
    family = Family("memo", ("Mia", "Ben"), "de").start()
    reply = family.types("Paar", "Ben hört auf")
    assert (reply.over, reply.winners, reply.choices) == (True, ("Mia",), ())
    assert "Spiel mit mir" in text(reply)
    reply = family.types("spiel mit mir")
    assert (reply.over, reply.score) == (False, {"Mia": 1, "Ben": 0, "Schiedsrichter": 0})
    assert position(Family(like=family).start().reply) == position(reply)
    assert family.types("zurück").winners == ("Mia",)


def test_it_does_not_play_on_by_itself():
    reply = along("busy-farmer", "Mia is leaving", box=TRACK).reply
    assert (reply.over, reply.winners) == (True, ())


def test_it_keeps_the_last_seat_in_a_rematch_until_it_is_sent_away():
    family = along("memo", "play again", "yes", players=("Mia", "Ben"))
    assert list(family.reply.score) == ["Ben", "Mia", "Referee"]
    assert list(family.types("play without you", "play again", "yes").score) == ["Mia", "Ben"]


def test_it_says_why_it_cannot_hold_a_hand_and_plays_the_game_that_it_names():
    family = Family("muh-muh", ("Mia", "Ben"), "en").start()
    before = position(family.reply)
    assert position(family.types("play with me")) == before
    assert "no hands" in text(family.reply) and "Farm Ludo" in text(family.reply)
    family.types("let's play Ludo", "yes", "yes", "Mia")
    assert list(family.reply.score) == ["Mia", "Ben", "Referee"]


@pytest.mark.parametrize(
    ("game", "players", "told"),
    [("muh-muh", "A", "It can play ludo"), ("ludo", "ABCD", "not 5 with the referee")],
)
def test_a_request_that_it_cannot_meet_says_why(game, players, told):
    with pytest.raises(UsageError, match=told):
        Family(game, tuple(players), referee=True)


def test_a_child_may_have_its_name():
    assert list(along("memo", players=("Referee",)).reply.score) == ["Referee", "Referee 2"]


def test_a_child_who_is_alone_is_offered_a_partner_and_keeps_it_for_the_next_game():
    family = Family("memo", lang="en").start()
    assert "play with me" in family.types("Mia").choices
    assert text(family.types("that's all")).endswith("Shall I play with you?")
    assert list(family.types("yes").score) == ["Mia", "Referee"]
    later = Family("race", like=family).start()
    assert "Is Mia playing again?" in text(later.reply)
    assert list(later.types("yes").score) == ["Mia", "Referee"]


def test_the_offer_needs_no_answer():
    family = Family("memo", lang="en").start()
    assert list(family.types("Mia", "that's all", "Ben", "that's all", "Ben").score) == [
        "Ben",
        "Mia",
    ]


def test_an_invitation_before_the_game_is_chosen_holds():
    family = Family(lang="hu").start()
    family.types("játssz velem", "memória", "Mia")
    assert list(family.types(family.reply.choices[0]).score) == ["Mia", "Játékvezető"]
