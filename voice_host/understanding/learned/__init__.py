"""What a sentence is about, when no grammar has it. docs/architecture.md describes the parts."""

import logging
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host import models
from voice_host.errors import HostError

if TYPE_CHECKING:
    from voice_host.understanding.learned.networks import Classifier

_log = logging.getLogger(__name__)


def classifier() -> "Classifier | None":
    """None if the encoder is not installed. It is loaded at the first call, and never fetched."""
    source = models.encoder()
    return _loaded(source) if source else None


@cache
def _loaded(source: Path) -> "Classifier | None":
    from voice_host.understanding.learned.networks import Classifier

    try:
        return Classifier(source)
    except HostError as error:
        _log.warning("Only set phrases are understood. %s", error)
        return None
