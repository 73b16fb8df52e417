"""A vocabulary written in the words of one Vosk model's lexicon."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voice_host import paths
from voice_host.language.matching import match
from voice_host.phrases import Phrase, Role, Vocabulary
from voice_host.wordgraph import Graph

Words = tuple[str, ...]

_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")
_SHORTEST_PART = 3
_MOST_REPEATS = 50
_PRECEDENCE = (Role.ANSWER, Role.ILLEGAL, Role.COMMAND, Role.DECOY)


def words_of(text: str) -> Words:
    """As a lexicon writes them. `casefold` would turn "weiß" into a word that it lacks."""
    plain = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    return tuple(re.findall(r"\w+(?:'\w+)*", plain))


class Lexicon:
    """Vosk drops an unknown word from a grammar silently, so every word is looked up first."""

    def __init__(self, knows: Callable[[str], bool]) -> None:
        self.knows = knows
        self.unknown = next(filter(knows, _UNKNOWN_TOKENS), None)

    def spell(self, text: str) -> Words | None:
        """The text in known words, or None if one of its words cannot be written in them."""
        spelled: Words = ()
        for word in words_of(text):
            parts = self._spell_word(word)
            if parts is None:
                return None
            spelled += parts
        return spelled or None

    def _spell_word(self, word: str) -> Words | None:
        if not word.replace("'", "").isalpha():  # A number also comes as a word.
            return None
        for spelling in (word, word.replace("ß", "ss")):
            if self.knows(spelling):
                return (spelling,)
        # Compounds are what a small lexicon lacks most: "milch kanne", "scare crow".
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(word))):
            if self.knows(word[:cut]) and self.knows(word[cut:]):
                return word[:cut], word[cut:]
        return None


@dataclass(frozen=True)
class Grammar:
    """What one question listens for."""

    phrases: dict[Words, Phrase]
    unsayable: frozenset[Phrase]
    """Phrases that only another recognizer can hear: most of them names, or foreign."""
    complete: bool
    """Whether each answer, legal or not, can be said in some way."""
    as_json: str
    sentences: Graph | None = None

    def read(self, words: Words) -> Phrase | None:
        bare = self.phrases.get(words)
        return (match(self.sentences, " ".join(words)) if self.sentences else None) or bare

    def continues(self, words: Words) -> bool:
        """Whether the words also begin a longer phrase with another meaning."""
        whole = self.read(words)
        if words and whole is None and self.sentences and self.sentences.opens_with(words):
            return True
        return any(
            len(longer) > len(words)
            and longer[: len(words)] == words
            and phrase.role is not Role.DECOY
            and (whole is None or phrase.meaning != whole.meaning)
            for longer, phrase in self.phrases.items()
            if words
        )


def compile_grammar(vocabulary: Vocabulary, lexicon: Lexicon, decoys: Iterable[str]) -> Grammar:
    phrases: dict[Words, Phrase] = {}
    unsayable = set()
    for phrase in sorted(vocabulary.phrases, key=lambda each: _PRECEDENCE.index(each.role)):
        # A foreign word may be in the lexicon, but with this language's sounds.
        words = lexicon.spell(phrase.text) if phrase.lang == vocabulary.lang else None
        if words is not None:
            phrases.setdefault(words, phrase)
        elif phrase.role is not Role.DECOY and not any(map(str.isdigit, phrase.text)):
            unsayable.add(phrase)
    answers = {each.meaning for each in vocabulary.phrases if each.role in _PRECEDENCE[:2]}
    complete = bool(phrases) and answers <= {phrase.meaning for phrase in phrases.values()}

    # A word without a rival always has full confidence, and German seldom gives the unknown token.
    rivals = [word for word in decoys if lexicon.knows(word) and (word,) not in phrases]
    # Vosk lets any listed word follow any other, so the parts of a sentence need no products.
    parts = dict.fromkeys(vocabulary.graph.parts()) if vocabulary.graph else ()
    lines = [
        *_weighted(phrases),
        *(" ".join(words) for words in map(lexicon.spell, parts) if words),
        *rivals,
        *([lexicon.unknown] if lexicon.unknown else []),
    ]
    as_json = json.dumps(lines, ensure_ascii=False)
    return Grammar(phrases, frozenset(unsayable), complete, as_json, vocabulary.graph)


def _weighted(phrases: dict[Words, Phrase]) -> list[str]:
    """Vosk counts word pairs in the list. Repeating the answers keeps commands from swamping them.

    Illegal answers are repeated just as often: a "five" must not be pulled towards a legal roll.
    """
    counts = Counter(phrase.role in _PRECEDENCE[:2] for phrase in phrases.values())
    repeats = min(_MOST_REPEATS, max(1, counts[False] // max(1, counts[True])))
    return [
        " ".join(words)
        for words, phrase in phrases.items()
        for _ in range(repeats if phrase.role in _PRECEDENCE[:2] else 1)
    ]


def read_decoys(lang: str) -> Words:
    """Everyday words of the language, for table talk to be heard as."""
    listed = paths.shipped("locales") / lang / "decoys.txt"
    lines = listed.read_text(encoding="utf-8").splitlines() if listed.is_file() else []
    return words_of(" ".join(line for line in lines if not line.startswith("#")))
