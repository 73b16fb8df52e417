"""Whole games at random, and through the session. All boxes here are made up."""

import random

import pytest

from tests.farmerama.helpers import MADE_UP_BOX, Table
from tests.session.helpers import Family, position, text
from voice_host import paths
from voice_host.engine import Step
from voice_host.games.farmerama import GAME
from voice_host.games.farmerama.parts import ANIMALS
from voice_host.games.farmerama.printed import PRINTED
from voice_host.language.grammar import grammar
from voice_host.language.messages import messages

NAMES = ("Anna", "Ben", "Cleo", "Dan")
MOST_MOVES = 2000


def play_out(table, rng):
    for _ in range(MOST_MOVES):
        if table.play(rng.choice(table.choices)).state.over:
            return table
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("box", [{}, MADE_UP_BOX], ids=["empty", "made-up"])
@pytest.mark.parametrize("seats", GAME.players)
@pytest.mark.parametrize("farms", ["host", "tracked"])
def test_random_choices_end_the_game_and_no_stock_goes_negative(farms, seats, box):
    for seed, advanced in enumerate(("off", "on")):
        table = play_out(Table(farms, seats, box, advanced=advanced), random.Random(seed))
        assert PRINTED.check(table.state.facts) is None
        assert table.state.cards_left == 0 or table.state.round == 20


def figure_on_the_table(farm, question):
    """What a player who looks at this farm answers the host."""
    if question.name == "farm-ask-grazing":
        out = [a for a in ANIMALS if any(a in area.paddock for area in farm.areas)]
        slots = (f"{slot}={animal}" for slot, animal in zip("abcd", out, strict=False))
        return " ".join(["farm-grazing", *slots])
    if question.name == "farm-ask-marker":
        animal = question.details["animal"]
        return MADE_UP_BOX[f"farmerama.track_{animal}.{farm.markers[animal]}"]
    return {
        "farm-ask-scarecrows": sum(area.scarecrow is None for area in farm.areas),
        "farm-ask-crops": sum(farm.barn.values()) - farm.barn["water"],
        "farm-ask-fields": sum(len(area.plain) + bool(area.scarecrow) for area in farm.areas),
        "farm-ask-stars": farm.stars,
    }[question.name.replace("-all", "")]


@pytest.mark.parametrize("seed", range(9))
def test_the_host_decides_as_the_referee_does_when_told_the_same_figures(seed):
    rng, seats = random.Random(seed), 2 + seed % 3
    referee, host = Table("tracked", seats), Table("host", seats)

    def tell_figures():
        while host.asked[1] is not None and host.state.phase != "choose":
            question = GAME.question(host.state)
            host.play(figure_on_the_table(referee.state.farms[question.player], question.prompt))

    while not referee.state.over:
        round_, move = referee.state.round, rng.choice(referee.choices)
        referee.play(move)
        if move.startswith(("farm-task", "player")):
            host.play(move)
            tell_figures()
            assert host.state.awards == referee.state.awards
        if referee.state.round != round_ or referee.state.over:
            host.play("farm-done")
    tell_figures()
    assert GAME.score(host.play("yes").state) == GAME.score(referee.state)
    assert host.state.winners == referee.state.winners


@pytest.mark.parametrize("farms", ["host", "tracked"])
def test_any_repair_leaves_a_game_that_can_be_said_told_and_ended(farms):
    rng, said, told = random.Random(farms), {}, {}
    for seats in (2, 3, 4, 4):
        table = Table(farms, seats, {}, advanced=rng.choice(["on", "off"]))
        for _ in range(250):
            state = table.state
            offered = [*GAME.repair_moves(state), *GAME.expected(state), *GAME.table_moves(state)]
            kind = rng.choice(sorted({m.kind for m in offered} - {"leave", "farm-score-now"}))
            move = rng.choice([move for move in offered if move.kind == kind])
            step, query = GAME.apply(state, move), rng.choice(GAME.query_moves(state))
            events = [*GAME.answer(state, query), GAME.question(state).prompt]
            if isinstance(step, Step):
                events += [*table.play(move).events, *GAME.put_back(step.state, state)]
            else:
                events.append(step.reason)
            if not table.state.over:
                events += table.play(rng.choice(table.choices)).events
            assert PRINTED.check(table.state.facts) is None
            said.update(dict.fromkeys((*offered, query)))
            told.update({(event.name, *event.details.values()): event for event in events})
            if table.state.over:
                break
        if not table.state.over:
            play_out(table, rng)
    for lang in paths.languages():
        names = tuple((name,) for name in NAMES)
        assert [move for move in said if not grammar(lang, GAME.id).phrases(move, names)] == []
        assert all(messages(lang).sentences(event, NAMES) for event in told.values())


@pytest.mark.parametrize(
    ("farms", "questions"),
    [
        ("host", {"task", "wheel", "scarecrows", "done", "marker", "grazing", "stall", "sums"}),
        ("tracked", {"task", "wheel", "gift", "sowing", "portion", "track", "go-sow", "go-feed"}),
    ],
)
def test_undo_and_resume_at_every_kind_of_question(farms, questions):
    rng, seen = random.Random(1), set()
    family = Family("farmerama", NAMES, "en", {"farms": farms}).start()
    while not family.reply.over:
        before, facts, choice = family.reply, family.store.facts(), rng.choice(family.reply.choices)
        name = family.session.context.match.question.prompt.name
        topic = name.removeprefix("farm-").removeprefix("ask-")
        after = family.types(choice)
        if topic not in seen or after.over:
            seen.add(topic)
            assert position(family.types("undo")) == position(before)
            assert family.store.facts() == facts
            family = Family(like=family).start()
            assert position(family.reply) == position(before)
            assert position(family.types(choice)) == position(after)
    assert seen >= questions


def test_a_named_repair_outlasts_the_correction_of_an_earlier_report():
    family = Family("farmerama", NAMES, "en", {"farms": "tracked"})
    family.store.change_facts(MADE_UP_BOX)
    family.start().types("sow", "feed", "water", "supply", "hay", "Ben has five oats", "no, corn")
    anna, ben, *_ = family.reply.state["farms"]
    assert (anna["barn"]["hay"], anna["barn"]["corn"], ben["barn"]["oats"]) == (2, 0, 5)


def test_undo_says_what_to_put_back():
    family = Family("farmerama", NAMES, "en", {"farms": "tracked"})
    family.store.change_facts(MADE_UP_BOX)
    family.start().types("feed", "sow", "water", "supply", "feed the sheep", "turn", "undo")
    assert (
        "Turn the dial one step clockwise. Put the sheep in area three. "
        "Move the sheep marker one step down. Anna's barn has three water again."
    ) in text(family.reply)


@pytest.mark.parametrize(
    ("lang", "track", "barn", "water"),
    [
        ("en", "track the farms", "what is in my barn?", "three water"),
        ("de", "Prüfe die Höfe", "Was ist in meiner Scheune?", "Wasser drei"),
        ("hu", "kövesd a birtokokat", "Mi van a magtáramban?", "három víz"),
    ],
)
def test_tracking_is_chosen_by_voice(lang, track, barn, water):
    assert water in text(Family("farmerama", NAMES, lang).start().types(track, barn))
