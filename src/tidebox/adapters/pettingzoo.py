"""Every game as a PettingZoo environment, with an agent in each seat. Public: `env`.

Importing this also registers each game with `pettingzoo.make`, as `tidebox/NAME-vN`.
"""

from typing import Any, SupportsIndex

from tidebox.adapters.extras import needing

with needing("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from gymnasium.error import ResetNeeded
    from pettingzoo import AECEnv, register

from tidebox.adapters.arrays import Mask, Numbers, layout_of
from tidebox.adapters.episode import (
    FRAMES_A_SECOND,
    RENDER_MODES,
    Episode,
    Frame,
    numbers_space,
    read_render_mode,
)
from tidebox.adapters.loading import MAX_STEPS, id_of, observer_for, read_cap
from tidebox.engine.errors import IllegalAction
from tidebox.engine.game import State
from tidebox.engine.observation import Observer
from tidebox.engine.record import Record
from tidebox.games import GAMES, find_game
from tidebox.library import Board

__all__ = ["env"]


def env(
    name: str,
    *,
    board: Board | None = None,
    max_steps: int = MAX_STEPS,
    render_mode: str | None = None,
    **options: object,
) -> "Seats":
    """An environment that takes turns. The options are those of `tidebox.load`.

    It is truncated after `max_steps` actions of all its agents together.
    """
    observer = observer_for(name, board, options)
    return Seats(observer, read_cap(max_steps), read_render_mode(render_mode))


class Seats(AECEnv):  # type: ignore[misc]
    def __init__(self, observer: Observer, max_steps: int, render_mode: str | None) -> None:
        super().__init__()
        self.game = observer.game
        self.layout = layout_of(observer)
        self.max_steps = max_steps
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{self.game.name.replace('-', '_')}_v{observer.version}",
            "render_modes": list(RENDER_MODES),
            "render_fps": FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        self._seat_of = {f"player_{seat}": seat for seat in range(self.game.players)}
        self.possible_agents = list(self._seat_of)
        self.action_spaces = {a: spaces.Discrete(observer.actions) for a in self._seat_of}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=numbers_space(observer),
                action_mask=spaces.Box(0, 1, (observer.actions,), np.int8),
            )
            for agent in self._seat_of
        }
        secrets = find_game(self.game.name).secrets
        self._secrets = secrets(self.game) if secrets else None
        size = observer.size + len(self._hidden(self.game.start()))
        self.state_space = spaces.Box(0.0, 1.0, (size,), np.float32)
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._observer = observer
        self._source = np.random.default_rng()
        self._episode: Episode | None = None
        self._steps = 0

    @property
    def game_state(self) -> State:
        """A copy of the whole position, secrets included."""
        return self._playing().state.clone()

    @property
    def record(self) -> Record:
        """The episode so far, as a record of its own."""
        return self._playing().record()

    def state(self) -> Numbers:
        """For a central critic: the first agent's observation, and then all that it cannot see."""
        episode = self._playing()
        return np.concatenate([episode.numbers(0), self._hidden(episode.state)], dtype=np.float32)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._source = np.random.default_rng(seed)
        self._episode = Episode(self._observer, self._source)
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self._episode.match.seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Numbers | Mask]:
        episode, seat = self._playing(), self._seat_of[agent]
        return {"observation": episode.numbers(seat), "action_mask": episode.mask(seat)}

    def step(self, action: SupportsIndex | None) -> None:
        """Raises `IllegalAction`, and changes nothing, if the mask forbids the action."""
        episode, agent = self._playing(), self.agent_selection
        if not self.agents:
            raise ResetNeeded("The episode is over. Call reset() to begin another.")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalAction(f"{agent} is still playing, so its action cannot be None.")
        episode.match.apply(action)
        self._steps += 1
        if outcome := episode.state.outcome:
            self.rewards = dict(zip(self.agents, self._observer.rewards(outcome), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"outcome": outcome} for agent in self.agents}
        elif self._steps == self.max_steps:
            episode.cut_short()
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[episode.match.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | Frame | None:
        return self._playing().render(self.render_mode, None)

    def close(self) -> None:
        """There is nothing to release."""

    def _hidden(self, state: State) -> list[float]:
        return self._secrets.numbers(state) if self._secrets else []

    def _playing(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset() first.")
        return self._episode


for _name in GAMES:
    register("aec", id_of(observer_for(_name, None, {})), env, kwargs={"name": _name})
