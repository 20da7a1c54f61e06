"""Importing this registers every game with OpenSpiel, as `tidebox_NAME`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from tidebox.adapters.extras import needing

with needing("openspiel"):
    import numpy as np
    import pyspiel

from tidebox.adapters.loading import observer_for
from tidebox.adapters.parameters import defaults_of, read_parameters
from tidebox.adapters.recall import Recall
from tidebox.engine.errors import IllegalAction, OptionError
from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Observer
from tidebox.engine.record import Step
from tidebox.games import GAMES, find_game

__all__: list[str] = []

_Type = pyspiel.GameType
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_UTILITIES = {
    "one": _Type.Utility.ZERO_SUM,
    "several": _Type.Utility.GENERAL_SUM,
    "team": _Type.Utility.IDENTICAL,
}


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Its actions have the engine's numbers. After them come the race's outcomes, one a seat."""

    def __init__(self, name: str, kind: Any, parameters: Mapping[str, object]) -> None:
        observer, max_steps, spelt = read_parameters(name, parameters, kind.parameter_specification)
        players = observer.game.players
        info = pyspiel.GameInfo(
            num_distinct_actions=observer.actions,
            max_chance_outcomes=len(observer.game.notation.names) + players,
            num_players=players,
            min_utility=observer.loss,
            max_utility=1.0,
            utility_sum=0.0 if observer.winners == "one" else None,
            max_game_length=max_steps,
        )
        super().__init__(kind, info, spelt)
        self.observer = observer

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        """A deal has fewer steps than chance has outcomes. After it, a decision leads to at most
        three, as when a token is turned, its pirate challenges and the next player rolls."""
        return int(self.max_chance_outcomes() + 3 * self.max_game_length())

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Sight | Memory":
        # Asked for its default observer, OpenSpiel passes the parameters alone.
        if isinstance(kind, dict):
            kind, parameters = None, kind
        if parameters:
            raise OptionError("Tidebox's observations take no parameters.")
        if kind is not None and not kind.public_info:
            return Memory(shows=False)
        if kind is None or not kind.perfect_recall:
            return Sight(self.observer)
        return Memory(shows=True)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self),)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and saves a state by its attributes, which all copy cheaply."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._observer = game.observer
        self._state = game.observer.game.start()
        self._steps_left: int = game.max_game_length()
        self._player = self._who_is_next()
        secrets = find_game(self._state.game.name).secrets
        self._recall = Recall(self._state.clone(), secrets(self._state.game)) if secrets else None
        self._moves_recalled = 0

    @property
    def game_state(self) -> State:
        """A copy of the whole position, secrets included."""
        return self._state.clone()

    def is_truncated(self) -> bool:
        """Whether it is terminal only because `max_steps` decisions have been made."""
        return self._player == _TERMINAL and not self._state.is_over

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def returns(self) -> list[float]:
        return self._observer.rewards(self._state.outcome)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._player != _CHANCE:
            return []
        racers = self._state.actors
        race = [(self._first_of_race() + seat, 1 / len(racers)) for seat in racers]
        return sorted(self._state.chance_outcomes() or race)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with the same information state. Its `history()` is still this one's."""
        recall = self._recalled()
        other: SpielState = self.clone()
        if recall:
            other._recall = recall.resampled(Random(sampler()))
            other._state = other._recall.state.clone()
        return other

    def _recalled(self) -> Recall | None:
        """It catches up only when asked, which spares the rollouts."""
        if self._recall and self._moves_recalled < self.move_number():
            moves = self.full_history()[self._moves_recalled :]
            steps = [Step(m.action, None if m.player == _CHANCE else m.player) for m in moves]
            self._recall = self._recall.after(
                [s for s in steps if s.action < self._first_of_race()]
            )
            self._moves_recalled += len(moves)
        return self._recall

    def _legal_actions(self, player: int) -> list[int]:
        pass_ = self._observer.pass_
        if self._state.is_chance and pass_ is not None:
            return [pass_]
        return sorted(self._state.legal_actions(player))

    def _apply_action(self, action: int) -> None:
        if self.is_truncated():
            raise IllegalAction("The game has reached max_steps, so no action is legal.")
        if self._player >= 0:
            self._decide(action)
        elif self._state.actors:
            self._settle_race(action)
        else:
            self._draw(action)

    def _decide(self, action: int) -> None:
        if not self._state.is_chance:
            self._state.apply(action, self._player)
        elif action != self._observer.pass_:
            raise IllegalAction(f"Action {action} is not legal now: the only choice is to pass.")
        self._steps_left -= 1
        self._player = self._who_is_next()

    def _settle_race(self, action: int) -> None:
        seat = action - self._first_of_race()
        if seat not in self._state.actors:
            raise IllegalAction(f"Action {action} is not legal now: chance picks who is next.")
        self._player = seat

    def _draw(self, outcome: int) -> None:
        state, idler = self._state, NO_SEAT
        state.apply(outcome)
        if state.is_chance and self._observer.pass_ is not None:
            idler = self._observer.idler(outcome, state.view())
        self._player = self._who_is_next() if idler == NO_SEAT else idler

    def _action_to_string(self, player: int, action: int) -> str:
        seat = action - self._first_of_race()
        if 0 <= seat < self._state.game.players:
            return f"seat {seat} is next"
        return self._state.describe(action)

    def _first_of_race(self) -> int:
        return len(self._state.game.notation.names)

    def _who_is_next(self) -> int:
        if self._state.is_over or self._steps_left == 0:
            return _TERMINAL
        actors = self._state.actors
        return actors[0] if len(actors) == 1 else _CHANCE

    def __str__(self) -> str:
        """The whole position and no history, so that solvers can tell when play has looped."""
        text = self._observer.text(self._state.view())
        cut = "\nunfinished" if self.is_truncated() else ""
        return f"{text}\nplayer {self._player} {list(self._state.snapshot())}{cut}"


class Sight:
    """What a seat sees now, in the form that OpenSpiel asks of an observer."""

    def __init__(self, observer: Observer) -> None:
        self._observer = observer
        self.tensor = np.zeros(observer.size, np.float32)
        self.dict = {
            part.name: self.tensor[part.start : part.start + part.size].reshape(part.shape)
            for part in observer.parts
        }

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = np.asarray(self._observer.numbers(state._state.view(player), player))

    def string_from(self, state: SpielState, player: int) -> str:
        return self._observer.text(state._state.view(player))


class Memory:
    """All that has been seen. No seat has a private part of it."""

    def __init__(self, shows: bool) -> None:
        self._shows = shows
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """It has only a string."""

    def string_from(self, state: SpielState, player: int) -> str:
        if not self._shows:
            return ""
        recall = state._recalled()
        return f"{recall}\nplayer {state.current_player()}" if recall else str(state.history_str())


def _load(spelt: str) -> SpielGame:
    """Unpickling imports this module, and so registers the games in a new process."""
    game: SpielGame = pyspiel.load_game(spelt)
    return game


def _register(name: str) -> None:
    observer = observer_for(name, None, {})
    offer, information = observer.game.offer, _Type.Information
    kind = _Type(
        short_name=f"tidebox_{name.replace('-', '_')}",
        long_name=f"Tidebox {name.replace('-', ' ').title()}",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.IMPERFECT_INFORMATION if observer.hides else information.PERFECT_INFORMATION
        ),
        utility=_UTILITIES[observer.winners],
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=len(offer.colours),
        min_num_players=offer.fewest_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults_of(observer.game),
    )

    # It must be a class. OpenSpiel would free any other factory after Python has shut down.
    class Registered(SpielGame):
        def __init__(self, parameters: Mapping[str, object]) -> None:
            super().__init__(name, kind, parameters)

    pyspiel.register_game(kind, Registered)


for _name in GAMES:
    _register(_name)
