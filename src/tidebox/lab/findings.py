"""What a run found: its figures with their intervals, and which differences are real."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tidebox.engine.estimates import Estimate, quantile_of
from tidebox.engine.measures import Measure
from tidebox.lab.ratio_statistics import Gap, gap, ratio, which_are_real
from tidebox.lab.tally import QUANTILES, Pairing, Tally


@dataclass(frozen=True)
class Contrast:
    """One measure's distance from a fair share, or from the same measure in another version."""

    measure: Measure
    value: float
    reference: float
    gap: Gap
    is_real: bool


def quantiles(lengths: Mapping[int, int]) -> dict[str, Estimate]:
    return {key: quantile_of(lengths, share) for key, share in QUANTILES.items() if lengths}


class Findings:
    """The figures of one version. A measure that no game had a case of is left out."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.figures: dict[str, Estimate] = {
            key: figure
            for key, measure in tally.measures.items()
            if (figure := ratio(tally.sums[key], measure.is_share))
        }
        self.quantiles = quantiles(tally.lengths)
        gaps = {key: found for key, sums in tally.fairness.items() if (found := gap(sums, True))}
        self.fairness = {
            key: self.contrast(key, gaps[key], is_real)
            for key, is_real in zip(gaps, which_are_real(list(gaps.values())), strict=True)
        }

    @property
    def label(self) -> str:
        return self.tally.version.label

    @property
    def fair_share(self) -> float | None:
        return next((contrast.reference for contrast in self.fairness.values()), None)

    def contrast(self, key: str, found: Gap, is_real: bool) -> Contrast:
        value = self.figures[key].value
        return Contrast(self.tally.measures[key], value, value - found.size.value, found, is_real)


def differences(
    versions: Sequence[Findings], pairings: Sequence[Pairing]
) -> dict[str, dict[str, Contrast]]:
    """For each version but the baseline, by its label, how each of its measures differs."""
    by_label = {findings.label: findings for findings in versions}
    gaps = [
        (pairing.tally.version.label, key, found)
        for pairing in pairings
        for key, sums in pairing.sums.items()
        if (found := gap(sums, pairing.tally.measures[key].is_share))
    ]
    contrasts: dict[str, dict[str, Contrast]] = {p.tally.version.label: {} for p in pairings}
    # A seed's verdicts must not change with the measures that are added, so the core ones are
    # tested among themselves, and only the extra ones among all.
    core = [each for each in gaps if not by_label[each[0]].tally.is_extra(each[1])]
    for family in (gaps, core):
        verdicts = which_are_real([found for *_, found in family])
        for (label, key, found), is_real in zip(family, verdicts, strict=True):
            contrasts[label][key] = by_label[label].contrast(key, found, is_real)
    return contrasts
