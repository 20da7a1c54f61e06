"""How long each event takes to show at normal speed, in milliseconds."""

from tidebox.engine.events import Event
from .. import events
from ..board.parts import Board

_FIXED: dict[type[Event], int] = {
    events.Dealt: 20,
    events.Towered: 1200,
    events.Placed: 800,
    events.Collected: 1200,
    events.Nothing: 1100,
}


def milliseconds(event: Event, board: Board) -> int:
    match event:
        case events.Rolled(die=die):
            return 900 if die == "movement" else 1200
        case events.Moved(route=route):
            slides_in = any(pond.space.name == route[-1] for pond in board.ponds)
            return 400 * (len(route) - 1 + slides_in)
        case events.Plunged(penguins=penguins):
            return 1900 + 350 * len(penguins)
    return _FIXED[type(event)]
