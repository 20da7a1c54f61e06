"""Figures as they are printed, and findings in plain words."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf, isfinite

from tidebox.engine.estimates import Estimate
from tidebox.engine.measures import Measure
from tidebox.games import find_game
from tidebox.lab.board_changes import spelt
from tidebox.lab.findings import Contrast, Findings, quantiles
from tidebox.lab.ratio_statistics import FEWEST_CASES
from tidebox.lab.tally import BY_COLOUR, BY_ORDER, BY_SEAT, ENDINGS, OWN, TEAM, Tally

_WINS = (TEAM, BY_SEAT, BY_ORDER, BY_COLOUR)
INTERVALS = "In brackets: 95% intervals. Unfinished games count in no other figure."
MINUTES = "Minutes are the page's animations plus assumed thinking time."
REAL = (
    "A difference is called real only if luck is ruled out, allowing for how many were tested: "
    "the risk of even one false alarm in a run is about 5%."
)


def number(value: float, measure: Measure, scale: float | None = None, sign: str = "") -> str:
    """To a precision that suits the value, or another figure of the same `scale`."""
    size = abs(value if scale is None else scale)
    digits = 1 if measure.is_share or size >= 10 else 2
    return f"{value:{sign}z,.{0 if size >= 1000 else digits}f}" if isfinite(value) else "?"


def amount(value: float, measure: Measure) -> str:
    return number(value, measure) + "%" * measure.is_share


def interval(figure: Estimate, measure: Measure, scale: float | None = None, sign: str = "") -> str:
    scale = figure.value if scale is None else scale
    return f"[{', '.join(number(end, measure, scale, sign) for end in figure[1:])}]"


def change(contrast: Contrast) -> str:
    size, measure, scale = contrast.gap.size, contrast.measure, contrast.reference
    return f"{number(size.value, measure, scale, '+')} {interval(size, measure, scale, '+')}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def settings(tally: Tally) -> Iterator[tuple[str, str]]:
    version = tally.version
    yield "Seats", ", ".join(player.name for player in version.players)
    yield "Board", version.board_name
    for title, values in ("Set", version.board_values), ("Rules", version.game.chosen.rules):
        if values:
            yield title, ", ".join(f"{name}={spelt(value)}" for name, value in values.items())


def timing(tallies: Sequence[Tally]) -> Iterator[str]:
    """A race goes to the quicker player, so say how quick each of the user's bots is."""
    racers = {
        player.name: player.sets_timing
        for version in (tally.version for tally in tallies)
        if find_game(version.game.name).is_race(version.game)
        for player in version.players
    }
    for name, sets_timing in racers.items():
        if sets_timing:
            yield f"{name} sets its own timing, so it may win or lose races by speed alone."
        elif sets_timing is not None:
            yield f"{name} races with normal's timing by default, unless it has seconds_to_act."


def summary(findings: Findings) -> Iterator[str]:
    """Does skill matter, is it fair, and how long does it last?"""
    tally = findings.tally
    if not tally.games:
        yield "No game was played."
        return
    if tally.unfinished:
        yield (
            f"{tally.unfinished:,} of {plural(tally.games, 'game')} reached the limit of steps "
            "unfinished. They are nobody's loss, and the other figures leave them out."
        )
    if not tally.lengths:
        return
    if tally.plan.is_team:
        measure = tally.topics[TEAM][0]
        wins = findings.figures[measure.key]
        yield f"The team wins {amount(wins.value, measure)} of its games {interval(wins, measure)}."
    elif tally.games - tally.unfinished < FEWEST_CASES:
        yield f"Fewer than {FEWEST_CASES} finished games are too few to say whether it is fair."
    else:
        skills_differ = len({player.name for player in tally.version.players}) > 1
        if len(set(tally.version.game.chosen.head_starts)) > 1:
            cause = "Skill with the head start" if skills_differ else "The head start"
            yield _fairness(findings, BY_SEAT, cause, "seat")
        elif skills_differ:
            yield _fairness(findings, BY_SEAT, "Skill", "seat")
        yield _fairness(findings, BY_ORDER, "Turn order", "place")
        yield _fairness(findings, BY_COLOUR, "Colour", "colour")
    short, middle, long = (round(findings.quantiles[key].value) for key in ("p5", "median", "p95"))
    players = tally.version.game.players
    each = f" ({round(middle / players):,} each)" * (tally.plan.turn == "turn" and players > 1)
    yield (
        f"A typical game lasts {plural(middle, tally.plan.turn)}{each}, "
        f"and nine in ten last from {short:,} to {long:,}."
    )
    yield from _by_outcome(findings)
    yield from timing([tally])


def _by_outcome(findings: Findings) -> Iterator[str]:
    tally, figures = findings.tally, findings.figures
    minutes = f"At a child's pace it takes about {figures['minutes'].value:.0f} minutes"
    if tally.plan.is_team and all(tally.lengths_by_outcome.values()):
        won, lost = (quantiles(each)["median"].value for each in tally.lengths_by_outcome.values())
        yield f"A typical win lasts {plural(round(won), tally.plan.turn)}, and a loss {lost:,}."
        won, lost = figures["minutes_won"].value, figures["minutes_lost"].value
        minutes += f": {won:.0f} if won, and {lost:.0f} if lost"
    yield f"{minutes}."


def _fairness(findings: Findings, topic: str, cause: str, entry: str) -> str:
    keys = [measure.key for measure in findings.tally.topics[topic]]
    contrasts = [findings.fairness[key] for key in keys if key in findings.fairness]
    fair = amount(contrasts[0].reference, contrasts[0].measure)
    real = [contrast for contrast in contrasts if contrast.is_real]
    if not real:
        most = max(abs(end) for contrast in contrasts for end in contrast.gap.size[1:])
        return (
            f"{cause} makes no clear difference: "
            f"every {entry} is within {most:.1f} points of a fair {fair}."
        )
    best, worst = max(real, key=lambda c: c.value), min(real, key=lambda c: c.value)
    told = [
        f"{_subject(contrast.measure, topic)} wins {amount(contrast.value, contrast.measure)}"
        for contrast in ([best] if best is worst else [best, worst])
    ]
    return f"{cause} matters: {' and '.join(told)}, against a fair {fair}."


def _subject(measure: Measure, topic: str) -> str:
    if topic == BY_SEAT:
        seat, _, name = measure.label.partition(": ")
        return f"{name} ({seat.lower()})" if name else seat.lower()
    return f"whoever {measure.label.lower()}" if topic == BY_ORDER else measure.label


def verdict(
    findings: Findings, baseline: Findings, contrasts: Mapping[str, Contrast], most_lines: int
) -> tuple[str, list[str]]:
    """A sentence on one version against the baseline, and lines on the first real differences."""
    against = f"{findings.label}, against {baseline.label}"
    if findings.tally.games < FEWEST_CASES:
        return f"{against}: fewer than {FEWEST_CASES} games are too few to tell.", []
    if all(contrast.gap.is_nil for contrast in contrasts.values()):
        return f"{against}: every game came out the same.", []
    topics = {m.key: topic for topic, measures in findings.tally.topics.items() for m in measures}
    wins = [contrast for key, contrast in contrasts.items() if topics[key] in _WINS]
    real = [contrast for contrast in contrasts.values() if contrast.is_real]
    if not real:
        return f"{against}: no difference is clear. {_bound(wins)}".strip(), []
    real.sort(key=lambda contrast: topics[contrast.measure.key] != OWN)
    # Two measures can be one fact, as a team's wins and its winning ending are.
    distinct = [c for n, c in enumerate(real) if all(c.gap != other.gap for other in real[:n])]
    lines = [_line(contrast, topics[contrast.measure.key]) for contrast in distinct[:most_lines]]
    if len(distinct) > most_lines:
        lines.append("The table stars the others.")
    if wins and not any(contrast.is_real for contrast in wins):
        lines.insert(0, f"Who wins does not clearly change. {_bound(wins)}")
    verb = "is" if len(real) == 1 else "are"
    return f"{against}: {len(real)} of {plural(len(contrasts), 'difference')} {verb} real.", lines


def title(measure: Measure, topic: str) -> str:
    """A measure's name where its topic is not shown."""
    if topic in (BY_SEAT, BY_ORDER, BY_COLOUR):
        return f"Wins for {_subject(measure, topic)}"
    return f"Ending: {measure.label}" if topic == ENDINGS else measure.label


def _bound(wins: Sequence[Contrast]) -> str:
    """How large a difference in the wins could still be hiding."""
    most = max((abs(end) for contrast in wins for end in contrast.gap.size[1:]), default=inf)
    return f"No share of the wins moves by more than {most:.1f} points." if most < 100 else ""


def _line(contrast: Contrast, topic: str) -> str:
    measure = contrast.measure
    way = "up" if contrast.value > contrast.reference else "down"
    before, after = amount(contrast.reference, measure), amount(contrast.value, measure)
    return f"{title(measure, topic)}: {way} from {before} to {after}, {change(contrast)}"


def shared_settings(tallies: Sequence[Tally]) -> Iterator[tuple[str, str]]:
    """What all the versions of a comparison have in common."""
    versions = [dict(settings(tally)) for tally in tallies]
    for name in versions[0]:
        lines = [version.get(name, "") for version in versions]
        parts = [line.split(", ") for line in lines]
        if name in ("Set", "Rules"):
            if same := [part for part in parts[0] if all(part in other for other in parts)]:
                yield name, ", ".join(same)
        elif len(set(lines)) == 1:
            yield name, lines[0]
        elif name == "Seats" and len({seat for seats in parts for seat in seats}) == 1:
            yield name, f"all {parts[0][0]}"
