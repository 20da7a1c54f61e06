"""Writes down what happens during one action, for a page to show. Only a table listens."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from tidebox.games.lagoonies.board import GHOSTS
from tidebox.games.lagoonies.corners import Corner
from tidebox.games.lagoonies.cover import NO_ID
from tidebox.games.lagoonies.shapes import Happening, Tile
from tidebox.games.lagoonies.view import ghosts_of

if TYPE_CHECKING:
    from tidebox.games.lagoonies.rules import Position


class Story:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._cover = position.cover
        self._told = position.cover.all_drawn()
        self._told_ids = [int(number) for number in position.cover.ids]
        self.events: list[Happening] = []

    def scattered(self) -> None:
        self.events.append({"kind": "scattered", "ms": 900, "tiles": self._cover.all_drawn()})

    def rolled(self) -> None:
        seat, pips = self._position.roller, self._position.pips
        self.events.append({"kind": "rolled", "ms": 1100, "seat": seat, "pips": pips})

    def turned(self) -> None:
        cover, pips, window = self._cover, self._position.pips, self._position.board.window
        stop = cover.stop.number
        passing = range(stop - pips + 1, stop + 1)
        self.events.append(
            {
                "kind": "turned",
                "ms": 500 + 520 * pips,
                "seat": self._position.roller,
                "pictures": [GHOSTS[window[at % len(window)]] for at in passing],
                "degrees": 360 * pips / len(window),
                "stop": stop,
                "afloat": len([t for t in range(len(cover.kinds)) if cover.sea.is_afloat(t)]),
                "tiles": cover.all_drawn(),
            }
        )
        self.events.append({"kind": "called", "ms": 900, "target": GHOSTS[cover.stop.ghost]})

    def claimed(self, corner: Corner) -> None:
        self.events.append(
            {
                "kind": "claimed",
                "ms": 0 if self._position.rules.is_race else 500,
                "seat": corner.seat,
                "starfish": corner.colour,
                "hole": corner.starfish,
            }
        )

    def timed_out(self, seat: int) -> None:
        self.events.append({"kind": "timed-out", "ms": 1400, "seat": seat})

    def lifted(self) -> None:
        seat, hole = self._position.fisher, self._position.hole
        self.events.append({"kind": "lifted", "ms": 1000, "seat": seat, "hole": hole})

    def closed(self) -> None:
        seat, hole = self._position.fisher, self._position.hole
        self.events.append({"kind": "closed", "ms": 600, "seat": seat, "hole": hole})

    def blocked(self, kraken: int) -> None:
        self.events.append(
            {
                "kind": "blocked",
                "ms": 1800,
                "seat": self._position.fisher,
                "hole": self._position.hole,
                "kraken": self._told_ids[kraken],
            }
        )

    def dragged(self, tile: int) -> None:
        # The page eases a drag by itself, and the next step must not wait.
        self._shifted("dragged", 0, tile)

    def pulled(self, tile: int) -> None:
        self._shifted("pulled", 500, tile)

    def taken(self, tile: int, corner: Corner, is_provisional: bool) -> None:
        self.events.append(
            {
                "kind": "taken",
                "ms": 800,
                "seat": corner.seat,
                "tile": self._told_ids[tile],
                "ghost": GHOSTS[self._cover.kinds[tile]],
                "place": corner.colour,
                "provisional": is_provisional,
            }
        )

    def dropped(self, tile: int) -> None:
        seat, number = self._position.fisher, self._told_ids[tile]
        self.events.append({"kind": "dropped", "ms": 700, "seat": seat, "tile": number})

    def busted(self, kraken: int, lost: list[int]) -> None:
        number = self._told_ids[kraken]
        tiles, gone = self._changes()
        self.events.append(
            {
                "kind": "busted",
                "ms": 2200,
                "seat": self._position.fisher,
                "hole": self._position.hole,
                "kraken": number,
                "lost": ghosts_of(self._position, lost),
                "returned": sorted([self._told_ids[t] for t in lost if self._told_ids[t] != NO_ID]),
                "tiles": tiles,
                "gone": gone,
            }
        )

    def banked(self) -> None:
        position = self._position
        ghosts = ghosts_of(position, [tile for corner in position.corners for tile in corner.held])
        if ghosts:
            self.events.append(
                {"kind": "banked", "ms": 900, "seat": position.fisher, "ghosts": ghosts}
            )

    def passed(self) -> None:
        self.events.append({"kind": "passed", "ms": 400, "seat": self._position.roller})

    def _shifted(self, kind: Literal["dragged", "pulled"], ms: int, tile: int) -> None:
        seat, number = self._position.fisher, self._told_ids[tile]
        tiles, gone = self._changes()
        self.events.append(
            {"kind": kind, "ms": ms, "seat": seat, "tile": number, "tiles": tiles, "gone": gone}
        )

    def _changes(self) -> tuple[list[Tile], list[int]]:
        """The tiles that lie otherwise than was last told, and the ids that show no more."""
        before, self._told = self._told, self._cover.all_drawn()
        self._told_ids = [int(number) for number in self._cover.ids]
        gone = [tile["id"] for tile in before if tile["id"] not in self._told_ids]
        return [tile for tile in self._told if tile not in before], gone
