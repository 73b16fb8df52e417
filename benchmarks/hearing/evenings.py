"""Long recordings of talk with no move in them, heard by a game of Ludo that awaits a roll.

A game would doze after a while, and ask nothing more. This never does, and it is put back to the
same question whenever it has said something.
"""

import time
from collections import Counter
from pathlib import Path

import typer

from benchmarks.hearing import synthetic
from benchmarks.hearing.aloud import replies
from benchmarks.hearing.report import show
from voice_host.audio.files import read_blocks
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.language.names import first_names
from voice_host.phrases import Verdict
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_INTO_THE_GAME = {
    "en": ("let's just play", "two"),
    "de": ("spielen wir einfach", "zwei"),
    "hu": ("csak játsszunk", "kettő"),
}
_GOOD_NIGHT = {"en": "good night", "de": "gute Nacht", "hu": "jó éjszakát"}
_HELLO = {"en": "Hello referee!", "de": "Hallo Schiedsrichter!", "hu": "Szia játékvezető!"}


def _game(lang: str, *, asleep: bool) -> Session:
    request = Request.checked("ludo", first_names(lang)[:2], lang)
    session = Session(Store.in_memory(), SettingsFile.in_memory(), request)
    session.start()
    for line in (*_INTO_THE_GAME[lang], *([_GOOD_NIGHT[lang]] if asleep else [])):
        assert session.typed(line).verdict is Verdict.ACCEPT, line
    return session


def _evening(listener: Listener, path: Path, lang: str, *, asleep: bool) -> tuple[object, ...]:
    session, counts = _game(lang, asleep=asleep), Counter[str]()
    listener.reset()
    listener.expect(session.vocabulary())
    began, start = time.process_time(), listener.now
    session.spoke(start, start)
    for heard in (each for block in read_blocks(path) for each in listener.feed(block)):
        reply = session.heard(heard)
        counts["near"] += heard.near_miss
        if reply.say or reply.verdict is not Verdict.IGNORE:
            counts["asked" if reply.verdict is Verdict.ASK else "acted"] += 1
            print(f"{path.name} at {heard.start - start:.1f} s:", *(s.text for s in reply.say))
            print("   ", heard.transcript or heard.phrase)
            session = _game(lang, asleep=asleep)
            session.spoke(heard.end, heard.end)
            listener.expect(session.vocabulary())
    seconds = listener.now - start
    share = (time.process_time() - began) / seconds
    found = (counts[kind] for kind in ("acted", "asked", "near"))
    return lang, f"{seconds / 60:.1f}", *found, f"{share:.1%}"


def _wakings(listener: Listener, lang: str) -> tuple[object, ...]:
    calls = [
        synthetic.speak(_HELLO[lang], lang, speaker, speed)
        for speaker in synthetic.speakers(lang)
        for speed in (0.8, 1.0, 1.2)
    ]
    woken = sum(bool(replies(_game(lang, asleep=True), listener, call)) for call in calls)
    return lang, len(calls), woken


def main(folder: Path, asleep: bool = False, recognizer: str = "whisper") -> None:
    """FOLDER holds files named `evening-LANG.ogg`. Asleep, synthetic voices then wake it."""
    files = {path.stem.partition("-")[2]: path for path in sorted(folder.glob("evening-*.ogg"))}
    listener = Listener(open_recognizer(recognizer, files))
    heads = ("language", "minutes", "acted on", "questions, hints", "near misses", "of a core")
    show([heads, *(_evening(listener, path, lang, asleep=asleep) for lang, path in files.items())])
    if asleep:
        show([("language", "calls", "woke it"), *(_wakings(listener, lang) for lang in _HELLO)])


if __name__ == "__main__":
    typer.run(main)
