"""`voice-host play`: its arguments."""

from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from voice_host import paths
from voice_host.appliance import crashes
from voice_host.errors import UsageError


class RecognizerName(StrEnum):
    AUTO = "auto"
    VOSK = "vosk"
    WHISPER = "whisper"


class VoiceName(StrEnum):
    AUTO = "auto"
    PIPER = "piper"
    PYTTSX3 = "pyttsx3"


def play(
    game: Annotated[str | None, typer.Argument(help="See `voice-host games`.")] = None,
    players: Annotated[
        str | None, typer.Option(metavar="A,B,…", help="Clockwise; the first one begins.")
    ] = None,
    referee_plays: Annotated[
        bool, typer.Option("--referee-plays", help="The referee takes one more seat, the last.")
    ] = False,
    lang: Annotated[str | None, typer.Option(help="en, de or hu.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule for this game.")
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Read typed lines.")] = False,
    audio: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Listen to a recording.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Speak into a file.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON lines.")] = False,
    recognizer: Annotated[RecognizerName | None, typer.Option(help="What to hear with.")] = None,
    voice: Annotated[VoiceName | None, typer.Option(help="What to speak with.")] = None,
    web: Annotated[
        bool | None, typer.Option("--web/--no-web", help="Serve the table page.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The page's port; 0 picks a free one.")
    ] = None,
    service: Annotated[
        bool, typer.Option("--service", help="Run unattended, waiting for the sound devices.")
    ] = False,
) -> None:
    """Host a game. Without GAME, take up the unfinished one or wait to be asked for one."""

    def sound_alarm() -> bool:
        from voice_host.appliance import alarm

        return alarm.sound(lang, aloud=not (text or audio or out))

    if text and audio is not None:
        raise UsageError("--text and --audio are two kinds of input. Give only one of them.")
    names = [] if players is None else players.split(",")
    with ExitStack() as stack:
        last_run = crashes.LastRun()
        if service:
            last_run = stack.enter_context(crashes.recording(paths.home(), sound_alarm))
        from voice_host.cli.assemble import Wiring, host
        from voice_host.session.request import Request

        request = Request.checked(
            game, names, lang, _options(option or []), unattended=service, referee=referee_plays
        )
        host(request, Wiring(text, audio, out, json, recognizer, voice, web, port), last_run)


def _options(given: list[str]) -> dict[str, str]:
    options = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        if not equals:
            raise UsageError(f"The option {pair[:40]!r} has no value. Write --option NAME=VALUE.")
        options[name] = value
    return options
