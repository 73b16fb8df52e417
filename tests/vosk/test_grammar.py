"""Spelling and judging, with a lexicon and decoded words that the tests choose."""

import json
import unicodedata

import pytest

from tests.vosk.helpers import vocabulary
from voice_host.hearing.vosk import Word, judge
from voice_host.hearing.vosk_grammar import Lexicon, compile_grammar, read_decoys
from voice_host.phrases import Phrase, Role, Verdict, Vocabulary

KNOWN = "[unk] eins zwei drei fünf nein weiß grün fuss milch kanne zurück mama wie steht's 3"
LEXICON = Lexicon(set(KNOWN.split()).__contains__)
ROLL = vocabulary(
    "de", ["eins", "zwei", "nein"], ["nein, zwei", "zurück"], ["eins, zwei"], illegal=["fünf"]
)
GRAMMAR = compile_grammar(ROLL, LEXICON, ["mama", "papa", "eins"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Weiß", ("weiß",)),
        (unicodedata.normalize("NFD", "grün"), ("grün",)),
        ("Fuß", ("fuss",)),
        ("Nein, zwei!", ("nein", "zwei")),
        ("wie steht’s", ("wie", "steht's")),
        ("Milchkanne", ("milch", "kanne")),
        ("Zsófi, Milchkanne", None),
        ("3", None),
        ("…", None),
    ],
)
def test_a_phrase_is_spelled_wholly_in_known_words_or_not_at_all(text, words):
    assert LEXICON.spell(text) == words


def test_the_grammar_has_known_decoys_the_unknown_token_and_no_escapes():
    lines = json.loads(GRAMMAR.as_json)
    assert {"mama", "[unk]", "nein zwei"} <= set(lines)
    assert "papa" not in lines
    assert "zurück" in GRAMMAR.as_json


def test_many_commands_do_not_swamp_the_answers_and_illegal_ones_weigh_the_same():
    commands = [f"{a} {b}" for a in ("nein", "wie", "mama") for b in ("eins", "zwei")]
    grammar = compile_grammar(vocabulary("de", ["drei"], commands, illegal=["fünf"]), LEXICON, [])
    lines = json.loads(grammar.as_json)
    assert (lines.count("drei"), lines.count("fünf"), lines.count("nein eins")) == (3, 3, 1)


def test_an_answer_is_sayable_if_any_of_its_phrases_is():
    drei, digit, name = (
        Phrase(text, "de", meaning, Role.ANSWER)
        for text, meaning in [("drei", "3"), ("3", "3"), ("Zsófi", "her")]
    )
    assert compile_grammar(Vocabulary("de", (drei, digit)), LEXICON, []).complete
    with_name = compile_grammar(Vocabulary("de", (drei, digit, name)), LEXICON, [])
    assert not with_name.complete
    assert with_name.unsayable == {name}


def judged(text, confidence=1.0, seconds=0.6):
    words = [Word(word, confidence, 0, seconds) for word in text.split()]
    return judge(words, seconds, GRAMMAR, "[unk]")


@pytest.mark.parametrize(
    ("said", "verdict", "meaning"),
    [
        (("zwei",), Verdict.ACCEPT, "zwei"),
        (("fünf",), Verdict.ACCEPT, "fünf"),
        (("nein zwei", 1.0, 2.2), Verdict.ACCEPT, "nein, zwei"),
        (("zwei", 0.6), Verdict.ASK, "zwei"),
        (("zwei", 0.3), Verdict.IGNORE, None),
        (("zurück", 0.6), Verdict.IGNORE, None),
        (("zwei", 1.0, 2.2), Verdict.IGNORE, None),
        (("zwei nein",), Verdict.IGNORE, None),
        (("eins zwei",), Verdict.IGNORE, None),
        (("mama zwei",), Verdict.IGNORE, None),
        (("[unk] zwei",), Verdict.IGNORE, None),
        (("",), Verdict.IGNORE, None),
    ],
)
def test_only_a_whole_sure_phrase_of_a_fitting_length_is_accepted(said, verdict, meaning):
    heard = judged(*said).heard
    assert (heard.verdict, heard.phrase and heard.phrase.meaning) == (verdict, meaning)


def test_a_clatter_before_the_speech_does_not_count():
    words = [Word("[unk]", 1, -0.4, -0.1), Word("zwei", 1, 0, 0.5)]
    assert judge(words, 0.5, GRAMMAR, "[unk]").heard.verdict is Verdict.ACCEPT


def test_the_beginning_of_a_correction_is_unfinished_and_of_counting_is_not():
    assert [judged(text).unfinished for text in ("nein", "eins", "")] == [True, False, False]


def test_a_garbled_answer_is_a_near_miss_and_talk_is_not():
    assert judged("[unk] zwei").heard.near_miss
    assert not judged("mama wie").heard.near_miss


@pytest.mark.parametrize(("lang", "word"), [("en", "don't"), ("de", "groß")])
def test_both_languages_list_decoys_without_their_comments(lang, word):
    assert word in read_decoys(lang)
    assert "vosk" not in read_decoys(lang)
