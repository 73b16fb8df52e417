"""Accuracy and speed of the recognizer. Run each as `python -m benchmarks.hearing.NAME`."""
