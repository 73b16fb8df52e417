"""A language's common words, which are the rivals of every answer.

python -m training.lexicon
"""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host import paths
from voice_host.hearing.phonemes import rivals
from voice_host.hearing.phonemes.pronunciation import accent

_WORDS = 20_000
_CREDIT = """\
# The sounds of common words, the commonest first; see docs/hearing.md.
# Ranks from wordfreq (Robyn Speer), CC BY-SA 4.0. Sounds by eSpeak NG.
"""


@cache
def lexicon(lang: str) -> dict[str, str]:
    """Each word by its sounds, the commonest first."""
    # Only training has it, and the benchmarks import this module too.
    import wordfreq

    found: dict[str, str] = {}
    for word in filter(str.isalpha, wordfreq.top_n_list(lang, _WORDS, "small")):
        if len(word) > 1:
            found.setdefault(accent(lang).usual(word)[0], word)
    return found


def neighbours(sounds: str, lang: str, count: int) -> list[str]:
    """The words that sound most like this without being it."""
    words = lexicon(lang)
    near = process.extract(
        sounds, [*words], scorer=Levenshtein.normalized_distance, limit=count + 1
    )
    return [words[each] for each, _, _ in near if each != sounds]


def write() -> None:
    for lang in paths.languages():
        short = (sounds for sounds in lexicon(lang) if 1 < len(sounds) <= rivals.LONGEST)
        rivals.listed(lang).write_text(_CREDIT + "\n".join(short) + "\n", "utf-8")


if __name__ == "__main__":
    write()
