import subprocess

import numpy as np
import soxr

from voice_host.hearing.protocol import RATE, Utterance
from voice_host.phrases import Phrase, Role, Vocabulary


def vocabulary(lang, answers, commands=(), decoys=(), illegal=(), foreign=()):
    """Each phrase means its own text."""
    roles = {Role.ANSWER: answers, Role.COMMAND: commands, Role.DECOY: decoys}
    roles[Role.ILLEGAL] = illegal
    own = [Phrase(text, lang, text, role) for role, texts in roles.items() for text in texts]
    return Vocabulary(lang, (*own, *(Phrase(text, "xx", text, Role.COMMAND) for text in foreign)))


def spoken(text, voice, pause=0.0):
    """Words apart by `pause` seconds, if it is given."""
    pieces = []
    for piece in text.split() if pause else [text]:
        wav = subprocess.check_output(["espeak-ng", "-v", voice, "-s", "140", "--stdout", piece])
        samples = np.frombuffer(wav[44:], "<i2").astype(np.float32) / 32768
        pieces += [soxr.resample(samples, 22050, RATE), np.zeros(int(pause * RATE), np.float32)]
    samples = np.concatenate(pieces[:-1])
    return Utterance(samples, 0, len(samples))
