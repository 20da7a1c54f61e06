"""What `tune` gives back."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isfinite
from typing import Any

from tidebox.engine.errors import TideboxError
from tidebox.engine.estimates import Z_95
from tidebox.engine.files import FilePath
from tidebox.lab import wording
from tidebox.lab.board_changes import spelt, told
from tidebox.lab.findings import Findings
from tidebox.lab.output_files import writing
from tidebox.lab.results import JSON_FORMAT, Comparison, Simulation, figure_as_json, write_page
from tidebox.lab.runs import Run
from tidebox.lab.sweeps import Compared
from tidebox.lab.tally import Tally
from tidebox.lab.tuning.candidates import Candidate, miss_of, stuck
from tidebox.lab.tuning.knobs import settings_at
from tidebox.lab.tuning.search import Search
from tidebox.lab.tuning.targets import Target
from tidebox.lab.versions import ONE_SEAT

_WIDTH = 100


class Check:
    """A candidate's fresh games, beside the same games with no change."""

    def __init__(self, candidate: Candidate, run: Run, targets: Sequence[Target]) -> None:
        self.candidate = candidate
        self.run = run
        self.before, self.after = Findings(run.tallies[0]), Findings(run.tallies[-1])
        self.miss = miss_of(self.after, targets)
        self.is_close = not miss_of(self.after, targets, -Z_95)
        self.is_nearer = self.miss < miss_of(self.before, targets)
        self.is_met = not self.miss and not run.interrupted


class Tuning:
    """The best version that a search found, and how it did on fresh games.

    Public: `met`, `changes`, `rules`, `board_text`, `measures`, `interrupted`, `write_board`,
    `write_report`, `as_json`, and `str` for the summary.
    """

    def __init__(self, search: Search, checks: Sequence[Check], interrupted: bool) -> None:
        self._search = search
        self._checks = len(checks)
        # A check that was cut short says less than the search's own games.
        whole = [check for check in checks if not check.run.interrupted]
        check = min(whole, key=lambda check: check.miss, default=None)
        self._check = None if interrupted and search.answer else check
        self._best = self._check.candidate if self._check else search.best
        if self._best is None and not interrupted:
            raise TideboxError(f"No version within those ranges can be played. {search.invalid[0]}")
        start = search.question.job.versions[0]
        self._version = self._best.tally.version if self._best else start
        self._changes = self._version.changes_from(start)
        self._after = self._check.after if self._check else self._best and self._best.findings
        self.interrupted = interrupted
        self.met = self._check is not None and self._check.is_met
        self.changes = {change.key: change.after for change in self._changes}
        self.rules = dict(self._version.game.chosen.rules)
        self.measures = self._after.figures if self._after else {}

    @property
    def board_text(self) -> str:
        """The board file, with its own comments, under a few lines on what was tuned."""
        aims = "; ".join(f"{t.measure.key} {_aim(t)}" for t in self._search.targets)
        verdict = "met" if self.met else "not met" if self._check else "not checked"
        given = wording.settings(Tally(self._search.question.job.versions[0]))
        lines = [f"Tuned for {aims} ({verdict})."]
        lines += [f"{name}: {value}" for name, value in given if name in ("Seats", "Set")]
        lines += told(self._changes)
        if flags := self._flags():
            lines.append(f"A board holds no rules or seats, so play it with {flags}")
        comment = "".join(f"# {part}\n" for line in lines for part in textwrap.wrap(line, 98))
        source = self._version.game.board_source.removeprefix("\ufeff").replace("\r\n", "\n")
        return f"{comment}\n{source}"

    def write_board(self, path: FilePath) -> None:
        with writing(path) as file:
            file.write(self.board_text)

    def write_report(self, path: FilePath) -> None:
        """Write the check as one HTML page: the verdict, and every measure, before and after."""
        if self._check is None:
            raise TideboxError("The search was stopped before its check, so there is no report.")
        run, after = self._check.run, self._check.after
        if len(run.tallies) == 1:
            page = Simulation(run, run.tallies[0])._page()
        else:
            page = Comparison(run, Compared(run.job.versions))._page()
        verdict, *more = self._summary()
        lines = [*(self._line(target, after) for target in self._search.targets), *more]
        others = [each for each in page.verdicts if each[0] not in lines]
        write_page(replace(page, verdicts=[(verdict, lines), *others]), path)

    def as_json(self) -> dict[str, Any]:
        search, check = self._search, self._check
        return {
            "format": JSON_FORMAT,
            "game": self._version.game.name,
            "seed": search.question.job.seed,
            "interrupted": self.interrupted,
            "met": self.met,
            "summary": list(self._summary()),
            "changes": [change._asdict() for change in self._changes],
            "rules": self.rules,
            "seats": [player.name for player in self._version.players],
            "targets": [self._target_as_json(target) for target in search.targets],
            "search": {
                "games": search.games,
                "versions": len(search.candidates),
                "invalid": len(search.invalid),
                "exhausted": search.is_exhausted,
                "checks": self._checks,
            },
            "check": check and Simulation(check.run, check.run.tallies[-1]).as_json(),
        }

    def __str__(self) -> str:
        question = self._search.question
        start = question.job.versions[0]
        lines = [f"{start.game.name}: tuning, seed {question.job.seed}"]
        lines += [f"{name}: {value}" for name, value in wording.settings(Tally(start))]
        lines += ["", "Change", *(f"  {line}" for line in told(self._changes) or ["None."])]
        if self._after and self._best:
            fresh = wording.plural(question.games, "fresh game")
            seen = f"{wording.plural(self._best.games, 'game')} of the search"
            lines += ["", f"In {fresh if self._check else seen}"]
            lines += [f"  {self._line(target, self._after)}" for target in self._search.targets]
        lines += ["", "In short", *(f"  {sentence}" for sentence in self._summary())]
        return "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="    ") for line in lines)

    def _target_as_json(self, target: Target) -> dict[str, object]:
        sides = {"before": self._check and self._check.before, "after": self._after}
        figures = {side: each and target.figure(each) for side, each in sides.items()}
        return {
            "measure": target.measure.key,
            "fair": target.is_fair,
            **{end: n if isfinite(n) else None for end, n in target.band._asdict().items()},
            **{side: figure and figure_as_json(figure) for side, figure in figures.items()},
            "met": self._check is not None and not target.miss(target.reading(self._check.after)),
        }

    def _line(self, target: Target, after: Findings) -> str:
        measure, figure = target.measure, target.figure(after)
        line = f"{measure.label}: {_amount(target, after)}"
        line += f" {wording.interval(figure, measure)}" if figure else ""
        if self._check and self._changes:
            line += f", from {_amount(target, self._check.before)}"
        verdict = (
            "" if not self._check else ": MISSED" if target.miss(target.reading(after)) else ": met"
        )
        return f"{line}. Target {_aim(target)}{verdict}"

    def _summary(self) -> Iterator[str]:
        search = self._search
        several = len(search.targets) > 1
        the_target = "The targets" if several else "The target"
        if self.interrupted:
            kept = "This is the best so far, and may only have been lucky"
            yield f"Stopped early. {kept if self._best else 'Nothing was found yet'}."
        elif self.met:
            how = "with the smallest change that was found" if self._changes else "with no change"
            yield f"{the_target} {'are' if several else 'is'} met, {how}."
        else:
            if self._check and self._check.is_close:
                yield f"{the_target} could not be met, but only just: more --games may tell."
            elif search.is_exhausted:
                yield f"{the_target} cannot be met by varying only this: every version was tried."
            else:
                yield f"{the_target} could not be met. A larger --budget may still find a way."
            yield "This is the nearest version. Vary more, or give a range as the target."
            if self._check and self._changes and not self._check.is_nearer:
                yield "On the fresh games, the change brought it no nearer."
        if self._after and stuck(self._after.tally):
            yield f"{wording.plural(self._after.tally.unfinished, 'game')} never ended."
        for target in search.targets:
            if target.measure.is_share and 0 < target.wanted.high < 1:
                yield f"Shares are in percent: {target.measure.key} was aimed at under 1 in 100."
        tried = wording.plural(len(search.candidates), "version")
        yield f"The search played {tried} in {wording.plural(search.games, 'game')}."
        if search.invalid:
            yield f"It skipped {len(search.invalid):,} as invalid, such as: {search.invalid[0]}"
        if flags := self._flags():
            yield f"A board file holds no rules or seats, so play it with {flags}"
        yield from wording.timing([self._after.tally] if self._after else [])

    def _flags(self) -> str:
        """The rules that were given or found, and the seats if they were varied."""
        question = self._search.question
        found = settings_at(question.knobs, self._best.point) if self._best else {}
        options = self._version.game.options
        flags = [
            f"--rule {k}={spelt(options[k])}" for k in {**question.base, **found} if k in options
        ]
        if any(map(ONE_SEAT.fullmatch, found)):
            flags.append(f"--seats {','.join(player.name for player in self._version.players)}")
        return " ".join(flags)


def news_of(search: Search, candidate: Candidate) -> str:
    changes = candidate.tally.version.changes_from(search.question.job.versions[0])
    what = " ".join(f"{change.key}={spelt(change.after)}" for change in changes) or "no change"
    found = ", ".join(f"{t.measure.key} {_amount(t, candidate.findings)}" for t in search.targets)
    return f"{found}, with {what}"


def _amount(target: Target, findings: Findings) -> str:
    figure = target.figure(findings)
    return wording.amount(figure.value, target.measure) if figure else "no case"


def _aim(target: Target) -> str:
    unit = "%" * target.measure.is_share
    if target.is_fair:
        return f"within {target.unit:g} points of a fair share"
    low, high = (f"{end:g}{unit}" for end in target.wanted)
    if low == high:
        return f"{low}, give or take {target.unit:.3g}"
    if isfinite(target.wanted.low) and isfinite(target.wanted.high):
        return f"{low} to {high}"
    return f"at least {low}" if isfinite(target.wanted.low) else f"at most {high}"
