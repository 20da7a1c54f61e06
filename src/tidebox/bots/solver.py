"""Perfect play on a small board."""

from collections.abc import Mapping
from typing import NamedTuple

from tidebox.bots.state_graph import MOST_STATES, Progress, StateGraph, too_large
from tidebox.engine.errors import OptionError
from tidebox.engine.evaluation import after
from tidebox.engine.game import Game, State
from tidebox.engine.options import read_number
from tidebox.games import find_game

# A evaluator's count of positions may be this many times too high.
_ROUGHNESS = 100


class Move(NamedTuple):
    """A choice, the chooser's chance of winning after it, and the turns then still to expect."""

    action: int
    chance: float
    turns: float


class Solution:
    """Every position of one game, solved. Public: `game`, `states`, `chance`, `turns`, `moves`."""

    def __init__(self, game: Game, progress: Progress, most_states: int = MOST_STATES) -> None:
        make_evaluator = find_game(game.name).evaluator
        if make_evaluator is None:
            raise OptionError(f"{game.name} has hidden parts, so it cannot be solved exactly.")
        evaluator = make_evaluator(game)
        if game.players > 2 and not evaluator.is_team:
            raise OptionError(f"{game.name} has perfect play only for two players.")
        if evaluator.rough_size() > most_states * _ROUGHNESS:
            raise too_large(most_states)
        self.game = game
        self._positions = StateGraph(evaluator)
        self._positions.explore(game.start(), most_states, progress)
        self.states = len(self._positions)

        from tidebox.bots import value_iteration  # NumPy and SciPy are slow to import.

        iteration = value_iteration.Iteration(self._positions, progress)
        if evaluator.is_team:
            self._chances = [iteration.chances(0, is_team=True)] * game.players
        else:
            self._chances = [iteration.chances(seat, is_team=False) for seat in (0, 1)]
        self._turns = iteration.turns(self._chances)
        self._equal = value_iteration.EQUAL

    def chance(self, state: State, seat: int = 0) -> float:
        """A seat's chance of winning from here, when everybody plays perfectly."""
        seat = read_number("seat", seat, 0, self.game.players - 1)
        return min(1.0, float(self._chances[seat][self._number_of(state)]))

    def turns(self, state: State) -> float:
        """How many more turns will begin, on average, when everybody plays perfectly."""
        return float(self._turns[self._number_of(state)])

    def moves(self, state: State) -> list[Move]:
        """The legal actions, the best first. Of those that win equally often, the quickest."""
        results = {action: after(state, action) for action in state.legal_actions()}
        moves = [
            Move(action, self.chance(result, state.actors[0]), self.turns(result))
            for action, result in results.items()
        ]
        best = max((move.chance for move in moves), default=0.0) - self._equal
        return sorted(moves, key=lambda move: (-min(move.chance, best), move.turns))

    def _number_of(self, state: State) -> int:
        if state.game is not self.game and _terms(state.game) != _terms(self.game):
            raise OptionError("That state has another board or other options than were solved.")
        return self._positions.number_of(state)


def _terms(game: Game) -> tuple[str, Mapping[str, object]]:
    return game.board_source, game.options
