"""The phonemes that the two voices make of what the referee says."""

import re

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.visitor import Visitor
from piper.phonemize_espeak import EspeakPhonemizer

from voice_host import paths
from voice_host.hearing.phonemes.espeak import ipa
from voice_host.language.names import first_names
from voice_host.speaking.choice import BestVoice
from voice_host.speaking.respelling import respelled, respellings

NAMES = {name for lang in paths.languages() for name in first_names(lang)}


@pytest.fixture(scope="module")
def phonemes():
    """Those of the system's eSpeak, and those of Piper's own."""
    piper = EspeakPhonemizer()

    def both(text, lang):
        voice = {"en": "en-us"}.get(lang, lang)
        return ipa(text, voice), "".join(map("".join, piper.phonemize(voice, text)))

    return both


def spoken_words(lang):
    found = set()

    class Words(Visitor):
        def visit_TextElement(self, node):
            found.update(re.findall(r"[^\W\d_]{2,}", node.value))

    for path in (paths.shipped("locales") / lang).glob("*.ftl"):
        if path.stem != "page":
            Words().visit(FluentParser().parse(path.read_text("utf-8")))
    # It marks a plural for other messages, and is never said.
    return found - {"pl"}


@pytest.mark.parametrize(
    ("lang", "word", "sounds"),
    [
        ("de", "Orange", "ˈaŋʃə"),
        ("de", "Ben", "bˈɛn"),
        ("de", "Emilia", "mˈiːlj"),
        ("de", "Zsófi", "ʃˈoːfi"),
        ("de", "Juhu", "hˈuː"),
        ("de", "Blume", "blˈuːm"),
        ("en", "Zsófi", "ʒˈoʊfi"),
        ("hu", "Charlotte", "ʃˈɑrl"),
    ],
)
def test_a_misread_word_is_put_right(phonemes, lang, word, sounds):
    assert sounds not in phonemes(word, lang)[0]
    assert all(sounds in each for each in phonemes(respelled(word, lang), lang))


@pytest.mark.parametrize("lang", paths.languages())
def test_no_word_or_name_is_spelled_out_or_read_in_another_language(phonemes, lang):
    for word in spoken_words(lang) | NAMES:
        said = respelled(word, lang)
        system, piper = phonemes(said, lang)
        assert "(" not in system, word
        assert "?" not in piper, word
        # eSpeak names the letters that it cannot join, each with a stress of its own.
        assert system.count("ˈ") <= len(re.split("[- ]", said)) + (len(said) > 9), word


@pytest.mark.parametrize("lang", paths.languages())
def test_every_entry_changes_the_sound(phonemes, lang):
    lists = respellings(lang)
    assert all(word.islower() for word in lists["words"])
    for word, said in (lists["words"] | lists["names"]).items():
        assert phonemes(word, lang) != phonemes(said, lang), word


def test_the_referees_voice_is_given_whole_words_respelled():
    class Parrot:
        def render(self, text, *_):
            return text

    assert BestVoice([Parrot()]).render("Ben, Benno: Blume!", "de") == "Benn, Benno: Bluhme!"
