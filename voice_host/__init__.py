"""An offline spoken referee for family board games.

The public interface is the `voice-host` command, its JSON lines and its files. Every module
in this package is private and may change in any release.
"""

__all__: list[str] = []
