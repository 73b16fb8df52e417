"""`voice-host models`: fetch, verify, repair and list what the referee hears and speaks with."""

import re
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from voice_host import paths
from voice_host.errors import UsageError
from voice_host.models import ModelError, Status, catalog, shelf, status

_FIRST = ("whisper", "encoder", "piper")
_STAND_INS = {
    "piper": "pyttsx3 speaks instead",
    "encoder": "only set phrases are understood",
    "sentences": "only short answers are heard",
}


def models(
    lang: Annotated[
        list[str] | None,
        typer.Option(metavar="L", help="Only this language; may be repeated. Default: all."),
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only verify and list; fetch nothing.")
    ] = False,
    vosk: Annotated[bool, typer.Option("--vosk", help="Also fetch the Vosk models.")] = False,
    sentences: Annotated[
        bool, typer.Option(help="Fetch the large model that hears whole sentences.")
    ] = True,
    vosk_from: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Install a Vosk model from a folder or a zip file."),
    ] = None,
    remove_vosk: Annotated[
        bool, typer.Option("--remove-vosk", help="Remove the Vosk models: go back to Whisper.")
    ] = False,
) -> None:
    """Fetch the models and voices, verify and repair them, and list them."""
    if sum((check, vosk, vosk_from is not None, remove_vosk)) > 1:
        raise UsageError("Give only one of --check, --vosk, --vosk-from and --remove-vosk.")
    named = _languages(lang or [])
    chosen = named or paths.languages()
    if vosk_from is not None:
        _take_vosk(vosk_from.expanduser(), named)
    elif remove_vosk:
        _remove_vosk(chosen)
    elif not check:
        _fetch(chosen, vosk_for=_vosk_languages(named) if vosk else [])
        if sentences:
            _fetch_sentences()

    found = [
        each for each in _status(chosen, verify=check) if sentences or each.kind != "sentences"
    ]
    _show(found)
    if vosk_from is None and not remove_vosk:
        _require_usable(found)


def _languages(given: list[str]) -> tuple[str, ...]:
    codes = [code.strip().lower() for each in given for code in each.split(",")]
    for code in codes:
        if code not in paths.languages():
            known = ", ".join(paths.languages())
            raise UsageError(f"There is no language {code!r}. Choose from {known}.")
    return tuple(dict.fromkeys(codes))


def _status(languages: Sequence[str], *, verify: bool) -> list[Status]:
    return [each for each in status(verify) if each.lang in (None, *languages)]


def _fetch(languages: Sequence[str], vosk_for: Sequence[str]) -> None:
    from voice_host import hearing
    from voice_host.models import vosk_import
    from voice_host.understanding import learned

    for each in _status(languages, verify=True):
        if each.state != "ready" and each.kind in _FIRST and not _lacks_engine(each):
            _install(each)
    hearing.prepare()
    learned.classifier()
    for lang in vosk_for:
        if shelf.inspect(catalog.vosk(lang)).state != "ready":
            vosk_import.fetch(lang, _loads)


def _fetch_sentences() -> None:
    """It comes last, so that a family can play while it arrives."""
    from voice_host.hearing.sentences.export import export
    from voice_host.hearing.sentences.scribe import has_room

    found = shelf.inspect(catalog.sentences(), thorough=True)
    if not has_room():
        print("Whole sentences need a machine with 2 GB of memory.", file=sys.stderr)
    elif found.state != "ready":
        _install(found, export)


def _install(wanted: Status, make: Callable[[Path], None] = lambda _: None) -> None:
    if wanted.state == "damaged":
        print(f"Repairing {wanted.name}: {wanted.detail}.", file=sys.stderr)
    try:
        shelf.install(wanted.model, make)
    except ModelError:
        # What is not to be had has a stand-in, and the list gives the reason.
        if wanted.required or shelf.inspect(wanted.model).state != "unavailable":
            raise


def _lacks_engine(voice: Status) -> bool:
    return voice.kind == "piper" and find_spec("piper") is None


def _vosk_languages(named: Sequence[str]) -> list[str]:
    published = [lang for lang in named or paths.languages() if catalog.vosk_archive(lang)]
    if not published:
        raise UsageError(f"Vosk has no model for {', '.join(named)}. Leave out --vosk.")
    return published


def _loads(folder: Path) -> None:
    from voice_host.hearing.vosk import VoskModel

    VoskModel(folder)


def _take_vosk(origin: Path, named: Sequence[str]) -> None:
    from voice_host.models import vosk_import

    in_name = set(re.split(r"[-_.]", origin.resolve().name.lower())) & set(paths.languages())
    languages = list(named or in_name)
    if len(languages) != 1:
        raise UsageError(f"Say which one language {origin} is for, with --lang.")
    vosk_import.take(languages[0], origin, _loads)


def _remove_vosk(languages: Sequence[str]) -> None:
    from voice_host.models import vosk_import

    for lang in languages:
        vosk_import.remove(lang)


def _show(found: list[Status]) -> None:
    print(f"Models in {paths.models()}")
    width = max(len(each.name) for each in found)
    for each in found:
        print(f"  {each.name:{width}}  {each.lang or 'all':3}  {each.state:11}  {_remark(each)}")


def _remark(found: Status) -> str:
    if found.state == "ready":
        return f"{found.size / 1e6:.0f} MB"
    detail = "the piper extra is not installed" if _lacks_engine(found) else found.detail
    return "; ".join(filter(None, (detail, _STAND_INS.get(found.kind))))


def _require_usable(found: list[Status]) -> None:
    for each in found:
        if each.state == "damaged" or (each.required and each.state != "ready"):
            raise ModelError(f"{each.name} is {each.state}. Run `{shelf.remedy(each.model)}`.")
