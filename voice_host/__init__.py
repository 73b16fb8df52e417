"""An offline spoken referee for family board games.

The public interface is the `voice-host` command, its JSON lines and its files. Every module
in this package is private and may change in any release.
"""

import os

# onnxruntime reads this when it is first imported, by us or by Piper. Workers inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__: list[str] = []
