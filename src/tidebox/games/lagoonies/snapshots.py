"""Writes a whole position as numbers, and reads it back."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import Snapshot
from tidebox.games.lagoonies.cover import Cover
from tidebox.games.lagoonies.phases import FISH
from tidebox.games.lagoonies.sea import Sea

if TYPE_CHECKING:
    from tidebox.games.lagoonies.rules import Position


def snapshot_of(position: Position) -> Snapshot:
    cover = position.cover
    numbers = [position.phase, position.round, position.roller, position.pips, position.fisher]
    numbers += [position.hole, position.moves_left, cover.stop.number, cover.last_id]
    numbers.append(position.salt)
    lists = [position.lots, position.seen, cover.kinds]
    lists += [_listed(cover.sea.xs), _listed(cover.sea.ys), _listed(cover.ids)]
    for corner in position.corners:
        numbers.append(corner.starfish)
        lists += [corner.ghosts, corner.held]
    for items in lists:
        numbers.append(len(items))
        numbers += items
    return tuple(numbers)


def read_snapshot(position: Position, snapshot: Snapshot) -> None:
    """Turn a new game into the position that `snapshot_of` wrote."""
    tables = position.rules.tables
    phase, position.round, position.roller, position.pips, position.fisher = snapshot[:5]
    position.hole, position.moves_left, stop, last_id, position.salt = snapshot[5:10]
    rest = iter(snapshot[10:])
    for corner in position.corners:
        corner.starfish = next(rest)
    position.lots, position.seen, kinds = _next_list(rest), _next_list(rest), _next_list(rest)
    xs, ys, ids = vec[i64](_next_list(rest)), vec[i64](_next_list(rest)), vec[i64](_next_list(rest))
    for corner in position.corners:
        corner.ghosts, corner.held = _next_list(rest), _next_list(rest)
    sea = Sea(tables.board.ring, tables.moorings, xs, ys)
    position.cover = Cover(tables.board.lens, tables.stops[stop], sea, kinds, ids, last_id)
    position.cover.recall()
    if phase == FISH:
        position.reach = position.cover.within_reach(position.hole)
    position.begin(phase)


def _listed(numbers: vec[i64]) -> list[int]:
    return [int(number) for number in numbers]


def _next_list(numbers: Iterator[int]) -> list[int]:
    return [next(numbers) for _ in range(next(numbers))]
