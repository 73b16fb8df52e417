"""`voice-host box`: what the referee has learned of the printed components."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voice_host import paths
from voice_host.errors import HostError

if TYPE_CHECKING:
    from voice_host.store.store import FactValue, Store

app = typer.Typer(help="Show, share or forget what is known of the box's printed components.")


@contextmanager
def stored() -> Iterator["Store"]:
    """The store, also beside a running game. A recovery is reported on standard error."""
    from voice_host.store.store import Store

    with Store.open(paths.home(), exclusive=False) as store:
        yield store
        if "storage-recovered" in store.take_notices():
            print(
                f"A database in {paths.home()} was damaged. It is kept, and what could be read "
                "of it has been recovered.",
                file=sys.stderr,
            )


@app.callback(invoke_without_command=True)
def _show_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        show()


@app.command()
def show() -> None:
    """List the known facts."""
    from voice_host.settings.box import games_using, known_by_section

    with stored() as store:
        facts = store.facts()
    if not facts:
        print("Nothing is known of the box yet. The referee asks as you play.")
        return
    for section, known in known_by_section(facts):
        print(f"{section.about} For {', '.join(games_using(section))}.")
        for key, value in known:
            print(f"  {key} = {_shown(value)}")
        if not known:
            print("  nothing known yet")


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Standard output if not given.")] = None,
) -> None:
    """Write the facts as a commented TOML file, to edit or to hand to another family."""
    from voice_host.files import write_atomically
    from voice_host.settings.box import export_box

    with stored() as store:
        facts = store.facts()
    text = export_box(facts)
    if file is None or str(file) == "-":
        sys.stdout.buffer.write(text.encode())
        return
    try:
        if file.exists() and not file.is_file():
            file.write_text(text, encoding="utf-8")
        else:
            write_atomically(file, text)
    except OSError as fault:
        raise HostError(f"Cannot write {file}: {fault.strerror}. Name another file.") from None
    print(f"Wrote {_count(len(facts))} to {file}.", file=sys.stderr)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A box file, or - for standard input.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Forget the facts that the file does not have.")
    ] = False,
) -> None:
    """Add a file's facts to the known ones. A file with a mistake changes nothing."""
    from voice_host.settings.box import read_box
    from voice_host.settings.lenient_toml import MOST_BYTES, read_limited

    piped = str(file) == "-"
    try:
        data = sys.stdin.buffer.read(MOST_BYTES + 1) if piped else read_limited(file)
    except OSError as fault:
        raise HostError(
            f"Cannot read {file}: {fault.strerror}. Name a file like the one that "
            "`voice-host box export` writes."
        ) from None
    with stored() as store:
        name = "standard input" if piped else str(file)
        changes = read_box(data, name, store.facts(), replace=replace)
        _save(store, changes)
    print(f"Imported {_count(sum(value is not None for value in changes.values()))}.")


@app.command()
def forget(
    names: Annotated[
        list[str] | None, typer.Argument(help="Games, sections or facts. Everything if not given.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Forget facts, so that the next game asks for them again."""
    from voice_host.settings.box import keys_named

    with stored() as store:
        known = store.facts()
        keys = keys_named(names, known) if names else list(known)
        asking = keys and not names and not yes and sys.stdin.isatty()
        if asking and not typer.confirm(f"Forget the whole box ({_count(len(keys))})?"):
            return
        _save(store, dict.fromkeys(keys))
    print(f"Forgot {_count(len(keys))}.")


def _save(store: "Store", changes: Mapping[str, "FactValue | None"]) -> None:
    store.change_facts(changes, must_store=True)


def _shown(value: "FactValue") -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    return str(value).lower()


def _count(facts: int) -> str:
    return "1 fact" if facts == 1 else f"{facts} facts"
