"""What the synthetic voices say: the games' own phrases, other words, and near misses."""

import random
import re
from functools import cache

from training.lexicon import lexicon, neighbours
from voice_host.catalog import GAMES
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.language.names import first_names
from voice_host.phrases import Role
from voice_host.session.expect import EXPECTS, expectation
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store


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
    return [*[*lexicon(lang).values()][:6000], *first_names(lang)]


def near_miss(word: str, lang: str, chance: random.Random) -> str:
    """A real word that sounds like this one, so that the network learns not to guess."""
    return chance.choice(neighbours(accent(lang).usual(word.lower())[0], lang, 25))


def draw(lang: str, chance: random.Random) -> str:
    kind = chance.random()
    if kind < 0.2:
        return chance.choice(short_answers(lang))
    if kind < 0.42:
        return near_miss(chance.choice(short_answers(lang)), lang, chance)
    if kind < 0.45:
        return chance.choice(accent(lang).hesitations)
    if kind < 0.78:
        group = chance.choice(game_phrases(lang))
        return min(chance.choices(group, k=2), key=len)
    return " ".join(chance.choices(other_words(lang), k=chance.choice((1, 1, 2, 3))))
