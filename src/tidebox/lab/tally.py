"""Adds up the games of one version. Its size does not grow with their number."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from tidebox.engine.errors import OptionError
from tidebox.engine.measures import COLUMNS, Measure, Plan
from tidebox.engine.record import Step
from tidebox.lab.game_loop import Counted
from tidebox.lab.own_measures import Reading
from tidebox.lab.ratio_statistics import Column, Sums
from tidebox.lab.versions import Version

Columns = Mapping[str, Column]

TEAM = "Wins"
BY_SEAT = "Wins by seat"
BY_ORDER = "Wins by turn order"
BY_COLOUR = "Wins by colour"
LENGTH = "Length"
BY_OUTCOME = "Length by outcome"
ENDINGS = "How games end"
PLAY = "The play"
CHOICES = "Choices"
OWN = "Your measures"
QUANTILES = {"p5": 0.05, "p25": 0.25, "median": 0.5, "p75": 0.75, "p95": 0.95}
# What a game's row begins with, in a comparison's CSV.
HEADS = ("version", "game", "first", "colours", "finished", "winners", "winning_colours", "ending")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

_UNFINISHED = Measure("unfinished", "Games left unfinished", "unfinished", "games", True)
_MINUTES = Measure("minutes", "Minutes a game, estimated", "seconds")
_TEAM_OUTCOMES = {"won": "Won", "lost": "Lost"}


class Tally:
    def __init__(self, version: Version, own: Iterable[str] = ()) -> None:
        self.version = version
        self.plan = version.study().plan
        self._colours = list(dict.fromkeys(c for g in version.setups for c in g.chosen.colours))
        self._colours.sort(key=[colour.name for colour in version.game.offer.colours].index)
        endings = {f"ending_{key}": label for key, label in self.plan.endings.items()}
        self.outcomes = _TEAM_OUTCOMES if self.plan.is_team else endings
        self.topics = dict(self._topics(self.plan))
        self.measures = {m.key: m for measures in self.topics.values() for m in measures}
        self.own = list(own)
        for name in self.own:
            if name in (*self.measures, *QUANTILES, *HEADS, *COLUMNS, *self.plan.counters):
                raise OptionError(f"The lab has its own {name}. Give your measure another name.")
            self._enter_own(name, is_share=True)
        self.sums = {key: self.new_sums(key, 2) for key in self.measures}
        # Each share of the wins, beside what it would be if all were equal.
        self.fairness = {
            measure.key: Sums(4)
            for topic in (BY_SEAT, BY_ORDER, BY_COLOUR)
            for measure in self.topics.get(topic, ())
        }
        self.games = self.unfinished = self.transitions = 0
        self.wins = [0] * version.game.players
        self.lengths: Counter[int] = Counter()
        self.lengths_by_outcome = {outcome: Counter[int]() for outcome in self.outcomes}
        self.heat = np.zeros(self.plan.places, np.int64)
        self.kept: dict[int, list[Step]] = {}

    def new_sums(self, key: str, columns: int) -> Sums:
        is_timed = self.measures[key].top.startswith("seconds")
        return Sums(columns, 1 / 60 if is_timed else 1, key in self.own, self.is_extra(key))

    def is_extra(self, key: str) -> bool:
        """Whether a measure is one of those that leave the verdicts on the others alone."""
        extras = (m for topic in (BY_OUTCOME, CHOICES, OWN) for m in self.topics.get(topic, ()))
        return self.measures[key] in (_MINUTES, *extras)

    def rows(self, counted: Counted) -> Columns:
        """A batch's columns, as its study counted them."""
        names = (*COLUMNS, *self.plan.counters)
        table = np.frombuffer(counted.rows, np.int64).reshape(-1, len(names))
        return dict(zip(names, table.T.copy(), strict=True))

    def add(self, numbers: range, counted: Counted, own: Sequence[Sequence[Reading]]) -> Columns:
        """Count a batch, and return the columns that its measures are made of."""
        rows = self.rows(counted)
        columns = self._derived(numbers, rows) | self._own_columns(own)
        players = self.version.game.players
        for key, measure in self.measures.items():
            top, bottom = columns[measure.top], columns[measure.bottom]
            self.sums[key].add(top, bottom)
            if key in self.fairness:
                self.fairness[key].add(top, bottom, columns["winner_count"], columns["seats"])
        self.games += len(numbers)
        self.unfinished += int(columns["unfinished"].sum())
        self.transitions += int(rows["transitions"].sum())
        for seat in range(players):
            self.wins[seat] += int(columns[f"seat_{seat}"].sum())
        for outcome, lengths in self.lengths_by_outcome.items():
            turns, games = np.unique(rows["turns"][columns[outcome] == 1], return_counts=True)
            counts = dict(zip(turns.tolist(), games.tolist(), strict=True))
            lengths.update(counts)
            self.lengths.update(counts)
        self.heat += counted.heat
        self.kept.update(counted.kept)
        return columns

    def _derived(self, numbers: range, rows: Columns) -> dict[str, Column]:
        """An unfinished game is nobody's loss and has no length, so it counts as nothing here."""
        setups, players = self.version.setups, self.version.game.players
        finished, winners = rows["finished"], rows["winners"]
        setup = (np.arange(numbers.start, numbers.stop) - 1) % len(setups)
        first = np.array([game.chosen.first for game in setups])[setup]
        columns = {name: column * finished for name, column in rows.items()}
        columns |= {"games": np.ones_like(finished), "unfinished": 1 - finished}
        columns |= {"seats": players * finished, "winner_count": np.zeros_like(finished)}
        for seat in range(players):
            columns[f"seat_{seat}"] = winners >> seat & 1
            columns[f"order_{seat + 1}"] = winners >> (first + seat) % players & 1
            columns["winner_count"] += columns[f"seat_{seat}"]
        for colour in self._colours:
            seated = [game.chosen.colours for game in setups]
            bit = np.array([1 << s.index(colour) if colour in s else 0 for s in seated])[setup]
            columns[f"colour_{colour}"] = np.sign(winners & bit)
            columns[f"played_{colour}"] = np.sign(bit) * finished
        for index, ending in enumerate(self.plan.endings):
            columns[f"ending_{ending}"] = (rows["ending"] == index) * finished
        columns |= {"won": columns["seat_0"], "lost": finished - columns["seat_0"]}
        for outcome in self.outcomes:
            columns[f"turns_{outcome}"] = rows["turns"] * columns[outcome]
            columns[f"seconds_{outcome}"] = rows["seconds"] * columns[outcome]
        columns["options"] = columns["choices"] + columns["alternatives"]
        return columns

    def _own_columns(self, games: Sequence[Sequence[Reading]]) -> dict[str, Column]:
        """A measure is a share for as long as it gives only true and false."""
        columns = {}
        for name, found in zip(self.own, zip(*games, strict=True), strict=True):
            if not all(isinstance(reading, bool | None) for reading in found):
                self._enter_own(name, is_share=False)
            columns[f"own {name}"] = np.array([reading or 0 for reading in found], object)
            columns[f"cases {name}"] = np.array([int(r is not None) for r in found], object)
        return columns

    def _enter_own(self, name: str, is_share: bool) -> None:
        self.measures[name] = Measure(name, name, f"own {name}", f"cases {name}", is_share)
        self.topics[OWN] = tuple(self.measures[key] for key in self.own if key in self.measures)

    def _topics(self, plan: Plan) -> Iterator[tuple[str, tuple[Measure, ...]]]:
        def share(key: str, label: str, of: str = "finished") -> Measure:
            return Measure(key, label, key, of, True)

        seats = list(enumerate(self.version.players))
        if plan.is_team:
            yield TEAM, (Measure("team_wins", "The team wins", "seat_0", is_share=True),)
        else:
            yield BY_SEAT, tuple(share(f"seat_{n}", f"Seat {n}: {p.name}") for n, p in seats)
            yield (
                BY_ORDER,
                tuple(share(f"order_{n + 1}", f"Plays {_ORDINALS[n]}") for n, _ in seats),
            )
            yield BY_COLOUR, tuple(share(f"colour_{c}", c, f"played_{c}") for c in self._colours)
        turns = f"{plan.turn.capitalize()}s"
        yield LENGTH, (Measure("turns", f"{turns} a game", "turns"), _MINUTES, _UNFINISHED)
        yield ENDINGS, tuple(share(f"ending_{key}", label) for key, label in plan.endings.items())
        play = [share("turns_with_choice", f"{turns} with a real choice", "turns")]
        if not plan.is_team:
            play += [
                Measure("lead_changes", "Changes of lead a game", "lead_changes"),
                share("comebacks", "Whoever is last at half-time wins", "someone_trailed"),
            ]
        yield PLAY, tuple(play)
        yield (
            CHOICES,
            (
                Measure("choices", f"Real choices a {plan.turn}", "choices", "turns"),
                Measure("options", "Legal actions in a real choice", "options", "choices"),
            ),
        )
        yield from plan.topics.items()
        units = ("turns", "turns", turns.lower()), ("minutes", "seconds", "minutes")
        yield (
            BY_OUTCOME,
            tuple(
                Measure(f"{key}_{outcome}", f"{label}: {unit}", f"{column}_{outcome}", outcome)
                for outcome, label in self.outcomes.items()
                for key, column, unit in units
            ),
        )


class Pairing:
    """The sums that set one version's measures against another's, game for game."""

    def __init__(self, tally: Tally, baseline: Tally) -> None:
        self.tally = tally
        self.baseline = baseline
        self.sums = {
            key: tally.new_sums(key, 4) for key in tally.measures if key in baseline.measures
        }

    def add(self, columns: Columns, baseline: Columns) -> None:
        for key, sums in self.sums.items():
            ours, theirs = self.tally.measures[key], self.baseline.measures[key]
            sums.add(
                columns[ours.top],
                columns[ours.bottom],
                baseline[theirs.top],
                baseline[theirs.bottom],
            )
