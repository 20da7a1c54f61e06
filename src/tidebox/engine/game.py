"""A game, ready to be played, and one position in it."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple, SupportsIndex, TypeVar, cast, overload

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tidebox.engine.chance import Chance, Odds
from tidebox.engine.choices import Choices
from tidebox.engine.errors import IllegalAction, OptionError, quoted
from tidebox.engine.events import Event
from tidebox.engine.notation import Notation
from tidebox.engine.options import Offer, read_options
from tidebox.engine.outcome import Outcome
from tidebox.engine.snapshot import Snapshot, Tape

Actions = tuple[int, ...]
Json = Mapping[str, Any]
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

NO_SEAT: Final = -1
# What a state waits for, when that is not one seat.
CHANCE: Final = NO_SEAT
SEVERAL: Final = -2
NOTHING: Final = -3
MOST_SEATS: Final = 6
_ALONE: Final[tuple[Actions, ...]] = tuple([(seat,) for seat in range(MOST_SEATS)])
_NO_CHANCE: Final = Chance({})


class Deadline(NamedTuple):
    """An action that the clock plays for a seat once the time is up. No player may choose it."""

    seat: int
    action: int
    seconds: float


def tables_for(make: Callable[[str], A], board_source: str) -> A:
    """What a game works out from a board, made once for all the games that are played on it."""
    return cast("A", _tables(make, board_source))


@lru_cache(maxsize=48)
def _tables(make: Callable[[str], object], board_source: str) -> object:
    return make(board_source)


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
        """Every option with its value, as `tidebox.load` takes them. Of the defaults, only
        `head_start` is left out."""
        return self.chosen.as_keywords()

    def start(self) -> State:
        """A new game, before anything is dealt."""
        raise NotImplementedError

    def help_at(self, step: int) -> dict[str, int]:
        """What a step of head start gives on this board, by the game's own names for it."""
        return {}

    def _view(self, state: State, seat: int) -> Json:
        raise NotImplementedError

    def _glance(self, state: State, seat: int) -> Json:
        """The view, for a reader that changes none of it, so that its parts may be shared."""
        return self._view(state, seat)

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

    A game's state writes `clone` and `_fields`, and its rules `_wait`, `_offer` and `_play`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.outcome: Outcome | None = None
        # One number says which of the next two counts, so that a step need not clear them.
        self._next: i64 = NOTHING
        self._chance = _NO_CHANCE
        self._several: Actions = ()
        # Made when first needed, and filled only for the seat that is asked about.
        self._choices: Choices | None = None
        self._offered_to: i64 = NO_SEAT
        self._events: list[Event] | None = None

    @property
    def actors(self) -> Actions:
        """The seats that may act now."""
        if self._next >= 0:
            return _ALONE[self._next]
        return self._several if self._next == SEVERAL else ()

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
        return () if actor == NO_SEAT else self._choices_of(actor).listed()

    def apply(self, action: SupportsIndex, seat: SupportsIndex | None = None) -> None:
        """Play a seat's action or, with no seat, a chance outcome.

        Raises `IllegalAction`, and changes nothing, if it is not allowed now.
        """
        number = _whole(action, "An action")
        if self._next == CHANCE and seat is None:
            if not self._chance.allows(number):
                raise self._refusal(number, seat, self._chance.actions)
            self._step(number, NO_SEAT)
            return
        actor = self._actor(seat)
        if actor == NO_SEAT or not self._choices_of(actor).allows(number):
            raise self._refusal(number, seat, self.legal_actions(seat))
        self._step(number, actor)

    def describe(self, action: SupportsIndex) -> str:
        """An action in the game's notation, such as `roll 4`."""
        return self.game.notation.describe(operator.index(action))

    def parse(self, text: str) -> int:
        """The action that the notation names, legal now or not. Raises `UnreadableAction`."""
        return self.game.notation.parse(text)

    def view(self, seat: SupportsIndex | None = None) -> Json:
        """What a seat, or with no seat a spectator, may see. It is ready for `json.dumps`."""
        if seat is None:
            return self.game._view(self, NO_SEAT)
        number = operator.index(seat)
        if not 0 <= number < self.game.players:
            raise OptionError(f"There is no seat {number}; seats are 0 to {self.game.players - 1}.")
        return self.game._view(self, number)

    def clone(self) -> State:
        """An independent copy."""
        raise NotImplementedError

    def snapshot(self) -> Snapshot:
        """The whole position as numbers."""
        tape = Tape()
        self._fields(tape)
        return tape.snapshot()

    def narrate(self, action: int, seat: int | None) -> list[Event]:
        """As `apply`, and tell what happened."""
        events: list[Event] = []
        self._events = events
        try:
            self.apply(action, seat)
        finally:
            self._events = None
        return events

    def deadline(self) -> Deadline | None:
        """The clock that is running. It runs on for as long as the answer stays equal."""
        return None

    def choices(self, seat: int) -> Actions:
        """A seat's legal actions, less the one that only the clock may play. An actor with none
        is waiting for the clock."""
        legal, deadline = self.legal_actions(seat), self.deadline()
        return legal if deadline is None else tuple([a for a in legal if a != deadline.action])

    def _fields(self, tape: Tape) -> None:
        """Pass every field that play can change through the tape."""
        raise NotImplementedError

    def _wait(self) -> None:
        """Say what comes next, with `_ask`, `_ask_all`, `_leave_to` or `_end`."""
        raise NotImplementedError

    def _offer(self, seat: i64, choices: Choices) -> None:
        """Add the legal actions of a seat that is being asked."""
        raise NotImplementedError

    def _play(self, action: i64, seat: i64) -> None:
        """Carry out an action that is known to be legal."""
        raise NotImplementedError

    @overload
    def _tell(self, event: Callable[[], Event]) -> None: ...
    @overload
    def _tell(self, event: Callable[[A], Event], a: A) -> None: ...
    @overload
    def _tell(self, event: Callable[[A, B], Event], a: A, b: B) -> None: ...
    @overload
    def _tell(self, event: Callable[[A, B, C], Event], a: A, b: B, c: C) -> None: ...
    def _tell(
        self, event: Callable[..., Event], a: object = None, b: object = None, c: object = None
    ) -> None:
        """Tell `event(a, b, c)`, of which none may be `None`. It is made only for `narrate`."""
        if self._events is not None:
            self._events.append(event(*[fact for fact in (a, b, c) if fact is not None]))

    def _step(self, action: i64, seat: i64) -> None:
        self._offered_to = NO_SEAT
        self._play(action, seat)
        self._wait()

    def _choices_of(self, actor: i64) -> Choices:
        choices = self._choices
        if choices is None:
            choices = self._choices = Choices(self.game.notation)
        if self._offered_to != actor:
            choices.clear()
            self._offer(actor, choices)
            self._offered_to = actor
        return choices

    def _ask(self, seat: i64) -> None:
        self._next = seat

    def _ask_all(self, seats: Actions) -> None:
        self._several = seats
        self._next = SEVERAL if len(seats) > 1 else seats[0]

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
        return _restore, (self.game, self.snapshot())

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __repr__(self) -> str:
        return f"<{self.game.name} state {list(self.snapshot())}>"


def _restore(game: Game, snapshot: Snapshot) -> State:
    state = game.start()
    state._fields(Tape(snapshot))
    state._wait()
    return state


def _whole(value: SupportsIndex, what: str) -> int:
    """Accept NumPy's integers as well as Python's."""
    if isinstance(value, int):
        return value
    try:
        return operator.index(value)
    except TypeError:
        raise IllegalAction(f"{what} is a whole number, not {quoted(value)}.") from None
