"""Tidebox: children's board games to play and to study.

The names in `__all__` are the public interface, and keep working in later releases.
So do `tidebox.lab` and the adapters, as far as they mark. Every other submodule is internal.
"""

from tidebox.bots.policy import observe, policy_bot
from tidebox.bots.solver import Solution
from tidebox.engine.bot import Bot
from tidebox.engine.errors import (
    BoardError,
    IllegalAction,
    OptionError,
    RecordError,
    TideboxError,
    UnreadableAction,
)
from tidebox.engine.game import Game, State
from tidebox.engine.outcome import Outcome
from tidebox.engine.record import Record
from tidebox.library import bot, load, read_record, solve

__version__ = "0.1.0"

__all__ = [
    "BoardError",
    "Bot",
    "Game",
    "IllegalAction",
    "OptionError",
    "Outcome",
    "Record",
    "RecordError",
    "Solution",
    "State",
    "TideboxError",
    "UnreadableAction",
    "bot",
    "load",
    "observe",
    "policy_bot",
    "read_record",
    "solve",
]
