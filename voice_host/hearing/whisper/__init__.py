"""Whisper as a scorer of expected phrases, on onnxruntime."""
