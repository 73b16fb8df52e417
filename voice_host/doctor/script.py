"""What the listening test asks a speaker to say."""

import random
from dataclasses import dataclass

from voice_host.engine import Event
from voice_host.phrases import Role
from voice_host.session.expect import expectation

TALK = "talk"
"""In place of a kind of question: free speech, which must not become an answer."""

_MOST = {"dots": 3, "yes-no": 2, "colour": 7, "food": 6, "animal": 4, "number": 4}
_ROLL_ROUNDS = 3
_SMALL_NUMBERS = 30
_NO_ROLLS = ("4", "5")
_TALK_PROMPTS = ("doctor-talk-food", "doctor-talk-day", "doctor-talk-toy")
PARTS = (*_MOST, TALK)


@dataclass(frozen=True)
class Prompt:
    """What the referee says, and how the reply is labelled. An empty `value` is no answer."""

    event: Event
    expect: str
    value: str
    is_talk: bool = False


def answers(lang: str, expect: str, role: Role = Role.ANSWER) -> dict[str, str]:
    """The plainest phrase for each value, in words."""
    expected = expectation(lang, expect)
    found: dict[str, str] = {}
    for phrase in expected.vocabulary.phrases:
        value = expected.value(phrase.meaning)
        if phrase.role is role and value and not phrase.text.isdecimal():
            found.setdefault(value, phrase.text)
    return found


def script(lang: str, parts: tuple[str, ...], chance: random.Random) -> list[Prompt]:
    """Shuffled, so that nobody counts along. Talk comes last."""
    prompts = [p for part in parts if part != TALK for p in _prompts(lang, part, chance)]
    chance.shuffle(prompts)
    if TALK in parts:
        prompts += [Prompt(Event(name), "dots", "", is_talk=True) for name in _TALK_PROMPTS]
    return prompts


def _prompts(lang: str, expect: str, chance: random.Random) -> list[Prompt]:
    phrases = list(answers(lang, expect).items())
    if expect == "number":
        phrases = chance.sample(phrases[1 : _SMALL_NUMBERS + 1], _MOST[expect])
    chosen = phrases[: _MOST[expect]]
    if expect == "dots":
        too_high = answers(lang, expect, Role.ILLEGAL)
        chosen = chosen * _ROLL_ROUNDS + [("", too_high[number]) for number in _NO_ROLLS]
    return [Prompt(Event("doctor-say", phrase=text), expect, value) for value, text in chosen]
