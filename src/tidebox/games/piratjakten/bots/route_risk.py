"""What forced moves will cost the last two free pieces, which cannot always wait for a roll."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ..board.parts import CUFF, NEEDED, SILVER
from ..board.routes import ALL_OPEN, HATCHES, SHUT
from ..rules import Position
from .goals import harms_of

# How often a piece must take a roll that it would rather leave to the other one.
_PRESSED: Final = 0.05
_MOST_SWEEPS: Final = 12
_SETTLED: Final = 5e-4
_NO_MOVE: Final = 2.0


@final
class RouteRisk:
    """The risks on the ways to a silver token, a cuff and the chamber, while the tokens lie as
    they do in a position. `plank` and `pirate` are the share of the chance that each would cost.

    `typical` is the risk of it all from anywhere on the upper decks.
    """

    def __init__(self, position: Position, seeks_silver: bool, plank: float, pirate: float) -> None:
        tables, gates = position.tables, position.gates
        self._game = position.settings
        self._harms = vec[float]([0.0] * tables.ashore)
        for space, harm in enumerate(harms_of(position, seeks_silver, plank, pirate)):
            self._harms[space] = harm
        self._harms[tables.cage] = 1.0
        tokens = [space for space, token in enumerate(position.tokens) if token == SILVER]
        self._to_token = self._risks(gates, tokens if seeks_silver else [])
        self._to_cuff = self._risks(gates, [tables.storeroom] if gates == SHUT else [])
        self._to_chamber = self._risks(gates if gates > HATCHES else ALL_OPEN, [tables.chamber])
        above = [s.index for s in tables.board.spaces if not s.below and s.index != tables.cage]
        risks = [self._to_token[space] + NEEDED * self._to_chamber[space] for space in above]
        self.typical = min(1.0, sum(risks) / len(risks))

    def survival(self, position: Position) -> float:
        """The chance that the only two pieces aboard get through, from where they stand."""
        tables = position.tables
        token = cuff = chance = 1.0
        for place in position.standing:
            if place != tables.ashore:
                token = min(token, self._to_token[place])
                cuff = min(cuff, self._to_cuff[place])
                chance *= 1.0 - self._to_chamber[place]
        cuffs = tables.board.gear[CUFF] - int(position.gear[CUFF])
        return chance * (1.0 - token) * (1.0 - cuff) ** cuffs

    def _risks(self, gates: i64, goals: list[int]) -> vec[float]:
        """From each space, the harm to expect before a piece has landed on a goal."""
        game, tables, harms = self._game, self._game.tables, self._harms
        routes, die = tables.routes, vec[i64](tables.board.movement_die)
        risks = vec[float]([0.0] * tables.ashore)
        of_landing = harms[:]
        is_goal = vec[bool]([False] * tables.ashore)
        for goal in goals:
            is_goal[goal] = True
        for _ in range(_MOST_SWEEPS if goals else 0):
            change = 0.0
            for start in range(tables.ashore):
                total = rolls = 0.0
                for pips in die:
                    least = _NO_MOVE
                    for end in routes.ends(gates, pips, start):
                        if is_goal[end] and (end != tables.storeroom or game.takes_cuff(pips)):
                            least = 0.0
                        elif of_landing[end] < least:
                            least = of_landing[end]
                        if least == 0.0:
                            break
                    if least < _NO_MOVE:
                        taken = 1.0 if least <= risks[start] else _PRESSED
                        total += taken * least
                        rolls += taken
                if rolls:
                    change = max(change, abs(total / rolls - risks[start]))
                    risks[start] = total / rolls
                    of_landing[start] = harms[start] + (1.0 - harms[start]) * risks[start]
            if change < _SETTLED:
                break
        return risks
