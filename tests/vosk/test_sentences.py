"""Vosk is given the words of the composed sentences, and its words are read through their graph."""

import json

import pytest

from tests.session.helpers import Family
from voice_host.hearing.vosk import Word, judge
from voice_host.hearing.vosk_grammar import Lexicon, compile_grammar
from voice_host.phrases import Verdict

EVERY_WORD = Lexicon(lambda _: True)


def judged(game, lang, before, text):
    family = Family(game, ["Mia", "Ben"], lang).start()
    family.types(*before)
    grammar = compile_grammar(family.session.vocabulary(), EVERY_WORD, [])
    words = [Word(word, 1.0, at / 3, (at + 1) / 3) for at, word in enumerate(text.split())]
    listed = set(" ".join(json.loads(grammar.as_json)).split())
    return judge(words, len(words) / 3, grammar, "[unk]"), listed


@pytest.mark.parametrize(
    ("game", "lang", "before", "text", "meaning"),
    [
        ("ludo", "en", ["let's just play"], "yay i've just rolled a two mummy", "move:dots n=2"),
        (
            "ludo",
            "de",
            ["spielen wir einfach"],
            "juhu ich hab eine zwei gewürfelt",
            "move:dots n=2",
        ),
        ("ludo", "de", ["spielen wir einfach"], "zwei zwei zwei", "move:dots n=2"),
        ("busy-farmer", "en", ["twenty"], "red and yes", "move:colour colour=red + move:yes"),
    ],
)
def test_a_sentence_is_in_the_grammar_and_is_accepted(game, lang, before, text, meaning):
    recognition, listed = judged(game, lang, before, text)
    assert set(text.split()) <= listed
    assert recognition.heard.verdict is Verdict.ACCEPT
    assert recognition.heard.phrase.meaning == meaning


@pytest.mark.parametrize(
    ("text", "unfinished"), [("well i just rolled a", True), ("i want a [unk]", False)]
)
def test_it_waits_for_the_core_after_a_carrier(text, unfinished):
    recognition, _ = judged("ludo", "en", ["let's just play"], text)
    assert (recognition.heard.verdict, recognition.unfinished) == (Verdict.IGNORE, unfinished)
