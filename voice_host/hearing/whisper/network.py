"""Runs an exported graph."""

from pathlib import Path

import onnxruntime

from voice_host.hearing.protocol import Matrix


def session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Every call has another shape, so an arena would only keep the largest for ever.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Network:
    def __init__(self, folder: Path) -> None:
        self._session = session(folder / "encoder.onnx")

    def run(self, mel: Matrix) -> Matrix:
        """From a spectrogram, with a column for every 10 ms, to a row for each step."""
        rows: Matrix = self._session.run(None, {"mel": mel[None]})[0]
        return rows
