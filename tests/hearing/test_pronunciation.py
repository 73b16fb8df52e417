import tomllib

import pytest

from voice_host import paths
from voice_host.hearing.phonemes import pronunciation
from voice_host.hearing.phonemes.pronunciation import SYMBOLS, accent, pronunciations
from voice_host.language.names import first_names
from voice_host.wordgraph import words


@pytest.mark.parametrize(
    ("lang", "word", "usual", "childs"),
    [
        ("en", "three", "θri", "θi"),
        ("en", "yellow", "jɛloʊ", "jɛlə"),
        ("de", "drei", "draɪ", "daɪ"),
        ("de", "zwei", "tsvaɪ", "svaɪ"),
        ("de", "kurz", "kʊəts", "kʊrts"),
        ("hu", "egy", "ɛdj", "ɛd"),
        ("hu", "hat", "hɔt", "ɔt"),
    ],
)
def test_the_usual_way_is_free_and_another_costs(lang, word, usual, childs):
    ways = pronunciations(word, lang)
    assert ways[0] == (usual, 0)
    assert dict(ways)[childs] > 0


def test_exceptions_and_loans_come_before_espeak():
    assert pronunciations("muh", "en")[0][0] == "mu"
    assert pronunciations("wiese", "en")[0][0] == "vizə"


def test_a_name_keeps_the_sound_of_its_own_language():
    assert "ʒofi" in dict(pronunciations("zsófi", "de", is_name=True))
    assert "ʒofi" not in dict(pronunciations("zsófi", "de"))


@pytest.mark.parametrize(
    "text", ["Соня", "小明", "O'Brien", "x" * 5000, "a\0b", "\ud800x", "٣", "ʻ"]
)
def test_any_text_gives_known_sounds_only(text):
    sounds = [
        sound for word in words(text) for way, _ in pronunciations(word, "en") for sound in way
    ]
    assert set(sounds) <= set(SYMBOLS[1:])
    assert len(sounds) < 2000


@pytest.mark.parametrize("lang", paths.languages())
def test_every_name_hesitation_and_exception_can_be_said(lang):
    data = tomllib.loads(
        (paths.shipped("locales") / lang / "pronunciation.toml").read_text("utf-8")
    )
    assert all(words(word) == (word,) for word in data["words"])
    for text in (*first_names(lang), *accent(lang).hesitations, *data["words"]):
        assert all(pronunciations(word, lang) for word in words(text)), text


@pytest.mark.parametrize("written", ["tsuːɾˈyk", "tsuːɾˈʏk"])
def test_zurueck_keeps_its_r_under_either_espeak(monkeypatch, written):
    monkeypatch.setattr(pronunciation, "ipa", lambda *_: written)
    assert pronunciation.Accent("de").usual("zurück") == ["tsuryk"]
