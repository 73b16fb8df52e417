"""What the referee says of moves that have been made."""

from random import Random

import pytest

from tests.session.helpers import Family, text
from voice_host import paths
from voice_host.conversation.retelling import retold
from voice_host.language.messages import messages

BOARDS = ("ludo", "race", "busy-farmer", "pasture", "shopping", "market-day")
PLAY = {"just-play": "on"}


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize("game", [*BOARDS, "memo", "quartet"])
def test_play_is_retold_in_sentences_and_no_answer_is_quoted(game, lang):
    rules, referee = PLAY if game in BOARDS else {}, game != "quartet"
    family = Family(game, ["Mia", "Ben", "Lea"], lang, rules, referee=referee).start()
    chance = Random(2)
    for _ in range(25):
        if not family.reply.over:
            family.types(chance.choice(family.reply.choices))
    context = family.session.context
    moves = (at for at in range(len(context.match.played)) if not context.match.is_about_box(at))
    told = [event for at in moves for event in retold(context, at, at + 1, lang)]
    assert [event for event in told if event.name.startswith("it-was")] == []
    assert all(messages(lang).sentences(event, context.people) for event in told)


@pytest.mark.parametrize(
    ("asked", "begins"),
    [
        ("why is it Ben's turn?", "Mia rolled a three. With an animal on the path you roll once."),
        ("why is it Mia's turn?", "It is Ben's turn. With an animal on the path you roll once."),
    ],
)
def test_why_someone_is_in_turn_is_answered_from_this_position(asked, begins):
    family = Family("ludo", ["Mia", "Ben"], options=PLAY).start()
    assert text(family.types("three", asked)).startswith(begins)
