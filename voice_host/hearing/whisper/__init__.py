"""Whisper as 8-bit ONNX graphs: their input, export and cache, and the voiceprints they make."""
