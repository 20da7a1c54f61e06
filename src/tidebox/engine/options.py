"""The options of one game: who sits where, and the house rules."""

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
    """

    colours: tuple[SeatColour, ...]
    fewest_players: int
    house_rules: tuple[HouseRule, ...]
    seat_rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class Options:
    """What the players chose. Seats take turns in the order of `colours`."""

    colours: tuple[str, ...]
    first: int
    rules: Mapping[str, Setting]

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
    known = ["players", "colours", "first", *(r.name for r in offer.house_rules), *offer.seat_rules]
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
    return Options(colours, first, rules)


def _read_seats(name: str, given: object, players: int) -> list[int]:
    """Accept a list of seats, one seat, all or none, or the spelling of those on a command line."""
    if isinstance(given, str | bool):
        spelt = fold(str(given)).strip("[] ")
        if spelt in ("all", "true"):
            return list(range(players))
        given = [] if spelt in ("none", "false") else spelt.replace(",", " ").split()
    seats = given if isinstance(given, list | tuple | set | frozenset | range) else [given]
    return sorted({read_number(f"Each seat in {name}", seat, 0, players - 1) for seat in seats})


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
    if isinstance(given, SupportsIndex) and not isinstance(given, bool):
        number = operator.index(given)
        if number in allowed:
            return number
    raise OptionError(f"{name} must be a whole number from {least} to {most}, not {quoted(given)}.")
