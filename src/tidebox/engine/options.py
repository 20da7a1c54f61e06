"""The options of one game: who sits where, the house rules and the head starts."""

import operator
import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import SupportsIndex

from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.text import fold, fold_key

RuleValue = bool | int | str
# A house rule is set to one of its values; a seat rule, to the seats that it binds.
Setting = RuleValue | list[int]

HEAD_START = "head_start"
TOP_STEP = 5

_DIGITS = re.compile(r"\s*-?[0-9]{1,30}\s*")


@dataclass(frozen=True)
class HouseRule:
    """A choice of readings where a rulebook is unclear, or a variant that it offers."""

    name: str
    values: tuple[RuleValue, ...]
    default: RuleValue

    def read(self, given: object) -> RuleValue:
        """Accept a value, or its spelling on a command line."""
        spellings = {fold_key(str(value)): value for value in self.values}
        spelt = fold_key(given if isinstance(given, str) else quoted(given))
        if spelt not in spellings:
            raise OptionError(
                f"{self.name} cannot be {quoted(given)}.{suggestion(spelt, spellings)}"
            )
        return spellings[spelt]


@dataclass(frozen=True)
class SeatColour:
    """A colour that a player may pick."""

    name: str
    paint: str


@dataclass(frozen=True)
class Offer:
    """What a game on a given board lets its players choose.

    Each of `seat_rules` names a variant that binds only the seats listed for it: none by default.
    A team shares one head start, and otherwise each seat has its own.
    """

    colours: tuple[SeatColour, ...]
    fewest_players: int
    house_rules: tuple[HouseRule, ...]
    seat_rules: tuple[str, ...] = ()
    is_team: bool = False

    def head_start(self, steps: Sequence[int]) -> Setting:
        """The option's value that gives each seat its step."""
        return steps[0] if self.is_team else list(steps)


@dataclass(frozen=True)
class Options:
    """What the players chose. Seats take turns in the order of `colours`.

    `rules` has a head start only if somebody gets one: stored fingerprints are made from it.
    """

    colours: tuple[str, ...]
    first: int
    rules: Mapping[str, Setting]

    @property
    def head_starts(self) -> list[int]:
        """Each seat's step."""
        steps = self.rules.get(HEAD_START, 0)
        return steps.copy() if isinstance(steps, list) else [int(steps)] * len(self.colours)

    def binds(self, seat_rule: str, seat: int) -> bool:
        seats = self.rules[seat_rule]
        return isinstance(seats, list) and seat in seats

    def as_keywords(self) -> dict[str, object]:
        return {
            "players": len(self.colours),
            "colours": list(self.colours),
            "first": self.first,
            **{name: copy(setting) for name, setting in self.rules.items()},
        }


def read_options(keywords: Mapping[str, object], offer: Offer) -> Options:
    given = {fold_key(key): value for key, value in keywords.items()}
    known = ["players", "colours", "first", HEAD_START]
    known += [*(rule.name for rule in offer.house_rules), *offer.seat_rules]
    for key in given:
        if key not in known:
            raise OptionError(f"There is no option {quoted(key)}.{suggestion(key, known)}")
    colours = _read_colours(given.get("players"), given.get("colours"), offer)
    first = read_number("first", given.get("first", 0), 0, len(colours) - 1)
    rules: dict[str, Setting] = {
        rule.name: rule.read(given.get(rule.name, rule.default)) for rule in offer.house_rules
    }
    for name in offer.seat_rules:
        rules[name] = _read_seats(name, given.get(name, ()), len(colours))
    steps = _read_steps(given.get(HEAD_START, 0), 1 if offer.is_team else len(colours))
    if any(steps):
        rules[HEAD_START] = offer.head_start(steps)
    return Options(colours, first, rules)


def _read_steps(given: object, count: int) -> list[int]:
    """Accept a list of steps, or its spelling on a command line. A lone 0 does for any table."""
    if isinstance(given, str):
        spelt = fold(given).strip("[] ")
        given = 0 if spelt == "none" else spelt.replace(",", " ").split()
    given = _plain(given)
    listed = given if isinstance(given, list | tuple | range) else [given]
    steps = [read_number(f"Each step of {HEAD_START}", step, 0, TOP_STEP) for step in listed]
    if len(steps) == count or steps == [0]:
        return steps
    if count == 1:
        raise OptionError(f"{HEAD_START} is one step for the whole team, not {len(steps)}.")
    raise OptionError(
        f"{HEAD_START} needs a step for each of the {count} seats, as in 3{',0' * (count - 1)}, "
        f"and has {len(steps)}."
    )


def _read_seats(name: str, given: object, players: int) -> list[int]:
    """Accept a list of seats, one seat, all or none, or the spelling of those on a command line."""
    if isinstance(given, str | bool):
        spelt = fold(str(given)).strip("[] ")
        if spelt in ("all", "true"):
            return list(range(players))
        given = [] if spelt in ("none", "false") else spelt.replace(",", " ").split()
    given = _plain(given)
    seats = given if isinstance(given, list | tuple | set | frozenset | range) else [given]
    return sorted({read_number(f"Each seat in {name}", seat, 0, players - 1) for seat in seats})


def _plain(given: object) -> object:
    """A NumPy array as a list, or as its one number."""
    return given.tolist() if hasattr(given, "tolist") else given


def _read_colours(players: object, colours: object, offer: Offer) -> tuple[str, ...]:
    names = [colour.name for colour in offer.colours]
    fewest = offer.fewest_players
    if colours is None:
        count = read_number("players", fewest if players is None else players, fewest, len(names))
        # Spread the players round the board, so that two sit opposite each other.
        return tuple(names[seat * len(names) // count] for seat in range(count))
    if isinstance(colours, str):
        colours = colours.split(",")
    if not isinstance(colours, Sequence):
        raise OptionError(f"colours must be a list of names, not {quoted(colours)}.")
    count = read_number("players", len(colours) if players is None else players, fewest, len(names))
    if count != len(colours):
        raise OptionError(f"{count} players need {count} colours, not {len(colours)}.")
    chosen = tuple(fold(name) if isinstance(name, str) else quoted(name) for name in colours)
    for name in chosen:
        if name not in names:
            raise OptionError(f"There is no colour {quoted(name)}.{suggestion(name, names)}")
        if chosen.count(name) > 1:
            raise OptionError(f"Two players cannot both be {name}.")
    return chosen


def read_number(name: str, given: object, least: int, most: int) -> int:
    allowed = range(least, most + 1)
    if isinstance(given, str) and _DIGITS.fullmatch(given) and int(given) in allowed:
        return int(given)
    given = _plain(given)
    if isinstance(given, SupportsIndex) and not isinstance(given, bool):
        number = operator.index(given)
        if number in allowed:
            return number
    raise OptionError(f"{name} must be a whole number from {least} to {most}, not {quoted(given)}.")
