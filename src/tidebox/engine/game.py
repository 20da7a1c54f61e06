"""A game, ready to be played, and one position in it."""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping
from typing import Any, Final, SupportsIndex, final

from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr

from tidebox.engine.bits import NARROW, holds, members, nth, size
from tidebox.engine.errors import IllegalAction, OptionError, quoted
from tidebox.engine.notation import Notation
from tidebox.engine.options import Offer, read_options
from tidebox.engine.outcome import Outcome

Actions = tuple[int, ...]
Odds = tuple[tuple[int, float], ...]
Snapshot = tuple[int, ...]

NO_SEAT: Final = -1
# What a state waits for, when that is not one seat.
CHANCE: Final = NO_SEAT
SEVERAL: Final = -2
NOTHING: Final = -3
MOST_SEATS: Final = 6
_MOST_FACES: Final = 64
_ALONE: Final[tuple[Actions, ...]] = tuple([(seat,) for seat in range(MOST_SEATS)])


@final
class Chance:
    """One random step: its outcomes and their odds. Made once per board and shared.

    `faces` is the step as a fair die, on which an outcome may appear many times. It is empty if
    that die would be huge.
    """

    def __init__(self, weights: Mapping[int, int]) -> None:
        total = sum(weights.values())
        self.actions: Final[Actions] = tuple([action for action in weights if weights[action]])
        self.odds: Final[Odds] = tuple(
            [(action, weights[action] / total) for action in self.actions]
        )
        unit = math.gcd(*weights.values())
        faces: list[int] = []
        if total <= unit * max(_MOST_FACES, len(self.actions)):
            for action in self.actions:
                faces += [action] * (weights[action] // unit)
        self.faces: Final = vec[i32](faces)
        self._least: Final = min(self.actions, default=0)
        self._most: Final = max(self.actions, default=-1)

    def allows(self, action: int) -> bool:
        has_gaps = self._most - self._least >= len(self.actions)
        return self._least <= action <= self._most and (not has_gaps or action in self.actions)


_NO_CHANCE: Final = Chance({})


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """Rules, a board and options. It never changes, so any number of states share it.

    Public: `name`, `players`, `options` and `start`. Every subclass is made from
    `(board_source, keywords)`, which is all that a record or a pickle has to keep.
    """

    def __init__(
        self,
        name: str,
        rules_version: int,
        board_source: str,
        notation: Notation,
        offer: Offer,
        keywords: Mapping[str, object],
    ) -> None:
        self.name = name
        self.rules_version = rules_version
        self.board_source = board_source
        self.notation = notation
        self.offer = offer
        self.chosen = read_options(keywords, offer)
        self.players: Final = len(self.chosen.colours)
        self.seat_after: Final = vec[i64]([(s + 1) % self.players for s in range(self.players)])
        # Making an outcome takes as long as a dozen moves, so each is made once.
        self._outcomes: Final[dict[tuple[Actions, str], Outcome]] = {}

    @property
    def options(self) -> dict[str, object]:
        """Every option with its value, defaults included, as `tidebox.load` takes them."""
        return self.chosen.as_keywords()

    def start(self) -> State:
        """A new game, before anything is dealt."""
        raise NotImplementedError

    def restore(self, snapshot: Snapshot) -> State:
        raise NotImplementedError

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.board_source, self.options)

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __repr__(self) -> str:
        return f"<{self.name} {self.options}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """One position. It waits for chance, or for one or more seats, or it is over.

    Public: `game`, `actors`, `outcome`, `is_over`, `is_chance`, `legal_actions`,
    `chance_outcomes`, `apply`, `describe`, `parse`, `view` and `clone`.

    A game's rules say what comes next by calling `_ask`, `_ask_among`, `_leave_to` or `_end`. Rules
    in which several seats act at once then set `actors`, and override `_legal_for`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.outcome: Outcome | None = None
        # One number says which of the rest count, so that a step need not clear the others.
        self._next: i64 = NOTHING
        self._chance = _NO_CHANCE
        self._several: Actions = ()
        self._legal: Actions = ()
        # Unless it is empty, this set of bits holds the legal actions instead, less `_first`.
        self._among: i64 = 0
        self._first: i64 = 0

    @property
    def actors(self) -> Actions:
        """The seats that may act now."""
        if self._next >= 0:
            return _ALONE[self._next]
        return self._several if self._next == SEVERAL else ()

    @actors.setter
    def actors(self, seats: Actions) -> None:
        self._several = seats
        self._next = SEVERAL if len(seats) > 1 else seats[0]

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def is_chance(self) -> bool:
        return self._next == CHANCE

    def chance_outcomes(self) -> Odds:
        """Each outcome of the pending random step with its probability; empty if there is none."""
        return self._chance.odds if self._next == CHANCE else ()

    def legal_actions(self, seat: SupportsIndex | None = None) -> Actions:
        """What a seat may do now. The seat can be left out when only one is to act."""
        actor = self._actor(seat)
        return () if actor == NO_SEAT else self._legal_for(actor)

    def apply(self, action: SupportsIndex, seat: SupportsIndex | None = None) -> None:
        """Play a seat's action or, with no seat, a chance outcome.

        Raises `IllegalAction`, and changes nothing, if it is not allowed now.
        """
        number = _whole(action, "An action")
        if self._next == CHANCE and seat is None:
            if not self._chance.allows(number):
                raise self._refusal(number, seat, self._chance.actions)
            self._play(number, NO_SEAT)
            return
        actor = self._actor(seat)
        if actor == NO_SEAT or not self._allows(actor, number):
            raise self._refusal(number, seat, self.legal_actions(seat))
        self._play(number, actor)

    def describe(self, action: SupportsIndex) -> str:
        """An action in the game's notation, such as `roll 4`."""
        return self.game.notation.describe(operator.index(action))

    def parse(self, text: str) -> int:
        """The action that the notation names, legal now or not. Raises `UnreadableAction`."""
        return self.game.notation.parse(text)

    def view(self, seat: SupportsIndex | None = None) -> Mapping[str, Any]:
        """What a seat, or with no seat a spectator, may see. It is ready for `json.dumps`."""
        if seat is None:
            return self._view(NO_SEAT)
        number = operator.index(seat)
        if not 0 <= number < self.game.players:
            raise OptionError(f"There is no seat {number}; seats are 0 to {self.game.players - 1}.")
        return self._view(number)

    def clone(self) -> State:
        """An independent copy."""
        raise NotImplementedError

    def snapshot(self) -> Snapshot:
        """The whole position as numbers, from which `Game.restore` rebuilds it."""
        raise NotImplementedError

    def _play(self, action: int, seat: int) -> None:
        """Carry out an action that is known to be legal."""
        raise NotImplementedError

    def _view(self, seat: int) -> Mapping[str, Any]:
        raise NotImplementedError

    def _glance(self, seat: int) -> Mapping[str, Any]:
        """The view, for a reader that changes none of it, so that its parts may be shared."""
        return self._view(seat)

    def _legal_for(self, actor: int) -> Actions:
        return members(self._among, self._first) if self._among else self._legal

    def _count_legal(self, actor: i64) -> i64:
        """With `_nth_legal`, this lets random play pick an action without listing them all."""
        if self._among:
            return size(self._among)
        return len(self._legal_for(actor))

    def _nth_legal(self, actor: i64, n: i64) -> i64:
        if self._among:
            return self._first + nth(self._among, n)
        return self._legal_for(actor)[n]

    def _allows(self, actor: int, action: int) -> bool:
        if self._among:
            return holds(self._among, action - int(self._first))
        for legal in self._legal_for(actor):  # noqa: SIM110 - compiled, this beats `in`.
            if legal == action:
                return True
        return False

    def _ask(self, seat: i64, legal: Actions) -> None:
        self._next = seat
        self._legal = legal
        self._among = 0

    def _ask_among(self, seat: i64, first: i64, bits: int) -> None:
        """Ask for `first` plus any member of a set of bits, with no tuple until one is wanted."""
        if bits >= NARROW:
            self._ask(seat, members(bits, first))
            return
        self._next = seat
        self._among, self._first = bits, first

    def _leave_to(self, chance: Chance) -> None:
        self._next = CHANCE
        self._chance = chance

    def _end(self, winners: Actions, reason: str) -> None:
        self._next = NOTHING
        known, key = self.game._outcomes, (winners, reason)
        self.outcome = known.get(key) or known.setdefault(key, Outcome(winners, reason))

    def _wait_like(self, other: State) -> None:
        """Wait for whatever another state waits for: the shared part of `clone`."""
        self._next = other._next
        self._several = other._several
        self.outcome = other.outcome
        self._chance = other._chance
        self._legal = other._legal
        self._among, self._first = other._among, other._first

    def _actor(self, seat: SupportsIndex | None) -> int:
        if seat is None:
            if self._next == SEVERAL:
                raise IllegalAction(f"Seats {list(self.actors)} may all act, so name the seat.")
            return int(self._next) if self._next >= 0 else NO_SEAT
        number = _whole(seat, "A seat")
        for actor in self.actors:
            if actor == number:
                return actor
        return NO_SEAT

    def _refusal(self, action: int, seat: object, allowed: Actions) -> IllegalAction:
        names = self.game.notation.names
        name = repr(names[action]) if 0 <= action < len(names) else f"Action {quoted(action)}"
        if self.is_over:
            why = "the game is over"
        elif allowed:
            more = ", ..." if len(allowed) > 12 else ""
            why = f"the choices are {', '.join([names[a] for a in allowed[:12]])}{more}"
        elif self.is_chance:
            why = "chance is next, and its outcomes take no seat"
        else:
            why = f"it is not the turn of seat {quoted(seat)}"
        return IllegalAction(f"{name} is not legal now: {why}.")

    def __reduce__(self) -> tuple[object, ...]:
        return restore, (self.game, self.snapshot())

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __repr__(self) -> str:
        return f"<{self.game.name} state {list(self.snapshot())}>"


def restore(game: Game, snapshot: Snapshot) -> State:
    return game.restore(snapshot)


def _whole(value: SupportsIndex, what: str) -> int:
    """Accept NumPy's integers as well as Python's."""
    if isinstance(value, int):
        return value
    try:
        return operator.index(value)
    except TypeError:
        raise IllegalAction(f"{what} is a whole number, not {quoted(value)}.") from None
