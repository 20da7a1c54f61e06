"""How long each event takes to show at normal speed, in milliseconds."""

from tidebox.engine.events import Event
from .. import events
from ..board.parts import Board

_FIXED: dict[type[Event], int] = {
    events.Rolled: 900,
    events.Passed: 2000,
    events.Flipped: 1500,
    events.Collected: 1300,
    events.SetAside: 900,
    events.Snored: 1600,
    events.Met: 700,
    events.Challenged: 1500,
    events.Escaped: 1500,
    events.Walked: 4600,
    events.Hung: 1200,
    events.Caged: 1700,
    events.Freed: 1500,
    events.HatchesOpened: 1800,
    events.Unlocked: 2400,
    events.Won: 3600,
    events.Lost: 1400,
}


def milliseconds(event: Event, board: Board) -> int:
    if isinstance(event, events.Moved):
        turns_over = board.named[event.route[-1]].below and not board.named[event.route[0]].below
        return 400 * (len(event.route) - 1) + 600 * turns_over
    return _FIXED[type(event)]
