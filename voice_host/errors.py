"""Failures that reach the user as one message, naming the cause and the remedy."""


class HostError(Exception):
    """Something outside the program is wrong: a file, a model, a device."""

    exit_code = 1


class UsageError(HostError):
    """The call itself is wrong."""

    exit_code = 2
