"""`voice-host history`: past games and their winners."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from voice_host.cli.box import stored

if TYPE_CHECKING:
    from voice_host.store.store import GameRecord


def history(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 50,
) -> None:
    """List past games and their winners, the newest first."""
    with stored() as store:
        records = store.history(limit + 1)
    if not records:
        print("No games yet. Start one with: voice-host play")
        return
    print_columns([("Started", "Game", "Players", "Result"), *map(_row, records[:limit])])
    if len(records) > limit:
        print("There are older games. A higher --limit shows them.")


def print_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _row(record: "GameRecord") -> tuple[str, str, str, str]:
    started = record.started.strftime("%Y-%m-%d %H:%M")
    return started, record.game, ", ".join(record.players), _result(record)


def _result(record: "GameRecord") -> str:
    if record.winners is None:
        return "given up" if record.given_up else "unfinished"
    if record.stopped:
        return "stopped"
    return f"won by {', '.join(record.winners)}" if record.winners else "lost together"
