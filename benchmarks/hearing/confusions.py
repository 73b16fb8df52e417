"""Every card and every general command in synthetic voices, and what each was mistaken for."""

from collections import Counter
from collections.abc import Iterator

import typer

from benchmarks.hearing import synthetic
from benchmarks.hearing.report import show
from training import questions
from voice_host import paths
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.evaluation import Mark
from voice_host.hearing.listener import Listener
from voice_host.phrases import Heard, Phrase, Verdict, Vocabulary
from voice_host.understanding.intents import Act, Intent

_PICTURES = (
    *("bucket", "wheelbarrow", "pitchfork", "scarecrow"),
    *("boots", "tractor", "milk-can", "other-picture"),
)


def sayings(vocabulary: Vocabulary, kind: str) -> Iterator[Phrase]:
    """The first wording of each card, or of each kind of command."""
    seen = set()
    for phrase in vocabulary.phrases:
        intent = Intent.parse(phrase.meaning)
        move = intent.move
        if kind == "cards":
            wanted = intent.act is Act.MOVE and move.kind == "card" and len(move.slots) == 2
            wanted = wanted and move.slots["picture"] in _PICTURES
        else:
            wanted = intent.act is Act.COMMAND
        key = phrase.meaning if kind == "cards" or move.kind == "language" else move.kind
        if wanted and key not in seen:
            seen.add(key)
            yield phrase


def _mark(said: Phrase, heard: list[Heard]) -> tuple[Mark, Phrase | None]:
    taken = next((each for each in heard if each.phrase), None)
    if taken is None:
        return Mark.MISSED, None
    sure = taken.verdict is Verdict.ACCEPT
    if taken.phrase.meaning == said.meaning:
        return Mark.RIGHT if sure else Mark.ASKED, None
    return Mark.WRONG if sure else Mark.MISSED, taken.phrase


def main(lang: list[str] | None = None, voices: int = 3) -> None:
    listener = Listener(open_recognizer("whisper", ()))
    totals, slips = [("language", "phrases", "spoken", *Mark)], Counter()
    for language in lang or paths.languages():
        vocabulary = questions.vocabulary(language, "card")
        listener.expect(vocabulary)
        for kind in ("cards", "commands"):
            marks = Counter()
            for said in sayings(vocabulary, kind):
                for speaker in synthetic.speakers(said.lang)[-voices:]:
                    listener.reset()
                    sound = synthetic.speak(said.text, said.lang, speaker)
                    mark, other = _mark(said, listener.feed(sound) + listener.flush())
                    marks[mark] += 1
                    if mark in (Mark.MISSED, Mark.WRONG):
                        slips[language, said.text, other.text if other else "", mark] += 1
            totals.append((language, kind, marks.total(), *(marks[mark] for mark in Mark)))
    show(totals)
    show(
        [("language", "said", "taken for", "mark", "voices"), *((*k, n) for k, n in slips.items())]
    )


if __name__ == "__main__":
    typer.run(main)
