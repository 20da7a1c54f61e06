"""A finished game, as frames that a page can step through."""

from tidebox.table.messages import Frame, Replay
from tidebox.table.sitting import Sitting

FRAMES_AT_ONCE = 100


def replay_of(sitting: Sitting, start: int) -> Replay:
    """The frames from number `start` on, as a spectator saw them."""
    game, presenter = sitting.record.game, sitting.presenter
    wanted = range(start, start + FRAMES_AT_ONCE)
    state = game.start()
    frames = [Frame(events=[], view=state.view())] if 0 in wanted else []
    for number, step in enumerate(sitting.record.steps, 1):
        if number in wanted:
            events = presenter.narrate(state, *step)
            frames.append(Frame(events=list(events), view=state.view()))
        elif number < start:
            state.apply(*step)
    return Replay(
        game=game.name,
        seats=list(sitting.seating.seats),
        scenery=presenter.scenery(),
        length=len(sitting.record.steps) + 1,
        frames=frames,
    )
