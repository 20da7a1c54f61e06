"""A batch as a Gymnasium vector environment. Public: `env`.

Importing this also registers each game with `gymnasium.make_vec`, as `tidebox/NAME-batch-vN`.
"""

from typing import Any

from tidebox.adapters.extras import needing

with needing("pettingzoo"):
    import gymnasium
    import numpy as np
    from gymnasium.error import ResetNeeded
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import ArrayLike, NDArray

from tidebox.adapters.arrays import Mask, Numbers
from tidebox.adapters.batch import Batch, Step
from tidebox.adapters.episode import numbers_space
from tidebox.adapters.loading import id_of, observer_for
from tidebox.adapters.specs import SpeltSpec
from tidebox.engine.errors import OptionError, quoted
from tidebox.games import GAMES

__all__ = ["env"]

Flags = NDArray[np.bool_]


class Vector(SpeltSpec, VectorEnv[Numbers, ArrayLike, NDArray[Any]]):
    """It takes the arguments of `Batch`, but `bots` is `normal` unless it is set to `None`.

    A reward is that of the seat that has just acted. `autoreset_mode` may also be `NEXT_STEP`.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
        render_mode: None = None,
        **arguments: Any,
    ) -> None:
        if render_mode is not None:
            raise OptionError("A batch does not render. Watch a single environment instead.")
        self.metadata = self.metadata | {"autoreset_mode": _read_mode(autoreset_mode)}
        batch = self._batch = Batch(name, num_envs, **{"bots": "normal", **arguments})
        self.game = batch.game
        self.layout = batch.layout
        self.num_envs = batch.size
        self.single_observation_space = numbers_space(batch._observer)
        self.single_action_space = gymnasium.spaces.Discrete(batch._observer.actions)
        self.observation_space = batch_space(self.single_observation_space, batch.size)
        self.action_space = batch_space(self.single_action_space, batch.size)
        self._last: Step | None = None
        # The games that have shown their end, and show their successor at the next step.
        self._ended: list[int] = []

    def action_masks(self) -> Mask:
        return self._playing().masks.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise OptionError("A batch takes no reset_mask: its games begin again by themselves.")
        step = self._last = self._batch.reset(seed)
        self._ended = []
        super().reset(seed=seed)
        return step.observations, self._info(action_mask=step.masks, seat=step.seats)

    def step(self, actions: ArrayLike) -> tuple[Numbers, Numbers, Flags, Flags, dict[str, Any]]:
        """An action that its mask forbids spends a step, changes nothing, and sets `illegal`."""
        batch, actors = self._batch, self._playing().seats
        numbers, illegal = batch._read(actions), np.zeros(self.num_envs, np.bool_)
        for game in self._ended:
            numbers[game] = -1
        for game in sorted(set(batch._matches.illegal(numbers)).difference(self._ended)):
            if not 0 <= numbers[game] < batch._observer.actions:
                raise batch._refusal(game, numbers[game])
            illegal[game] = True
        step = self._last = batch._play(numbers)
        self._ended = []
        endings = self._endings(step, actors) if step.outcomes else {}
        info = self._info(action_mask=step.masks, seat=step.seats, illegal=illegal) | endings
        rewards = step.rewards[np.arange(self.num_envs), actors]
        return step.observations, rewards, step.terminated, step.truncated, info

    def _info(self, **arrays: NDArray[Any]) -> dict[str, Any]:
        """Gymnasium pairs each key with one that says which games have it."""
        copies = {key: array.copy() for key, array in arrays.items()}
        return copies | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in arrays}

    def _endings(self, step: Step, actors: NDArray[np.int64]) -> dict[str, Any]:
        ended = step.terminated | step.truncated
        finals, outcomes = np.full((2, self.num_envs), None)
        games = np.flatnonzero(ended).tolist()
        for row, game in enumerate(games):
            finals[game] = step.final_observations[row, actors[game]]
            outcomes[game] = step.outcomes[row]
        info = {"outcome": outcomes, "_outcome": step.terminated.copy()}
        if self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP:
            step.observations[ended] = np.stack(finals[ended])
            step.masks[ended], step.seats[ended], self._ended = 0, actors[ended], games
            return info
        return {
            "final_obs": finals,
            "_final_obs": ended,
            "final_info": info,
            "_final_info": ended.copy(),
        }

    def _playing(self) -> Step:
        if self._last is None:
            raise ResetNeeded("Call reset() first.")
        return self._last


env = Vector


def _read_mode(given: object) -> AutoresetMode:
    for mode in AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP:
        if given in (mode, mode.value):
            return mode
    raise OptionError(f"autoreset_mode must be 'SameStep' or 'NextStep', not {quoted(given)}.")


for _name in GAMES:
    _id = id_of(observer_for(_name, None, {})).replace(_name, f"{_name}-batch")
    gymnasium.register(_id, vector_entry_point=f"{__name__}:env", kwargs={"name": _name})
