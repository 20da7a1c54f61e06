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
    data: Path | None
    database: str | None

    def chosen(self) -> Path | str:
        return self.database or self.folder()

    def folder(self) -> Path:
        return at_home(self.data or platformdirs.user_data_dir("tidebox", appauthor=False))


def at_home(path: Path | str) -> Path:
    """Windows shells leave a tilde as it is."""
    return Path(os.path.expanduser(path))


def check_addresses(arguments: Sequence[str]) -> None:
    """A stray address, or the rest of one that a space has split, would be quoted in a message."""
    for before, argument in pairwise(["", *arguments]):
        if before == "--database" or argument.startswith("--database="):
            from tidebox.storage.location import locate  # Slow to import.

            if address := argument.removeprefix("--database="):
                locate(address)
        elif re.search(r"postgres[\w+]*://", argument, re.IGNORECASE):
            raise OptionError("A database's address goes after --database, or in TIDEBOX_DATABASE.")
