"""`voice-host demo`: a whole game with synthesised players."""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli.play import RecognizerName, VoiceName


def demo(
    game: Annotated[str, typer.Argument(help="See `voice-host games`.")] = "ludo",
    lang: Annotated[str, typer.Option(help="en, de or hu.")] = "en",
    out: Annotated[Path, typer.Option(metavar="FILE.wav", help="Where the recording goes.")] = Path(
        "voice-host-demo.wav"
    ),
    seed: Annotated[int, typer.Option(help="Another number plays another game.")] = 1,
    recognizer: Annotated[
        RecognizerName, typer.Option(help="What to hear with.")
    ] = RecognizerName.AUTO,
    voice: Annotated[VoiceName, typer.Option(help="The referee's voice.")] = VoiceName.AUTO,
) -> None:
    """Play a whole game with synthesised players, and record it to listen to."""
    from voice_host.cli.terminal import Conversation
    from voice_host.runtime.demo import open_demo, run_demo

    session = open_demo(game, lang)

    from voice_host.hearing.choose import open_recognizer
    from voice_host.hearing.listener import Listener

    listener = Listener(open_recognizer(recognizer, [lang]))
    players = run_demo(session, listener, Conversation(), out, seed, voice)
    ending = "The game is over" if players.over else "Stopped"
    print(f"{ending} after {players.utterances} utterances. The recording is in {out}")
