"""Checks of a machine, each with its remedy, and tests that a family can run at home."""
