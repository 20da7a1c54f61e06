"""How long each event takes to show at normal speed, in milliseconds."""

from tidebox.engine.events import Event
from .. import events

_FIXED: dict[type[Event], int] = {
    events.Scattered: 900,
    events.Rolled: 1100,
    events.Called: 900,
    events.TimedOut: 1400,
    events.Lifted: 1000,
    events.Blocked: 1800,
    events.Taken: 800,
    events.Dropped: 700,
    # The page eases a drag by itself, and the next step must not wait.
    events.Dragged: 0,
    events.Pulled: 500,
    events.Busted: 2200,
    events.Closed: 600,
    events.Banked: 900,
    events.Passed: 400,
}


def milliseconds(event: Event, is_race: bool) -> int:
    match event:
        case events.Turned(pictures=pictures):
            return 500 + 520 * len(pictures)
        case events.Claimed():
            return 0 if is_race else 500  # In a race it must hold nobody up.
    return _FIXED[type(event)]
