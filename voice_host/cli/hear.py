"""`voice-host hear`: what a game would make of some recordings."""

import json
from pathlib import Path
from typing import Annotated

import typer

from voice_host import paths
from voice_host.errors import HostError, UsageError


def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, FLAC, Ogg or MP3.")],
    lang: Annotated[str, typer.Option(help="The language spoken, such as en, de or hu.")],
    expect: Annotated[
        str, typer.Option(help="The answer: dots, colour, number, animal, food, yes-no, sentence.")
    ],
    recognizer: Annotated[str, typer.Option(help="auto, vosk or whisper.")] = "auto",
) -> None:
    """Recognise recordings as answers to a question, and print a JSON line for each."""
    from voice_host.audio.files import read_blocks
    from voice_host.hearing.choose import open_recognizer
    from voice_host.hearing.evaluation import hear_recording, hear_sentence
    from voice_host.hearing.listener import Listener
    from voice_host.hearing.sentences.scribe import for_recordings
    from voice_host.session.expect import EXPECTS, expectation

    if lang not in paths.languages():
        known = ", ".join(paths.languages())
        raise UsageError(f"There is no language {lang!r}. Choose one of: {known}.")
    if expect not in (kinds := (*EXPECTS, "sentence")):
        raise UsageError(f"There is no question {expect!r}. Choose one of: {', '.join(kinds)}.")
    free = expect == "sentence"
    if free and not for_recordings().able:
        raise HostError("Sentences need 2 GB of memory and a model. Run `voice-host models`.")
    expected = expectation(lang, "dots" if free else expect)
    listener = None
    for file in files:
        # A first file that cannot be read fails before any model is fetched or loaded.
        blocks = read_blocks(Path(file))
        listener = listener or Listener(open_recognizer(recognizer, [lang]))
        answer = (hear_sentence if free else hear_recording)(listener, blocks, expected)
        line = {"file": file, "verdict": answer.verdict, "value": answer.value}
        print(json.dumps(line | {"ms": round(answer.ms, 1)}), flush=True)
