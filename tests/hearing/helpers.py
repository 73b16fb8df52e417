"""One real recognizer and one real voice, shared by the tests."""

from functools import cache

import numpy as np

from tests.audio.helpers import level
from voice_host.audio.samples import VOICE_RATE, resample
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.listener import Listener
from voice_host.hearing.protocol import RATE
from voice_host.phrases import Phrase, Role, Vocabulary
from voice_host.speaking.espeak import EspeakVoice

TALK = "and then we bought two more of them for the three children next door"
GEREDE = "und dann haben wir noch zwei davon für die drei Kinder von nebenan gekauft"


@cache
def recognizer():
    return open_recognizer("whisper", ())


@cache
def spoken(text, lang="en", variant=""):
    voice = EspeakVoice(variant)
    try:
        return resample(voice.render(text, lang), VOICE_RATE, RATE)
    finally:
        voice.close()


def quiet(seconds):
    noise = np.random.default_rng(0).standard_normal(round(seconds * RATE))
    return (3e-4 * noise).astype(np.float32)


def recording(*parts, lang="en"):
    """Texts and seconds of quiet, after half a second of quiet."""
    sounds = (spoken(p, lang) if isinstance(p, str) else quiet(p) for p in (0.5, *parts))
    return np.concatenate(list(sounds))


def amid_talk(speech, at, down=15, lang="en"):
    """The speech `at` so many seconds into another voice's talk, `down` decibels softer."""
    talk = spoken({"en": TALK, "de": GEREDE}[lang], lang, "f2")
    sound = np.resize(talk, round(at * RATE) + len(speech) + 3 * RATE)
    sound *= level(speech) / level(talk) * 10 ** (-down / 20)
    sound[round(at * RATE) :][: len(speech)] += speech
    return sound + quiet(len(sound) / RATE)


def listening(vocabulary):
    listener = Listener(recognizer())
    listener.expect(vocabulary)
    return listener


def hear(vocabulary, *parts):
    listener = listening(vocabulary)
    return listener.feed(recording(*parts, 1.3, lang=vocabulary.lang))


def vocabulary_of(lang="en", **roles):
    """Each text is its own meaning: `vocabulary_of(answer=["yes", "no"])`."""
    phrases = (Phrase(t, lang, t, Role(role)) for role, texts in roles.items() for t in texts)
    return Vocabulary(lang, tuple(phrases))
