"""Runs an exported encoder."""

from pathlib import Path

from voice_host.hearing.protocol import Matrix
from voice_host.models.running import session


class Network:
    def __init__(self, folder: Path) -> None:
        self._session = session(folder / "encoder.onnx")

    def run(self, mel: Matrix) -> list[Matrix]:
        """From a spectrogram, with a column for every 10 ms. The first has a row for each step."""
        outputs: list[Matrix] = self._session.run(None, {"mel": mel[None]})
        return outputs
