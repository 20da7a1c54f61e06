"""How a computer player fishes. It needs no memory, so it can take over at any move."""

from typing import Final, final

from ..actions import STOP
from ..board.geometry import DIRECTIONS
from ..board.parts import Ghost
from ..settings import Settings
from ..view_types import Fishing, Reachable, View
from .eyesight import LOOK_ALIKES, PULLING, STIRRING, Eyesight
from .skills import ALWAYS, NEVER, WITH_LITTLE_TO_LOSE, Skill
from .tile_odds import unseen

_NO_ROOM: Final = -1
_LITTLE_TO_LOSE: Final = 1


@final
class Fisher:
    def __init__(self, game: Settings, seat: int, skill: Skill, eyesight: Eyesight) -> None:
        self._board = game.tables.board
        self._actions = game.tables.actions
        self._seat = seat
        self._to_win = game.corners_each * self._board.place_holds
        self._fears_kraken = game.fears_kraken[seat]
        self._skill = skill
        self._eyesight = eyesight

    def move(self, view: View, fishing: Fishing) -> int:
        which = self._place_with_room(view)
        moves_made = self._board.most_moves - fishing["moves_left"]
        if which == _NO_ROOM:
            return STOP
        target, reach = view["target"], fishing["reach"]
        assert target is not None
        for slot, tile in enumerate(reach):
            # It sees a mistake as soon as the tile is in its hand, so it makes one only at first.
            if tile["sight"] == "view" and (
                tile["kind"] == target or (moves_made == 0 and self._mistakes(tile, target))
            ):
                return self._actions.taking(slot, which)
        for slot, tile in enumerate(reach):
            if tile["kind"] == target:
                return self._actions.pull + slot
        if moves_made < self._skill.rummages:
            for slot, tile in enumerate(reach):
                if tile["sight"] != "edge":
                    # Round in a little circle, as a finger stirs.
                    heading = self._eyesight.draw(STIRRING, tile["id"], DIRECTIONS) + moves_made
                    return self._actions.dragging(slot, heading % DIRECTIONS)
        for slot, tile in enumerate(reach):
            if self._is_tempting(tile):
                return self._actions.pull + slot if self._dares(view) else STOP
        return STOP

    def _mistakes(self, tile: Reachable, target: Ghost) -> bool:
        return tile["kind"] == LOOK_ALIKES[target] and self._eyesight.confuses(tile["id"])

    def _place_with_room(self, view: View) -> int:
        which = 0
        for place in view["places"]:
            if place["seat"] == self._seat:
                if len(place["ghosts"]) + len(place["held"]) < self._board.place_holds:
                    return which
                which += 1
        return _NO_ROOM

    def _is_tempting(self, tile: Reachable) -> bool:
        if tile["kind"] is not None or tile["seen"]:
            return False
        return self._eyesight.draw(PULLING, tile["id"], 100) < self._skill.curiosity

    def _dares(self, view: View) -> bool:
        nerve = self._skill.nerve
        if not self._fears_kraken or nerve == ALWAYS:
            return True
        if nerve == NEVER:
            return False
        at_stake = 0
        for place in view["places"]:
            at_stake += len(place["held"])
        if nerve == WITH_LITTLE_TO_LOSE:
            return at_stake <= _LITTLE_TO_LOSE
        if max(view["caught"]) == self._to_win:
            # Another player is full, so this is the last round, and only a full catch is any good.
            return True
        odds = unseen(view, self._board, True)
        return odds.matches > at_stake * odds.krakens
