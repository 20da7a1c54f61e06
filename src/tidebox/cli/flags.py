"""The flags that say which game a command is about."""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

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


class Command(TyperCommand):
    """Of a flag that takes one value, the last counts. This says so when there were more."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, given = self.make_parser(ctx).parse_args(args=args.copy())
        for flag, times in Counter(given).items():
            if times > 1 and not flag.multiple and values[flag.name] is not True:
                warning = f"{flag.opts[0]} is given {times} times, and only the last counts."
                print(f"Warning: {warning}", file=sys.stderr)
        return super().parse_args(ctx, args)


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
