"""The rules of Piratjakten, in the rulebook's order. docs/piratjakten.md numbers them."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from tidebox.engine.choices import Choices
from .actions import EITHER
from .board.parts import (
    CHALLENGE_NAMES,
    CUFF,
    FACE_NAMES,
    GEAR_NAMES,
    GOLD,
    LANTERN,
    LIFEBUOY,
    NEEDED,
    NET,
    NOTHING,
    PIRATE,
    PLANK,
    SILVER,
    SIX,
    SLEDGEHAMMER,
    TO_THE_CAGE,
    TO_THE_PLANK,
)
from .events import (
    Caged,
    Challenged,
    Collected,
    Escaped,
    Flipped,
    Freed,
    HatchesOpened,
    Hung,
    Lost,
    Met,
    Moved,
    Passed,
    Rolled,
    SetAside,
    Snored,
    Unlocked,
    Walked,
    Won,
)
from .state import Tabletop


class Position(Tabletop):
    def set_up(self) -> Position:
        """J1, J2: the tokens lie face down, silver above and gold below, the cuffs are in the
        storeroom and both doors locked. The pieces start in the boats, and belong to nobody.
        J18: the lifebuoys of a head start hang under the planks."""
        self.tokens = self.tables.tokens[:]
        self.standing = self.settings.boats[:]
        self.gear, self.lifebuoys = vec[i64]([0, 0, 0]), self.settings.lifebuoys[:]
        self.turn = self.settings.chosen.first
        self._check_gear()
        self._wait()
        return self

    # A turn

    def _roll(self, pips: i64) -> None:
        """J3, J12: a turn starts with the die. A six opens the cage, if anybody is in it.
        A blank ends the turn."""
        self._tell_roll(pips)
        if pips:
            self.rolled = pips
            self.phase = "free" if pips == SIX and self.pieces_at(self.tables.cage) else "move"
        else:
            self._end_turn()

    def _offer_moves(self, choices: Choices) -> None:
        """J3, J11: any one free piece moves exactly that many steps. It may pass tokens and pieces
        and go through the storeroom, but never through the cage: `Routes` walks all that. The team
        passes only when no piece can move."""
        choices.add_moves(self.tables.routes.moves(self.gates, self.rolled), self.standing)
        if not choices.count:
            choices.add(self.tables.actions.pass_)

    def _pass(self) -> None:
        """J3: with no move to make, the turn is over."""
        self._tell(Passed, self.rolled)
        self._end_turn()

    def _end_turn(self) -> None:
        """J3, J2: the die goes to the next player. One who plays alone takes every turn."""
        self.turn = self.settings.seat_after[self.turn]
        self.phase, self.rolled, self.mover = "roll", 0, 0

    def _move(self, piece: i64, space: i64) -> None:
        """J4: only the space where a move ends acts."""
        self._tell_move(piece, space)
        tables, steps, token = self.tables, self.rolled, self.token_at(space)
        self.standing[piece], self.mover, self.rolled = space, piece, 0
        if token in (SILVER, GOLD):
            self.phase = "flip"
        elif token != NOTHING:
            self._meet(token)
        elif space == tables.storeroom:
            self._enter_storeroom(steps)
        elif space == tables.cage:
            self._imprison()
        elif space == tables.chamber:
            self._enter_chamber()
        else:
            self._end_turn()

    def _turn_token(self, face: i64) -> None:
        """J4: a face-down token is turned and applied. Chance draws its face only now."""
        space = self.landed_on()
        if self.tokens[space.index] == SILVER:
            self.silver = self.silver.without(face)
        else:
            self.gold = self.gold.without(face)
        self.tokens[space.index] = face
        self._tell(Flipped, space.name, FACE_NAMES[face])
        if face in (PIRATE, PLANK):
            self._meet(face)
        elif face == LIFEBUOY:
            self.phase = "hang"
        elif face == SLEDGEHAMMER and self.locked_doors():
            self.phase = "unlock"
        elif face in (LANTERN, NET) and self.lacks(face):
            self._remove_token()
            self._take_gear(face)
        else:
            self._set_aside()
            self._end_turn()

    def _remove_token(self) -> None:
        """J4: an emptied space is an ordinary one."""
        self.tokens[self.standing[self.mover]] = NOTHING

    def _take_gear(self, gear: i64) -> None:
        """J5: lanterns, nets and cuffs go to the team's markings."""
        self.gear[gear] += 1
        self._tell(Collected, GEAR_NAMES[gear], self.landed_on().name)
        self._check_gear()
        self._end_turn()

    def _set_aside(self) -> None:
        """J5, J14: a spare token does nothing, and leaves the game."""
        space = self.landed_on()
        self._tell(SetAside, space.name, FACE_NAMES[self.tokens[space.index]])
        self._remove_token()

    def _check_gear(self) -> None:
        """J13: the hatches open once the team has the board file's gear: two lanterns, two nets and
        two cuffs. `Routes` lets a piece only down them, and the view shows one that is `below` with
        its pirate side."""
        if not (self.lacks(LANTERN) or self.lacks(NET) or self.lacks(CUFF)):
            self.open_hatches()
            self._tell(HatchesOpened)

    def _unlock(self, door: i64) -> None:
        """J14: a sledgehammer breaks the padlock that the team picks, and is set aside."""
        self._remove_token()
        self.open_door(door)
        self._tell(Unlocked, self.landed_on().name, door)
        self._end_turn()

    # Winning and losing

    def _enter_chamber(self) -> None:
        """J15, J16: `Routes` lets a piece in by an open door, on any roll that is high enough. The
        second piece inside wins."""
        if self.pieces_at(self.tables.chamber) == NEEDED:
            self.phase = "won"
            self._tell(Won)
        else:
            self._end_turn()

    def _check_loss(self) -> None:
        """J17: the team loses as soon as at most one piece is free."""
        if self.lives():
            self._end_turn()
        else:
            self.phase = "lost"
            self._tell(Lost)

    def lives(self) -> int:
        """J17: how many more pieces must be caged or sent ashore for the team to lose."""
        return self.free_pieces() - NEEDED + 1

    def free_pieces(self) -> int:
        """J17: those in the boats and in the chamber are free. Those in the cage are not."""
        return self.aboard() - self.pieces_at(self.tables.cage)

    # The other tokens, the cage and the challenge die

    def _meet(self, hazard: i64) -> None:
        """J7, J8: a pirate costs a roll of the challenge die, and a plank token a walk. Both stay
        face up for the next piece, unless the house rule takes the plank token away."""
        is_pirate = hazard == PIRATE
        self._tell(Met, self.mover, self.landed_on().name, "pirate" if is_pirate else "plank")
        self.phase = "challenge" if is_pirate else "walk"

    def _walk_plank(self, plank: i64) -> None:
        """J8, J9: the piece walks the plank that the team picks. A lifebuoy there is used up, and
        returns it to a boat. Without one it goes ashore, out of the game."""
        if (
            not self.settings.plank_tokens_stay
            and self.token_at(self.standing[self.mover]) == PLANK
        ):
            self._set_aside()
        is_rescued = self.lifebuoys[plank] > 0
        if is_rescued:
            self.lifebuoys[plank] -= 1
            self.standing[self.mover] = self.tables.board.planks[plank].start.index
        else:
            self.standing[self.mover] = self.tables.ashore
        self._tell(Walked, self.mover, plank, is_rescued)
        self._check_loss()

    def _hang_lifebuoy(self, plank: i64) -> None:
        """J10: a lifebuoy goes under the plank that the team picks. They stack."""
        self._remove_token()
        self.lifebuoys[plank] += 1
        self._tell(Hung, self.landed_on().name, plank)
        self._end_turn()

    def _imprison(self) -> None:
        """J11: a piece that lands on the cage, or is sent there, is locked in."""
        self.standing[self.mover] = self.tables.cage
        self._tell(Caged, self.mover)
        self._check_loss()

    def _free(self, side: i64) -> None:
        """J12: a six frees all the prisoners, to the side that the team picks, and is used up.
        House rules can free only one, or let the six move a piece too."""
        space = self.tables.board.cage.onward[side]
        freed: list[int] = []
        for piece in range(len(self.standing)):
            if self.standing[piece] == self.tables.cage and (
                self.settings.six_frees_all or not freed
            ):
                self.standing[piece] = space.index
                freed.append(piece)
        self._tell(Freed, freed, space.name)
        if self.settings.six_also_moves:
            self.phase = "move"
        else:
            self._end_turn()

    def _challenge(self, face: i64) -> None:
        """J7: the challenge die shows the plank, the cage or a happy face."""
        self._tell(Challenged, self.turn, self.mover, CHALLENGE_NAMES[face])
        if face == TO_THE_PLANK:
            self.phase = "walk"
        elif face != TO_THE_CAGE:
            self._end_turn()
        elif self.escapes_cage():
            self._tell(Escaped, self.mover)
            self.phase = "walk"
        else:
            self._imprison()

    def escapes_cage(self) -> bool:
        """J18: with a head start, a pirate cages neither of the last two free pieces while there
        is a lifebuoy: it walks the plank instead. Lifebuoys alone would hardly help two pieces."""
        if not self.settings.extra_lifebuoys:
            return False
        return self.lives() == 1 and self.lifebuoys[0] + self.lifebuoys[1] > 0

    # The storeroom

    def earns_cuff(self, steps: int) -> bool:
        """J6: an even roll into the storeroom takes one cuff, while the team lacks any."""
        return self.lacks(CUFF) and self.settings.takes_cuff(steps)

    def _enter_storeroom(self, steps: int) -> None:
        """J6: any other roll may end there, and gets nothing."""
        if self.earns_cuff(steps):
            self._take_gear(CUFF)
            return
        if self.lacks(CUFF):
            self._tell(Snored, steps)
        self._end_turn()

    # For each phase: who acts, what they may choose, and which rule answers.

    def _wait(self) -> None:
        if self.rolled:  # The commonest question, told by a number since that is quicker.
            self._ask(self.turn)
        elif self.phase == "roll":
            self._leave_to(self.tables.movement_die)
        elif self.phase == "flip":
            is_silver = self.tokens[self.standing[self.mover]] == SILVER
            self._leave_to(self.silver.chance if is_silver else self.gold.chance)
        elif self.phase == "challenge":
            self._leave_to(self.tables.challenge_die)
        elif self.phase == "won":
            self._end(self.settings.team, "treasure")
        elif self.phase == "lost":
            self._end((), "outnumbered")
        else:
            self._ask(self.turn)

    def _offer(self, seat: i64, choices: Choices) -> None:
        actions = self.tables.actions
        if self.phase == "move":
            self._offer_moves(choices)
        elif self.phase == "walk":
            choices.add_each(actions.walk, EITHER)
        elif self.phase == "hang":
            choices.add_each(actions.hang, EITHER)
        elif self.phase == "free":
            choices.add_each(actions.free, EITHER)
        else:
            choices.add_each(actions.unlock, bytes(self.locked_doors()))

    def _play(self, action: i64, seat: i64) -> None:
        actions = self.tables.actions
        if action < actions.pass_:
            self._move(actions.piece_of(action), actions.space_of(action))
        elif action >= actions.challenge:
            self._challenge(action - actions.challenge)
        elif action >= actions.flip:
            self._turn_token(action - actions.flip)
        elif action >= actions.first_roll:
            self._roll(action - actions.roll)
        elif action >= actions.unlock:
            self._unlock(action - actions.unlock)
        elif action >= actions.free:
            self._free(action - actions.free)
        elif action >= actions.hang:
            self._hang_lifebuoy(action - actions.hang)
        elif action >= actions.walk:
            self._walk_plank(action - actions.walk)
        else:
            self._pass()

    # Nearly every step has one of these, and just passing it to `_tell` would slow play by a third.

    def _tell_roll(self, pips: i64) -> None:
        if self._events is not None:
            self._tell(Rolled, self.turn, pips)

    def _tell_move(self, piece: i64, space: i64) -> None:
        if self._events is not None:
            self._tell(Moved, self, piece, space)
