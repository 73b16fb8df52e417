"""What the referee makes of sentences by writers whom its model has never read.

    python -m benchmarks.understanding [LANG…] [--misses] [--spoken SPEAKER] [--every N]

Each is typed into a real session, once as written and once spoiled like a transcript. Or a
synthetic speaker says it. docs/benchmarks.md says how a reply is judged.
"""

import argparse
import statistics
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks.hearing.aloud import Aloud
from training.understanding import examples
from training.understanding.examples import Example
from training.understanding.spoiling import spoiled
from voice_host import paths
from voice_host.conversation import own_words, routing
from voice_host.conversation.doubts import WasThat
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.phrases import Verdict
from voice_host.session.reply import Reply
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.understanding import disambiguation
from voice_host.understanding.intents import Act, Reading
from voice_host.understanding.learned import sense
from voice_host.understanding.learned.text import split

_HERE = Path(__file__).parent
_POSITIONS = tomllib.loads((_HERE / "positions.toml").read_text(encoding="utf-8"))
_KINDS = {topic: each["kind"] for topic, each in examples.topics().items()}
_NAMES = ("Anna", "Ben", "Mia")
_ASKED = ("question", "mishap", "remark")
_TELLING = (Act.QUERY, Act.COMMAND)
_ROWS = {
    "Questions and remarks answered rightly": ("question right", "question"),
    "… answered wrongly": ("question wrong", "question"),
    "Reports right": ("report right", "report"),
    "… right after a yes to “was that …?”": ("report confirmed", "report"),
    "… taken for another move": ("report wrong", "report"),
    "… met with silence": ("report silent", "report"),
    "Questions, wishes and memories that move the game": ("no-move moved", "no-move"),
    "Talk that draws a reply": ("talk answered", "talk"),
}


def _entry(table: str, case: Example):
    game, entries = case.values.get("game"), _POSITIONS[table]
    keys = (f"{case.topic} {game}", case.topic, *[game] * (table == "setup"))
    found = next((entries[key] for key in keys if key in entries), [])
    return entries[found] if table == "setup" and isinstance(found, str) else found


def _meaning(moves: str, case: Example) -> str:
    values = {k: _NAMES.index(v) if k == "player" else v for k, v in case.values.items()}
    values["other"] = "boots" if values.get("picture") == "tractor" else "tractor"
    return " + ".join(f"move:{move}" for move in moves.format(**values).split(" + "))


def _table(case: Example) -> Session:
    request = Request.checked(case.values["game"], _NAMES, case.lang)
    session = Session(Store.in_memory(), SettingsFile.in_memory(), request)
    session.start()
    for moves in _entry("setup", case):
        reply = session.tapped(_meaning(moves, case))
        assert reply and reply.verdict is Verdict.ACCEPT, (case, moves)
    return session


def _position(reply: Reply) -> object:
    """What play goes on from. Naming the animal of a find is welcome, and changes none of it."""
    state = {k: v for k, v in reply.state.items() if k not in ("facts", "path", "search", "lost")}
    return reply.turn, reply.score, reply.over, state


def _judge_report(case: Example, session: Session, reply: Reply, before: object) -> str:
    does = _entry("does", case)
    wanted = next(
        _meaning(moves, case)
        for moves in ([does] if isinstance(does, str) else does)
        if "{colour}" not in moves or "colour" in case.values
    )
    right = _table(case).tapped(wanted)
    assert right is not None, case
    if reply.verdict is Verdict.IGNORE:
        return "silent"
    if isinstance(session.context.flow, WasThat):
        return "confirmed" if _position(session.tapped("move:yes")) == _position(right) else "asked"
    same = _position(reply) == _position(right) and reply.verdict is right.verdict
    if case.topic in _POSITIONS["loosely"] and _position(reply) != before:
        same = (reply.turn, reply.score) == (right.turn, right.score)
    if same and (_position(right) != before or reply.say == right.say):
        return "right"
    return "asked" if _position(reply) == before else "wrong"


def _judge_answer(case: Example, text: str, reply: Reply) -> str:
    """Against what is said to the clean sentence when its topic is given."""
    session = _table(case)
    context, expected = session.context, routing.expected(session.context)
    guess = sense.of(
        f"{case.text} ?" if " " not in case.text else case.text,
        expected,
        context.game.id,
        playing=True,
    )
    kinds = Counter({_KINDS[case.topic]: 1.0})
    known = replace(guess, kind=_KINDS[case.topic], topic=case.topic, confidence=1.0, kinds=kinds)
    told = own_words.act_on(context, expected, known)
    right = session._given(told) if isinstance(told, Reading) else session._decided("", told)
    said, wanted = (" ".join(each.text for each in r.say) for r in (reply, right))
    if wanted and wanted in said:
        return "right"
    # A set phrase has an answer of its own, in other words.
    exact = disambiguation.read(expected, text) if said and guess.topic == case.topic else None
    if exact and exact.intent.act in _TELLING:
        return "right"
    shrugs = case.topic != "unknown" and said.startswith(_shrug(case.lang))
    return "missed" if shrugs or reply.verdict in (Verdict.IGNORE, Verdict.ASK) else "wrong"


def _shrug(lang: str) -> str:
    return messages(lang).text(Event("about-unknown"))


def _verdicts(case: Example, text: str, aloud: Aloud | None) -> Iterator[str | float]:
    session, kind = _table(case), _KINDS[case.topic]
    before = _position(session.view().standing)
    began = time.process_time()
    reply = aloud(session, text, case.lang) if aloud else session.typed(text)
    reply = reply or replace(session.view().standing, verdict=Verdict.IGNORE)
    yield 1000 * (time.process_time() - began)
    if kind == "report":
        yield from ("report", f"report {_judge_report(case, session, reply, before)}")
    if kind in _ASKED:
        yield from ("question", f"question {_judge_answer(case, text, reply)}")
    if kind in _ASKED or case.topic == "musing":
        yield from ("no-move", *["no-move moved"] * (_position(reply) != before))
    if case.topic == "talk":
        yield from ("talk", *["talk answered"] * (reply.verdict is not Verdict.IGNORE))


def _is_measured(case: Example) -> bool:
    kind = _KINDS[case.topic]
    return kind in (*_ASKED, "talk") or (kind == "report" and bool(_entry("does", case)))


def measure(run: tuple[str, bool], args: argparse.Namespace) -> tuple[Counter[str], list[float]]:
    (lang, spoil), chance = run, Random(0)
    counts, times = Counter[str](), []
    seen = {tuple(split(each.text)) for part in examples.for_training() for each in part}
    aloud = Aloud(args.spoken) if args.spoken else None
    cases = filter(_is_measured, examples.read(_HERE / f"cases/{lang}.txt", lang))
    for case in islice(cases, 0, None, args.every):
        if tuple(split(case.text)) in seen:
            counts["repeated"] += 1
            continue
        text = spoiled(case.text, chance) if spoil else case.text
        took, *verdicts = _verdicts(case, text, aloud)
        counts.update(verdicts)
        times.append(took)
        if args.misses and (bad := [v for v in verdicts if " " in v and not v.endswith("right")]):
            print(*bad, case.topic, text, sep=" | ")
    return counts, times[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=paths.languages())
    parser.add_argument("--misses", action="store_true", help="Do not tune on what this shows.")
    parser.add_argument("--spoken", metavar="SPEAKER")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only each Nth case")
    args = parser.parse_args()
    runs = [
        (lang, spoil)
        for spoil in (False, True)[: 1 if args.spoken else 2]
        for lang in args.languages
    ]
    with ProcessPoolExecutor(2) as pool:
        results = list(pool.map(partial(measure, args=args), runs))
    print("| |", " | ".join(lang + ", spoiled" * spoil for lang, spoil in runs), "|")
    print("|---" * (len(runs) + 1) + "|")
    for row, (part, whole) in _ROWS.items():
        cells = (f"{c[part] / c[whole]:.1%}" for c, _ in results)
        print(f"| {row} |", " | ".join(cells), "|")
    for (lang, _), (counts, _) in zip(runs, results[: len(args.languages)], strict=False):
        print(lang, {name: n for name, n in counts.items() if " " not in name})
    times = [took for _, each in results for took in each]
    print(f"A step: median {statistics.median(times):.0f} ms, mean {statistics.mean(times):.0f} ms")


if __name__ == "__main__":
    main()
