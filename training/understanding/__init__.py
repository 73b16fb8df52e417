"""Trains what tells a sentence's topic. docs/understanding.md explains."""
