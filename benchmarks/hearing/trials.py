"""The material that verdicts are fitted on, and what both models make of it."""

import csv
import random
import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from benchmarks.hearing import questions, synthetic
from voice_host import paths
from voice_host.audio.files import read
from voice_host.hearing.endpointing import FRAME, Endpointer
from voice_host.hearing.listener import AFTER_ANSWER, AFTER_TALK
from voice_host.hearing.protocol import Samples, Utterance
from voice_host.hearing.spelling import words
from voice_host.hearing.whisper.ears import Ears
from voice_host.hearing.whisper.scorer import Plan, Reading
from voice_host.hearing.whisper.verdict import LONG_SPEECH
from voice_host.phrases import Phrase, Role, Vocabulary

_MATERIAL = tomllib.loads(Path(__file__).with_name("material.toml").read_text("utf-8"))
_WORDS_A_QUESTION = 10
_SPOKEN = {Role.ANSWER: 20, Role.ILLEGAL: 4, Role.COMMAND: 13, Role.DECOY: 3}
_TALK = 16


@dataclass(frozen=True)
class Trial:
    source: str
    """`clips`; `words`, which are clips of talk asked for as answers; or `synthetic`."""
    name: str
    lang: str
    question: str
    speaker: str
    group: str
    condition: str
    meaning: str | None
    """What was said; None if it is not in the vocabulary."""
    value: str = ""
    """As in `clips.csv`."""


@dataclass(frozen=True)
class Look:
    """One point at which the listener could have acted."""

    seconds: float
    readings: tuple[Reading, ...]
    features: bytes | None


Material = tuple[Trial, Vocabulary, Callable[[], Samples]]


def _rows(folder: Path) -> list[dict[str, str]]:
    with (folder / "clips.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def _trial(source: str, row: dict[str, str], question: str, meaning: str | None) -> Trial:
    about = (row[column] for column in ("speaker", "group", "condition"))
    return Trial(source, row["file"], row["lang"], question, *about, meaning, row["value"])


def clips(folder: Path) -> Iterator[Material]:
    rows = _rows(folder)
    said = {row["file"]: row["value"] for row in rows if row["value"]}
    for row in sorted(rows, key=lambda row: (row["lang"], row["expect"])):
        meaning = questions.meanings(row["lang"], row["expect"]).get(said.get(row["file"], ""))
        vocabulary = questions.vocabulary(row["lang"], row["expect"])
        trial = _trial("clips", row, row["expect"], meaning)
        yield trial, vocabulary, partial(read, folder / row["file"])


@cache
def _asking_for(lang: str, texts: tuple[str, ...]) -> Vocabulary:
    commands = (p for p in questions.vocabulary(lang, "colour").phrases if p.role is Role.COMMAND)
    answers = (
        Phrase(form, lang, text, Role.ANSWER)
        for text in texts
        for form in (re.sub("^(der|die|das) ", "", text), text)
    )
    return Vocabulary(lang, (*dict.fromkeys(answers), *commands))


def named_words(folder: Path) -> Iterator[Material]:
    rows = _rows(folder)
    for lang, texts in _MATERIAL["words"].items():
        names = list(texts)
        for at in range(0, len(names), _WORDS_A_QUESTION):
            group = names[at : at + _WORDS_A_QUESTION]
            vocabulary = _asking_for(lang, tuple(texts[name] for name in group))
            for row in rows:
                name = Path(row.get("origin", "")).stem
                if row["lang"] == lang and name in group:
                    trial = _trial("words", row | {"group": "adult"}, "words", texts[name])
                    yield trial, vocabulary, partial(read, folder / row["file"])


def _sayings(vocabulary: Vocabulary, role: Role, chance: random.Random) -> Iterator[Phrase]:
    """Phrases as people pick them: every kind alike, and short wordings more than long ones."""
    kinds: dict[str, dict[str, list[Phrase]]] = defaultdict(lambda: defaultdict(list))
    for phrase in vocabulary.phrases:
        if phrase.role is role and not any(map(str.isdigit, phrase.text)):
            kinds[phrase.meaning.split()[0]][phrase.meaning].append(phrase)
    for _ in range(_SPOKEN[role] if kinds else 0):
        phrases = chance.choice(list(chance.choice(list(kinds.values())).values()))
        yield chance.choices(phrases, [len(words(phrase.text)) ** -2 for phrase in phrases])[0]


def spoken(seed: int = 0) -> Iterator[Material]:
    for lang in paths.languages():
        talk = [text.strip() for text in re.split(r"[|\n]", _MATERIAL["talk"][lang].strip())]
        for question in questions.ALL:
            chance = random.Random(f"{seed} {lang} {question}")
            vocabulary = questions.vocabulary(lang, question)
            known = {words(phrase.text) for phrase in vocabulary.phrases}
            lines: list[tuple[str, str, str | None, str]] = [
                (phrase.text, phrase.lang, phrase.meaning, role)
                for role in Role
                for phrase in _sayings(vocabulary, role, chance)
            ]
            strange = [text for text in talk if words(text) not in known]
            lines += [(text, lang, None, "talk") for text in chance.sample(strange, _TALK)]
            for text, tongue, meaning, group in lines:
                speaker = chance.choice(synthetic.speakers(tongue))
                condition = chance.choice(["clean", "clean", "room"])
                speed = chance.choice([0.85, 1.0, 1.13])
                trial = Trial("synthetic", text, lang, question, speaker, group, condition, meaning)
                yield (
                    trial,
                    vocabulary,
                    partial(synthetic.speak, text, tongue, speaker, condition, speed),
                )


def _utterances(samples: Samples, endpointer: Endpointer) -> Iterator[Utterance]:
    endpointer.reset()
    for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME):
        endpointer.push(frame)
        if endpointer.silence == AFTER_ANSWER and not endpointer.too_long:
            yield endpointer.utterance()
        if endpointer.silence == AFTER_TALK:
            endpointer.close()
    if endpointer.length and endpointer.silence < AFTER_ANSWER and not endpointer.too_long:
        yield endpointer.utterance()


def _obvious(reading: Reading, seconds: float) -> bool:
    """So plainly talk, or so plainly one phrase, that a second opinion is a waste of time."""
    scores = sorted((match.either for match in reading.matches.values()), reverse=True)
    best, rival, *_ = *scores, -np.inf, -np.inf
    talk = seconds > LONG_SPEECH and best < reading.free - 10
    return talk or (best > -0.9 and rival < best - 4.5)


def listen(material: Iterable[Material]) -> Iterator[tuple[Trial, list[Look]]]:
    """Both models' readings at every pause of talk, and of the whole of anything else."""
    ears, endpointer, plan = Ears(threads=1), Endpointer(), None
    for trial, vocabulary, sound in material:
        if plan is None or plan.vocabulary is not vocabulary:
            plan = Plan(vocabulary, ears.tokens)
        utterances = list(_utterances(sound(), endpointer))
        if trial.meaning is not None and utterances:
            utterances = [utterances[np.argmax([each.seconds for each in utterances])]]
        looks = []
        for utterance in utterances:
            first, features = ears.first(utterance, plan)
            second = (
                [] if _obvious(first, utterance.seconds) else ears.second(utterance, plan, first)
            )
            looks.append(Look(utterance.seconds, (first, *second), features))
        yield trial, looks
