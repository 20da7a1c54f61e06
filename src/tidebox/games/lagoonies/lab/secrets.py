"""What the cover hides, and other seas that would have shown the same."""

from math import dist
from random import Random
from typing import cast

from tidebox.engine.game import State
from tidebox.engine.hidden import Secrets
from ..actions import DRAWS
from ..board.parts import KINDS, Board, Point
from ..rules import Position
from ..settings import Settings

_SALT_BITS = 56
_HOPS = 30


class LagoonSecrets(Secrets):
    """A spell is the time from the scatter, or from a turn of the disc, to the next turn."""

    def __init__(self, game: Settings) -> None:
        self._first_secret = game.tables.actions.shuffle
        self._stop_in_spell: list[int] = []
        # Those of a head start are never in the sea.
        self._known = set(range(game.afloat, len(game.bag)))
        self._last_seen: dict[int, tuple[int, Point]] = {}

    def is_secret(self, action: int) -> bool:
        return action >= self._first_secret

    def note(self, state: State) -> None:
        position = cast("Position", state)
        cover = position.cover
        spell = position.round - (position.phase in ("roll", "turn", "jostle"))
        self._stop_in_spell[spell:] = [cover.stop.number]
        xs, ys = cover.sea.xs, cover.sea.ys
        for tile in cover.showing:
            self._last_seen[tile] = spell, (xs[tile], ys[tile])
            if cover.drawn(tile)["kind"]:
                self._known.add(tile)

    def resample(self, state: State, rng: Random) -> State:
        position = cast("Position", state.clone())
        cover, kinds = position.cover, position.cover.kinds
        position.draws = [rng.randrange(DRAWS) for _ in position.draws]
        position.salt = rng.getrandbits(_SALT_BITS)
        unknown = [tile for tile in range(len(kinds)) if tile not in self._known]
        mixed = rng.sample(sorted(kinds[tile] for tile in unknown), len(unknown))
        for tile, kind in zip(unknown, mixed, strict=True):
            kinds[tile] = kind
        covered = [
            t for t in range(len(kinds)) if cover.sea.is_afloat(t) and t not in cover.showing
        ]
        for tile in covered * _HOPS:
            self._hop_unseen(position, tile, rng)
        cover.look()
        return position

    def _hop_unseen(self, position: Position, tile: int, rng: Random) -> None:
        """One step of a random walk among the places to which jostling could have taken a tile
        without a hole showing it. Most steps are short, since a long one seldom finds room."""
        board, sea, now = position.board, position.cover.sea, len(self._stop_in_spell) - 1
        spell, start = self._last_seen.get(tile, (-1, (0, 0)))
        leash = board.jostle * (now - spell) if tile in self._last_seen else board.ring.outer
        step = round(2 * leash * rng.random() ** 3)
        at = sea.xs[tile] + rng.randint(-step, step), sea.ys[tile] + rng.randint(-step, step)
        if dist(at, start) <= leash and all(
            _was_covered(board, at, self._stop_in_spell[then], now - then)
            for then in range(now, spell, -1)
        ):
            sea.hop(tile, *at)

    def numbers(self, state: State) -> list[float]:
        """For each tile its x and y, as in an observation, and its kind; all 0 if it is ashore."""
        position = cast("Position", state)
        cover, span = position.cover, 2 * position.board.ring.outer
        cells: list[float] = []
        for tile, kind in enumerate(cover.kinds):
            x, y = cover.stop.turn.forward(cover.sea.xs[tile], cover.sea.ys[tile])
            row = [0.5 + x / span, 0.5 + y / span, *(float(k == kind) for k in range(len(KINDS)))]
            cells += row if cover.sea.is_afloat(tile) else [0.0] * len(row)
        return cells


def _was_covered(board: Board, at: Point, stop: int, jostles_since: int) -> bool:
    holes, reach = board.stops[stop], int(board.lens.edge) - board.jostle * jostles_since
    return all(dist(at, hole) > reach for hole in zip(holes.hole_xs, holes.hole_ys, strict=True))
