"""A view of Lagoonies as numbers and as text."""

from collections.abc import Mapping
from typing import Any, Final, cast

from librt.vecs import vec

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Observer, Part, listed
from ..actions import TIME_OUT
from ..board.parts import GHOSTS, HIGHEST_ROLL, KINDS, SIGHTS
from ..rules import Position
from ..settings import Settings
from ..view_types import PHASES, Fishing, Reachable, Tile, View

# A board's lengths are hundredths of a view's.
_HUNDREDTHS: Final = 100.0
# A tile's columns: x, y, whether it is the target, then its sight and its kind.
_MATCH: Final = 2
_SIGHT: Final = 3
_KIND: Final = 6
_COLUMNS: Final = 13


class LagoonObserver(Observer):
    def __init__(self, game: Settings) -> None:
        super().__init__(game, 1, game.tables.actions.roll, "several", True)
        board, seats, corners = game.tables.board, game.players, len(game.colours)
        self._board = board
        self._corners_each = game.corners_each
        self._fears_kraken = game.fears_kraken
        self._phase = self._part("phase", len(PHASES))
        self._roller = self._part("roller", seats)
        self._searching = self._part("searching", seats)
        self._countdown = self._part("countdown", seats)
        self._fisher = self._part("fisher", seats)
        self._kraken = self._part("kraken", seats)
        self._pips = self._part("pips", HIGHEST_ROLL)
        self._stop = self._part("stop", len(board.window))
        self._target = self._part("target", len(GHOSTS))
        self._starfish = self._part("starfish", corners, len(board.holes))
        self._ghosts = self._part("ghosts", corners, len(GHOSTS))
        self._held = self._part("held", corners, len(GHOSTS))
        self._matches = self._part("matches", len(board.holes))
        self._open = self._part("open", len(board.holes))
        self._moves_left = self._part("moves_left", 1)
        self._reach = self._part("reach", board.lens.most_in_reach, _COLUMNS)
        self._seen = self._part("seen", board.lens.most_in_reach)
        self._tiles = self._part("tiles", len(game.bag), _COLUMNS)
        self.pass_ = TIME_OUT if 0 in board.die else None

    def idler(self, outcome: int, view: Mapping[str, Any]) -> int:
        is_blank = self.game.notation.names[outcome] == "roll blank"
        return (cast("View", view)["roller"] - 1) % self.game.players if is_blank else NO_SEAT

    def _fill(self, cells: vec[float], view: Mapping[str, Any], seat: int) -> None:
        seen = cast("View", view)
        cells[self._phase.at(PHASES.index(seen["phase"]))] = 1.0
        for other in range(self.game.players):
            row = self._row(other, seat)
            cells[self._roller.at(row)] = float(other == seen["roller"])
            cells[self._searching.at(row)] = float(other in seen["searching"])
            cells[self._countdown.at(row)] = float(other == seen["countdown"])
            cells[self._fisher.at(row)] = float(other == seen["fisher"])
            cells[self._kraken.at(row)] = float(self._fears_kraken[other])
        if pips := seen["pips"]:
            cells[self._pips.at(pips - 1)] = 1.0
        cells[self._stop.at(seen["stop"])] = 1.0
        if target := seen["target"]:
            cells[self._target.at(GHOSTS.index(target))] = 1.0
        self._fill_corners(cells, seen, seat)
        matches = [0] * len(self._board.holes)
        for row, tile in enumerate(seen["tiles"]):
            _fill_tile(cells, self._tiles, row, tile, target, (0, 0), self._board.ring.outer)
            if target and tile["kind"] == target:
                matches[tile["hole"]] += 1
        for hole, count in enumerate(matches):
            cells[self._matches.at(hole)] = count / self._board.lens.most_in_reach
        if fishing := seen["fishing"]:
            self._fill_fishing(cells, fishing, target)

    def _fill_corners(self, cells: vec[float], seen: View, seat: int) -> None:
        each, holds = self._corners_each, self._board.place_holds
        for corner, place in enumerate(seen["places"]):
            row = self._row(place["seat"], seat) * each + corner % each
            if (hole := seen["starfish"][corner]["hole"]) is not None:
                cells[self._starfish.at(hole, row)] = 1.0
            for kind, ghost in enumerate(GHOSTS):
                cells[self._ghosts.at(kind, row)] = place["ghosts"].count(ghost) / holds
                cells[self._held.at(kind, row)] = place["held"].count(ghost) / holds

    def _fill_fishing(self, cells: vec[float], fishing: Fishing, target: str | None) -> None:
        board, hole = self._board, fishing["hole"]
        cells[self._open.at(hole)] = 1.0
        cells[self._moves_left.at(0)] = fishing["moves_left"] / board.most_moves
        span = board.lens.edge + board.ring.tile_radius
        for slot, tile in enumerate(fishing["reach"]):
            _fill_tile(cells, self._reach, slot, tile, target, board.holes[hole], span)
            cells[self._seen.at(slot)] = float(tile["seen"])

    def text(self, view: Mapping[str, Any]) -> str:
        seen, colours = cast("View", view), self.game.chosen.colours
        lines = [
            f"round {seen['round']}: {seen['phase']}, target {seen['target'] or '-'}",
            f"roller {colours[seen['roller']]}, roll {seen['pips'] or '-'}, stop {seen['stop']}",
        ]
        for corner, place in enumerate(seen["places"]):
            hole = seen["starfish"][corner]["hole"]
            label = place["colour"] if hole is None else f"{place['colour']} on hole {hole + 1}"
            held = [f"({ghost})" for ghost in place["held"]]
            lines.append(listed(label, [*place["ghosts"], *held]))
        for hole in range(len(self._board.holes)):
            tiles = [_written(tile) for tile in seen["tiles"] if tile["hole"] == hole]
            lines.append(listed(f"hole {hole + 1}", tiles))
        if counting := seen.get("counting"):
            lines.append(listed("counting", [colours[seat] for seat in counting["seats"]]))
        if seen["searching"]:
            label = "searching" if counting or seen["countdown"] is None else "counted down"
            lines.append(listed(label, [colours[seat] for seat in seen["searching"]]))
        if (fisher := seen["fisher"]) is not None:
            lines.append(f"fisher: {colours[fisher]}")
        if fishing := seen["fishing"]:
            label = f"hole {fishing['hole'] + 1} is open, {fishing['moves_left']} moves left"
            slots = [f"{n + 1} {_written(tile)}" for n, tile in enumerate(fishing["reach"])]
            lines.append(listed(label, slots))
        return "\n".join(lines)

    def progress(self, state: State, seat: int) -> float:
        """The ghosts that are safe."""
        return cast("Position", state).caught(seat) / (self._corners_each * self._board.place_holds)


def _fill_tile(
    cells: vec[float],
    part: Part,
    row: int,
    tile: Tile | Reachable,
    target: str | None,
    centre: tuple[int, int],
    span: int,
) -> None:
    """A place is 0.5 at the centre, and 0 or 1 at `span` from it."""
    cells[part.at(0, row)] = 0.5 + (tile["x"] * _HUNDREDTHS - centre[0]) / (2 * span)
    cells[part.at(1, row)] = 0.5 + (tile["y"] * _HUNDREDTHS - centre[1]) / (2 * span)
    cells[part.at(_SIGHT + SIGHTS.index(tile["sight"]), row)] = 1.0
    if kind := tile["kind"]:
        cells[part.at(_MATCH, row)] = float(kind == target)
        cells[part.at(_KIND + KINDS.index(kind), row)] = 1.0


def _written(tile: Tile | Reachable) -> str:
    aside = " aside" if tile["sight"] == "side" else ""
    return f"{tile['kind'] or '?'}{aside} ({tile['x']:g} {tile['y']:g})"
