"""The team's chance: the luck of the tokens, less a little for each turn still to be played."""

from __future__ import annotations

from collections.abc import Mapping
from math import comb
from typing import Any, Final, cast, final

from tidebox.engine.forecast import Forecaster
from tidebox.engine.game import Snapshot, State
from tidebox.games.piratjakten.aims import FAR, aims_of, distances_for, wants_silver
from tidebox.games.piratjakten.board import CUFF, NEEDED, PIRATE, PLANK, SIX
from tidebox.games.piratjakten.patience import Patience
from tidebox.games.piratjakten.phases import FREE, MOVE, ROLL
from tidebox.games.piratjakten.prospects import prospects_for
from tidebox.games.piratjakten.routes import HATCHES, SHUT
from tidebox.games.piratjakten.rules import Piratjakten, Position
from tidebox.games.piratjakten.shapes import View
from tidebox.games.piratjakten.view import position_from

_WORK: Final = 12_000
_DOUBT: Final = 0.02
# The share of its chance that the team gives up to save one step: at first, and out of patience.
_HASTE: Final = 0.00003
_MOST_HASTE: Final = 0.01
# No walk counts for more steps than this, and every job for more than the walks that follow it, so
# that doing a job always beats standing next to it.
_LONGEST_WALK: Final = 30.0
_JOB: Final = 3 * _LONGEST_WALK
_PRISONER: Final = 15.0
_NO_MOVE: Final = 2.0


@final
class PirateForecaster(Forecaster):
    def __init__(self, game: Piratjakten) -> None:
        super().__init__(True, _WORK, _DOUBT)
        self._game = game
        self._prospects = prospects_for(game.tables)
        self._distances = distances_for(game)
        self._patience = Patience()
        self._haste = _HASTE
        self.exposure = 1.0
        self.brink = 1.0
        self.base = _HASTE

    def read(self, view: Mapping[str, Any]) -> State:
        position = position_from(self._game, cast("View", view))
        self._patience.note(position)
        self._haste = self.base + _MOST_HASTE * (1.0 - self._patience.caution()) ** 2
        return position

    def starts_turn(self, state: State) -> bool:
        return cast("Position", state).phase == ROLL

    def estimate(self, state: State, seat: int) -> float:
        if self._patience.is_spent():
            return 0.0  # Every choice then ties, and the search takes any.
        position = cast("Position", state)
        aboard = self._game.pieces - position.pieces_at(position.tables.ashore)
        lifebuoys = position.lifebuoys[0] + position.lifebuoys[1]
        chance = self._chance(position, aboard, lifebuoys)
        going_down = self._prospects.below(position.gold, aboard, lifebuoys)
        seeks_silver = wants_silver(position) or chance > going_down
        loss = self._forced_loss(position, chance, aboard, lifebuoys)
        if position.lives() == 1 and aboard > NEEDED:
            chance *= self.brink
        chance *= 1.0 - self.exposure * loss / (1.0 + self.exposure * loss)
        return chance / (1.0 + self._haste * self._steps_left(position, seeks_silver))

    def _chance(self, position: Position, aboard: int, lifebuoys: int) -> float:
        if position.gold is position.tables.gold and self._has_anyone_above(position):
            return self._prospects.above(position.silver, aboard, lifebuoys)
        return self._prospects.below(position.gold, aboard, lifebuoys)

    def _forced_loss(self, position: Position, chance: float, aboard: int, lifebuoys: int) -> float:
        """The share of the chance that the next roll costs, by leaving no safe move."""
        tables, routes = position.tables, position.tables.routes
        caged = 1.0 if position.lives() == 1 else 0.0
        wet = 1.0 if caged and not lifebuoys else -1.0
        loss = 0.0
        for pips in tables.board.movement_die:
            if pips == SIX and position.pieces_at(tables.cage):
                continue
            least = _NO_MOVE
            for start in position.standing:
                line = routes.row(position.gates, pips) + start
                for n in range(routes.count(line)):
                    end = routes.end(line, n)
                    token = position.token_at(end)
                    if token in (PIRATE, PLANK):
                        if wet < 0.0:
                            left = self._chance(
                                position, aboard - (not lifebuoys), max(0, lifebuoys - 1)
                            )
                            wet = max(0.0, 1.0 - left / chance) if chance else 0.0
                        least = min(
                            least,
                            wet if token == PLANK else self._prospects.of_a_pirate(wet, caged),
                        )
                    else:
                        least = min(least, caged if end == tables.cage else 0.0)
                if not least:
                    break
            loss += least if least < _NO_MOVE else 0.0
        return loss / len(tables.board.movement_die)

    def _has_anyone_above(self, position: Position) -> bool:
        spaces = position.tables.board.spaces
        for place in position.standing:  # noqa: SIM110 - a generator would be slow here.
            if place < len(spaces) and not spaces[place].below:
                return True
        return False

    def _steps_left(self, position: Position, seeks_silver: bool) -> float:
        tables, distances, gates = position.tables, self._distances, position.gates
        jobs = tables.board.gear[CUFF] - position.gear[CUFF]
        jobs += position.silver.size if seeks_silver else 0
        jobs += position.gold.size if gates <= HATCHES else 0
        aims = aims_of(position, seeks_silver)
        to_aim = first = second = FAR
        for place in position.standing:
            if place != tables.cage:
                to_aim = min(to_aim, distances.to_nearest(place, aims, gates))
            to_chamber = distances.to_chamber(place, gates)
            first, second = min(first, to_chamber), min(second, max(first, to_chamber))
        steps = _JOB * jobs + _PRISONER * position.pieces_at(tables.cage) + _walk(to_aim)
        if gates == SHUT or seeks_silver:
            return steps + 2 * _LONGEST_WALK
        return steps + _walk(first) + _walk(second)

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


def _walk(steps: int) -> float:
    """About the steps of a short walk, and always more for a longer one."""
    return _LONGEST_WALK * steps / (steps + _LONGEST_WALK / 2)
