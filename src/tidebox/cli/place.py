"""The flags that say where games are saved."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from tidebox.engine.errors import OptionError

DataFolder = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Games are saved here, not in your data folder.")
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Games are saved in PostgreSQL. Also TIDEBOX_DATABASE."),
]


@dataclass(frozen=True)
class Place:
    """What was said before any subcommand, the environment included."""

    data: Path | None
    database: str | None

    def chosen(self, data: Path | None = None, database: str | None = None) -> Path | str:
        """With what was said after one. A database overrides a folder."""
        return database or self.database or self.folder(data)

    def folder(self, data: Path | None = None) -> Path:
        return at_home(data or self.data or platformdirs.user_data_dir("tidebox", appauthor=False))


def at_home(path: Path | str) -> Path:
    """Windows shells leave a tilde as it is."""
    return Path(os.path.expanduser(path))


def check_addresses(arguments: Sequence[str]) -> None:
    """Anywhere but after its flag, an address would be quoted in a message, password and all."""
    for before, argument in pairwise(["", *arguments]):
        is_in_place = before == "--database" or argument.startswith("--database=")
        if not is_in_place and re.search(r"postgres[\w+]*://", argument, re.IGNORECASE):
            raise OptionError("A database's address goes after --database, or in TIDEBOX_DATABASE.")
