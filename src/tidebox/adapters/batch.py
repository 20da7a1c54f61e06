"""Many games, stepped in one compiled call and shown as NumPy arrays. Public: `Batch`, `Step`."""

from collections.abc import Sequence
from dataclasses import dataclass
from secrets import randbits

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import ArrayLike, NDArray

from tidebox.adapters.arrays import array_of, layout_of
from tidebox.adapters.loading import MAX_STEPS, observer_for, read_cap, read_shaping
from tidebox.adapters.matches import Matches, Results
from tidebox.adapters.opponents import read_bots
from tidebox.bots.own import SeatSpec
from tidebox.engine.dice import seeded
from tidebox.engine.errors import IllegalAction, OptionError, TideboxError
from tidebox.engine.game import State
from tidebox.engine.options import read_number
from tidebox.engine.outcome import Outcome
from tidebox.library import Board

__all__ = ["Batch", "Step"]

MOST_GAMES = 100_000


@dataclass(frozen=True, eq=False)
class Step:
    """The arrays have a row for each game, and are the caller's to keep or change.

    `observations` and `masks` are those of `seats`, who act next, and `rewards` has a column for
    each seat. A game that was `terminated` or `truncated` already shows its successor. For just
    those games, in order, `final_observations` has every seat's last, and `outcomes` the result.
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    final_observations: NDArray[np.float32]
    outcomes: list[Outcome | None]


class Batch:
    """`size` games. The learner plays every seat or, given `bots`, only `seat`.

    The other arguments are those of the Gymnasium environment. Public: `game`, `size`, `layout`,
    `reset`, `step` and `game_state`.
    """

    def __init__(
        self,
        name: str,
        size: int,
        seed: int | None = None,
        *,
        seat: int | None = None,
        bots: SeatSpec | Sequence[SeatSpec] | None = None,
        board: Board | None = None,
        max_steps: int = MAX_STEPS,
        shaped: bool = False,
        gamma: float = 0.99,
        **options: object,
    ) -> None:
        observer = self._observer = observer_for(name, board, options)
        self.game = observer.game
        self.size = read_number("size", size, 1, MOST_GAMES)
        self.layout = layout_of(observer)
        self.max_steps = read_cap(max_steps)
        shaped, gamma = read_shaping(shaped, gamma)
        self._gamma = gamma if shaped else 0.0
        self._makers = {}
        if bots is not None:
            seat = read_number("seat", seat or 0, 0, self.game.players - 1)
            self._makers = read_bots(bots, [s for s in range(self.game.players) if s != seat])
        elif seat is not None:
            raise OptionError("seat needs bots for the others. Without, you play every seat.")
        self._matches = self._seeded(randbits(64) if seed is None else seed)
        self._is_ready = False

    def reset(self, seed: int | None = None) -> Step:
        """Begin a new game everywhere. With no seed, these are the next games of the last one."""
        if seed is not None:
            self._matches = self._seeded(seed)
        self._is_ready = False
        return self._shown(self._matches.reset())

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game.

        Raises `IllegalAction`, and changes no game, if a mask forbids one.
        """
        numbers = self._read(actions)
        if illegal := self._matches.illegal(numbers):
            raise self._refusal(illegal[0], numbers[illegal[0]])
        return self._play(numbers)

    def game_state(self, number: int) -> State:
        """A copy of one game's whole position, secrets included."""
        self._check_ready()
        return self._matches.matches[read_number("number", number, 0, self.size - 1)].state.clone()

    def _seeded(self, seed: int) -> Matches:
        luck = seeded(read_number("seed", seed, -(2**64), 2**64))
        return Matches(self._observer, self.size, luck, self._makers, self.max_steps, self._gamma)

    def _check_ready(self) -> None:
        if not self._is_ready:
            raise TideboxError("Call reset() first, and again after a step that was broken off.")

    def _read(self, actions: ArrayLike) -> vec[i64]:
        self._check_ready()
        wanted = f"A step takes {self.size} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise IllegalAction(f"{wanted}, not lists of uneven length.") from None
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalAction(f"{wanted}, not {given.dtype} in the shape {given.shape}.")
        return vec[i64](np.ascontiguousarray(given, np.int64))

    def _refusal(self, number: int, action: int) -> IllegalAction:
        match = self._matches.matches[number]
        legal = match.state.legal_actions(match.seat)
        return IllegalAction(f"Game {number}: {match.state._refusal(action, match.seat, legal)}")

    def _play(self, actions: vec[i64]) -> Step:
        self._is_ready = False  # A bot may fail, with only some of the games stepped.
        return self._shown(self._matches.step(actions))

    def _shown(self, results: Results) -> Step:
        size, players, width = self.size, self.game.players, self._observer.size
        ends = np.zeros((2, size), np.bool_)
        ends[[int(outcome is None) for outcome in results.outcomes], results.ended] = True
        self._is_ready = True
        return Step(
            observations=array_of(results.cells).reshape(size, width),
            masks=np.array(results.masks, np.int8).reshape(size, -1),
            seats=np.array(results.seats, np.int64),
            rewards=np.array(results.rewards, np.float32).reshape(size, players),
            terminated=ends[0],
            truncated=ends[1],
            final_observations=array_of(results.finals).reshape(-1, players, width),
            outcomes=results.outcomes,
        )
