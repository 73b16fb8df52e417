"""Games that were stored under the rules' first edition, in moves that mean the same today."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from voice_host.engine import JUST_PLAY, Game, Move
from voice_host.engine.asking import PLAY
from voice_host.engine.game import Turn
from voice_host.engine.match import JOINED, Match, stored_move
from voice_host.engine.options import SetRule

_ANSWERS_TO_THE_OFFER = {"yes": PLAY, "play-as-offered": PLAY, "no": SetRule(JUST_PLAY, "off")}


class Stored(Protocol):
    @property
    def options(self) -> Mapping[str, str]: ...
    @property
    def moves(self) -> Sequence[str]: ...


def options(game: Game[Any], stored: Mapping[str, str]) -> dict[str, str]:
    """Counting was the default."""
    return {JUST_PLAY.name: "off", **stored} if JUST_PLAY in game.options else dict(stored)


def moves(match: Match, record: Stored) -> Iterator[list[str]]:
    """For each stored move those that take its place. `match` is the game before the first."""
    # The first question about the box came with the offer to just play.
    offer_stands = JUST_PLAY in match.game.options and JUST_PLAY.name not in record.options
    for text in record.moves:
        move, state = stored_move(text), match.state
        offered = offer_stands and match.question is not None and match.question.about_box
        answers_it = offered and match.game.is_answer(state, move)
        if offered and not answers_it and move.kind in _ANSWERS_TO_THE_OFFER:
            text = text.removesuffix(move.kind) + str(move := _ANSWERS_TO_THE_OFFER[move.kind])
        after = match.replayed([text])
        implied = [f"{JOINED}{each}" for each in _implied(state, move, after.state, offered)]
        match = after.replayed(implied)
        offer_stands &= not (answers_it or move.kind == PLAY.kind or match.state.light)
        yield [text, *implied]


def _implied(before: Any, move: Move, after: Any, offered: bool) -> Iterator[Move | str]:
    """What a move also did then."""
    seat = before.turn
    if after.over:
        return
    # News of the child in turn, told with no report of her own, took her turn.
    if move.kind in ("ludo-arrived", "you-are-home"):
        if after.homes[seat] > before.homes[seat] and not before.last_of(seat):
            yield Turn(before.after(seat))
    elif move.kind in ("market-full", "your-list-is-full"):
        if after.last != before.last and after.last.seat == after.turn == seat:
            yield Turn(before.after(seat))
    # Farmerama's next cards, at the wheel's question, took the offer.
    elif move.kind in ("farm-task", "farm-shown") and offered and before.phase == "bonus":
        yield PLAY
    # A player's own total stood, whichever of her figures changed.
    elif move.kind.startswith("farm-") and "total" not in move.text and move.kind != "farm-has":
        for player, (was, now) in enumerate(zip(before.figures, after.figures, strict=True)):
            if was.total not in (None, now.total) and after.phase == "score":
                yield f"farm-total n={was.total} player={player}"
