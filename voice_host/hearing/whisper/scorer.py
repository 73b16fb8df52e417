"""Scores the meanings of a vocabulary with one Whisper model."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from voice_host.hearing.spelling import plain
from voice_host.hearing.whisper.lexicon import Lexicon
from voice_host.hearing.whisper.network import Tree
from voice_host.hearing.whisper.search import Findings, search
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.phrases import Phrase, Role, Vocabulary

_HINT_TOKENS = 48
_NEAR = 4


class Plan:
    """A vocabulary made ready for searching."""

    def __init__(self, vocabulary: Vocabulary, tokens: Tokens) -> None:
        self.vocabulary = vocabulary
        by_lang: dict[str, list[Phrase]] = defaultdict(list, {vocabulary.lang: []})
        for phrase in vocabulary.phrases:
            by_lang[phrase.lang].append(phrase)
        self.lexicons = {lang: Lexicon(lang, each, tokens) for lang, each in by_lang.items()}
        self.hints = _hints(by_lang[vocabulary.lang], tokens)


def hint_words(phrase: Phrase) -> list[str]:
    return [word.strip(",.!?") for word in phrase.text.split() if not plain(word).isdigit()]


def _hints(phrases: Iterable[Phrase], tokens: Tokens) -> tuple[str, ...]:
    """The words of the answers, which Whisper is shown as if they had just been said.

    Answers against the rules are shown too, so that a wrong card is not heard as a right one.
    """
    first: dict[str, Phrase] = {}
    for phrase in phrases:
        if phrase.role in (Role.ANSWER, Role.ILLEGAL) and not any(map(str.isdigit, phrase.text)):
            known = first.setdefault(phrase.meaning, phrase)
            if phrase.text.count(" ") < known.text.count(" "):
                first[phrase.meaning] = phrase
    ordered = sorted(first.values(), key=lambda phrase: phrase.role is not Role.ANSWER)
    hints, room = [], _HINT_TOKENS
    for word in dict.fromkeys(word for phrase in ordered for word in hint_words(phrase)):
        room -= len(tokens.encode(word))
        if room < 0:
            break
        hints.append(word)
    return tuple(hints)


@dataclass
class Match:
    """How well one meaning fits."""

    phrase: Phrase
    """Its best phrase."""
    score: float = -np.inf
    """The log-probability of all its spellings."""


@dataclass(frozen=True)
class Reading:
    """What one model made of an utterance."""

    matches: dict[str, Match]
    transcripts: dict[str, float]
    """The likeliest free transcripts, in plain letters."""
    beginnings: dict[str, float]
    """The same, for the first words of longer phrases."""
    hints: tuple[str, ...]


def read(tree: Tree, plan: Plan, hints: Sequence[str], tokens: Tokens) -> Reading:
    prompt = [token for word in hints for token in tokens.encode(word)]
    found = search(tree, list(plan.lexicons.values()), prompt, tokens)
    own = plan.lexicons[plan.vocabulary.lang]
    transcripts = dict(sorted(found.free.items(), key=lambda entry: -entry[1])[:_NEAR])
    matches = _matches(found, plan)
    for letters in transcripts:
        for phrase, _ in own.near(letters, _NEAR):
            matches.setdefault(phrase.meaning, Match(phrase))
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
