"""Showing replies: as JSON lines for programs, or as a conversation for people."""

import json
import sys

from rich.console import Console
from rich.text import Text

from voice_host.phrases import Verdict
from voice_host.session.reply import Reply

_MOST_CHOICES = 8


def print_json(reply: Reply) -> None:
    unicode = (sys.stdout.encoding or "").lower() in ("utf-8", "utf8")
    print(json.dumps(reply.as_json(), ensure_ascii=not unicode), flush=True)


class Conversation:
    """In a terminal it also shows the score and what may be said; in a pipe, only the talk."""

    def __init__(self) -> None:
        self._console = Console(soft_wrap=True, highlight=False)
        self.typed = False

    def __call__(self, reply: Reply) -> None:
        show, terminal = self._console.print, self._console.is_terminal
        if reply.heard and not self.typed:
            show(Text(f"> {reply.heard}{'?' if reply.verdict is Verdict.ASK else ''}", "cyan"))
        if reply.say:
            style = "yellow" if reply.verdict is Verdict.REFUSE else "bold"
            show(Text(" ".join(sentence.text for sentence in reply.say), style))
        if terminal and (reply.say or self.typed) and (status := _status(reply)):
            show(Text(f"  {status}", "dim"))


def _status(reply: Reply) -> str:
    score = "  ".join(
        f"{'▶ ' if name == reply.turn else ''}{name} {count}" for name, count in reply.score.items()
    )
    choices = reply.choices
    if len(choices) > _MOST_CHOICES:
        choices = (*choices[: _MOST_CHOICES - 2], "…", choices[-1])
    return "   ".join(filter(None, (score, f"[{' | '.join(choices)}]" if choices else "")))
