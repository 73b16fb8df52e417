"""The commands of `voice-host`, and how their errors are shown."""

import logging
import os
import sys

import typer

from voice_host.cli import box, demo, doctor, games, hear, history, models, play
from voice_host.errors import HostError

app = typer.Typer(
    help="An offline spoken referee for family board games.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (play.play, hear.hear, demo.demo, games.games, history.history, models.models):
    app.command()(command)
app.add_typer(box.app, name="box")
app.add_typer(doctor.app, name="doctor")


def run() -> None:
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    for stream in (sys.stdout, sys.stderr):
        # A name must not end the game on a terminal that cannot show it.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="voice-host")
    except HostError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        print(f"{error.strerror or error}{where}. Check it and try again.", file=sys.stderr)
        # What standard output could not take must not fail a second time at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
