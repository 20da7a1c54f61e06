"""One seat of any game as a Gymnasium environment, with bots in the others. Public: `env`.

Importing this also registers each game with `gymnasium.make`, as `tidebox/NAME-vN`.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, SupportsIndex

from tidebox.adapters.extras import needing

with needing("pettingzoo"):
    import gymnasium
    from gymnasium.error import ResetNeeded

from tidebox.adapters.arrays import Mask, Numbers, layout_of
from tidebox.adapters.episode import (
    FRAMES_A_SECOND,
    RENDER_MODES,
    Episode,
    numbers_space,
    read_render_mode,
)
from tidebox.adapters.loading import MAX_STEPS, id_of, observer_for, read_cap, read_shaping
from tidebox.adapters.match import MOST_DEALS, never_a_turn
from tidebox.adapters.opponents import read_bots
from tidebox.adapters.specs import SpeltSpec
from tidebox.bots.own import SeatSpec
from tidebox.engine.bot import Bot
from tidebox.engine.errors import IllegalAction
from tidebox.engine.game import State
from tidebox.engine.options import read_number
from tidebox.engine.record import Record
from tidebox.games import GAMES
from tidebox.library import Board

__all__ = ["env"]


class Seat(SpeltSpec, gymnasium.Env[Numbers, SupportsIndex]):
    """The agent plays `seat`. `bots` is a level or a bot for all the others, or one for each.

    The options are those of `tidebox.load`. It is truncated after `max_steps` calls of `step`.
    `shaped` also rewards progress, and leaves the best policy as it is for a discount of `gamma`.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        *,
        seat: int = 0,
        bots: SeatSpec | Sequence[SeatSpec] = "normal",
        board: Board | None = None,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
        shaped: bool = False,
        gamma: float = 0.99,
        **options: object,
    ) -> None:
        observer = observer_for(name, board, options)
        self.game = observer.game
        self.seat = read_number("seat", seat, 0, self.game.players - 1)
        self.layout = layout_of(observer)
        self.max_steps = read_cap(max_steps)
        self.render_mode = read_render_mode(render_mode)
        self.observation_space = numbers_space(observer)
        self.action_space = gymnasium.spaces.Discrete(observer.actions)
        self._observer = observer
        self._shaped, self._gamma = read_shaping(shaped, gamma)
        self._makers = read_bots(bots, [s for s in range(self.game.players) if s != self.seat])
        self._seeds: dict[int, Random] = {}
        self._bots: dict[int, Bot] = {}
        self._episode: Episode | None = None
        self._steps = 0
        arguments = {
            "name": name,
            "seat": self.seat,
            "bots": bots,
            "board": board,
            "max_steps": self.max_steps,
            "render_mode": render_mode,
            "shaped": self._shaped,
            "gamma": self._gamma,
        }
        self.spec = replace(gymnasium.spec(id_of(observer)), kwargs=arguments | options)

    @property
    def record(self) -> Record:
        """The episode so far, as a record of its own."""
        return self._playing().record()

    @property
    def game_state(self) -> State:
        """A copy of the whole position, secrets included."""
        return self._playing().state.clone()

    def action_masks(self) -> Mask:
        return self._playing().mask(self.seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        self._steps = 0
        for _ in range(MOST_DEALS):
            episode = self._episode = Episode(self._observer, self.np_random)
            self._seeds = {seat: Random(self.np_random.bytes(8)) for seat in self._makers}
            self._bots = {}
            self._let_bots_play(episode)
            if episode.match.seat == self.seat:
                return episode.numbers(self.seat), {"action_mask": self.action_masks()}
        raise never_a_turn(self.seat)

    def step(self, action: SupportsIndex) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids spends a step, changes nothing, and sets `illegal`."""
        episode = self._playing()
        if episode.match.seat != self.seat:
            raise ResetNeeded("The episode is over. Call reset() to begin another.")
        info: dict[str, Any] = {"illegal": False}
        before = self._observer.potential(episode.state, self.seat) if self._shaped else 0.0
        try:
            episode.match.apply(action)
        except IllegalAction:
            if action not in self.action_space:
                raise
            info["illegal"] = True
        self._let_bots_play(episode)
        self._steps += 1
        outcome = episode.match.state.outcome
        truncated = outcome is None and self._steps == self.max_steps
        if truncated:
            episode.cut_short()
        if outcome:
            info["outcome"] = outcome
        info["action_mask"] = episode.mask(self.seat)
        reward = self._observer.rewards(outcome)[self.seat] if outcome else 0.0
        if self._shaped:
            reward += self._gamma * self._observer.potential(episode.state, self.seat) - before
        return episode.numbers(self.seat), reward, outcome is not None, truncated, info

    def render(self) -> Any:
        return self._playing().render(self.render_mode, self.seat)

    def _let_bots_play(self, episode: Episode) -> None:
        if not self._bots:
            self._bots = {s: make(self.game, s, self._seeds[s]) for s, make in self._makers.items()}
        episode.match.let_play(self._bots)
        if self.render_mode == "human":
            self.render()

    def _playing(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset() first.")
        return self._episode

    def __getstate__(self) -> dict[str, Any]:
        """Bots cannot be copied, so a copy seats new ones, which take over from their views."""
        return vars(self) | {"_bots": {}}


env = Seat


for _name in GAMES:
    gymnasium.register(
        id_of(observer_for(_name, None, {})), f"{__name__}:env", kwargs={"name": _name}
    )
