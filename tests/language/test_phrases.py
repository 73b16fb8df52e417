import unicodedata

import pytest

from tests.session.helpers import Family
from voice_host import paths
from voice_host.conversation import routing
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.language.numbers import spell
from voice_host.session.expect import expectation


def meaning(lang, typed):
    family = Family("ludo", ["Anna", "Ben"], lang).start()
    family.types("20", "1")
    reading = routing.expected(family.session.context).read(typed)
    return reading and reading.phrase.meaning


@pytest.mark.parametrize(
    ("wanted", "en", "de", "hu"),
    [
        ("move:dots n=2", "two", "zwo", "két"),
        ("move:dots n=3", "I got a three", "eine Drei", "hármat dobtam"),
        ("move:dots n=3", " T H R E E!! ", "3.", "HAROM"),
        ("correct:dots n=2", "no, two", "nein zwei", "nem, ketto"),
        ("command:undo", "undo", "zurueck", "vissza"),
        ("command:repeat", "repeat", "wie bitte", "tessék?"),
        ("command:whose-turn", "whose turn is it", "wer ist dran", "ki jön"),
        ("command:score", "what is the score", "wie steht’s", "mi az állás"),
        ("command:help", "help", "Hilfe", unicodedata.normalize("NFD", "segítség")),
        ("command:pause", "pause", "Pause", "szünet"),
        ("command:continue", "continue", "weiterspielen", "folytassuk"),
        ("command:language language=en", "English", "Englisch", "angolul"),
        ("command:language language=de", "German", "Deutsch", "németül"),
        ("command:language language=hu", "Hungarian", "Ungarisch", "magyarul"),
        ("command:language language=hu", "magyarul", "magyarul", "magyarul"),
        (None, "1.5", "-3", "hát"),
        (None, "", "drei Kekse bitte", "\x00"),
    ],
)
def test_typed_phrases(wanted, en, de, hu):
    assert [meaning("en", en), meaning("de", de), meaning("hu", hu)] == [wanted] * 3


@pytest.mark.parametrize("lang", paths.languages())
def test_every_number_to_200_can_be_said(lang):
    expected = expectation(lang, "number")
    values = {p.text: expected.value(p.meaning) for p in expected.vocabulary.phrases}
    assert [values[spell(lang, n)] for n in range(201)] == [str(n) for n in range(201)]


@pytest.mark.parametrize(
    ("lang", "n", "said"),
    [
        ("en", 1, "One step."),
        ("de", 1, "Ein Schritt."),
        ("de", 2, "Zwei Schritte."),
        ("hu", 2, "Két lépés."),
    ],
)
def test_numbers_agree_with_their_nouns(lang, n, said):
    assert messages(lang).sentences(Event("ludo-steps", n=n, which="only"), ()) == [said]


def test_a_hungarian_suffix_may_lengthen_a_name():
    family = Family("muh-muh", ["Anna", "Ben"], "hu").start()
    assert family.types("piros traktor", "Annának egy lapja van").score["Anna"] == 1
