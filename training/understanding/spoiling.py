"""Text as a poor transcript has it: no punctuation, and letters that are wrong, lost or added."""

from random import Random

from voice_host.understanding.learned.text import ASKS, split

_ALIKE = ("aáäo", "eéäi", "iíyj", "oóöőu", "uúüű", "bp", "dt", "gkc", "fvw", "szß", "mn", "lr")
_LETTERS = "aaeeeiioubdfghklmnnprrssttvz "


def spoiled(text: str, chance: Random, share: float = 1 / 7) -> str:
    def wrong(letter: str) -> str:
        alike = [each for group in _ALIKE if letter in group for each in group if each != letter]
        other = chance.choice(_LETTERS.replace(letter, ""))
        near = chance.choice(alike) if alike else other
        return chance.choices((near, other, "", letter + other), (45, 15, 25, 15))[0]

    line = " ".join(word for word in split(text) if word != ASKS)
    return "".join(wrong(letter) if chance.random() < share else letter for letter in line)
