"""Runs an exported graph."""

from pathlib import Path

import onnxruntime


def session(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # A thread that spins between jobs would take its core from the dialogue.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Every call has another shape, so an arena would only keep the largest for ever.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    # Its errors are raised too.
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
