"""Adds up the games of one version. Its size does not grow with their number."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from tidebox.engine.measures import COLUMNS, Measure, Plan
from tidebox.engine.record import Step
from tidebox.lab.game_loop import Counted
from tidebox.lab.ratio_statistics import Column, Sums
from tidebox.lab.versions import Version

Columns = Mapping[str, Column]

TEAM = "Wins"
BY_SEAT = "Wins by seat"
BY_ORDER = "Wins by turn order"
BY_COLOUR = "Wins by colour"
LENGTH = "Length"
ENDINGS = "How games end"
PLAY = "The play"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

_UNFINISHED = Measure("unfinished", "Games left unfinished", "unfinished", "games", True)


class Tally:
    def __init__(self, version: Version) -> None:
        self.version = version
        self.plan = version.study().plan
        self._colours = list(dict.fromkeys(c for g in version.setups for c in g.chosen.colours))
        self._colours.sort(key=[colour.name for colour in version.game.offer.colours].index)
        self.topics = dict(self._topics(self.plan))
        self.measures = {m.key: m for measures in self.topics.values() for m in measures}
        self.sums = {key: Sums(2) for key in self.measures}
        # Each share of the wins, beside what it would be if all were equal.
        self.fairness = {
            measure.key: Sums(4)
            for topic in (BY_SEAT, BY_ORDER, BY_COLOUR)
            for measure in self.topics.get(topic, ())
        }
        self.games = self.unfinished = self.transitions = 0
        self.wins = [0] * version.game.players
        self.lengths: Counter[int] = Counter()
        self.heat = np.zeros(self.plan.places, np.int64)
        self.kept: dict[int, list[Step]] = {}

    def rows(self, counted: Counted) -> Columns:
        """A batch's columns, as its study counted them."""
        names = (*COLUMNS, *self.plan.counters)
        table = np.frombuffer(counted.rows, np.int64).reshape(-1, len(names))
        return dict(zip(names, table.T, strict=True))

    def add(self, numbers: range, counted: Counted) -> Columns:
        """Count a batch, and return the columns that its measures are made of."""
        rows = self.rows(counted)
        columns = self._derived(numbers, rows)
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
        lengths, counts = np.unique(rows["turns"][rows["finished"] == 1], return_counts=True)
        self.lengths.update(dict(zip(lengths.tolist(), counts.tolist(), strict=True)))
        self.heat += counted.heat
        self.kept.update(counted.kept)
        return columns

    def _derived(self, numbers: range, rows: Columns) -> Columns:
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
        return columns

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
        yield LENGTH, (Measure("turns", f"{turns} a game", "turns"), _UNFINISHED)
        yield ENDINGS, tuple(share(f"ending_{key}", label) for key, label in plan.endings.items())
        play = [share("turns_with_choice", f"{turns} with a real choice", "turns")]
        if not plan.is_team:
            play += [
                Measure("lead_changes", "Changes of lead a game", "lead_changes"),
                share("comebacks", "Whoever is last at half-time wins", "someone_trailed"),
            ]
        yield PLAY, tuple(play)
        yield from plan.topics.items()


class Pairing:
    """The sums that set one version's measures against another's, game for game."""

    def __init__(self, tally: Tally, baseline: Tally) -> None:
        self.tally = tally
        self.baseline = baseline
        self.sums = {key: Sums(4) for key in tally.measures if key in baseline.measures}

    def add(self, columns: Columns, baseline: Columns) -> None:
        for key, sums in self.sums.items():
            ours, theirs = self.tally.measures[key], self.baseline.measures[key]
            sums.add(
                columns[ours.top],
                columns[ours.bottom],
                baseline[theirs.top],
                baseline[theirs.bottom],
            )
