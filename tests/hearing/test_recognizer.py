from dataclasses import replace
from pathlib import Path

import pytest

from tests.hearing.helpers import amid_talk, hear, listening, recording, spoken, vocabulary_of
from training.acoustics import MICROPHONES
from voice_host.hearing.evaluation import hear_recording
from voice_host.phrases import Example, Verdict, Vocabulary
from voice_host.session.expect import expectation


def answer(lang, expect, text, tongue=None, gain=1.0):
    expected = expectation(lang, expect)
    sound = gain * recording(text, 1.2, lang=tongue or lang)
    heard = hear_recording(listening(expected.vocabulary), [sound], expected)
    return heard.verdict, heard.value


@pytest.mark.parametrize(
    ("lang", "expect", "text", "value"),
    [
        ("en", "dots", "I got a three", "3"),
        ("en", "number", "forty-two", "42"),
        ("en", "yes-no", "yes", "yes"),
        ("en", "dots", "whose turn is it", "command:whose-turn"),
        ("de", "dots", "zwei", "2"),
        ("de", "number", "acht", "8"),
        ("hu", "number", "öt", "5"),
        ("de", "food", "Karotte", "carrot"),
        ("de", "dots", "nein, zwei", "command:correct"),
        ("hu", "dots", "három", "3"),
        ("hu", "colour", "piros", "red"),
        ("hu", "yes-no", "nem", "no"),
    ],
)
def test_answers_and_commands_are_accepted(lang, expect, text, value):
    assert answer(lang, expect, text) == (Verdict.ACCEPT, value)


def test_undo_is_not_taken_for_two():
    assert answer("en", "dots", "undo")[1] == "command:undo"


def test_a_quiet_voice_is_heard():
    assert answer("en", "dots", "three", gain=0.05) == (Verdict.ACCEPT, "3")


def test_a_language_is_asked_for_in_its_own_tongue():
    assert answer("hu", "dots", "English", "en") == (Verdict.ACCEPT, "command:language")


def test_an_illegal_answer_is_not_snapped_to_a_legal_one():
    assert answer("en", "dots", "five") == (Verdict.REFUSE, "5")


def test_yes_is_not_repaired_into_no():
    assert answer("en", "dots", "yes, two") != (Verdict.ACCEPT, "command:correct")
    assert hear(vocabulary_of(answer=["no"]), "yes")[0].verdict is Verdict.IGNORE


@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "we have two more days"), ("de", "wo ist meine Socke"), ("hu", "csörög a telefon")],
)
def test_talk_is_ignored(lang, text):
    assert answer(lang, "dots", text) == (Verdict.IGNORE, None)


@pytest.mark.parametrize(("typed", "said"), [("Zoë-Marie", "Zoe Marie"), ("Соня", "Sonia")])
def test_any_name_can_be_heard(typed, said):
    names = vocabulary_of(answer=["Zoë-Marie", "Соня", "O'Brien", "小明", "🙂"])
    assert hear(names, said)[0].phrase.text == typed


def test_two_meanings_that_sound_alike_are_not_guessed_between():
    assert hear(vocabulary_of(answer=["Jon", "John"]), "John")[0].verdict is not Verdict.ACCEPT


def test_an_empty_vocabulary_ignores_everything():
    assert [heard.verdict for heard in hear(Vocabulary("en", ()), "three")] == [Verdict.IGNORE]


def test_a_childs_own_word_is_learned_and_talk_still_is_not():
    rolls = vocabulary_of(answer=["one", "two", "three"])
    assert hear(rolls, "fwee")[0].verdict is not Verdict.ACCEPT
    rolls = replace(rolls, learns=True)
    lesson = {"one": "one", "two": "two", "three": "fwee!"}
    examples = [Example(m, "en", hear(rolls, said)[0].features) for m, said in lesson.items()]
    learned = replace(rolls, examples=tuple(examples))
    heard = hear(learned, "fwee")[0]
    assert (heard.verdict, heard.phrase.text) == (Verdict.ACCEPT, "three")
    assert hear(learned, "feed me")[0].verdict is not Verdict.ACCEPT
    assert all(len(example.features) < 24_000 for example in examples)


def test_unreadable_examples_are_passed_over():
    rolls = replace(vocabulary_of(answer=["one", "two", "three"]), learns=True)
    features = hear(rolls, "two")[0].features
    blobs = (b"", b"other model", features[:-5], features[:15])
    examples = (*(Example("one", "en", blob) for blob in blobs), Example("gone", "en", features))
    assert hear(replace(rolls, examples=examples), "two")[0].phrase.text == "two"


def test_no_voice_is_printed_unless_the_family_asked_for_it():
    assert hear(vocabulary_of(answer=["two"]), "two")[0].features is None


def test_a_voice_stored_in_format_1_is_still_known():
    """The print is eSpeak's "banana", as the first release stored it."""
    stored = (Path(__file__).parent / "format-1-banana.print").read_bytes()
    rolls = vocabulary_of(answer=["one", "two", "three"])
    assert hear(rolls, "banana")[0].phrase is None
    learned = replace(rolls, examples=(Example("three", "en", stored),))
    heard = hear(learned, "banana")[0]
    assert (heard.verdict, heard.phrase.text) == (Verdict.ACCEPT, "three")
    assert hear(learned, "two")[0].phrase.text == "two"


@pytest.mark.parametrize("microphone", MICROPHONES)
@pytest.mark.parametrize(("lang", "text"), [("en", "three"), ("de", "drei"), ("hu", "három")])
def test_a_bad_microphone_does_not_change_the_roll(microphone, lang, text):
    expected = expectation(lang, "dots")
    sound = MICROPHONES[microphone](recording(text, 1.2, lang=lang))
    heard = hear_recording(listening(expected.vocabulary), [sound], expected)
    # A gate takes a third of eSpeak's quick word away. What is left may be too little.
    assert heard.value in (("3", None) if microphone == "noise gate" else ("3",))


def test_german_is_heard_under_german_talk():
    expected, sound = expectation("de", "dots"), amid_talk(spoken("eins", "de"), 5.0, lang="de")
    heard = hear_recording(listening(expected.vocabulary), [sound], expected)
    assert (heard.verdict, heard.value) == (Verdict.ACCEPT, "1")


@pytest.mark.parametrize("expect", ["dots", "yes-no"])
@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "hmm"), ("en", "oh"), ("en", "hahaha"), ("de", "äh"), ("de", "oh"), ("hu", "hoppá")],
)
def test_a_hesitation_or_a_laugh_draws_no_question(lang, text, expect):
    assert answer(lang, expect, text) == (Verdict.IGNORE, None)


def test_a_hesitation_may_lead_into_an_answer():
    assert answer("de", "dots", "ähm drei") == (Verdict.ACCEPT, "3")


@pytest.mark.parametrize(
    ("lang", "expect", "word"),
    [
        ("de", "dots", "Reis"),
        ("de", "dots", "Spielplatz"),
        ("hu", "dots", "kert"),
        ("hu", "dots", "háromszög"),
        ("en", "colour", "bread"),
    ],
)
def test_a_common_word_that_sounds_like_an_answer_is_none(lang, expect, word):
    heard = hear(expectation(lang, expect).vocabulary, word)
    assert [each.phrase for each in heard if each.verdict is Verdict.ACCEPT] == []
