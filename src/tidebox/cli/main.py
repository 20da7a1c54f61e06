"""The commands and their flags. Wrong input exits with status 2 and names its cause."""

import io
import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

import tidebox
from tidebox.cli import boards
from tidebox.cli.backup import backup, restore
from tidebox.cli.flags import Command
from tidebox.cli.ladder import ladder
from tidebox.cli.place import DataFolder, Place, check_addresses
from tidebox.cli.simulate import compare, simulate
from tidebox.cli.solve import solve
from tidebox.cli.transcript import transcript
from tidebox.cli.tune import tune
from tidebox.engine import game as engine
from tidebox.engine.commands import command

DEFAULT_PORT = 8437

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(boards.app, name="board")
app.command()(simulate)
app.command()(compare)
app.command()(ladder)
app.command()(tune)
app.command()(solve)
app.command()(backup)
app.command()(restore)


def _print_version(wanted: bool) -> None:
    if wanted:
        built = "interpreted" if engine.__file__.endswith(".py") else "compiled by mypyc"
        print(f"Tidebox {tidebox.__version__} (engine {built})")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65535, help="If it is busy, a free one is taken, unless with --url."
        ),
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    data: DataFolder = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on your network join.")
    ] = False,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="TIDEBOX_DATABASE", help="Save games in PostgreSQL."),
    ] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The address of a reverse proxy.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36500, metavar="N", help="Delete games unplayed for this long."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=FILE.py:Class", help="Offer a bot of your own. It can repeat."),
    ] = None,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Children's board games to play and to study. With no command, opens them in a browser."""
    context.obj = Place(data, database)
    if context.invoked_subcommand is not None:
        return
    from tidebox.cli.serve import start_server  # Slow to import, and only this command needs it.

    where, folder = context.obj.chosen(), context.obj.folder()
    start_server(where, folder, port, share, url, keep_days, bot or [], browser=not no_browser)


@app.command()
def replay(file: Annotated[Path, typer.Argument(help="A record of a game.")]) -> None:
    """Check a record, and print its game."""
    print("\n".join(transcript(tidebox.read_record(file))))


for each in (*app.registered_commands, *boards.app.registered_commands):
    each.cls = Command


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name from a board file may hold letters that a Windows console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
    try:
        check_addresses(sys.argv[1:])
        app(prog_name=command())
    except tidebox.TideboxError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
