"""Composed sentences, breaths and new names, from sound to the session's reply."""

import numpy as np
import pytest

from tests.hearing.helpers import hear
from tests.hearing.test_search import clearly
from tests.session.helpers import Family, text
from voice_host.hearing.phonemes.alignment import losses
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.phonemes.spelling import distance, spell
from voice_host.phrases import Verdict
from voice_host.session.transcripts import Transcripts

LUDO = {"en": "let's just play", "de": "spielen wir einfach", "hu": "csak játsszunk"}


def accepted(game, lang, before, *parts):
    family = Family(game, ["Mia", "Ben"], lang).start()
    family.types(*before)
    context, heard = family.session.context, hear(family.session.vocabulary(), *parts)
    weighed = [Transcripts().weigh(context, each) for each in heard]
    return [each.phrase.meaning for each in weighed if each.verdict is Verdict.ACCEPT]


@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        ("en", ["hooray I rolled a two again"]),
        ("en", ["I just rolled a", 0.6, "two"]),
        ("de", ["ich hab schon wieder eine", 0.6, "zwei gewürfelt"]),
        ("hu", ["hát megint kettőt dobtam"]),
    ],
)
def test_a_roll_is_heard_in_a_sentence_and_across_a_pause(lang, parts):
    assert accepted("ludo", lang, [LUDO[lang]], *parts) == ["move:dots n=2"]


@pytest.mark.parametrize(("lead", "rest", "n"), [("sorry", "three", 3), ("oops", "three", 3)])
def test_a_correction_keeps_its_lead_across_a_pause(lead, rest, n):
    heard = accepted("ludo", "en", [LUDO["en"], "one"], lead, 0.6, f"I meant {rest}")
    assert heard == [f"correct:dots n={n}"]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "I hope it's a three"),
        ("en", "I have two biscuits"),
        ("en", "we have two cats"),
        ("de", "ich hab drei Kekse"),
    ],
)
def test_one_word_of_talk_spoils_a_sentence(lang, said):
    assert accepted("ludo", lang, [LUDO[lang]], said) == []


def test_moves_that_come_in_a_row_are_one_breath_across_pauses():
    [meaning] = accepted("farmerama", "en", [], "water", 0.6, "harvest")
    assert meaning.count("move:") == 2


def test_the_loss_lies_at_the_sound_that_differs():
    lost = losses("blu", clearly("glue"))
    assert lost.sum() == pytest.approx(-np.log(1e-4), abs=0.01)
    assert lost.argmax() == 1


@pytest.mark.parametrize("lang", ["en", "de", "hu"])
@pytest.mark.parametrize("sounds", ["tandive", "ʃaniko", "jusuf", "kaɪlo", "matʃuri"])
def test_a_spelling_is_read_much_as_it_was_heard(lang, sounds):
    [read] = accent(lang).usual(spell(sounds, accent(lang)).lower())
    assert distance(sounds, read, accent(lang)) < 0.3 * len(sounds)


def says(family, *parts):
    for heard in hear(family.session.vocabulary(), *parts):
        family.reply = family.session.heard(heard)
    return family.reply


@pytest.mark.parametrize(
    ("lang", "said", "yes", "name"),
    [
        ("en", "my name is Santiago", "yes", "Santiago"),
        ("de", "ich heiße Thandiwe", "ja", "Thandiwe"),
        ("hu", "Fatima vagyok", "igen", "Fatima"),
    ],
)
def test_a_new_name_is_said_back_kept_and_heard_again(lang, said, yes, name):
    family = Family("ludo", (), lang).start()
    asked = says(family, said)
    assert (asked.verdict, family.session.context.people) == (Verdict.ASK, ())
    says(family, yes)
    [spelled] = family.session.context.people
    assert spelled in text(asked)
    heard, meant = (accent(lang).usual(each.lower())[0] for each in (spelled, name))
    assert distance(heard, meant, accent(lang)) < 0.35 * len(meant)
    assert list(family.settings.current.players) == [spelled]

    later = Family("ludo", (), lang, like=family).start()
    says(later, name)
    assert later.session.context.people == (spelled,)


def denies(family):
    """A listed name that sounds alike may be offered too."""
    family.types("nein")
    return family.types("nein") if family.session.context.flow else family.reply


def test_after_two_failures_the_child_picks_an_animal_and_the_next_may_try():
    family = Family("ludo", (), "de").start()
    says(family, "ich heiße Thandiwe")
    assert "Wie heißt du" in text(denies(family))
    says(family, "ich heiße Thandiwe")
    assert "Welches Tier" in text(denies(family))
    assert not family.session.vocabulary().takes_names
    says(family, "eine Katze")
    assert family.session.context.people == ("Katze",)
    assert family.session.vocabulary().takes_names
    assert not family.settings.current.players


def test_a_listed_name_needs_no_yes_and_talk_is_no_name():
    family = Family("ludo", (), "de").start()
    assert says(family, "setzt euch bitte alle an den Tisch").verdict is Verdict.IGNORE
    says(family, "ich bin Emma")
    assert family.session.context.people == ("Emma",)
