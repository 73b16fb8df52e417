"""Every step from the recordings to the shipped weights and calibration.

A step whose file is already in the work folder is not done again.
"""

import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import typer

from training import aligning, calibration, corpus, lexicon, network, synthesis
from training.clip import Clip
from training.disguises import disguises
from voice_host.hearing.phonemes.network import WEIGHTS


def _real(material: Path) -> list[Clip]:
    clips = aligning.aligned(corpus.real_speech(material))
    few = [c for c in clips if c.source in corpus.VOICES and not corpus.is_held_out(c)]
    return clips + disguises(few)


def _synthetic() -> list[Clip]:
    voices = [*map(synthesis.piper_voice, synthesis.PIPER_VOICES), None]
    made = map(synthesis.synthesise, voices, (450, 550, 1500), range(3))
    return aligning.aligned([clip for each in made for clip in each])


def main(material: Path, work: Path, steps: int = 2400) -> None:
    work.mkdir(parents=True, exist_ok=True)
    speech, draft, weights = work / "speech.pickle", work / "draft", work / "weights.safetensors"
    if not speech.exists():
        with ProcessPoolExecutor(2) as pool:
            halves = pool.submit(_real, material), pool.submit(_synthetic)
            speech.write_bytes(pickle.dumps([clip for half in halves for clip in half.result()]))
    clips = pickle.loads(speech.read_bytes())
    if not weights.exists():
        network.train(material, clips, WEIGHTS, draft, steps)
        draft.rename(weights)
    shutil.copy(weights, WEIGHTS)
    lexicon.write()
    calibration.fit(calibration.gather(material, clips))


if __name__ == "__main__":
    typer.run(main)
