"""Plays a job's games and adds them up, until all are played or the run is cut short."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, closing

from tidebox.engine.files import FilePath
from tidebox.lab.batches import Batch, Job
from tidebox.lab.csv_output import Spreadsheet
from tidebox.lab.interrupts import uninterrupted
from tidebox.lab.output_files import writing
from tidebox.lab.tally import Pairing, Tally
from tidebox.lab.workers import ClusterGoneError, Crew

# Is told how many games have been counted, and of how many.
Progress = Callable[[int, int], object]


class Run:
    """Games are counted in order, so a run that is cut short equals a shorter run."""

    def __init__(self, job: Job, numbers: range, baseline: int = 0) -> None:
        self.job = job
        self.numbers = numbers
        self.baseline = baseline
        self.tallies = [Tally(version, job.measures) for version in job.versions]
        usual = self.tallies[baseline]
        self.pairings = [Pairing(tally, usual) for tally in self.tallies if tally is not usual]
        self.interrupted = False

    def play(
        self,
        workers: int | None,
        cluster: str | None,
        csv: FilePath | None,
        progress: Progress | None,
    ) -> None:
        with closing(Crew(workers, cluster)) as crew:
            self.play_with(crew, csv, progress)

    def play_with(self, crew: Crew, csv: FilePath | None, progress: Progress | None) -> None:
        with ExitStack() as stack:
            file = None if csv is None else stack.enter_context(writing(csv))
            sheet = None if file is None else Spreadsheet(file, self.tallies)
            try:
                for batch in crew.play(self.job, self.numbers):
                    with uninterrupted():
                        self._add(batch)
                        if sheet:
                            sheet.add(batch)
                    if progress:
                        progress(self.tallies[0].games, len(self.numbers))
            except KeyboardInterrupt:
                self.interrupted = self.tallies[0].games < len(self.numbers)
            except ClusterGoneError as cause:
                if not self.tallies[0].games:
                    raise
                logging.getLogger(__name__).warning("%s The games so far are kept.", cause)
                self.interrupted = True

    def _add(self, batch: Batch) -> None:
        columns = {
            tally: tally.add(batch.numbers, counted, own)
            for tally, counted, own in zip(self.tallies, batch.counted, batch.own, strict=True)
        }
        for pairing in self.pairings:
            pairing.add(columns[pairing.tally], columns[pairing.baseline])
