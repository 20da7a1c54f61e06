"""The team's chance: the luck of the tokens, less a little for each turn still to be played."""

from __future__ import annotations

from collections.abc import Mapping
from math import comb
from typing import Any, Final, cast, final

from tidebox.engine.forecast import Forecaster
from tidebox.engine.game import Snapshot, State
from tidebox.games.piratjakten.aims import aims_of, distances_for
from tidebox.games.piratjakten.board import CUFF
from tidebox.games.piratjakten.patience import Patience
from tidebox.games.piratjakten.phases import FREE, MOVE, ROLL
from tidebox.games.piratjakten.prospects import prospects_for
from tidebox.games.piratjakten.rules import Piratjakten, Position
from tidebox.games.piratjakten.shapes import View
from tidebox.games.piratjakten.view import position_from

_WORK: Final = 12_000
_DOUBT: Final = 0.02
_STEP: Final = 0.00003


@final
class PirateForecaster(Forecaster):
    def __init__(self, game: Piratjakten) -> None:
        super().__init__(True, _WORK, _DOUBT)
        self._game = game
        self._prospects = prospects_for(game.tables)
        self._distances = distances_for(game.tables)
        self._patience = Patience()

    def read(self, view: Mapping[str, Any]) -> State:
        position = position_from(self._game, cast("View", view))
        self._patience.note(position)
        return position

    def starts_turn(self, state: State) -> bool:
        return cast("Position", state).phase == ROLL

    def estimate(self, state: State, seat: int) -> float:
        if self._patience.is_spent():
            return 0.0
        position = cast("Position", state)
        tables = position.tables
        aboard = self._game.pieces - position.pieces_at(tables.ashore)
        lifebuoys = position.lifebuoys[0] + position.lifebuoys[1]
        if position.gold is tables.gold:
            chance = self._prospects.above(position.silver, aboard, lifebuoys)
        else:
            chance = self._prospects.below(position.gold, aboard, lifebuoys)
        aims = aims_of(position)
        steps = sorted(
            [self._distances.to_nearest(at, aims, position.gates) for at in position.standing]
        )
        left = min(20, steps[0]) + min(20, steps[1]) + 20 * position.pieces_at(tables.cage)
        left += 50 * (tables.board.gear[CUFF] - position.gear[CUFF])
        return chance * (1.0 - _STEP * left)

    def key(self, state: State) -> Snapshot:
        """It matters neither whose turn it is, nor which piece is which."""
        position = cast("Position", state)
        has_landed = position.phase not in (ROLL, MOVE, FREE)
        landed_on = position.standing[position.mover] if has_landed else -1
        numbers = [position.phase, position.rolled, landed_on, position.gates]
        numbers += [position.silver.number, position.gold.number, position.gear[CUFF]]
        return tuple(numbers + position.lifebuoys + sorted(position.standing) + position.tokens)

    def rough_size(self) -> int:
        tables, pieces = self._game.tables, self._game.pieces
        return int(comb(tables.ashore + pieces, pieces) * 3**tables.token_spaces)
