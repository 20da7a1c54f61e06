"""A view of Lagoonies as numbers and as text."""

from collections.abc import Mapping
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Cells, Observer, Part, index_of, listed
from ..actions import TIME_OUT
from ..board.parts import GHOSTS, HIGHEST_ROLL, KINDS, SIGHTS
from ..rules import Position
from ..settings import Settings
from ..state.cover import NO_KIND, Glimpse
from ..view import has_turned, searching
from ..view_types import PHASES, Reachable, Tile, View

# A board's lengths are hundredths of a view's.
_HUNDREDTHS: Final = 100.0
# A tile's columns: x, y, whether it is the target, then its sight and its kind.
_MATCH: Final = 2
_SIGHT: Final = 3
_KIND: Final = 6
_COLUMNS: Final = 13
_GHOSTS: Final = len(GHOSTS)
_PHASES: Final[tuple[str, ...]] = PHASES


@final
class LagoonObserver(Observer):
    """A view is too coarse to make a position of, so each is read in its own way."""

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

    def _fill_from_view(self, cells: Cells, view: Mapping[str, Any], seat: int) -> None:
        seen = cast("View", view)
        target, countdown, fisher = _kind(seen["target"]), seen["countdown"], seen["fisher"]
        self._fill_round(cells, seen["phase"], seen["pips"] or 0, seen["stop"], target)
        self._fill_seats(cells, seat, seen["roller"], seen["searching"], countdown, fisher)
        for number, place in enumerate(seen["places"]):
            row, hole = self._corner_row(number, seat), seen["starfish"][number]["hole"]
            if hole is not None:
                cells.mark(self._starfish.at(hole, row))
            self._fill_pile(cells, self._ghosts, row, [_kind(ghost) for ghost in place["ghosts"]])
            self._fill_pile(cells, self._held, row, [_kind(ghost) for ghost in place["held"]])
        matches = vec[i64]([0] * self._matches.size)
        for number, tile in enumerate(seen["tiles"]):
            self._fill_showing(cells, number, _glimpse(tile, tile["hole"]), target, matches)
        self._fill_matches(cells, matches)
        if fishing := seen["fishing"]:
            self._fill_open(cells, fishing["hole"], fishing["moves_left"])
            for slot, near in enumerate(fishing["reach"]):
                self._fill_slot(cells, slot, _glimpse(near, fishing["hole"]), target, near["seen"])

    def fill(self, cells: Cells, state: State, seat: i64) -> None:
        position = cast("Position", state)
        cover, deadline = position.cover, position.deadline()
        target = cover.stop.ghost if has_turned(position) else NO_KIND
        countdown = None if deadline is None else deadline.seat
        fisher = None if position.fisher == NO_SEAT else position.fisher
        self._fill_round(cells, position.phase, position.pips, cover.stop.number, target)
        self._fill_seats(cells, seat, position.roller, searching(position), countdown, fisher)
        for number, corner in enumerate(position.corners):
            row = self._corner_row(number, seat)
            if corner.starfish >= 0:
                cells.mark(self._starfish.at(corner.starfish, row))
            if corner.ghosts or corner.held:
                self._fill_pile(cells, self._ghosts, row, [cover.kinds[t] for t in corner.ghosts])
                self._fill_pile(cells, self._held, row, [cover.kinds[t] for t in corner.held])
        matches = vec[i64]([0] * self._matches.size)
        for number, tile in enumerate(cover.showing):
            self._fill_showing(cells, number, cover.glimpse(tile), target, matches)
        self._fill_matches(cells, matches)
        if position.phase == "fish":
            hole: i64 = position.hole
            self._fill_open(cells, hole, position.moves_left)
            for slot, tile in enumerate(position.reach):
                x, y, kind, _, _ = cover.glimpse(tile)
                glimpse = x, y, kind, hole, cover.sight(tile, hole)
                self._fill_slot(cells, slot, glimpse, target, cover.ids[tile] in position.seen)

    def _fill_round(self, cells: Cells, phase: str, pips: i64, stop: i64, target: i64) -> None:
        cells.mark(self._phase.at(index_of(phase, _PHASES)))
        cells.mark(self._stop.at(stop))
        if pips:
            cells.mark(self._pips.at(pips - 1))
        if target != NO_KIND:
            cells.mark(self._target.at(target))

    def _fill_seats(
        self,
        cells: Cells,
        seat: i64,
        roller: int,
        searchers: list[int],
        countdown: int | None,
        fisher: int | None,
    ) -> None:
        cells.mark(self._roller.at(self._row(roller, seat)))
        for searcher in searchers:
            cells.mark(self._searching.at(self._row(searcher, seat)))
        if countdown is not None:
            cells.mark(self._countdown.at(self._row(countdown, seat)))
        if fisher is not None:
            cells.mark(self._fisher.at(self._row(fisher, seat)))
        for other, fears in enumerate(self._fears_kraken):
            cells.mark(self._kraken.at(self._row(other, seat)), fears)

    def _corner_row(self, corner: i64, seat: i64) -> i64:
        each = self._corners_each
        return self._row(corner // each, seat) * each + corner % each

    def _fill_pile(self, cells: Cells, part: Part, row: i64, kinds: list[int]) -> None:
        counts = vec[i64]([0] * _GHOSTS)
        for kind in kinds:
            counts[kind] += 1
        for ghost in range(len(counts)):
            cells.share(part.at(ghost, row), int(counts[ghost]) / self._board.place_holds)

    def _fill_showing(
        self, cells: Cells, row: i64, tile: Glimpse, target: i64, matches: vec[i64]
    ) -> None:
        _fill_tile(cells, self._tiles, row, tile, target, 0, 0, self._board.ring.outer)
        _, _, kind, hole, _ = tile
        matches[hole] += i64(kind == target) & i64(kind != NO_KIND)

    def _fill_matches(self, cells: Cells, matches: vec[i64]) -> None:
        for hole in range(len(matches)):
            cells.share(self._matches.at(hole), int(matches[hole]) / self._board.lens.most_in_reach)

    def _fill_open(self, cells: Cells, hole: i64, moves_left: int) -> None:
        cells.mark(self._open.at(hole))
        cells.share(self._moves_left.at(0), moves_left / self._board.most_moves)

    def _fill_slot(self, cells: Cells, slot: i64, tile: Glimpse, target: i64, seen: bool) -> None:
        board = self._board
        (x, y), span = board.holes[tile[3]], board.lens.edge + board.ring.tile_radius
        _fill_tile(cells, self._reach, slot, tile, target, x, y, span)
        cells.mark(self._seen.at(slot), seen)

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
    cells: Cells, part: Part, row: i64, tile: Glimpse, target: i64, x: i64, y: i64, span: i64
) -> None:
    """A place is 0.5 at the centre `x`, `y`, and 0 or 1 at `span` from it."""
    tile_x, tile_y, kind, _, sight = tile
    first = part.at(0, row)
    cells.share(first, 0.5 + (tile_x * _HUNDREDTHS - float(x)) / float(2 * span))
    cells.share(first + 1, 0.5 + (tile_y * _HUNDREDTHS - float(y)) / float(2 * span))
    cells.mark(first + _SIGHT + sight)
    if kind != NO_KIND:
        cells.mark(first + _MATCH, kind == target)
        cells.mark(first + _KIND + kind)


def _glimpse(tile: Tile | Reachable, hole: i64) -> Glimpse:
    return tile["x"], tile["y"], i64(_kind(tile["kind"])), hole, index_of(tile["sight"], SIGHTS)


def _kind(name: str | None) -> int:
    return NO_KIND if name is None else index_of(name, KINDS)


def _written(tile: Tile | Reachable) -> str:
    aside = " aside" if tile["sight"] == "side" else ""
    return f"{tile['kind'] or '?'}{aside} ({tile['x']:g} {tile['y']:g})"
