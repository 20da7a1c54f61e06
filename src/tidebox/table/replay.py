"""A finished game, as frames that a page can step through."""

from collections.abc import Sequence

from tidebox.engine.record import Record
from tidebox.games import find_game
from tidebox.table.log import Seat
from tidebox.table.messages.lobby import Frame, Replay
from tidebox.table.messages.to_page import Ending
from tidebox.table.slow_work import Effort, RunSlow
from tidebox.table.state import TableState

FRAMES_AT_ONCE = 100
# Making a frame is as much work as playing so many steps.
_STEPS_TO_A_FRAME = 5


async def replay_of(table: TableState, start: int, run_slow: RunSlow) -> Replay:
    """The frames from number `start` on, as a spectator saw them."""
    steps = min(start, len(table.record.steps)) + FRAMES_AT_ONCE * _STEPS_TO_A_FRAME
    effort = Effort.to_play(table.record.game.board_source, steps)
    return await run_slow(effort, _frames, table.record, table.final_seats, start)


def _frames(record: Record, seats: Sequence[Seat], start: int) -> Replay:
    game = record.game
    presenter = find_game(game.name).presenter(game)
    wanted = range(start, start + FRAMES_AT_ONCE)
    state = game.start()
    frames = [Frame(events=[], view=state.view())] if 0 in wanted else []
    for number, step in enumerate(record.steps[: wanted.stop], 1):
        if number in wanted:
            events = presenter.timed(state.narrate(*step))
            frames.append(Frame(events=events, view=state.view()))
        elif number < start:
            state.apply(*step)
    outcome = record.state.outcome
    return Replay(
        game=game.name,
        seats=list(seats),
        scenery=presenter.scenery(),
        ending=Ending(list(outcome.winners), outcome.reason) if outcome else None,
        length=len(record.steps) + 1,
        frames=frames,
    )
