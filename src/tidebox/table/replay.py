"""A finished game, as frames that a page can step through."""

from tidebox.table.messages.lobby import Frame, Replay
from tidebox.table.state import TableState

FRAMES_AT_ONCE = 100


def replay_of(table: TableState, start: int) -> Replay:
    """The frames from number `start` on, as a spectator saw them."""
    game, presenter = table.record.game, table.presenter
    wanted = range(start, start + FRAMES_AT_ONCE)
    state = game.start()
    frames = [Frame(events=[], view=state.view())] if 0 in wanted else []
    for number, step in enumerate(table.record.steps, 1):
        if number in wanted:
            events = presenter.timed(state.narrate(*step))
            frames.append(Frame(events=events, view=state.view()))
        elif number < start:
            state.apply(*step)
    return Replay(
        game=game.name,
        seats=list(table.seating.seats),
        scenery=presenter.scenery(),
        length=len(table.record.steps) + 1,
        frames=frames,
    )
