"""One game as PettingZoo and Gymnasium play it: chance is drawn inside, and one seat is next."""

from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from tidebox.adapters.arrays import Mask, Numbers, array_of
from tidebox.adapters.match import Transitions, begin
from tidebox.bots.selfplay import record_of
from tidebox.engine.dice import Dice
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Observer
from tidebox.engine.record import Record, Step
from tidebox.lab.plot_backend import load_matplotlib

Frame = NDArray[np.uint8]

RENDER_MODES = ("ansi", "human", "rgb_array")
FRAMES_A_SECOND = 2
_MASK = np.dtype(np.int8)


class Episode:
    """The `match`'s seat is `NO_SEAT` once the game is over or has been cut short."""

    def __init__(self, observer: Observer, source: np.random.Generator) -> None:
        self._observer = observer
        self._log: Transitions = []
        self.match = begin(observer.game.start(), Dice(int(source.integers(2**63))), self._log)

    @property
    def state(self) -> State:
        return self.match.state

    def cut_short(self) -> None:
        self.match.seat = NO_SEAT

    def numbers(self, seat: int) -> Numbers:
        return array_of(self._observer.cells(self.match.state, seat))

    def mask(self, seat: int) -> Mask:
        return np.frombuffer(self.match.mask(seat, self._observer.actions), _MASK)

    def record(self) -> Record:
        steps = [Step(action, None if seat == NO_SEAT else seat) for action, seat in self._log]
        return record_of(self.state.game, steps)

    def render(self, mode: str | None, seat: int | None) -> str | Frame | None:
        if mode is None:
            logger.warn(f"There is nothing to render without a render_mode: {RENDER_MODES}.")
            return None
        if mode == "rgb_array":
            load_matplotlib()
            from tidebox.lab.video_frames import frame_of

            return frame_of(self.state, seat)
        text = self._observer.text(self.state.view(seat))
        if mode == "ansi":
            return text
        print(text, end="\n\n")
        return None


def numbers_space(observer: Observer) -> spaces.Space[Any]:
    return spaces.Box(0.0, 1.0, (observer.size,), np.float32)


def read_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        hint = suggestion(str(mode), RENDER_MODES)
        raise OptionError(f"render_mode cannot be {quoted(mode)}.{hint}")
    return mode
