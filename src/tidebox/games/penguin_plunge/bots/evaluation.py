"""Each player's chance, as a race between the turns that they still need."""

from collections.abc import Mapping
from math import perm, sqrt
from typing import Any, Final, cast

from tidebox.engine.evaluation import Evaluator
from tidebox.engine.game import State
from ..board.parts import ACTION_PICTURE, FIVE_MORE_FACE, RELEASE_FACE, Space
from ..board.ponds import TOWER
from ..rules import Position
from ..settings import Settings
from ..view import position_from
from ..view_types import View
from .expected_turns import FAR, ExpectedTurns, expected_turns_for

_WORK: Final = 12_000
_DOUBT: Final = 0.08
# The variance of the race, in turns squared: so much for each turn still needed, and a floor.
_SPREAD: Final = 1.0
_LEAST_SPREAD: Final = 0.3
# How often somebody else opens the tower first: a rival who needs it too, or by luck alone.
_RIVAL_OPENS: Final = 0.45
_LUCK_OPENS: Final = 0.15


class PenguinEvaluator(Evaluator):
    def __init__(self, game: Settings) -> None:
        super().__init__(False, _WORK, _DOUBT)
        board = game.tables.board
        five_more = board.action_die.count(FIVE_MORE_FACE) / len(board.action_die)
        # The tables go by the number of fish, which make a player quicker.
        paces = [
            expected_turns_for(game.tables, five_more, game.five_is_exact, fish)
            for fish in range(max(game.fish) + 1)
        ]
        self._game = game
        self._per_colour = board.per_colour
        self._ponds = [pond.space.index for pond in board.ponds]
        self._to_pond = [[pace.to(pond.space) for pond in board.ponds] for pace in paces]
        self._to_home = [
            paces[game.fish_left(seat, board.per_colour)].to(board.colours[colour].igloo)
            for seat, colour in enumerate(game.colour_of_seat)
        ]
        self._by_release = [
            [self._detours(pace, pond.space) for pond in board.ponds] for pace in paces
        ]
        self._turns = [0.0] * game.players
        # The ponds with room for the colour whose tour is being worked out, once that is asked.
        self._room: list[int] | None = None

    def _detours(self, pace: ExpectedTurns, pond: Space) -> list[float]:
        """From each space, the turns to a pond if the tower must be opened on the way."""
        game, board = self._game, self._game.tables.board
        to_pond = pace.to(pond)
        releases = [(space, pace.to(space)) for space in board.spaces if space.is_release]
        pictures = board.movement_die.count(ACTION_PICTURE) / len(board.movement_die)
        by_die = game.players * pictures * board.action_die.count(RELEASE_FACE)
        wait = len(board.action_die) / by_die if by_die else 2.0 * len(board.action_die)
        return [
            min([to[start] + to_pond[s.index] for s, to in releases] or [wait + to_pond[start]])
            for start in range(len(to_pond))
        ]

    def read(self, view: Mapping[str, Any]) -> State:
        return position_from(self._game, cast("View", view))

    def starts_turn(self, state: State) -> bool:
        return cast("Position", state).phase == "roll"

    def can_estimate(self, state: State) -> bool:
        return cast("Position", state).phase in ("roll", "action-roll", "pull", "place")

    def estimate(self, state: State, seat: int) -> float:
        position = cast("Position", state)
        players, turns = self._game.players, self._turns
        up_next = position.turn if position.phase == "roll" else position.turn + 1
        for player in range(players):
            turns[player] = self._turns_left(position, player)
            turns[player] += (player + players - up_next) % players / players
        against = 0.0
        for rival in range(players):
            if rival != seat:
                spread = sqrt(_LEAST_SPREAD + _SPREAD * (turns[seat] + turns[rival] - 2.0))
                against += _odds((turns[seat] - turns[rival]) / spread)
        return 1.0 / (1.0 + against)

    def rough_size(self) -> int:
        board, players = self._game.tables.board, self._game.players
        layouts = perm(len(board.ponds), board.per_colour) ** len(board.colours)
        return int(layouts * 2**board.penguins * len(board.spaces) ** players)

    def _turns_left(self, position: Position, seat: int) -> float:
        at, number = position.standing[seat], position.carried[seat]
        self._room = None
        if position.phase in ("pull", "place"):
            return self._tour(position, seat, at, number, False, position.turn == seat)
        if not self._is_locked_out(position, seat):
            return self._tour(position, seat, at, number, False, True)
        helped = _LUCK_OPENS
        for rival in range(self._game.players):
            if rival != seat and self._is_locked_out(position, rival):
                helped = _RIVAL_OPENS
        alone = self._tour(position, seat, at, number, True, True)
        freed = self._tour(position, seat, at, number, False, False)
        return alone + helped * (freed - alone)

    def _is_locked_out(self, position: Position, seat: int) -> bool:
        first = self._game.colour_of_seat[seat] * self._per_colour
        for penguin in range(first, first + self._per_colour):
            if position.places[penguin] == TOWER:
                return True
        return False

    def _tour(
        self, position: Position, seat: int, at: int, fetched: int, shut: bool, places_them: bool
    ) -> float:
        """The turns to fetch the rest and walk home. While the tower is `shut` it must be opened
        on some leg. Whoever places the penguins keeps their own near, and sends others' far."""
        if fetched == self._per_colour:
            return self._to_home[seat][at]
        colour = self._game.colour_of_seat[seat]
        fish = self._game.fish_left(seat, fetched)
        to_pond, by_release = self._to_pond[fish], self._by_release[fish]
        place = position.places[colour * self._per_colour + fetched]
        if place >= 0:
            pond = self._ponds[place]
            rest = self._tour(position, seat, pond, fetched + 1, False, places_them)
            if not shut:
                return to_pond[place][at] + rest
            later = self._tour(position, seat, pond, fetched + 1, True, places_them)
            return min(by_release[place][at] + rest, to_pond[place][at] + later)
        best = FAR * FAR if places_them else 0.0
        if self._room is None:
            self._room = position.tables.ponds.with_room_for(colour, position.places)
        for room in self._room:
            pond = self._ponds[room]
            # Two of a colour never share a pond.
            if pond == at and fetched > position.carried[seat] and best not in (0.0, FAR * FAR):
                continue
            tour = (by_release if shut else to_pond)[room][at]
            tour += self._tour(position, seat, pond, fetched + 1, False, places_them)
            best = min(best, tour) if places_them else max(best, tour)
        return best


def _odds(lag: float) -> float:
    """The odds against one who lags by so many standard deviations. It is close to the logistic
    curve, and needs no function whose last digit differs between machines."""
    root = 0.425 * lag + sqrt(1.0 + 0.425 * 0.425 * lag * lag)
    return root * root * root * root
