"""Every step from the recordings to the shipped weights and calibration.

A step whose file is already in the work folder is not done again.
"""

import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import typer

from training import calibration, corpus, network, synthesis
from voice_host.hearing.phonemes.network import WEIGHTS

_ROUGH, _FINE = (500, 2e-3), (4500, 6e-4)
"""Steps and rate. The rough run only aligns: in a long one, its rate would wear Whisper away."""


def main(material: Path, work: Path) -> None:
    work = work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    speech, aligned = work / "speech.pickle", work / "aligned.pickle"
    first, second = work / "first.safetensors", work / "second.safetensors"
    if not speech.exists():
        voices = [*map(synthesis.piper_voice, synthesis.PIPER_VOICES), None]
        with ProcessPoolExecutor(network.WORKERS) as pool:
            made = pool.map(synthesis.synthesise, voices, (1700, 1900, 3000), range(3))
            clips = corpus.real_speech(material) + [clip for each in made for clip in each]
        speech.write_bytes(pickle.dumps(clips))
    if not aligned.exists():
        network.train(material, speech, first, *_ROUGH)
        aligned.write_bytes(pickle.dumps(network.aligned(pickle.loads(speech.read_bytes()), first)))
    if not second.exists():
        network.train(material, aligned, second, *_FINE)
    shutil.copy(second, WEIGHTS)
    calibration.fit(calibration.gather(material, pickle.loads(aligned.read_bytes())))


if __name__ == "__main__":
    typer.run(main)
