"""Synthetic speech for training. Piper's English voices are given the phonemes of each language.

The benchmarks use other voices than these.
"""

import io
import json
import random
import subprocess
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile

from training import texts
from training.clip import Clip, trimmed
from voice_host.audio.samples import RATE, Samples, resample
from voice_host.hearing.phonemes.espeak import ipa
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.models import catalog, shelf
from voice_host.wordgraph import words

PIPER_VOICES = ("en/en_US/ljspeech/medium", "en/en_US/john/medium")
ESPEAK_VARIANTS = ("m1", "m2", "m4", "m7", "f1", "f5", "klatt", "klatt2", "Andy", "linda", "steph")
_LANGUAGES = ("en", "de", "hu")
_ENGLISH_MOUTH = {
    "en": {},
    "de": {
        "ɑ": "ɑ",
        "ɜ": "ɐ",
        "?": "ʊ",
        "ɾ": "ɹ",
        "r": "ɹ",
        "ç": "ʃ",
        "a": "ʌ",
        "ø": "ɜ",
        "œ": "ɜ",
    },
    "hu": {"ɑ": "ɔ", "ɟ": "dj", "c": "tj", "ɲ": "nj", "r": "ɾ", "a": "ɑ", "ø": "ɜ"},
}
"""Sounds that those voices never learned, and the nearest that they did."""


def piper_voice(folder: str) -> Path:
    """Fetch an English voice, if it is not there yet."""
    model = catalog.piper_voice(folder, "en")
    if shelf.inspect(model).state != "ready":
        shelf.install(model)
    return model.folder / model.sources[0].name


class Piper:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(path, options)
        config = json.loads(Path(f"{path}.json").read_bytes())
        self._ids, self._rate = config["phoneme_id_map"], config["audio"]["sample_rate"]
        self.name = path.stem

    def say(self, text: str, lang: str, chance: random.Random) -> Samples:
        exceptions = {"hm": "hˈmm"}
        sounds = " ".join(exceptions.get(w) or ipa(w, accent(lang).voice) for w in words(text))
        if lang == "en" and text != "hm":
            sounds = ipa(text, "en-us")
        sounds = sounds.replace("aɪ", "AI").replace("aʊ", "AU").replace("ɔø", "ɔɪ")
        sounds = sounds.translate(str.maketrans(_ENGLISH_MOUTH[lang]))
        sounds = sounds.replace("AI", "aɪ").replace("AU", "aʊ") + chance.choice("..!!?,")
        ids = [i for s in f"^{sounds}" if s in self._ids for i in (*self._ids[s], 0)]
        ids += self._ids["$"]
        scales = chance.uniform(0.4, 0.8), chance.uniform(1.0, 1.45), chance.uniform(0.4, 0.9)
        feed = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array(scales, np.float32),
        }
        return resample(self._session.run(None, feed)[0].ravel(), self._rate, RATE)


def espeak(text: str, lang: str, chance: random.Random) -> Samples:
    voice = chance.choice(("en-us", "en-gb")) if lang == "en" else lang
    manner = ["-s", str(chance.randint(115, 185)), "-p", str(chance.randint(30, 90))]
    command = ["espeak-ng", "--stdout", "-v", f"{voice}+{chance.choice(ESPEAK_VARIANTS)}", *manner]
    said = "hmm" if (text, lang) == ("hm", "en") else text
    wave = subprocess.run(command, input=said.encode(), capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return resample(samples, rate, RATE)


def synthesise(voice: Path | None, count: int, seed: int) -> list[Clip]:
    """Clips in one Piper voice, or with None in eSpeak's."""
    chance, clips = random.Random(seed), []
    onnxruntime.set_seed(seed)
    piper = Piper(voice) if voice else None
    for _ in range(count):
        lang = chance.choice((*_LANGUAGES, "en" if piper else "hu"))
        text = texts.draw(lang, chance)
        samples = (piper.say if piper else espeak)(text, lang, chance)
        if np.abs(samples).max() > 0.01:
            source = "piper" if piper else "espeak"
            clips.append(
                Clip(trimmed(samples), lang, text, source, piper.name if piper else source)
            )
    return clips
