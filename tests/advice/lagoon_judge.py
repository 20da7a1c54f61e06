"""Judges a choice in Lagoonies. To pull out a kraken that shows counts as losing the catch."""

from collections import Counter

from tests.advice.judging import played


def catch(view):
    return sum(len(place["ghosts"]) + len(place["held"]) for place in view["places"])


class LagoonJudge:
    has_harmless_choice = True

    def __init__(self, state, scenery):
        self.state, self.scenery, self.view = state, scenery, state.view()
        self.reach = self.view["fishing"]["reach"] if self.view["fishing"] else []

    def _pulled(self, action):
        verb, *slot = self.state.describe(action).split()
        return self.reach[int(slot[0]) - 1]["kind"] if verb == "pull" else "nothing"

    def loses_a_piece(self, action):
        is_bound = self.view["fisher"] in self.scenery["kraken_binds"]
        return is_bound and self._pulled(action) == "kraken"

    def is_true(self, action, reason):
        view, said = self.view, self.state.describe(action)
        stops = said == "stop" and all(tile["kind"] != view["target"] for tile in self.reach)
        mine = [place for place in view["places"] if place["seat"] == view["fisher"]]
        room = len(mine) * self.scenery["place_holds"] - catch({"places": mine})

        def shows_most():
            matches = Counter(t["hole"] for t in view["tiles"] if t["kind"] == view["target"])
            hole = int(said.split()[1]) - 1
            others = [s["hole"] for s in view["starfish"] if s["seat"] == view["fisher"]]
            return all(matches[hole] > matches[other] for other in others if other != hole)

        def is_at_stake():
            return any(p["held"] for p in mine) and any(t["kind"] is None for t in self.reach)

        return {
            "match": lambda: catch(played(self.state, action).view()) > catch(view),
            "pull-match": lambda: self._pulled(action) == view["target"],
            "explore": lambda: self._pulled(action) is None,
            "keep-catch": lambda: stops and is_at_stake(),
            "full": lambda: said == "stop" and room == 0,
            "fished-out": lambda: stops,
            "best-hole": shows_most,
            "either-hole": lambda: said.startswith("lift"),
            "turn": lambda: said == "turn",
        }[reason["kind"]]()
