"""One game as PettingZoo and Gymnasium play it: chance is drawn inside, and one seat is next."""

from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from tidebox.bots.selfplay import record_of
from tidebox.engine.dice import Dice
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.game import NO_SEAT
from tidebox.engine.observation import Observer
from tidebox.engine.record import Record, Step
from tidebox.lab.plot_backend import load_matplotlib

Numbers = NDArray[np.float32]
Mask = NDArray[np.int8]
Frame = NDArray[np.uint8]

RENDER_MODES = ("ansi", "human", "rgb_array")
FRAMES_A_SECOND = 2


class Episode:
    """`seat` is the one to act, or `NO_SEAT` once the game is over or has been cut short."""

    def __init__(self, observer: Observer, source: np.random.Generator) -> None:
        luck = Dice(int(source.integers(2**63)))
        self._dice, self._race = luck.branch(0), luck.branch(1)
        self._observer = observer
        self.state = observer.game.start()
        self._steps: list[tuple[int, int | None]] = []
        self.seat = self._next_seat()

    def play(self, action: SupportsIndex) -> None:
        self.state.apply(action, self.seat)
        # Not the caller's own object, which may be an array that is filled anew for each step.
        self._steps.append((index(action), self.seat))
        self.seat = self._next_seat()

    def cut_short(self) -> None:
        self.seat = NO_SEAT

    def numbers(self, seat: int) -> Numbers:
        cells = self._observer.numbers(self.state.game._glance(self.state, seat), seat)
        return np.asarray(cells).astype(np.float32)

    def mask(self, seat: int) -> Mask:
        mask = bytearray(self._observer.actions)
        if seat == self.seat:
            for action in self.state.legal_actions(seat):
                mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def record(self) -> Record:
        return record_of(self.state.game, [Step(*step) for step in self._steps])

    def render(self, mode: str | None, seat: int | None) -> str | Frame | None:
        if mode is None:
            logger.warn(f"There is nothing to render without a render_mode: {RENDER_MODES}.")
            return None
        if mode == "rgb_array":
            load_matplotlib()
            from tidebox.lab.frames import frame_of

            return frame_of(self.state, seat)
        text = self._observer.text(self.state.view(seat))
        if mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _next_seat(self) -> int:
        state = self.state
        while state.is_chance:
            outcome = self._dice.draw(state)
            state.apply(outcome)
            self._steps.append((outcome, None))
        return self._race.pick(state.actors) if state.actors else NO_SEAT


def numbers_space(observer: Observer) -> spaces.Space[Any]:
    return spaces.Box(0.0, 1.0, (observer.size,), np.float32)


def layout_of(observer: Observer) -> dict[str, tuple[slice, tuple[int, ...]]]:
    return {p.name: (slice(p.start, p.start + p.size), p.shape) for p in observer.parts}


def read_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        hint = suggestion(str(mode), RENDER_MODES)
        raise OptionError(f"render_mode cannot be {quoted(mode)}.{hint}")
    return mode
