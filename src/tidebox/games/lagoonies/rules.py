"""The rules of Lagoonies, in the rulebook's order. docs/lagoonies.md numbers them."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from tidebox.engine.choices import Choices
from tidebox.engine.game import NO_SEAT, Actions, Deadline
from .actions import EVERY_WAY, STOP, TIME_OUT, TURN
from .board.geometry import COMPASS
from .board.parts import EDGE, GHOSTS, IN_VIEW, KRAKEN
from .board.shuffle import SHUFFLES, Stream, salt_of, shuffled
from .events import (
    Banked,
    Blocked,
    Busted,
    Called,
    Claimed,
    Closed,
    Dragged,
    Dropped,
    Lifted,
    Passed,
    Pulled,
    Rolled,
    Scattered,
    Taken,
    TimedOut,
    Turned,
)
from .settings import COUNTDOWN_SECONDS, Settings
from .state.corners import IN_HAND, RESTING, Corner
from .state.cover import empty_sea
from .state.sea import NO_TILE
from .state.tabletop import NO_HOLE, Tabletop


def set_up(settings: Settings) -> Position:
    """L1, L2: sixty tiles, ten of each ghost, wait in the `Settings`'s bag. Each player has one
    corner, with its starfish and hiding place. Of two players, one has green and blue and the
    other red and yellow. The players choose who begins. L18: a head start puts some ghosts in a
    player's hiding places."""
    corners = [Corner(n // settings.corners_each, name) for n, name in enumerate(settings.colours)]
    tile = settings.afloat
    for corner in corners:
        corner.ghosts = list(range(tile, tile + settings.at_home[corner.seat]))
        tile += len(corner.ghosts)
    position = Position(settings, empty_sea(settings.tables.board, settings.bag), corners)
    position.roller = settings.chosen.first
    position._wait()
    return position


@final
class Position(Tabletop):
    def _shuffle(self, draw: int) -> None:
        """L1: the tiles are mixed, by a few draws that nobody sees."""
        self.draws.append(draw)

    def _scatter(self, draw: int) -> None:
        """L1: the shuffled tiles lie flat on the large disc. `Sea` never lets two overlap."""
        bag, afloat = self.settings.bag, self.settings.afloat
        self.cover.kinds = shuffled(bag[:afloat], self.draws) + bag[afloat:]
        self.draws, self.salt = [], salt_of(self.draws)
        self.cover.sea.scatter(Stream(draw, self.round, self.salt), afloat)
        self.cover.look()
        self._tell(Scattered, self)
        self.phase, self.round = "roll", 1

    def _roll(self, pips: int) -> None:
        """L3: a round starts with the die. After a blank, the next player rolls."""
        self._tell(Rolled, self.roller, pips)
        if pips:
            self.phase, self.pips = "turn", pips
        else:
            self._pass_die()

    def _turn_kraken(self) -> None:
        """L3: the roller turns the kraken figure. How the tiles shift with it is up to chance."""
        self.phase = "jostle"

    def _turn_disc(self, draw: int) -> None:
        """L3, L4: the disc turns by one picture for each pip, which jostles the tiles. The ghost
        that is then in the window is everyone's target."""
        cover, stops = self.cover, self.board.stops
        cover.sea.jostle(Stream(draw, self.round, self.salt), self.board.jostle)
        cover.turn_to(stops[(cover.stop.number + self.pips) % len(stops)])
        self._tell(Turned, self)
        self._tell(Called, GHOSTS[cover.stop.ghost])
        for corner in self.corners:
            corner.starfish = IN_HAND
        self.phase, self.counted = "search", 0

    def _searchers(self) -> list[int]:
        """L5: all who still hold a starfish search. `Cover` decides what the lenses show them."""
        seats: list[int] = []
        for corner in self.corners:
            if corner.starfish == IN_HAND and corner.seat not in seats:
                seats.append(corner.seat)
        return seats

    def _ask_searchers(self) -> None:
        """L5, L6: they search all at once or, as a house rule, in turns from the roller.
        L18: in turns, a greater head start goes first."""
        if self.settings.is_race:
            self._ask_all(tuple(self._searchers()))
        else:
            self._ask(min(self._searchers(), key=self._place_in_line))

    def _place_in_line(self, seat: int) -> tuple[int, int, int]:
        """L6, L18: everybody places one starfish before anybody with as much help places two."""
        placed = len([c for c in self.corners if c.seat == seat and c.starfish != IN_HAND])
        return self.settings.waits[seat], placed, (seat - self.roller) % self.settings.players

    def is_counting(self, seat: int) -> bool:
        """L18: in a race, a player first counts out what the others' head start has over theirs."""
        settings = self.settings
        return settings.waits[seat] > self.counted and settings.is_race and self.phase == "search"

    def _next_to_join(self) -> int:
        """L18: the seat that will finish counting first, if any is counting."""
        waits, first = self.settings.waits, NO_SEAT
        for seat in range(len(waits)):
            if self.is_counting(seat) and (first == NO_SEAT or waits[seat] < waits[first]):
                first = seat
        return first

    def _finish_count(self) -> None:
        """L18: those who have counted far enough join the search."""
        self.counted = self.settings.waits[self._next_to_join()]

    def _offer_lenses(self, seat: int, choices: Choices) -> None:
        """L6: a starfish in hand may claim any free lens, match or not. L18: one who is counting
        can only wait for the clock."""
        if self.is_counting(seat):
            choices.add(TIME_OUT)
            return
        claimed = [corner.starfish for corner in self.corners]
        free = bytes([hole for hole in range(self.actions.holes) if hole not in claimed])
        for which in range(self.settings.corners_each):
            if self.corner(seat, which).starfish == IN_HAND:
                choices.add_each(self.actions.claiming(0, which), free)
        if self._is_counted_out():
            choices.add(TIME_OUT)

    def _claim(self, corner: Corner, hole: int) -> None:
        """L6: a starfish stays where it is put. The search ends when all are down. L18: the count
        is cut short when nobody is left to wait for."""
        corner.starfish = hole
        self._tell(Claimed, corner.seat, corner.colour, hole)
        searchers = self._searchers()
        if not searchers:
            self._next_fisher()
        elif all(self.is_counting(seat) for seat in searchers):
            self._finish_count()

    def deadline(self) -> Deadline | None:
        """L7, L18: a search has two clocks, which never run at once."""
        if self.phase != "search":
            return None
        if (seat := self._next_to_join()) != NO_SEAT:
            return Deadline(seat, TIME_OUT, self.settings.waits[seat] - self.counted)
        if self._is_counted_out():
            return Deadline(self._searchers()[0], TIME_OUT, COUNTDOWN_SECONDS)
        return None

    def _is_counted_out(self) -> bool:
        """L7: with the countdown, the last player in the search has a count of ten."""
        return self.settings.counts_down and len(self._searchers()) == 1

    def _time_out(self, seat: int) -> None:
        """L7: a starfish that is still in hand then misses the round."""
        for corner in self.corners:
            if corner.starfish == IN_HAND:
                corner.starfish = RESTING
        self._tell(TimedOut, seat)
        self._next_fisher()

    def _next_fisher(self) -> None:
        """L8: players fish one at a time, clockwise from the roller, each at all their lenses."""
        for step in range(self.settings.players):
            seat = (self.roller + step) % self.settings.players
            if self._lenses_of(seat):
                self.phase, self.fisher = "lift", seat
                return
        self._end_round()

    def _lenses_of(self, seat: int) -> list[int]:
        """L8: the lenses that a seat has yet to lift, in any order."""
        return [c.starfish for c in self.corners if c.seat == seat and c.starfish >= 0]

    def _lift(self, hole: int) -> None:
        """L8, L15: the starfish and its lens come off. A kraken that shows blocks the hole."""
        for corner in self.corners:
            if corner.starfish == hole:
                corner.starfish = RESTING
        self.phase, self.hole, self.moves_left = "fish", hole, self.board.most_moves
        self.look_in()
        self._tell(Lifted, self.fisher, hole)
        if (kraken := self._feared_kraken()) != NO_TILE:
            self._tell(Blocked, self.fisher, hole, self.cover.ids[kraken])
            self._close()

    def _offer_fishing(self, choices: Choices) -> None:
        """L9, L10, L12: a tile in view can be taken, to a hiding place that has room. Any other can
        be pulled into view, and any whose face shows can be slid. The fisher may always stop."""
        choices.add(STOP)
        for slot, tile in enumerate(self.reach):
            sight = self.cover.sight(tile, self.hole)
            if sight == IN_VIEW:
                for which in range(self.settings.corners_each):
                    if not self._is_full(self.corner(self.fisher, which)):
                        choices.add(self.actions.taking(slot, which))
            else:
                choices.add(self.actions.pull + slot)
            if sight != EDGE:
                choices.add_each(self.actions.dragging(slot, 0), EVERY_WAY)

    def _take(self, tile: int, corner: Corner) -> None:
        """L9, L16: a match leaves the sea, and a wrong tile drops back. Under the kraken a catch is
        only held until the fisher stops."""
        if self.cover.kinds[tile] == self.cover.stop.ghost:
            self._tell(Taken, self, tile, corner)
            corner.add(tile, is_provisional=self.settings.fears_kraken[self.fisher])
            self.cover.sea.remove(tile)
            self.look_in()
        else:
            self._tell(Dropped, self.fisher, self.cover.ids[tile])
        self._count_move()

    def _drag(self, tile: int, direction: int) -> None:
        """L10, L11: a tile slides one step, with the finger inside the hole. It pushes its
        neighbours, in other holes too, and all stay where they end up."""
        dx, dy = COMPASS[direction].forward(self.board.drag_step, 0)
        dx, dy = self.cover.stop.turn.back(dx, dy)
        x, y = self.cover.centre(self.hole)
        self.cover.sea.drag(tile, dx, dy, x, y, self.board.lens.from_side)
        self.look_in()
        self._tell(Dragged, self, tile)
        self._count_move()

    def _pull(self, tile: int) -> None:
        """L10, L11: a tile comes from under the cover fully into view. It pushes others too."""
        x, y = self.cover.centre(self.hole)
        self.cover.sea.pull(tile, x, y, self.board.lens.wholly_in_view)
        self.look_in()
        self._tell(Pulled, self, tile)
        self._count_move()

    def _count_move(self) -> None:
        """L10, L16: fishing ends with the last move that the board allows, or with a kraken."""
        self.moves_left -= 1
        kraken = self._feared_kraken()
        if kraken != NO_TILE:
            self._lose_catch(kraken)
        if kraken != NO_TILE or self.moves_left == 0:
            self._close()

    def _close(self) -> None:
        """L10: the lens goes back on its hole."""
        self._tell(Closed, self.fisher, self.hole)
        self.hole, self.moves_left = NO_HOLE, 0
        self.reach, self.seen = [], []
        if not self._lenses_of(self.fisher):
            self._bank()
        self._next_fisher()

    def _is_full(self, corner: Corner) -> bool:
        """L12: a hiding place holds nine ghosts, of any kinds."""
        return len(corner.ghosts) + len(corner.held) == self.board.place_holds

    def has_room(self, seat: int) -> bool:
        """L12: each of two players has two places to fill."""
        return any(corner.seat == seat and not self._is_full(corner) for corner in self.corners)

    def _end_round(self) -> None:
        """L13, L14: every round is played out. Then the die passes clockwise, unless somebody is
        full, which ends the game."""
        self.fisher = NO_SEAT
        if self._winners():
            self.phase = "over"
            return
        self._pass_die()
        self.phase, self.round, self.pips = "roll", self.round + 1, 0

    def _pass_die(self) -> None:
        """L13: the die passes clockwise."""
        self.roller = (self.roller + 1) % self.settings.players
        self._tell(Passed, self.roller)

    def _winners(self) -> Actions:
        """L14: all who are full at the end of a round win together."""
        return tuple([seat for seat in range(self.settings.players) if not self.has_room(seat)])

    def _feared_kraken(self) -> int:
        """L15, L17: a kraken whose face shows in the open hole, if the variant binds the fisher."""
        if self.settings.fears_kraken[self.fisher]:
            for tile in self.reach:
                if self.cover.kinds[tile] == KRAKEN and self.cover.shows_face(tile, self.hole):
                    return tile
        return NO_TILE

    def _lose_catch(self, kraken: int) -> None:
        """L16: a move that reveals a kraken sends the round's whole catch back into the hole."""
        x, y = self.cover.centre(self.hole)
        lost = [tile for corner in self.corners for tile in corner.let_go()]
        kraken_id = self.cover.ids[kraken]
        self.cover.sea.put_back(lost, x, y, self.board.lens, kraken)
        self.cover.look()
        self._tell(Busted, self, kraken_id, lost)

    def _bank(self) -> None:
        """L16: after the fisher's last hole, the catch that is held is safe."""
        if held := [tile for corner in self.corners for tile in corner.held]:
            self._tell(Banked, self.fisher, self.ghosts_of(held))
            for corner in self.corners:
                corner.ghosts += corner.let_go()

    # For each phase: who acts, what they may choose, and which rule answers.

    def _wait(self) -> None:
        phase, tables = self.phase, self.settings.tables
        if phase == "fish" or phase == "lift":
            self._ask(self.fisher)
        elif phase == "search":
            self._ask_searchers()
        elif phase == "roll":
            self._leave_to(tables.die)
        elif phase == "turn":
            self._ask(self.roller)
        elif phase == "jostle":
            self._leave_to(tables.jostle)
        elif phase == "deal":
            self._leave_to(tables.shuffle if len(self.draws) < SHUFFLES else tables.scatter)
        else:
            self._end(self._winners(), "full")

    def _offer(self, seat: i64, choices: Choices) -> None:
        if self.phase == "fish":
            self._offer_fishing(choices)
        elif self.phase == "search":
            self._offer_lenses(seat, choices)
        elif self.phase == "lift":
            choices.add_each(self.actions.lift, bytes(self._lenses_of(seat)))
        else:
            choices.add(TURN)

    def _play(self, action: i64, seat: i64) -> None:
        actions = self.actions
        if action >= actions.jostle:
            self._turn_disc(action - actions.jostle)
        elif action >= actions.scatter:
            self._scatter(action - actions.scatter)
        elif action >= actions.shuffle:
            self._shuffle(action - actions.shuffle)
        elif action >= actions.roll:
            self._roll(action - actions.no_pips)
        elif action >= actions.drag:
            slot, direction = actions.dragged(action)
            self._drag(self.reach[slot], direction)
        elif action >= actions.pull:
            self._pull(self.reach[action - actions.pull])
        elif action >= actions.take:
            slot, which = actions.taken(action)
            self._take(self.reach[slot], self.corner(seat, which))
        elif action >= actions.lift:
            self._lift(action - actions.lift)
        elif action >= actions.claim:
            hole, which = actions.claimed(action)
            self._claim(self.corner(seat, which), hole)
        elif action == TIME_OUT and self.is_counting(seat):
            self._finish_count()
        elif action == TIME_OUT:
            self._time_out(seat)
        elif action == STOP:
            self._close()
        else:
            self._turn_kraken()
