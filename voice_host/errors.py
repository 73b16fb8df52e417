"""Failures that reach the user as one message, naming the cause and the remedy."""


class HostError(Exception):
    """Something outside the program is wrong: a file, a model, a device."""

    exit_code = 1


class UsageError(HostError):
    """The call itself is wrong."""

    exit_code = 2


class NotStoredError(HostError):
    """The card did not take a change, so it was not made."""

    def __init__(self, folder: object) -> None:
        super().__init__(
            f"Nothing was changed: {folder} is full, read-only or in use. Make room or make it "
            "writable, and try again."
        )
