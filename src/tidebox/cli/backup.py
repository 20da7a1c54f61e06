"""The `backup` and `restore` commands. They import late, so that no other command waits for SQL."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from tidebox.cli.place import DatabaseUrl, DataFolder, Place, at_home
from tidebox.engine.errors import OptionError
from tidebox.server.signals import on_stop_signals


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A new file, or an earlier backup to overwrite.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy all saved games and boards to one file. The server may be running."""
    from tidebox.storage.backup import back_up

    where = _begin(context, data, database)
    games = back_up(where, at_home(file))
    print(f"Backed up {_games(games)} from {_named(where)} to {file}.")


def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A backup, of either kind of database.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite what is saved now.")
    ] = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Put a backup in place of the saved games and boards. Stop the server first."""
    from tidebox.storage.restore import restore

    where = _begin(context, data, database)
    restored = restore(where, at_home(file), replace)
    if restored.set_aside:
        print(f"The database that was there could not be read. It is kept in {restored.set_aside}.")
    print(f"Restored {_games(restored.games)} from {file} to {_named(where)}.")


def _begin(context: typer.Context, data: Path | None, database: str | None) -> Path | str:
    # As after Ctrl+C, unfinished files are then removed.
    on_stop_signals(signal.default_int_handler)
    before: Place = context.obj
    place = Place(data or before.data, database or before.database)
    # The server would take the database. A trial restore into a folder must not overwrite that.
    if place.data and place.database:
        raise OptionError(
            "--data names a folder, and --database or TIDEBOX_DATABASE a database. Give only one."
        )
    return place.chosen()


def _named(where: Path | str) -> str:
    from tidebox.storage.location import locate, place_of

    return place_of(locate(where))


def _games(number: int) -> str:
    return "1 game" if number == 1 else f"{number} games"
