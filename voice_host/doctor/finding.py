"""What a check found."""

from dataclasses import dataclass
from enum import StrEnum


class Grade(StrEnum):
    OK = "ok"
    NOTE = "note"
    """Play works, but could be better."""
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    """Unless it is fine, `text` ends with the remedy."""

    grade: Grade
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.grade:<9}{self.topic:<15}{self.text}"
