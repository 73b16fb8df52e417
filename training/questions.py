"""The vocabularies of real questions."""

from functools import cache

from voice_host.language.names import first_names
from voice_host.phrases import Role, Vocabulary
from voice_host.session.expect import EXPECTS, expectation
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

# The game, and how many answers into it.
_IN_GAME = {"card": ("muh-muh", 1), "request": ("quartet", 0)}
ALL = ("dots", "colour", "number", "animal", "yes-no", *_IN_GAME)


@cache
def vocabulary(lang: str, question: str) -> Vocabulary:
    if question in EXPECTS:
        return expectation(lang, question).vocabulary
    game, answers = _IN_GAME[question]
    request = Request.checked(game, list(first_names(lang)[:3]), lang, None)
    with Store.in_memory() as store:
        session = Session(store, SettingsFile.in_memory(), request)
        reply = session.start()
        for _ in range(answers):
            reply = session.typed(reply.choices[len(reply.choices) // 2])
        return session.vocabulary()


@cache
def meanings(lang: str, expect: str) -> dict[str | None, str]:
    """The meanings of a question's answers, by their values in `clips.csv`."""
    expected = expectation(lang, expect)
    answers = (p for p in expected.vocabulary.phrases if p.role in (Role.ANSWER, Role.ILLEGAL))
    return {expected.value(phrase.meaning): phrase.meaning for phrase in answers}
