"""The flags that say which game a command is about."""

from collections.abc import Sequence
from typing import Annotated

import typer

from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.text import fold_key
from tidebox.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
BoardFile = Annotated[
    str | None,
    typer.Option(
        metavar="FILE", help="Another board: a file, or the name of one that is built in."
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule or option. May be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def read_rules(rules: Sequence[str] | None, flag: str = "--rule") -> dict[str, object]:
    options: dict[str, object] = {}
    for rule in rules or ():
        name, equals, value = rule.partition("=")
        if not equals:
            raise OptionError(f"{flag} takes NAME=VALUE, not {quoted(rule)}.")
        if fold_key(name) in options:
            raise OptionError(f"{flag} sets {quoted(name)} twice.")
        options[fold_key(name)] = value
    return options
