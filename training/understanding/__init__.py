"""Trains what tells a sentence's topic. docs/training.md explains."""
