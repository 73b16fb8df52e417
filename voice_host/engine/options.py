"""House rules."""

from dataclasses import dataclass

from voice_host.engine.events import Event
from voice_host.engine.moves import Move


@dataclass(frozen=True)
class Option:
    """A house rule. Its first value is the default."""

    name: str
    about: str
    """One English line for `voice-host games` and the docs."""
    values: tuple[str, ...] = ("off", "on")
    per_player: bool = False
    """A child may have a value of their own, in the settings and on the page too."""
    midgame: bool = True
    """It can change under a running game. Otherwise a change waits for the next one."""

    def key(self, seat: int | None = None) -> str:
        return self.name if seat is None else f"{self.name}.{seat}"


JUST_PLAY = Option(
    "just-play",
    "Nothing is asked about the box, and the table tells what it sees. Off counts the board.",
    ("on", "off"),
)
LIKE_EVERYONE = "table"
"""In place of a child's own value: the table's holds again. It has no phrase."""


class SetRule(Move):
    """The move `rule-<option>`, for the table or for one child."""

    def __init__(self, option: Option, value: str, player: int | None = None) -> None:
        self.option, self.value, self.player = option, value, player
        self.kind = f"rule-{option.name}"
        self.slots = {"value": value} if player is None else {"player": player, "value": value}

    def told_in(self, game_id: str) -> Event:
        """The message `<game>-rule-<option>`, or for one child `<game>-rule-<option>-for`."""
        name = f"{game_id}-{self.kind}"
        value = int(self.value) if self.value.isdecimal() else self.value
        if self.player is None:
            return Event(name, value=value)
        return Event(f"{name}-for", value=value, player=self.player)
