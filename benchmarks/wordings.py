"""How many everyday wordings are understood, and how much talk is acted on.

    python -m benchmarks.wordings FOLDER… [--spoken SPEAKER] [--misses]

A folder holds `natural.jsonl` and `talk.jsonl`. Each line has a `lang`, a `game`, a count of
`players`, the `setup` lines to type, and what to `say`. A wording must do what its `same_as` does.
A speaker is one of `hearing/synthetic.py`, and says the cases of the languages that it has.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.hearing import synthetic
from benchmarks.hearing.aloud import Aloud
from voice_host.catalog import GAMES
from voice_host.engine import JUST_PLAY
from voice_host.phrases import Verdict
from voice_host.playtest import position
from voice_host.session.reply import Reply
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_PLAYERS = ("Mia", "Ben", "Zsófi", "Jörg")

Say = Callable[[Session, str, str], Reply | None]
"""Says a text in a language."""


def _typed(session: Session, text: str, _: str) -> Reply:
    return session.typed(text)


def _seen(session: Session) -> object:
    context, standing = session.context, session.view().standing
    game, asked = context.game and context.game.id, context.flow
    table = position(standing), context.phase, game, context.people
    return table, asked and asked.question, session.settings.current


def _after(case: dict[str, Any], text: str, say: Say) -> tuple[Reply | None, object]:
    """The reply, and all that it has changed."""
    game, players = case["game"], _PLAYERS[: case["players"]]
    counted = {JUST_PLAY.name: "off"} if game and JUST_PLAY in GAMES[game].options else {}
    request = Request.checked(game, players, case["lang"], counted)
    with Store.in_memory() as store:
        session = Session(store, SettingsFile.in_memory(), request)
        session.start()
        for line in case["setup"]:
            session.typed(line)
        before = _seen(session)
        reply, seen = say(session, text, case["lang"]), _seen(session)
        # A question changes nothing, so only its answer shows that it was understood.
        return reply, (seen, reply and reply.verdict, reply and seen == before and reply.say)


def judge(case: dict[str, Any], say: Say = _typed) -> str:
    """`right`, `asked`, `missed` or `wrong`. For talk, silence is right."""
    reply, effect = _after(case, case["say"], say)
    verdict = reply.verdict if reply else Verdict.IGNORE
    if verdict is Verdict.IGNORE:
        return "missed" if "same_as" in case else "right"
    if "same_as" in case and effect == _after(case, case["same_as"], _typed)[1]:
        return "right"
    return "asked" if verdict is Verdict.ASK else "wrong"


def cases(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--spoken", metavar="SPEAKER", choices=synthetic.ALL)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    say = Aloud(arguments.spoken) if arguments.spoken else _typed
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for kind in ("natural", "talk"):
        for case in (c for folder in arguments.folders for c in cases(folder / f"{kind}.jsonl")):
            if not arguments.spoken or synthetic.speaks(arguments.spoken, case["lang"]):
                counts[kind, case["lang"]][result := judge(case, say)] += 1
                if arguments.misses and result != "right":
                    print(result, case["game"], case["say"], "=", case.get("same_as", "talk"))
    for (kind, lang), count in sorted(counts.items()):
        share = f"{count['right']}/{count.total()} = {count['right'] / count.total():.1%}"
        print(kind, lang, share, {key: n for key, n in count.items() if key != "right"})


if __name__ == "__main__":
    main()
