"""How a computer player fishes. It needs no memory, so it can take over at any move."""

from typing import Final, final

from mypy_extensions import i64

from tidebox.games.lagoonies.actions import STOP
from tidebox.games.lagoonies.eyesight import LOOK_ALIKES, PULLING, Eyesight
from tidebox.games.lagoonies.geometry import in_hundredths, length_of, stretched
from tidebox.games.lagoonies.odds import unseen
from tidebox.games.lagoonies.rules import Lagoonies
from tidebox.games.lagoonies.shapes import Fishing, Reachable, View
from tidebox.games.lagoonies.skills import ALWAYS, NEVER, WITH_LITTLE_TO_LOSE, Skill

_NO_ROOM: Final = -1
_NO_SLOT: Final = -1
_LITTLE_TO_LOSE: Final = 1
# It gives up on a tile that is stuck.
_PATIENCE: Final = 40


@final
class Fisher:
    def __init__(self, game: Lagoonies, seat: int, skill: Skill, eyesight: Eyesight) -> None:
        self._board = game.tables.board
        self._actions = game.tables.actions
        self._seat = seat
        self._fears_kraken = game.fears_kraken[seat]
        self._skill = skill
        self._eyesight = eyesight

    def move(self, view: View, fishing: Fishing) -> int:
        which = self._place_with_room(view)
        moves_made = self._board.most_moves - fishing["moves_left"]
        if which == _NO_ROOM or moves_made > _PATIENCE:
            return STOP
        target, reach = view["target"], fishing["reach"]
        assert target is not None
        for slot, tile in enumerate(reach):
            if tile["sight"] == "view" and (
                tile["kind"] == target
                # It sees its mistake as soon as the tile is in its hand.
                or (
                    moves_made == 0
                    and tile["kind"] == LOOK_ALIKES[target]
                    and self._eyesight.confuses(tile["id"])
                )
            ):
                return self._actions.taking(slot, which)
        slots = [slot for slot, tile in enumerate(reach) if tile["kind"] == target]
        if not slots:
            slots = [slot for slot, tile in enumerate(reach) if self._is_tempting(tile)]
            if not slots or not self._dares(view):
                return STOP
        slot = self._gentlest(slots, fishing) if self._skill.plans else slots[0]
        return self._actions.pull + slot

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
        return self._eyesight.whim(PULLING, tile["id"], 100) < self._skill.curiosity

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
        odds = unseen(view, self._board, True)
        return odds.matches > at_stake * odds.krakens

    def _gentlest(self, slots: list[int], fishing: Fishing) -> int:
        """The tile whose pull would least disturb the others that are worth pulling."""
        best, least = _NO_SLOT, 0
        for slot in slots:
            harm = 0
            for other in slots:
                if other != slot:
                    harm += self._knock(fishing, slot, other)
            if best == _NO_SLOT or harm < least:
                best, least = slot, harm
        return best

    def _knock(self, fishing: Fishing, slot: int, other: int) -> int:
        """How far a pull would push another tile, by way of those that lie between."""
        board, reach = self._board, fishing["reach"]
        x, y = self._offset(fishing, slot)
        x, y = stretched(x, y, board.wholly_in_view)
        to_x, to_y = self._offset(fishing, other)
        apart = board.ring.apart
        knock = max(apart - length_of(to_x - x, to_y - y), i64(0))
        for between in range(len(reach)):
            if between != slot and between != other:
                at_x, at_y = self._offset(fishing, between)
                if length_of(at_x - x, at_y - y) < apart:
                    dx, dy = stretched(at_x - x, at_y - y, apart)
                    knock = max(knock, apart - length_of(to_x - x - dx, to_y - y - dy))
        return knock

    def _offset(self, fishing: Fishing, slot: int) -> tuple[i64, i64]:
        x, y = self._board.holes[fishing["hole"]]
        tile = fishing["reach"][slot]
        return in_hundredths(tile["x"]) - x, in_hundredths(tile["y"]) - y
