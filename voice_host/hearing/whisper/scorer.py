"""Scores the meanings of a vocabulary with one Whisper model."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from voice_host.hearing.spelling import plain, sounds
from voice_host.hearing.whisper.lexicon import Lexicon
from voice_host.hearing.whisper.network import Tree
from voice_host.hearing.whisper.search import Findings, search
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.phrases import Phrase, Role, Vocabulary

_HINT_TOKENS = 80
_ILLEGAL_HINTS = 7
_NEAR = 4
_EDIT = 2.5
_FLOOR = -40.0


class Plan:
    """A vocabulary made ready for searching."""

    def __init__(self, vocabulary: Vocabulary, tokens: Tokens) -> None:
        self.vocabulary = vocabulary
        by_lang: dict[str, list[Phrase]] = defaultdict(list, {vocabulary.lang: []})
        self.wordings: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in vocabulary.phrases:
            self.wordings[phrase.meaning].append(phrase)
            by_lang[phrase.lang].append(phrase)
        self.lexicons = {lang: Lexicon(lang, each, tokens) for lang, each in by_lang.items()}
        own = self.lexicons[vocabulary.lang]
        commands = [
            word
            for word in sounds(own.lang).hints
            if plain(word) in own.phrases or plain(word) in own.begun
        ]
        self.hints = _hints(commands, by_lang[own.lang], tokens)


def hint_words(phrase: Phrase) -> list[str]:
    parts = phrase.text.replace("-", " ").split()
    return [word.strip(",.!?") for word in parts if not plain(word).isdigit()]


def _hints(commands: Iterable[str], phrases: Iterable[Phrase], tokens: Tokens) -> tuple[str, ...]:
    """The words of the answers, which Whisper is shown as if they had just been said.

    Answers against the rules are shown too, so that a wrong card is not heard as a right one.
    """
    first: dict[str, Phrase] = {}
    for phrase in phrases:
        if phrase.role in (Role.ANSWER, Role.ILLEGAL) and not any(map(str.isdigit, phrase.text)):
            known = first.setdefault(phrase.meaning, phrase)
            if phrase.text.count(" ") < known.text.count(" "):
                first[phrase.meaning] = phrase
    words: dict[Role, list[str]] = {Role.ANSWER: [], Role.ILLEGAL: []}
    for phrase in sorted(first.values(), key=lambda phrase: phrase.text.count(" ")):
        words[phrase.role] += hint_words(phrase)
    legal = dict.fromkeys(words[Role.ANSWER])
    illegal = [word for word in dict.fromkeys(words[Role.ILLEGAL]) if word not in legal]
    hints, room = [], _HINT_TOKENS
    for word in dict.fromkeys((*commands, *legal, *illegal[:_ILLEGAL_HINTS])):
        room -= len(tokens.encode(word))
        if room < 0:
            break
        hints.append(word)
    # In their natural order, Whisper would expect the list to go on.
    return tuple(sorted(hints, key=lambda word: crc32(word.encode(errors="ignore"))))


@dataclass
class Match:
    """How well one meaning fits."""

    phrase: Phrase
    """Its best phrase."""
    score: float = -np.inf
    """The log-probability of all its spellings."""
    resemblance: float = -np.inf
    """The score of a free transcript that sounds like it, less a cost for each other sound."""

    @property
    def either(self) -> float:
        return max(self.score, self.resemblance)


@dataclass(frozen=True)
class Reading:
    """What one model made of an utterance."""

    matches: dict[str, Match]
    transcripts: dict[str, float]
    """The likeliest free transcripts, in plain letters."""
    beginnings: dict[str, float]
    """The same, for the first words of longer phrases."""
    hints: tuple[str, ...]

    @property
    def free(self) -> float:
        """The score of the best that Whisper can write, in or out of the vocabulary."""
        return max([*self.transcripts.values(), *(m.score for m in self.matches.values()), _FLOOR])

    def favourites(self, count: int) -> list[Phrase]:
        ranked = sorted(self.matches.values(), key=lambda match: -match.either)
        return [match.phrase for match in ranked[:count]]


def read(tree: Tree, plan: Plan, hints: Sequence[str], tokens: Tokens, seconds: float) -> Reading:
    prompt = [token for word in hints for token in tokens.encode(word)]
    found = search(tree, list(plan.lexicons.values()), prompt, tokens, seconds)
    own = plan.lexicons[plan.vocabulary.lang]
    transcripts = dict(sorted(found.free.items(), key=lambda entry: -entry[1])[:_NEAR])
    matches = _matches(found, plan)
    for letters, score in transcripts.items():
        for phrase, edits in own.near(letters, _NEAR):
            match = matches.setdefault(phrase.meaning, Match(phrase))
            resemblance = score - _EDIT * edits
            if resemblance > match.either and edits:
                match.phrase = phrase
            match.resemblance = max(match.resemblance, resemblance)
    beginnings = {
        letters: score
        for (lang, letters), score in found.spelled.items()
        if lang == own.lang and letters in own.begun
    }
    return Reading(matches, transcripts, beginnings, tuple(hints))


def _matches(found: Findings, plan: Plan) -> dict[str, Match]:
    matches: dict[str, Match] = {}
    for (lang, letters), score in sorted(found.spelled.items(), key=lambda entry: -entry[1]):
        phrases = plan.lexicons[lang].phrases.get(letters, ())
        for phrase in {phrase.meaning: phrase for phrase in reversed(phrases)}.values():
            match = matches.setdefault(phrase.meaning, Match(phrase))
            if match.phrase.lang == lang:
                match.score = float(np.logaddexp(match.score, score))
    return matches
