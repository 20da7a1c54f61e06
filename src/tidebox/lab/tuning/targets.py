"""What a search aims at, and how far some games are from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import inf, isfinite

from tidebox.engine.errors import OptionError, suggestion
from tidebox.engine.estimates import Z_95, Estimate
from tidebox.engine.measures import Measure
from tidebox.engine.text import fold, fold_key
from tidebox.lab.findings import Findings
from tidebox.lab.tally import BY_SEAT, QUANTILES, Tally
from tidebox.lab.tuning.spans import Span, read_span
from tidebox.lab.versions import read_key
from tidebox.lab.wording import title

# A lone number is met within so many points if it is a share, or else within this part of itself.
POINTS = 2.0
PART = 0.05
FAIR = "fair"
_GROUPS = {"seats": "seat_", "order": "order_", "colours": "colour_"}
# What a measure that no game had a case of misses by.
_FAR = 50.0


@dataclass(frozen=True)
class Target:
    """`wanted` is what was asked for, and `band` what meets it. `unit` is one tolerance.

    A target that `is_fair` bounds how far a share of the wins lies from an equal share.
    """

    measure: Measure
    wanted: Span
    band: Span
    unit: float
    is_fair: bool = False

    def figure(self, findings: Findings) -> Estimate | None:
        return (findings.figures | findings.quantiles).get(self.measure.key)

    def reading(self, findings: Findings) -> Estimate | None:
        """The figure that must lie within the band."""
        if not self.is_fair:
            return self.figure(findings)
        contrast = findings.fairness.get(self.measure.key)
        return contrast.gap.size if contrast else None

    def error(self, reading: Estimate) -> float:
        """The standard error, in tolerances."""
        return min((reading.high - reading.low) / 2 / Z_95 / self.unit, _FAR)

    def outside(self, value: float) -> float:
        """In tolerances, and negative within the band."""
        return max(self.band.low - value, value - self.band.high) / self.unit

    def miss(self, reading: Estimate | None, errors: float = 0, most_margin: float = inf) -> float:
        """How far outside the band it lies, if it is so many standard `errors` worse."""
        if reading is None:
            return _FAR
        room = most_margin * (self.band.high - self.band.low) / self.unit
        return max(0, self.outside(reading.value) + min(errors * self.error(reading), room))


def read_targets(tally: Tally, targets: Mapping[str, object]) -> list[Target]:
    """Until `tally` has games, it cannot tell which of a user's measures are shares."""
    if not isinstance(targets, Mapping) or not targets:
        raise OptionError("Give a target, such as turns=20.")
    turns = f"{tally.plan.turn.capitalize()}s"
    unsure = [] if tally.games else tally.own
    measures = {
        m.key: m._replace(label=title(m, topic), is_share=m.is_share and m.key not in unsure)
        for topic, listed in tally.topics.items()
        for m in listed
        if topic != BY_SEAT
    }
    # A seat's bot may be varied, so its name is left out.
    for number, m in enumerate(tally.topics.get(BY_SEAT, ())):
        measures[m.key] = m._replace(label=f"Wins for seat {number}")
    measures |= {key: Measure(key, f"{turns} a game, {key}", "turns") for key in QUANTILES}
    return [
        _target(measures[key], given, key in tally.fairness)
        for name, given in targets.items()
        for key in _keys(name, measures)
    ]


def _keys(name: str, measures: Mapping[str, Measure]) -> Iterator[str]:
    known = {fold_key(key): [key] for key in measures}
    for group, prefix in _GROUPS.items():
        if keys := [key for key in measures if key.startswith(prefix)]:
            known.setdefault(group, keys)
    if (key := read_key(name)) not in known:
        hint = suggestion(key, known) or f" Choose from: {', '.join(known)}."
        raise OptionError(f"This game has no measure {name[:60]!r}.{hint}")
    yield from known[key]


def _target(measure: Measure, given: object, can_be_fair: bool) -> Target:
    if isinstance(given, list | tuple) and len(given) == 2:
        given = "..".join("" if end is None else str(end) for end in given)
    if fold(str(given)) == FAIR:
        if not can_be_fair:
            raise OptionError(f"Only wins by seat, order or colour can be fair, not {measure.key}.")
        return Target(measure, Span(0, 0), Span(-POINTS, POINTS), POINTS, is_fair=True)
    wanted = read_span(measure.key, str(given))
    ends = [end for end in wanted if isfinite(end)]
    if measure.is_share and not 0 <= ends[0] <= ends[-1] <= 100:
        raise OptionError(f"{measure.key} is a share, in percent: from 0 to 100, not {given}.")
    unit = POINTS if measure.is_share else PART * (max(map(abs, ends)) or 1)
    band = Span(wanted.low - unit, wanted.high + unit) if wanted.low == wanted.high else wanted
    return Target(measure, wanted, band, unit)
