"""Whole sentences, with the real Parakeet; and what happens when it is slow or missing."""

import json
from concurrent.futures import Future

import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from tests.audio.helpers import until
from tests.hearing.helpers import TALK, amid_talk, quiet, recognizer, recording, spoken
from tests.session.helpers import Family, position, text
from voice_host import models
from voice_host.cli.app import app
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE, Sentence, Utterance
from voice_host.hearing.sentences import scribe
from voice_host.hearing.sentences.ear import SecondEar
from voice_host.hearing.sentences.parakeet import Parakeet, _features
from voice_host.hearing.sentences.scribe import Scribe, for_recordings
from voice_host.phrases import Heard, Transcript, Verdict
from voice_host.session.expect import expectation
from voice_host.wordgraph import words

QUESTION = "how do I get my animal out of the barn"


def at_the_table(game="ludo", lang="en"):
    return Family(game, ["Mia", "Ben"], lang, {} if game == "memo" else {"just-play": "on"}).start()


def replies(family, sound, writer=None):
    session, listener, given = family.session, Listener(recognizer(), writer), []
    for block in np.array_split(sound, len(sound) // 1600):
        listener.expect(session.vocabulary())
        given += map(session.heard, listener.feed(block))
    return [reply for reply in given if reply.say]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "grandma is coming to dinner on Sunday"),
        ("de", "wir gehen heute Nachmittag in den Garten"),
        ("hu", "holnap reggel elmegyünk a piacra"),
    ],
)
def test_hear_writes_down_a_sentence(tmp_path, lang, said):
    soundfile.write(path := tmp_path / "said.wav", recording(said, 1.0, lang=lang), RATE)
    done = CliRunner().invoke(app, ["hear", "--lang", lang, "--expect", "sentence", str(path)])
    written = set(words(json.loads(done.stdout)["value"]))
    assert len(written & set(words(said))) >= len(words(said)) - 2


@pytest.mark.parametrize(
    "said", ["How do we set it up?", "What's the score?", "How do I win?", "Can I skip my go?"]
)
def test_hear_takes_no_question_for_an_answer(said):
    heard = Heard(Verdict.IGNORE, None, transcript=Transcript(said))
    [weighed] = expectation("en", "dots").weighed([heard])
    assert weighed.phrase is None or not weighed.phrase.meaning.startswith("move:")


def test_a_question_is_answered_and_moves_nothing_also_over_talk():
    family = at_the_table()
    [reply] = replies(family, amid_talk(spoken(QUESTION), 7.0))
    assert "three" in text(reply)
    assert (reply.verdict, position(reply)) == ("accept", position(family.reply))


def test_a_report_in_a_childs_own_words_is_played():
    [reply] = replies(at_the_table("memo"), recording("look, both of them are the same", 1.5))
    assert reply.score == {"Mia": 1, "Ben": 0}


@pytest.mark.parametrize("said", ["the light was red", "Grandpa has a blue car", "the sky is blue"])
def test_talk_that_holds_an_answer_is_no_move(said):
    assert replies(at_the_table("shopping"), recording(said, 1.5)) == []


@pytest.mark.parametrize(
    ("transcript", "verdict"),
    [
        (Transcript("Az ágy piros."), "ignore"),
        (Transcript("Az ágy piros.", overrules=False), "accept"),
        (Transcript("Pirosat dobtam."), "accept"),
        (Transcript("Kéket dobtam."), "ask"),
    ],
)
def test_a_transcript_that_fits_better_overrules_the_first_ear(transcript, verdict):
    family = at_the_table("shopping", "hu")
    ranked = (family.listens_for("piros"),)
    assert family.says("piros", transcript=transcript, ranked=ranked).verdict == verdict


class Slow:
    """A second ear that never finishes."""

    able = live = True

    def __init__(self):
        self.jobs = []

    def write(self, samples, lang):
        self.jobs.append((len(samples) / RATE, Future()))
        return self.jobs[-1][1]


def test_a_short_answer_is_not_written_down_and_waits_for_no_sentence():
    slow = Slow()
    [reply] = replies(at_the_table(), recording(TALK, 1.0, "three", 0.5), slow)
    assert reply.heard == "three"
    assert {job.cancelled() for _, job in slow.jobs} == {True}


def test_an_evening_of_talk_builds_no_backlog():
    slow, sound = Slow(), recording(*["pass me the salt please", 0.7] * 12)
    replies(at_the_table(), sound, slow)
    assert len(slow.jobs) > 5
    assert sum(not job.cancelled() for _, job in slow.jobs) <= 1


@pytest.mark.parametrize(("first", "last"), [(0.5, 1.0), (1.2, 1.5), (0.5, 1.99)])
def test_a_sentence_is_begun_once_while_the_silence_after_it_grows(first, last):
    slow, whole = Slow(), Utterance(quiet(2), RATE // 2, 3 * RATE // 2)
    ear = SecondEar(slow)
    for _ in range(10):
        ear.begin(Sentence(whole, round(first * RATE), round(last * RATE), "en"))
    assert len(slow.jobs) == 1


def test_nothing_is_written_down_in_a_pause():
    family, slow = at_the_table(), Slow()
    family.types("pause")
    replies(family, recording(QUESTION, 1.0), slow)
    assert slow.jobs == []


def test_without_the_model_it_says_so_once_plays_on_and_takes_it_up_when_it_arrives(monkeypatch):
    family, folder = at_the_table(), models.sentences()
    monkeypatch.setattr(models, "sentences", lambda: None)
    monkeypatch.setattr(scribe, "_LOOK_EVERY", 0.0)
    writer = Scribe(live=False)
    said = replies(family, recording(QUESTION, 1.5, QUESTION, 1.5, "three", 1.0), writer)
    assert ["short answers" in text(reply) for reply in said] == [True, False]
    assert said[1].verdict is Verdict.ACCEPT
    monkeypatch.setattr(models, "sentences", lambda: folder)
    assert writer.able


def test_a_machine_that_is_too_slow_or_too_small_gives_it_up(monkeypatch):
    monkeypatch.setattr(scribe, "LATE", 0.0)
    writer = Scribe(live=True)
    assert writer.able
    until(lambda: not writer.able, "the trial's verdict")
    assert writer.write(quiet(1), "en").result() == ""
    monkeypatch.setattr(scribe, "_LEAST_MEMORY", 1e15)
    assert not Scribe(live=True).able


def test_a_writer_that_is_killed_is_started_again():
    writer, sound = for_recordings(), recording("good morning to you", 0.5)
    writer.write(sound, "en").result()
    writer._worker._process.kill()
    assert writer.write(sound, "en").result() == ""
    assert "morning" in writer.write(sound, "en").result()


def test_amid_talk_it_owns_up_to_not_knowing_only_when_it_is_named():
    def reply(*sentences):
        family = Family("memo", ["Mia", "Ben"]).start()
        for at, each in enumerate(sentences):
            heard = Heard(Verdict.IGNORE, None, 3 * at, 3 * at + 2, transcript=Transcript(each))
            said = family.session.heard(heard).say
        return " ".join(sentence.text for sentence in said)

    talk, question = "Mum, can I have some juice?", "do you know what the weather is in Paris?"
    assert reply(question).startswith("I don't know")
    assert reply(talk, question) == ""
    assert reply(talk, f"Clover, {question}").startswith("I don't know")


def test_the_decoder_does_not_stick_at_one_sound():
    """It seldom does at real sound, but always at rows that drown what it remembers."""
    parakeet, mel = Parakeet(models.sentences(), 1), _features(recording("one, two, three", 0.5))
    [rows] = parakeet._encoder.run(None, {"mel": mel[None, None]})
    assert "three" in parakeet._decode(20 * rows, "a-z")
