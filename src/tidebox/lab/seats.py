"""Who sits at a simulated table: one of our levels, or a user's own bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tidebox.bots.levels import make_bot, read_level
from tidebox.bots.own import SeatSpec, is_own, read_own, sets_timing
from tidebox.engine.bot import MakeBot


@dataclass(frozen=True)
class Player:
    """Two seats hold the same player if, and only if, they have the same name."""

    name: str
    make: MakeBot
    is_random: bool = False
    # Known only of a user's bot.
    sets_timing: bool | None = None


def read_seats(seats: SeatSpec | Sequence[SeatSpec]) -> tuple[Player, ...]:
    if isinstance(seats, str):
        seats = seats.split(",")
    given = seats if isinstance(seats, Sequence) else [seats]
    read = [(spec.strip() if isinstance(spec, str) else spec, _read_seat(spec)) for spec in given]
    return tuple(replace(player, name=_told_apart(spec, player, read)) for spec, player in read)


def seat_bot(players: Sequence[Player]) -> MakeBot | None:
    """Makes each seat's bot. A table of random players needs none."""
    if all(player.is_random for player in players):
        return None
    return lambda game, seat, rng: players[seat].make(game, seat, rng)


def _told_apart(spec: object, player: Player, table: Sequence[tuple[object, Player]]) -> str:
    """Different bots of one name go by their file, or else by a number."""
    namesakes: list[object] = []
    for other, seated in table:
        if seated.name == player.name and not any(_is_same(other, seen) for seen in namesakes):
            namesakes.append(other)
    if len(namesakes) == 1 or not is_own(spec):
        return player.name
    if isinstance(spec, str):
        return spec
    return f"{player.name} {1 + [_is_same(spec, other) for other in namesakes].index(True)}"


def _is_same(spec: object, other: object) -> bool:
    return spec is other or (isinstance(spec, str) and spec == other)


def _read_seat(spec: object) -> Player:
    if not is_own(spec):
        level = read_level(spec)
        return Player(str(level), partial(make_bot, level=level), level == "random")
    return Player(*read_own(spec), sets_timing=sets_timing(spec))
