"""A CSV row for each game, written as the games come in."""

import csv
from collections.abc import Iterator, Sequence
from typing import TextIO

from tidebox.lab.batches import Batch
from tidebox.lab.own_measures import Reading
from tidebox.lab.tally import HEADS, Columns, Tally

_COUNTS = ("transitions", "turns", "turns_with_choice")
_LEAD = ("lead_changes", "someone_trailed", "comebacks")
_PACE = ("choices", "alternatives", "seconds")


class Spreadsheet:
    def __init__(self, file: TextIO, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self._file = file
        self._writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        plan = tallies[0].plan
        self._counts = (*_COUNTS, *(() if plan.is_team else _LEAD), *plan.counters, *_PACE)
        self._labelled = len(tallies) > 1
        names = [colour.name for t in tallies for colour in t.version.game.offer.colours]
        if not "".join(
            [*names, *tallies[0].own, *(tally.version.label for tally in tallies)]
        ).isascii():
            file.write("\ufeff")  # Without it Excel garbles the accents.
        heads = HEADS if self._labelled else HEADS[1:]
        self._writer.writerow([*heads, *self._counts, *tallies[0].own])

    def add(self, batch: Batch) -> None:
        tables = [
            self._rows(tally, batch.numbers, tally.rows(counted), own)
            for tally, counted, own in zip(self._tallies, batch.counted, batch.own, strict=True)
        ]
        for same_game in zip(*tables, strict=True):
            self._writer.writerows(same_game)
        self._file.flush()

    def _rows(
        self, tally: Tally, numbers: range, rows: Columns, own: list[list[Reading]]
    ) -> Iterator[list[object]]:
        endings = list(tally.plan.endings)
        label = [_as_text(tally.version.label)] * self._labelled
        columns = [rows[name].tolist() for name in ("finished", "winners", "ending", *self._counts)]
        for number, finished, winners, ending, *counts in zip(numbers, *columns, strict=True):
            chosen = tally.version.setup(number).chosen
            readings = own[number - numbers.start] if own else []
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
                *(None if reading is None else float(reading) for reading in readings),
            ]


def _as_text(name: str) -> str:
    """A spreadsheet takes anything that starts with no letter for a formula, number or date."""
    return f"'{name}" if name and not name[0].isalpha() else name
