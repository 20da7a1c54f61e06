"""The flags that say which game a command is about."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.text import fold_key
from tidebox.games import PACKAGES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(PACKAGES)}.")]
BoardFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Play on this board, not the built-in one.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule or option. May be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_rules(rules: Sequence[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for rule in rules or ():
        name, equals, value = rule.partition("=")
        if not equals:
            raise OptionError(f"--rule takes NAME=VALUE, not {quoted(rule)}.")
        if fold_key(name) in options:
            raise OptionError(f"--rule sets {quoted(name)} twice.")
        options[fold_key(name)] = value
    return options
