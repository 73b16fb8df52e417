"""What the synthetic voices say: the games' own phrases, other words, and near misses."""

import random
import re
from functools import cache

from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.language.names import first_names
from voice_host.phrases import Role
from voice_host.session.expect import EXPECTS, expectation
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.wordgraph import words

_VOWELS = {"en": "aeiou", "de": "aeiouäöü", "hu": "aáeéiíoóöőuúüű"}
_CONSONANTS = "bdfghjklmnprstvwz"


@cache
def game_phrases(lang: str) -> list[list[str]]:
    """The phrases met in random play of every game, in groups of one kind and role."""
    chance, groups = random.Random(0), {}
    vocabularies = [expectation(lang, expect).vocabulary for expect in EXPECTS]
    for game in GAMES.values():
        players = chance.sample(first_names(lang), max(game.players[0], 2))
        with Store.in_memory() as store:
            session = Session(
                store, SettingsFile.in_memory(), Request.checked(game.id, players, lang)
            )
            reply = session.start()
            for _ in range(25):
                vocabularies.append(session.vocabulary())
                if reply.choices:
                    reply = session.typed(chance.choice(reply.choices))
    for phrase in {phrase for each in vocabularies for phrase in each.phrases}:
        if phrase.lang == lang and not re.search(r"\d", phrase.text):
            kind = phrase.meaning.split()[0], phrase.role is Role.COMMAND
            groups.setdefault(kind, set()).add(phrase.text)
    return [sorted(groups[kind]) for kind in sorted(groups)]


@cache
def short_answers(lang: str) -> list[str]:
    """The one-word answers that most of a game consists of. Rolls and yes or no come often."""
    found = []
    for expect in EXPECTS:
        phrases = expectation(lang, expect).vocabulary.phrases
        texts = [p.text for p in phrases if p.role is not Role.COMMAND and p.text.isalpha()]
        found += texts[:24] * 2 if expect == "number" else texts * (1 if expect == "animal" else 3)
    return found


@cache
def other_words(lang: str) -> list[str]:
    """Every word that the referee itself may say, and the names."""
    files = sorted((paths.shipped("locales") / lang).glob("*.ftl"))
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    said = (re.sub(r"\{.*\}?|^\s*#.*|^[^=]*=|\[.*?\]", " ", line) for line in lines)
    found = {word for line in said for word in words(line) if word.isalpha() and len(word) > 1}
    return sorted(found | set(first_names(lang)))


def _near_miss(word: str, lang: str, chance: random.Random) -> str:
    """One letter changed, so that the network learns to hear sounds and not to guess words."""
    at = chance.randrange(len(word))
    letter = chance.choice(_VOWELS[lang] if word[at].lower() in _VOWELS[lang] else _CONSONANTS)
    return word[:at] + letter + word[at + (chance.random() < 0.8) :]


def draw(lang: str, chance: random.Random) -> str:
    kind = chance.random()
    if kind < 0.22:
        return chance.choice(short_answers(lang))
    if kind < 0.32:
        return _near_miss(chance.choice(short_answers(lang)), lang, chance)
    if kind < 0.35:
        return chance.choice(accent(lang).hesitations)
    if kind < 0.70:
        group = chance.choice(game_phrases(lang))
        return min(chance.choices(group, k=2), key=len)
    return " ".join(chance.choices(other_words(lang), k=chance.choice((1, 1, 2, 3))))
