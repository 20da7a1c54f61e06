"""A game's options as OpenSpiel's parameters, which are plain values and must survive being
written as `name(key=value,key=value)` and read back."""

import os
from collections.abc import Mapping
from urllib.parse import quote, unquote

from tidebox.adapters.loading import MAX_STEPS, observer_for, read_cap
from tidebox.engine.game import Game
from tidebox.engine.observation import Observer
from tidebox.engine.options import HEAD_START


def defaults_of(game: Game) -> dict[str, object]:
    """OpenSpiel takes each parameter's type from its default."""
    offer = game.offer
    return {
        "players": game.players,
        "colours": "",
        "first": 0,
        "board": "",
        "max_steps": MAX_STEPS,
        **{rule.name: rule.default for rule in offer.house_rules},
        **dict.fromkeys(offer.seat_rules, "none"),
        HEAD_START: 0 if offer.is_team else "none",
    }


def read_parameters(
    name: str, parameters: Mapping[str, object], defaults: Mapping[str, object]
) -> tuple[Observer, int, dict[str, object]]:
    """The game's observer, its cap, and the parameters in the spelling that can be read back."""
    # OpenSpiel fills in the defaults, but another board may have others: leave those to it.
    options = {key: value for key, value in parameters.items() if value != defaults[key]}
    max_steps = read_cap(options.pop("max_steps", MAX_STEPS))
    board = str(options.pop("board", ""))
    board = board if os.path.exists(board) else unquote(board)
    if "colours" in options:
        colours = str(options["colours"]).strip("[]").replace(",", " ").split()
        options["colours"] = [unquote(colour) for colour in colours]
    observer = observer_for(name, board or None, options)
    spelt = {key: _spell(value) for key, value in observer.game.options.items()}
    return observer, max_steps, spelt | {"board": quote(board, "/\\: "), "max_steps": max_steps}


def _spell(value: object) -> object:
    """A list takes brackets, or one seat would be read back as a number."""
    if isinstance(value, list):
        return f"[{' '.join(quote(str(item)) for item in value)}]"
    return value
