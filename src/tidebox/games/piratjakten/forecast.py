"""The team's chance: the luck of the tokens, less the dangers ahead and a little for the time."""

from __future__ import annotations

from collections.abc import Mapping
from math import comb
from typing import Any, Final, cast, final

from tidebox.engine.forecast import Forecaster
from tidebox.engine.game import Snapshot, State
from tidebox.games.piratjakten.aims import wants_silver
from tidebox.games.piratjakten.board import CUFF, NEEDED, PIRATE, PLANK, SIX
from tidebox.games.piratjakten.errands import Errands, landings_for
from tidebox.games.piratjakten.leeway import Leeway
from tidebox.games.piratjakten.patience import Patience
from tidebox.games.piratjakten.phases import FREE, MOVE, ROLL
from tidebox.games.piratjakten.prospects import prospects_for
from tidebox.games.piratjakten.routes import ALL_OPEN
from tidebox.games.piratjakten.rules import Piratjakten, Position
from tidebox.games.piratjakten.shapes import View
from tidebox.games.piratjakten.view import position_from

_WORK: Final = 5000
# On a ship with more moves than this a position costs more, so fewer are visited.
_USUAL_MOVES: Final = 2000
_DOUBT: Final = 0.1
# The share of its chance that the team gives up to save one step: at first, and out of patience.
_HASTE: Final = 0.00002
_MOST_HASTE: Final = 0.01
# However many dangers lie on the way, a little of the chance is left.
_MOST_TOLL: Final = 0.95
# A position in which a roll can force a danger tends to last about so many turns. For the last two
# pieces, `Leeway` has counted most of them.
_EXPOSED_TURNS: Final = 2.0
_EXPOSED_TURNS_OF_TWO: Final = 0.5
_NO_MOVE: Final = 2.0


@final
class PirateForecaster(Forecaster):
    def __init__(self, game: Piratjakten) -> None:
        moves = landings_for(game, ALL_OPEN).size
        super().__init__(True, _WORK * _USUAL_MOVES // max(_USUAL_MOVES, moves), _DOUBT)
        self._game = game
        self._prospects = prospects_for(game.tables)
        self._known: dict[tuple[int, ...], Errands] = {}
        self._patience = Patience()
        self._haste = _HASTE
        self._leeway: Leeway | None = None

    def read(self, view: Mapping[str, Any]) -> State:
        position = position_from(self._game, cast("View", view))
        self._known.clear()
        self._leeway = Leeway(self._prospects, position)
        self._patience.note(position)
        self._haste = _HASTE + _MOST_HASTE * (1.0 - self._patience.caution()) ** 2
        return position

    def starts_turn(self, state: State) -> bool:
        return cast("Position", state).phase == ROLL

    def estimate(self, state: State, seat: int) -> float:
        if self._patience.is_spent():
            return 0.0  # Every choice then ties, and the search takes any.
        position = cast("Position", state)
        aboard = position.aboard()
        lifebuoys = position.lifebuoys[0] + position.lifebuoys[1]
        chance = self._prospects.of(position, aboard, lifebuoys)
        if not chance:
            return 0.0
        soaked = self._prospects.of(position, aboard - (not lifebuoys), max(0, lifebuoys - 1))
        plank = max(0.0, 1.0 - soaked / chance)
        going_down = self._prospects.below(position.gold, aboard, lifebuoys)
        seeks_silver = wants_silver(position) or chance > going_down
        errands = self._errands(position, seeks_silver, aboard == NEEDED)
        tolls, steps = errands.left(position)
        chance *= 1.0 - plank * min(_MOST_TOLL, tolls)
        exposed = _EXPOSED_TURNS_OF_TWO if aboard == NEEDED else _EXPOSED_TURNS
        chance /= 1.0 + exposed * self._forced_loss(position, plank, lifebuoys)
        if self._leeway:
            chance *= self._leeway.share(position)
        return chance / (1.0 + self._haste * steps)

    def _errands(self, position: Position, seeks_silver: bool, are_two: bool) -> Errands:
        key = (position.gates, position.silver.number, seeks_silver, are_two, *position.tokens)
        errands = self._known.get(key)
        if errands is None:
            pirate = self._prospects.of_a_pirate(1.0, float(are_two))
            errands = self._known[key] = Errands(position, seeks_silver, pirate)
        return errands

    def _forced_loss(self, position: Position, plank: float, lifebuoys: int) -> float:
        """The share of the chance that the next roll costs, by leaving no safe move."""
        tables, routes = position.tables, position.tables.routes
        cage = 1.0 if position.lives() == 1 else 0.0
        plank = max(plank, 0.0 if lifebuoys else cage)
        pirate = self._prospects.of_a_pirate(plank, cage)
        loss = 0.0
        for pips in tables.board.movement_die:
            least = 0.0 if pips == SIX and position.pieces_at(tables.cage) else _NO_MOVE
            for start in position.standing:
                if not least:
                    break
                line = routes.row(position.gates, pips) + start
                for n in range(routes.count(line)):
                    end = routes.end(line, n)
                    token = position.token_at(end)
                    harm = plank if token == PLANK else pirate if token == PIRATE else 0.0
                    least = min(least, cage if end == tables.cage else harm)
            loss += least if least < _NO_MOVE else 0.0
        return loss / len(tables.board.movement_die)

    def key(self, state: State) -> Snapshot:
        """It matters neither whose turn it is, nor which piece is which."""
        position = cast("Position", state)
        has_landed = position.phase not in (ROLL, MOVE, FREE)
        landed_on = position.standing[position.mover] if has_landed else -1
        numbers: list[int] = [position.phase, position.rolled, landed_on, position.gates]
        numbers += [position.silver.number, position.gold.number, position.gear[CUFF]]
        return (*numbers, *position.lifebuoys, *sorted(position.standing), *position.tokens)

    def rough_size(self) -> int:
        tables, pieces = self._game.tables, self._game.pieces
        return int(comb(tables.ashore + pieces, pieces) * 3**tables.token_spaces)
