"""Names that are on no list, said at set-up by synthetic speakers.

The speaker says yes if the name that comes back is within a third of its phonemes of their own,
and else tries again. Once seated, they say it at the next set-up, a little slower.
"""

from collections import Counter

import typer

from benchmarks.hearing import synthetic
from benchmarks.hearing.aloud import replies
from benchmarks.hearing.report import show
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.phonemes.spelling import distance
from voice_host.language.names import first_names
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_NEW = (
    "Thandiwe Kofi Amara Yusuf Priya Santiago Keiko Dmitri Fatima Malik Ingrid Rafael Leilani "
    "Tariq Bruno Zainab Hiroshi Nina Milo Svetlana"
)
_WAYS = {
    "en": ("My name is {}.", "{}.", "I'm {}."),
    "de": ("Ich heiße {}.", "{}.", "Ich bin {}."),
    "hu": ("{} vagyok.", "{}.", "A nevem {}."),
}
_ANSWERS = {"en": ("yes", "no"), "de": ("ja", "nein"), "hu": ("igen", "nem")}
_ALIKE = 1 / 3
_COLUMNS = ("names", "first try", "second try", "another name", "not seated", "known next time")


def _asking_for_players(store: Store, settings: SettingsFile, lang: str) -> Session:
    session = Session(store, settings, Request.checked("ludo", (), lang))
    session.start()
    return session


def _is_alike(said_back: str, name: str, lang: str) -> bool:
    heard, meant = (accent(lang).usual(each.lower())[0] for each in (said_back, name))
    return distance(heard, meant, accent(lang)) <= _ALIKE * len(meant)


def _introduce(listener: Listener, name: str, lang: str, speaker: str, way: int) -> list[str]:
    """The columns that it counts in."""
    settings, ways, (yes, no) = SettingsFile.in_memory(), _WAYS[lang], _ANSWERS[lang]
    with Store.in_memory() as store:
        session, offered = _asking_for_players(store, settings, lang), []
        for column, text in (("first try", ways[way % len(ways)]), ("second try", ways[0])):
            speed = 1.0 if column == "first try" else 0.8
            replies(session, listener, synthetic.speak(text.format(name), lang, speaker, speed))
            while asked := session.context.flow:
                offered.append(said_back := str(asked.question.details.get("phrase", "?")))
                session.typed(yes if _is_alike(said_back, name, lang) else no)
            if seated := session.context.people:
                break
        print(lang, speaker, name, offered, seated)
        if not seated:
            return ["not seated"]
        if not _is_alike(seated[0], name, lang):
            return ["another name"]
        again = _asking_for_players(store, settings, lang)
        replies(again, listener, synthetic.speak(f"{name}.", lang, speaker, 0.9))
        return [column, *(["known next time"] if again.context.people == seated else [])]


def main(speaker: list[str], names: str = _NEW) -> None:
    """A name that is on a language's list is said too, and should be seated at once."""
    listener = Listener(open_recognizer("whisper", ()))
    rows: list[tuple[object, ...]] = [("language", "speaker", "list", *_COLUMNS)]
    for lang, each in ((lang, each) for lang in _WAYS for each in speaker):
        counts = {False: Counter[str](), True: Counter[str]()}
        for way, name in enumerate(names.split() if synthetic.speaks(each, lang) else ()):
            columns = _introduce(listener, name, lang, each, way)
            counts[name in first_names(lang)].update(["names", *columns])
        rows += [
            (lang, each, "on it" if listed else "new", *(count[column] for column in _COLUMNS))
            for listed, count in counts.items()
            if count
        ]
    show(rows)


if __name__ == "__main__":
    typer.run(main)
