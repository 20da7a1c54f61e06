"""`tidebox board`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tidebox.cli.flags import GameName
from tidebox.engine.board_file import Checked
from tidebox.engine.commands import command
from tidebox.engine.errors import OptionError
from tidebox.engine.problems import MOST_PROBLEMS
from tidebox.lab.plot_backend import load_matplotlib
from tidebox.library import board_source, check_file

BoardPath = Annotated[Path, typer.Argument(metavar="FILE", help="A board file.")]

app = typer.Typer(help="Print, check or draw a board file.", no_args_is_help=True)


@app.command()
def export(
    game: GameName,
    board: Annotated[
        str | None, typer.Option(metavar="NAME", help="One of the game's other boards.")
    ] = None,
) -> None:
    """Print a built-in board file, with comments, to start your own from."""
    text = board_source(game, board).replace("`tidebox ", f"`{command()} ")
    sys.stdout.buffer.write(text.encode())


@app.command()
def check(file: BoardPath) -> None:
    """Check that a board file is well formed, and that a game on it can be won."""
    checked = check_file(file)
    _report(file, checked)
    if not checked.is_playable:
        raise typer.Exit(2)
    print(f"{file} is a valid board for {checked.game}.")


@app.command()
def draw(
    file: BoardPath,
    picture: Annotated[
        Path | None,
        typer.Argument(help="An .svg, .png or .pdf file to write.", show_default="FILE as .svg"),
    ] = None,
) -> None:
    """Draw a board file as a diagram, with the name of every space, and its faults marked."""
    checked = check_file(file)
    _report(file, checked)
    if checked.game is None or checked.filled is None:
        raise typer.Exit(2)
    picture = picture or file.with_suffix(".svg")
    if picture.exists() and picture.samefile(file):
        raise OptionError(f"{file} is the board itself, and would be overwritten.")
    load_matplotlib()
    from tidebox.lab.diagram import save_board  # Slow to import.

    save_board(checked.game, checked.filled, checked.problems, picture)
    print(f"The picture is in {picture}.")


def _report(file: Path, checked: Checked) -> None:
    for problem in checked.problems:
        weight = "Error" if problem.is_error else "Warning"
        print(f"{weight}: {file}: {problem.message}", file=sys.stderr)
    if len(checked.problems) == MOST_PROBLEMS:
        print(f"Only the first {MOST_PROBLEMS} problems are listed.", file=sys.stderr)
