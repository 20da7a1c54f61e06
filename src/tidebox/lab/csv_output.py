"""A CSV row for each game, written as the games come in."""

import csv
from collections.abc import Iterator, Sequence
from typing import TextIO

from tidebox.lab.batches import Batch
from tidebox.lab.tally import Columns, Tally

_COUNTS = ("transitions", "turns", "turns_with_choice")
_LEAD = ("lead_changes", "someone_trailed", "comebacks")


class Spreadsheet:
    def __init__(self, file: TextIO, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self._file = file
        self._writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        plan = tallies[0].plan
        self._counts = (*_COUNTS, *(() if plan.is_team else _LEAD), *plan.counters)
        self._labelled = len(tallies) > 1
        names = [colour.name for t in tallies for colour in t.version.game.offer.colours]
        if not "".join([*names, *(tally.version.label for tally in tallies)]).isascii():
            file.write("\ufeff")  # Without it Excel garbles the accents.
        heads = ["game", "first", "colours", "finished", "winners", "winning_colours", "ending"]
        self._writer.writerow(["version"] * self._labelled + [*heads, *self._counts])

    def add(self, batch: Batch) -> None:
        tables = [
            self._rows(tally, batch.numbers, tally.rows(counted))
            for tally, counted in zip(self._tallies, batch.counted, strict=True)
        ]
        for same_game in zip(*tables, strict=True):
            self._writer.writerows(same_game)
        self._file.flush()

    def _rows(self, tally: Tally, numbers: range, rows: Columns) -> Iterator[list[object]]:
        setups, endings = tally.version.setups, list(tally.plan.endings)
        label = [_as_text(tally.version.label)] * self._labelled
        columns = [rows[name].tolist() for name in ("finished", "winners", "ending", *self._counts)]
        for number, finished, winners, ending, *counts in zip(numbers, *columns, strict=True):
            chosen = setups[(number - 1) % len(setups)].chosen
            seats = [seat for seat in range(len(chosen.colours)) if winners >> seat & 1]
            yield [
                *label,
                number,
                chosen.first,
                _as_text("|".join(chosen.colours)),
                finished,
                "|".join(map(str, seats)),
                _as_text("|".join(chosen.colours[seat] for seat in seats)),
                endings[ending] if finished else "unfinished",
                *counts,
            ]


def _as_text(name: str) -> str:
    """A spreadsheet takes anything that starts with no letter for a formula, number or date."""
    return f"'{name}" if name and not name[0].isalpha() else name
