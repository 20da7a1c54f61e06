"""The rules of Penguin Plunge, in the rulebook's order. docs/penguin-plunge.md numbers them."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.choices import Choices
from .board.parts import (
    ACTION_PICTURE,
    BLANK_FACE,
    BLANK_ROLL,
    FIVE_MORE,
    FIVE_MORE_FACE,
    MOVEMENT_FACES,
    RELEASE_FACE,
    Die,
    Space,
)
from .board.ponds import CAP, LAKE, TOWER, UNDEALT
from .events import Collected, Dealt, Moved, Nothing, Placed, Plunged, Rolled, Towered, WhyNothing
from .state import Tabletop


@final
class Position(Tabletop):
    def set_up(self) -> Position:
        """P1: each big penguin starts on its igloo, and the players choose who begins."""
        settings, board = self.settings, self.tables.board
        self.standing = vec[i64]([board.colours[c].igloo.index for c in settings.colour_of_seat])
        self.carried = vec[i64]([0] * settings.players)
        self.places = vec[i64]([UNDEALT] * board.penguins)
        self.turn = settings.chosen.first
        self._wait()
        return self

    def _deal(self, penguin: int, pond: int) -> None:
        """P2: all twelve little penguins are dealt, three to a pond and no colour twice in one.
        `Ponds.deal` draws only such a pond."""
        self.places[penguin] = pond
        self._tell(Dealt, self.tables.board.littles[penguin], pond)
        if UNDEALT not in self.places:
            self.phase = "roll"

    # A turn

    def _end_turn(self) -> None:
        """P1: play goes clockwise."""
        self.turn = self.settings.seat_after[self.turn]
        self.phase, self.rolled = "roll", 0

    def _roll(self, face: i64) -> None:
        """P3, P5: a number allows a move, and the picture a roll of the action die instead.
        A blank allows nothing."""
        self._tell_roll("movement", face)
        if face == ACTION_PICTURE:
            self.phase = "action-roll"
        elif face == BLANK_ROLL:
            self._end_turn()
        else:
            self.phase, self.rolled = "move", face

    def _offer_moves(self, choices: Choices) -> None:
        """P3, P4, P10, P13: a move takes up to as many steps as were rolled, and jumps on if it
        ends on a big penguin. A pond is entered only from its entrance, on any roll that reaches
        it, ends the move, and is left only by its exit. `Routes` walks all that. Only a player who
        cannot move may pass. P15: each fish of a head start adds two steps: see `reach`."""
        if ends := self.reach().ends_among(self.occupied()):
            choices.add_set(0, ends)
        else:
            choices.add(self.tables.actions.pass_)

    def _do_nothing(self, why: WhyNothing) -> None:
        """P3, P6, P8: a turn with nothing to do is over."""
        self._tell(Nothing, self.turn, why)
        self._end_turn()

    def _move(self, space: Space) -> None:
        """P5: only the space where a move ends acts."""
        self._tell_move(space)
        self.standing[self.turn] = space.index
        self.rolled = 0
        if space.is_action:
            self.phase = "action-roll"
        elif space.is_release:
            self._release()
        elif space.is_pond:
            self._collect(self.turn, space)
            self._end_turn()
        elif space.is_igloo:
            self._come_home()
        else:
            self._end_turn()

    # The action die

    def _roll_action_die(self, face: i64) -> None:
        """P6, P7: the action die shows a colour for the tower, the release picture, or five more.
        That is a further move of exactly five steps, unless a pond, home or the house rule ends it
        sooner: see `reach`."""
        self._tell_roll("action", face)
        if face == FIVE_MORE_FACE:
            self.phase, self.rolled = "move-five", FIVE_MORE
        elif face == RELEASE_FACE:
            self._release()
        elif face == BLANK_FACE:
            self._end_turn()
        elif self.in_ponds(face):
            self.phase, self.rolled = "pick", face
        else:
            self._do_nothing("none-in-ponds")

    def _send_to_tower(self, penguin: int) -> None:
        """P6: one of the rolled colour goes from any pond to the tower, even one's own."""
        self.places[penguin] = TOWER
        self._tell(Towered, self.turn, self.tables.board.littles[penguin])
        self._end_turn()

    # Collecting

    def _collect(self, seat: i64, pond: Space) -> None:
        """P11, P12: a big penguin that enters a pond takes its next little one, if that is there,
        and no other. On its cap it is safe from the tower."""
        wanted = self.wanted_by(seat)
        if wanted is not None and self.places[wanted] == pond.number:
            self.places[wanted] = CAP
            self.carried[seat] += 1
            self._tell(Collected, seat, self.tables.board.littles[wanted])

    def wanted_by(self, seat: i64) -> int | None:
        """P11: they are collected in the order 1, 2, 3. A seat that has them all wants none."""
        board = self.tables.board
        if self.carried[seat] == board.per_colour:
            return None
        return board.penguin(self.settings.colour_of_seat[seat], self.carried[seat] + 1)

    def _collect_in_place(self) -> None:
        """P11, as a house rule. It waits for the last placing, or one release could hand a player
        all three through a single pond."""
        if self.settings.collects_in_place:
            for seat in range(self.settings.players):
                space = self.tables.board.spaces[self.standing[seat]]
                if space.is_pond:
                    self._collect(seat, space)

    # The plunge

    def _release(self) -> None:
        """P8: an empty tower does nothing."""
        if TOWER in self.places:
            self.phase = "pull"
        else:
            self._do_nothing("tower-empty")

    def _pull_handle(self) -> None:
        """P8: all the penguins in the tower plunge into the lake."""
        for penguin in range(len(self.places)):
            if self.places[penguin] == TOWER:
                self.places[penguin] = LAKE
        self._tell(Plunged, self)
        self.phase = "place"

    def _place(self, penguin: int, pond: int) -> None:
        """P8, P9: the player puts each in a pond. `Ponds.placements` offers only those that leave
        no pond with more than three, or with two of a colour."""
        self.places[penguin] = pond
        self._tell(Placed, self.tables.board.littles[penguin], pond)
        if LAKE not in self.places:
            self._collect_in_place()
            self._end_turn()

    # The winner

    def _come_home(self) -> None:
        """P14: the first player home with all three wins. Coming home early does nothing."""
        if self.wanted_by(self.turn) is None:
            self.phase = "over"
        else:
            self._end_turn()

    # For each phase: who acts, what they may choose, and which rule answers.

    def _wait(self) -> None:
        if self.rolled:  # The commonest question, told by a number since that is quicker.
            self._ask(self.turn)
        elif self.phase == "roll":
            self._leave_to(self.tables.movement_die)
        elif self.phase == "action-roll":
            self._leave_to(self.tables.action_die)
        elif self.phase == "deal":
            self._leave_to(self.tables.ponds.deal(self.places))
        elif self.phase == "over":
            self._end((self.turn,), "home")
        else:
            self._ask(self.turn)

    def _offer(self, seat: i64, choices: Choices) -> None:
        actions = self.tables.actions
        if self.phase == "move" or self.phase == "move-five":
            self._offer_moves(choices)
        elif self.phase == "pick":
            choices.add_set(actions.tower, self.in_ponds(self.rolled))
        elif self.phase == "place":
            choices.add_set(actions.place, self.tables.ponds.placements(self.places))
        else:
            choices.add(actions.pull)

    def _play(self, action: i64, seat: i64) -> None:
        actions = self.tables.actions
        if action < actions.pass_:
            self._move(self.tables.board.spaces[action])
        elif action >= actions.first_face:
            self._roll_action_die(action - actions.action_roll)
        elif action >= actions.roll:
            self._roll(action - actions.roll)
        elif action >= actions.deal:
            self._deal(actions.penguin_of(action), actions.pond_of(action))
        elif action >= actions.place:
            self._place(actions.penguin_of(action), actions.pond_of(action))
        elif action >= actions.tower:
            self._send_to_tower(action - actions.tower)
        elif action == actions.pull:
            self._pull_handle()
        else:
            self._do_nothing("no-move")

    # Nearly every step has one of these, and just passing it to `_tell` would slow play by a third.

    def _tell_roll(self, die: Die, face: i64) -> None:
        if self._events is not None:
            board = self.tables.board
            name = MOVEMENT_FACES[face] if die == "movement" else board.action_face_name(face)
            self._tell(Rolled, self.turn, die, name)

    def _tell_move(self, space: Space) -> None:
        if self._events is not None:
            self._tell(Moved, self, space)
