"""What `simulate` and `compare` give back."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from math import isfinite
from typing import Any

from tidebox.bots.selfplay import record_of
from tidebox.engine.estimates import Estimate
from tidebox.engine.files import FilePath
from tidebox.engine.record import Record
from tidebox.lab import wording
from tidebox.lab.findings import Contrast, Findings, differences, quantiles
from tidebox.lab.output_files import writing
from tidebox.lab.plot_backend import load_matplotlib
from tidebox.lab.runs import Run
from tidebox.lab.sections import Page, comparison_page, simulation_page
from tidebox.lab.sweeps import Compared
from tidebox.lab.tally import Tally

JSON_FORMAT = 1


class _Result:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.games = run.tallies[0].games
        self.interrupted = run.interrupted

    def write_report(self, path: FilePath) -> None:
        """Write one HTML page that needs no other file."""
        write_page(self._page(), path)

    def __str__(self) -> str:
        from tidebox.lab.terminal import as_text

        return as_text(self._page())

    def _page(self) -> Page:
        raise NotImplementedError


def write_page(page: Page, path: FilePath) -> None:
    load_matplotlib()
    from tidebox.lab.report import report  # The plots are slow to import.

    html = report(page)
    with writing(path) as file:
        file.write(html)


def heading_of(run: Run) -> dict[str, Any]:
    return {
        "format": JSON_FORMAT,
        "game": run.tallies[0].version.game.name,
        "seed": run.job.seed,
        "start": run.numbers.start,
        "games": run.tallies[0].games,
        "interrupted": run.interrupted,
    }


class Simulation(_Result):
    """The games of one version.

    Public: `label`, `games`, `unfinished`, `wins`, `transitions`, `measures`, `records`,
    `interrupted`, `as_json`, `write_report`, and `str` for the table.
    """

    def __init__(self, run: Run, tally: Tally) -> None:
        super().__init__(run)
        self._findings = Findings(tally)
        self.label = tally.version.label
        self.unfinished = tally.unfinished
        self.wins = tally.wins
        self.transitions = tally.transitions
        self.measures = self._findings.figures
        self.records: dict[int, Record] = {
            number: record_of(tally.version.setup(number), steps)
            for number, steps in tally.kept.items()
        }

    def as_json(self) -> dict[str, Any]:
        findings = self._findings
        tally, version = findings.tally, findings.tally.version
        return heading_of(self._run) | {
            "board": version.board_name,
            "board_values": dict(version.board_values),
            "rules": dict(version.game.chosen.rules),
            "seats": [player.name for player in version.players],
            "unfinished": self.unfinished,
            "wins": self.wins,
            "transitions": self.transitions,
            "summary": list(wording.summary(findings)),
            "measures": {
                key: {
                    "label": tally.measures[key].label,
                    "percent": tally.measures[key].is_share,
                    **figure_as_json(figure),
                }
                for key, figure in self.measures.items()
            },
            "length": {
                "unit": tally.plan.turn,
                **_spread(tally.lengths),
                "by_outcome": {
                    outcome: {"label": tally.outcomes[outcome], **_spread(lengths)}
                    for outcome, lengths in tally.lengths_by_outcome.items()
                },
            },
        }

    def _page(self) -> Page:
        return simulation_page(self._run, self._findings)


@dataclass(frozen=True)
class Difference:
    """How far a measure lies above the baseline's, with its 95% interval."""

    version: str
    measure: str
    value: float
    low: float
    high: float
    is_real: bool


class Comparison(_Result):
    """Several versions, played on the same seeds.

    Public: `versions`, `baseline`, `differences`, `games`, `interrupted`, `as_json`,
    `write_report`, and `str` for the table.
    """

    def __init__(self, run: Run, compared: Compared) -> None:
        super().__init__(run)
        self._compared = compared
        self.versions: Sequence[Simulation] = [Simulation(run, tally) for tally in run.tallies]
        self.baseline = self.versions[run.baseline]
        self._findings = [version._findings for version in self.versions]
        self._contrasts: dict[str, dict[str, Contrast]] = differences(self._findings, run.pairings)
        self.differences = [
            Difference(label, key, *contrast.gap.size, contrast.is_real)
            for label, contrasts in self._contrasts.items()
            for key, contrast in contrasts.items()
        ]

    def as_json(self) -> dict[str, Any]:
        return heading_of(self._run) | {
            "baseline": self.baseline.label,
            "summary": [line for said, lines in self._page().verdicts for line in (said, *lines)],
            "differences": [
                {
                    "version": found.version,
                    "measure": found.measure,
                    **figure_as_json(Estimate(found.value, found.low, found.high)),
                    "real": found.is_real,
                }
                for found in self.differences
            ],
            "versions": [{"label": v.label, **v.as_json()} for v in self.versions],
            "changes": [
                {"version": version.label, **change._asdict()}
                for version in self._compared.versions
                for change in version.changes_from(self.baseline._findings.tally.version)
            ],
            "grid": self._compared.grid and asdict(self._compared.grid),
            "skipped": list(self._compared.skipped),
        }

    def _page(self) -> Page:
        return comparison_page(self._run, self._compared, self._findings, self._contrasts)


def _spread(lengths: Mapping[int, int]) -> dict[str, object]:
    return {
        **{key: figure_as_json(figure) for key, figure in quantiles(lengths).items()},
        "counts": {str(turns): lengths[turns] for turns in sorted(lengths)},
    }


def figure_as_json(figure: Estimate) -> dict[str, float | None]:
    return {
        end: round(value, 6) if isfinite(value) else None for end, value in figure._asdict().items()
    }
