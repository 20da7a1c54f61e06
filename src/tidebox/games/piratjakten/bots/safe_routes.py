"""The safest way to each of the team's jobs, for a piece that can wait for the rolls it needs."""

from functools import lru_cache
from typing import Final, final

from ..board.parts import CUFF, GOLD, SILVER
from ..board.routes import ALL_OPEN, HATCHES, SHUT
from ..rules import Position
from ..settings import Settings
from .goals import harms_of

# A way's cost is its steps, which are fewer than this, plus this much for each per cent of a walk
# along the plank.
_STEPS: Final = 10_000
_NO_WAY: Final = 10_000 * _STEPS + 1000
# No walk counts for more steps than this, and every job for more than the walks that follow it, so
# that doing a job always beats standing next to it.
_LONGEST_WALK: Final = 30.0
_JOB: Final = 3 * _LONGEST_WALK
_PRISONER: Final = 15.0


@final
class Landings:
    """For each space, the moves that end on it: where each starts, and its steps."""

    def __init__(self, game: Settings, gates: int) -> None:
        tables = game.tables
        self._game = game
        self._starts: list[list[int]] = [[] for _ in range(tables.ashore)]
        self._steps: list[list[int]] = [[] for _ in range(tables.ashore)]
        for steps in sorted(set(tables.board.movement_die)):
            for start in range(tables.ashore):
                for end in tables.routes.ends(gates, steps, start):
                    self._starts[end].append(start)
                    self._steps[end].append(steps)
        self.size = sum([len(starts) for starts in self._starts])

    def costs(self, goals: list[int], tolls: list[int]) -> list[int]:
        """From each place, the cheapest way to land on a goal. `tolls` is per token space."""
        game, tables = self._game, self._game.tables
        costs = [_NO_WAY] * (tables.ashore + 1)
        changed: list[int] = []
        for goal in goals:
            for n, start in enumerate(self._starts[goal]):
                steps = self._steps[goal][n]
                if steps < costs[start] and (goal != tables.storeroom or game.takes_cuff(steps)):
                    costs[start] = steps
                    changed.append(start)
        for end in changed:
            onward = costs[end] + (tolls[end] if end < tables.token_spaces else 0)
            lengths = self._steps[end]
            for n, start in enumerate(self._starts[end]):
                if onward + lengths[n] < costs[start]:
                    costs[start] = onward + lengths[n]
                    changed.append(start)
        sides = tables.board.cage.onward
        costs[tables.cage] = min(costs[sides[0].index], costs[sides[1].index])
        return costs


@lru_cache(maxsize=64)
def landings_for(game: Settings, gates: int) -> Landings:
    return Landings(game, gates)


@final
class SafeRoutes:
    """The ways to a token, a cuff and the chamber, while the tokens lie as they do in a position.

    `pirate` is how much of a walk along the plank a pirate is as bad as.
    """

    def __init__(self, position: Position, seeks_silver: bool, pirate: float) -> None:
        game, tables, gates = position.settings, position.tables, position.gates
        harms = harms_of(position, seeks_silver, 1.0, pirate)
        tolls = [round(100 * harm) * _STEPS for harm in harms]
        landings = landings_for(game, gates if gates > HATCHES else ALL_OPEN)
        back = SILVER if seeks_silver else GOLD
        tokens = [space for space, token in enumerate(position.tokens) if token == back]
        self._seeks_silver = seeks_silver
        self._to_token = landings.costs(tokens, tolls) if gates <= HATCHES else []
        self._to_cuff = landings.costs([tables.storeroom], tolls) if gates == SHUT else []
        self._to_chamber = landings.costs([tables.chamber], tolls)
        self._to_chamber[tables.chamber] = 0

    def left(self, position: Position) -> tuple[float, float]:
        """The walks along the plank that no way avoids, and a measure of the time still needed."""
        tables, gates = position.tables, position.gates
        cuffs = tables.board.gear[CUFF] - int(position.gear[CUFF])
        token = cuff = first = second = _NO_WAY
        for place in position.standing:
            token = min(token, self._to_token[place] if gates <= HATCHES else 0)
            cuff = min(cuff, self._to_cuff[place] if cuffs else 0)
            chamber = self._to_chamber[place]
            first, second = min(first, chamber), min(second, max(first, chamber))
        jobs = cuffs + (position.silver.size if self._seeks_silver else 0)
        jobs += position.gold.size if gates <= HATCHES else 0
        steps = _JOB * jobs + _PRISONER * position.pieces_at(tables.cage)
        if self._seeks_silver or cuffs:
            nearest = min(token if self._seeks_silver else _NO_WAY, cuff if cuffs else _NO_WAY)
            steps += _walk(nearest) + 2 * _LONGEST_WALK
        else:
            steps += _walk(token) + _walk(first) + _walk(second)
        costs = token + cuffs * cuff + first + second
        return costs // _STEPS / 100, steps


def _walk(cost: int) -> float:
    """About the steps of a short way, and always more for a longer one."""
    steps = cost % _STEPS
    return _LONGEST_WALK * steps / (steps + _LONGEST_WALK / 2)
