"""Judges a choice in Piratjakten by playing it out to the end of the turn, in every way."""

from functools import cached_property
from math import inf

from tests.advice.judging import both_ways, played, steps


def views_after(state, action):
    """One for each way that luck can fall. The team sends nobody ashore if it can help it."""
    state = played(state, action)
    view = state.view()
    if state.is_over or view["phase"] in ("roll", "move"):
        return [view]
    if state.is_chance:
        return [end for luck, _ in state.chance_outcomes() for end in views_after(state, luck)]
    options = [views_after(state, choice) for choice in state.legal_actions()]
    return max(options, key=lambda ends: min(end["lives"] for end in ends))


def count(view, status):
    return sum(piece["status"] == status for piece in view["pieces"])


class PirateJudge:
    def __init__(self, state, scenery):
        self.state, self.scenery, self.view = state, scenery, state.view()

    def loses_a_piece(self, action):
        return all(end["lives"] < self.view["lives"] for end in views_after(self.state, action))

    def sends_ashore(self, action):
        before = count(self.view, "ashore")
        return all(count(end, "ashore") > before for end in views_after(self.state, action))

    def is_harmless(self, action):
        spare = sum(self.view["lifebuoys"]) - (self.view["phase"] == "walk")
        return all(
            end["lives"] >= self.view["lives"] and sum(end["lifebuoys"]) >= spare
            for end in views_after(self.state, action)
        )

    @cached_property
    def has_harmless_choice(self):
        return any(map(self.is_harmless, self.state.legal_actions()))

    def is_true(self, action, reason):
        view, ends, kind = self.view, views_after(self.state, action), reason["kind"]

        def gained(end, *gear):
            return any(end["gear"][name] > view["gear"][name] for name in gear)

        def finds_lifebuoy(end):
            return sum(end["lifebuoys"]) > sum(view["lifebuoys"])

        def unlocks(end):
            return sum(end["locked"]) < sum(view["locked"])

        def below(end):
            return sum(piece["below"] for piece in end["pieces"])

        def waits():
            is_last_heart = view["lives"] == 1 and count(view, "caged")
            return is_last_heart and 6 in self.scenery["movement_die"]

        return {
            "win": lambda: ends[0]["phase"] == "won",
            "chamber": lambda: count(ends[0], "chamber") > count(view, "chamber"),
            "cuff": lambda: all(gained(end, "cuff") for end in ends),
            "silver": lambda: any(gained(end, "lantern", "net") for end in ends),
            "gold": lambda: all(view["locked"]) and any(map(unlocks, ends)),
            "find-lifebuoy": lambda: any(map(finds_lifebuoy, ends)),
            "down": lambda: below(ends[0]) > below(view) and self.is_harmless(action),
            "closer": lambda: self._is_closer(ends[0]) and self.is_harmless(action),
            "wait": lambda: waits() and self.is_harmless(action),
            "safe": lambda: self.is_harmless(action),
            "least-bad": lambda: not self.has_harmless_choice,
            "worth-it": lambda: not self.is_harmless(action) and not self.loses_a_piece(action),
            "rescue": lambda: ends[0]["lives"] == view["lives"] and view["phase"] == "walk",
            "either": lambda: not any(view["lifebuoys"]),
            "lifebuoy": lambda: finds_lifebuoy(ends[0]),
            "free": lambda: count(ends[0], "caged") < count(view, "caged"),
            "unlock": lambda: unlocks(ends[0]),
        }[kind]()

    def _is_closer(self, end):
        scenery, view = self.scenery, self.view
        kinds = {space["name"]: space["kind"] for space in scenery["spaces"]}
        onward = both_ways(scenery["links"])
        for top, foot in scenery["hatches"]:
            onward[top].append(foot)
        lacks = {name for name, needed in scenery["gear"].items() if view["gear"][name] < needed}
        goals = {
            door for door, shut in zip(scenery["doors"], view["locked"], strict=True) if not shut
        }
        if not goals:
            back = "gold" if not lacks else "silver" if lacks - {"cuff"} else None
            goals = {space for space, token in view["tokens"].items() if token == back}
            goals |= {s for s, kind in kinds.items() if kind == "storeroom" and "cuff" in lacks}

        def away(piece):
            if piece["space"] in goals:
                return 0
            return steps(onward, piece["space"], goals, lambda s: inf if kinds[s] == "cage" else 1)

        pairs = zip(view["pieces"], end["pieces"], strict=True)
        return any(away(now) < away(before) for before, now in pairs if before != now)
