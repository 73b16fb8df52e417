"""The second opinion: Whisper's transcript of a sentence, and when it is asked for."""

from dataclasses import replace
from functools import cache

import pytest

from tests.hearing.helpers import TALK, hear, recognizer, recording, spoken
from tests.session.helpers import Family
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE, Utterance
from voice_host.hearing.transcripts import decoder
from voice_host.hearing.transcripts.beam import Lexicon, search
from voice_host.hearing.whisper.spectrogram import mel_filters, spectrogram
from voice_host.phrases import Verdict


@cache
def whisper():
    return decoder.Whisper(decoder.folder())


def awaiting_a_colour(lang="en"):
    family = Family("busy-farmer", ["Mia", "Ben"], lang).start()
    family.types("20")
    return family.session.vocabulary()


def accepted(vocabulary, said):
    return [h.phrase.meaning for h in hear(vocabulary, said) if h.verdict is Verdict.ACCEPT]


def drafts(said, known):
    sound = spoken(said)
    mel = spectrogram(Utterance(sound, 0, len(sound)), mel_filters(), 6)
    found = search(whisper(), mel, Lexicon([known]), "en", "", 60)
    return [draft.text.strip(" .").lower() for draft in found]


def test_whisper_writes_the_words_that_it_is_given_and_no_others():
    said = "this is my little house"
    assert drafts(said, f"{said} with a red tractor")[0] == said
    assert drafts(said, "red tractor blue bucket") == []


def test_a_hint_is_spelled_in_whispers_own_tokens():
    texts = dict(zip(whisper().tokens.tolist(), whisper().texts, strict=True))
    assert "".join(texts[token] for token in whisper().encode(" Zsófi, Jörg.")) == " Zsófi, Jörg."
    assert whisper().encode(" Ben小") == whisper().encode(" Ben")


@pytest.mark.parametrize(
    ("text", "begun", "whole"),
    [
        (" It's red.", True, True),
        (" its RED", True, True),
        (" red trac", True, False),
        (" trac red", False, False),
        (" trac,", False, False),
        (" [red]", False, False),
        ("...", False, False),
    ],
)
def test_only_the_last_word_may_be_unfinished(text, begun, whole):
    lexicon = Lexicon(["it's a red", "tractor"])
    assert [lexicon.spells(text, whole=each) for each in (False, True)] == [begun, whole]


def test_a_transcript_wins_a_sentence_that_our_network_misses():
    vocabulary = awaiting_a_colour()
    assert accepted(replace(vocabulary, reader=None), "the red one") == []
    assert accepted(vocabulary, "the red one") == ["move:colour colour=red"]


@pytest.mark.parametrize("said", ["the light was red", "Grandpa has a blue car", "the sky is blue"])
def test_talk_is_not_bent_into_an_answer(said):
    assert accepted(awaiting_a_colour(), said) == []


class Counting:
    """The real recognizer, with a count of the transcripts that it makes."""

    transcripts = 0

    def prepare(self, vocabulary):
        recognizer().prepare(vocabulary)

    def recognize(self, utterance, vocabulary):
        recognition = recognizer().recognize(utterance, vocabulary)
        self.transcripts += utterance.thorough and recognition.reviewable
        return recognition


def transcripts(sound, lang="en", behind=0.0):
    listener = Listener(counting := Counting())
    listener.expect(awaiting_a_colour(lang))
    listener.behind = behind
    listener.feed(sound)
    return counting.transcripts


def test_a_transcript_is_made_once_and_only_where_it_may_help():
    doubtful = recording("the red one", 1.5)
    assert transcripts(doubtful) == 1
    assert transcripts(doubtful, behind=1.0) == 0
    assert transcripts(recording("yellow", 1.5)) == 0
    assert transcripts(recording(f"{TALK} and for their dog", 1.5)) == 0
    assert transcripts(recording("ez a szék piros", 1.5, lang="hu"), "hu") == 0


def test_after_four_transcripts_there_is_one_every_six_seconds_at_most():
    sound = recording(*["the red one", 1.5] * 10)
    assert 4 < transcripts(sound) <= 4 + len(sound) / RATE / 6 < 10
