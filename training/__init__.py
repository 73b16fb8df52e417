"""Trains the recognizer's weights. `scripts/train` runs the steps; docs/training.md explains."""
