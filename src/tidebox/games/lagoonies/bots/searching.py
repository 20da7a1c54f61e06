"""Which lens a computer player claims, and which of two it lifts first."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.game import Actions
from ..actions import TIME_OUT
from ..board.geometry import in_hundredths
from ..settings import Settings
from ..view_types import Tile, View
from .eyesight import LOOK_ALIKES, PICKING, Eyesight
from .skills import Skill
from .tile_odds import unseen

# A hole's worth is in thousandths of a ghost.
_GHOST: Final = 1000
_BLOCKED: Final = -100 * _GHOST


@final
class Searcher:
    def __init__(self, game: Settings, seat: int, skill: Skill, eyesight: Eyesight) -> None:
        self._board = game.tables.board
        self._actions = game.tables.actions
        self._fears_kraken = game.fears_kraken[seat]
        self._skill = skill
        self._eyesight = eyesight

    def claim(self, view: View, legal: Actions) -> int:
        worths = self._worths(view)
        best = legal[0]
        most: i64 = 100 * _BLOCKED
        # Among holes that seem as good as each other, it starts looking anywhere.
        first = self._eyesight.draw(PICKING, view["round"], len(legal))
        for action in legal[first:] + legal[:first]:
            if action != TIME_OUT:
                worth = worths[self._actions.claimed(action)[0]]
                if not self._skill.compares_holes:
                    worth = min(worth, i64(_GHOST))
                if worth > most:
                    best, most = action, worth
        return best

    def lift(self, view: View, legal: Actions) -> int:
        """The richer hole first, before anything slips away. Under the kraken, the poorer: there
        the edges can be tried while there is still little to lose."""
        if len(legal) == 1 or not self._skill.plans:
            return legal[0]
        worths, first = self._worths(view), self._actions.lift
        is_richer = worths[legal[0] - first] > worths[legal[1] - first]
        return legal[0] if is_richer != self._fears_kraken else legal[1]

    def _worths(self, view: View) -> vec[i64]:
        target, eyesight = view["target"], self._eyesight
        assert target is not None
        look_alike, plans = LOOK_ALIKES[target], self._skill.plans
        worths = vec[i64]([0] * self._actions.holes)
        edge_worth = self._edge_worth(view) if plans else 0
        for tile in view["tiles"]:
            kind = tile["kind"]
            if kind is None:
                if plans:
                    self._add_within_reach(worths, tile, edge_worth)
            elif kind == target or (kind == look_alike and eyesight.confuses(tile["id"])):
                if not eyesight.spots(tile):
                    continue
                if plans:
                    self._add_within_reach(worths, tile, _GHOST)
                else:
                    worths[tile["hole"]] += _GHOST
            elif kind == "kraken" and self._fears_kraken and eyesight.spots(tile):
                worths[tile["hole"]] += _BLOCKED
        return worths

    def _edge_worth(self, view: View) -> int:
        odds = unseen(view, self._board, self._fears_kraken)
        # A kraken costs a catch of about one ghost, and nobody has to pull.
        return _GHOST * max(odds.matches - odds.krakens, 0) // max(odds.tiles, 1)

    def _add_within_reach(self, worths: vec[i64], tile: Tile, worth: i64) -> None:
        """A tile between two holes can be pulled into either."""
        x, y = in_hundredths(tile["x"]), in_hundredths(tile["y"])
        edge = self._board.lens.edge
        for hole, centre in enumerate(self._board.holes):
            dx, dy = x - centre[0], y - centre[1]
            if dx * dx + dy * dy <= edge * edge:
                worths[hole] += worth
