"""`voice-host doctor`: checks of this machine, and tests with the family's own voices."""

import random
import statistics
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from voice_host import paths
from voice_host.doctor.finding import Finding, Grade
from voice_host.errors import HostError, UsageError

app = typer.Typer()

_Folder = Annotated[Path, typer.Argument(help="The folder of recordings.")]
_Lang = Annotated[str | None, typer.Option(help="The language; by default that of the settings.")]


@app.callback(invoke_without_command=True)
def doctor(
    context: typer.Context,
    lang: _Lang = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="Play nothing aloud.")] = False,
) -> None:
    """Check the settings, storage, models, devices, levels and echo."""
    if context.invoked_subcommand is None:
        lang = _checked(lang)
        from voice_host.doctor.checkup import checkup

        _report(checkup(paths.home(), lang, aloud=not quiet))


@app.command()
def timing(
    lang: _Lang = None,
    rounds: Annotated[int, typer.Option(min=1, max=50, help="Tries of each thing.")] = 20,
) -> None:
    """Time hearing, speaking and saving on this machine."""
    lang = _checked(lang)
    from voice_host.doctor.checkup import timings
    from voice_host.settings.file import SettingsFile

    _report(timings(paths.home(), SettingsFile.open(paths.home()).current, lang, rounds))


@app.command()
def listen(
    folder: _Folder,
    name: Annotated[str, typer.Option("--speaker", help="Who is speaking.")],
    age: Annotated[int | None, typer.Option(min=1, max=120, help="Give it for a child.")] = None,
    lang: _Lang = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="PART", help="dots, yes-no, colour, food, animal, number or talk."),
    ] = None,
) -> None:
    """Record one speaker into FOLDER, then compare the recognizers on all that it holds."""
    from voice_host.doctor import checkup, files, listening, script
    from voice_host.doctor.booth import Booth
    from voice_host.doctor.clips import ClipFolder, Person
    from voice_host.doctor.speaker import Speaker
    from voice_host.language.names import check_name
    from voice_host.settings.file import SettingsFile

    parts = tuple(dict.fromkeys(only or script.PARTS))
    if not set(parts) <= set(script.PARTS):
        raise UsageError(f"--only takes one of: {', '.join(script.PARTS)}.")
    settings, name = SettingsFile.open(paths.home()).current, check_name(name)
    lang = checkup.language(settings, _checked(lang) or settings.player(name).language)
    if files.referee_is_running(paths.home()):
        raise HostError(files.RUNNING)
    prompts = script.script(lang, parts, random.Random())
    with closing(Speaker(settings, lang)) as speaker, closing(Booth(settings)) as booth:
        if booth.microphone.problem:
            raise HostError(booth.microphone.problem)
        clips = ClipFolder(folder)
        print(f"Recording into {folder}. Answer after each prompt; Ctrl-C stops.", flush=True)
        for line in listening.record(booth, speaker, Person(name, lang, age), prompts, clips):
            print(line, flush=True)
    compare(folder)


@app.command()
def compare(folder: _Folder) -> None:
    """Compare the recognizers on the recordings in FOLDER."""
    from voice_host.cli.history import print_columns
    from voice_host.doctor import clips
    from voice_host.hearing import preference
    from voice_host.hearing.evaluation import table

    results = {}
    for kind, outcomes in clips.compare(folder):
        results[kind] = outcomes
        if not outcomes:
            print(f"\n{kind}: no model for these languages. See `voice-host models --help`.")
            continue
        median = statistics.median(outcome.answer.ms for outcome in outcomes)
        print(f"\n{kind}: median {median:.0f} ms a clip")
        print_columns(table(outcomes))
    for lang, better in preference.note(results["vosk"], results["whisper"]).items():
        print(f"\nIn {lang}, `auto` now listens with {'vosk' if better else 'whisper'}.")


def _checked(lang: str | None) -> str | None:
    if lang is not None and lang not in paths.languages():
        known = ", ".join(paths.languages())
        raise UsageError(f"There is no language {lang[:40]!r}. Choose one of: {known}.")
    return lang


def _report(findings: Iterable[Finding]) -> None:
    failed = []
    for finding in findings:
        print(finding, flush=True)
        if finding.grade is Grade.PROBLEM:
            failed.append(finding.topic)
    if failed:
        topics = ", ".join(dict.fromkeys(failed))
        raise HostError(f"Problems found: {topics}. Each line marked PROBLEM gives its remedy.")
