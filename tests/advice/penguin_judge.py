"""Judges a choice in Penguin Plunge. To lock up one's own next penguin counts as losing it."""

from functools import cached_property

from tests.advice.judging import both_ways, played, steps

# A child counts along the floes, and through a pond only where there is no other way.
THROUGH_A_POND = 1000


class PenguinJudge:
    def __init__(self, state, scenery):
        self.state, self.scenery, self.view = state, scenery, state.view()
        self.me = self.view["pals"][self.view["turn"]]
        self.ponds = [pond["space"] for pond in scenery["ponds"]]

    def loses_a_piece(self, action):
        wanted = self.me["wants"]
        return (
            wanted not in self.view["tower"]
            and wanted in played(self.state, action).view()["tower"]
        )

    @cached_property
    def has_harmless_choice(self):
        return not all(map(self.loses_a_piece, self.state.legal_actions()))

    def is_true(self, action, reason):
        result = played(self.state, action)
        view, end, me, penguin = self.view, result.view(), self.me, reason.get("penguin")
        now = end["pals"][view["turn"]]
        owner = next(
            (p for p in view["pals"] if penguin and p["colour"] == penguin["colour"]), None
        )
        is_next, opens = penguin == me["wants"], end["phase"] == "pull" and view["tower"]
        cubes = [space["name"] for space in self.scenery["spaces"] if space["kind"] == "release"]
        home = [c["igloo"] for c in self.scenery["colours"] if c["name"] == me["colour"]]

        def nears(goals):
            return self._steps(now["space"], goals) < self._steps(me["space"], goals)

        def is_placed(best):
            ponds = [
                self._pond_of(penguin, played(self.state, a).view())
                for a in self.state.legal_actions()
            ]
            walks = [self._steps(owner["space"], pond) for pond in ponds if pond]
            return self._steps(owner["space"], self._pond_of(penguin, end)) == best(walks)

        return {
            "win": lambda: result.is_over and result.outcome.winners == (view["turn"],),
            "homeward": lambda: me["wants"] is None and nears(home),
            "extra-roll": lambda: end["phase"] == "action-roll",
            "open-tower": lambda: opens,
            "good-spot": lambda: now["space"] != me["space"] and end["phase"] == "roll",
            "collect": lambda: is_next and now["carried"] > me["carried"],
            "approach": lambda: is_next and nears(self._pond_of(penguin, view)),
            "free": lambda: is_next and penguin in view["tower"] and (opens or nears(cubes)),
            "lock-up": lambda: penguin in end["tower"] and owner not in (None, me),
            "least-missed": lambda: penguin in end["tower"] and not is_next,
            "keep-near": lambda: owner == me and is_placed(min),
            "send-far": lambda: owner not in (None, me) and is_placed(max),
            "fits": lambda: penguin in view["lake"] and penguin not in end["lake"],
            "make-room": lambda: owner is None and self._pond_of(penguin, end),
        }[reason["kind"]]()

    def _pond_of(self, penguin, view):
        """As a list, which is empty if it is in none. One collected in place was in its owner's."""
        for pal, before in zip(view["pals"], self.view["pals"], strict=True):
            if before["wants"] == penguin != pal["wants"]:
                return [pal["space"]]
        return [
            pond for pond, held in zip(self.ponds, view["ponds"], strict=True) if penguin in held
        ]

    def _steps(self, start, goals):
        onward = both_ways(self.scenery["links"])
        for pond in self.scenery["ponds"]:
            onward[pond["entrance"]].append(pond["space"])
            onward[pond["space"]].append(pond["exit"])
        return steps(onward, start, goals, lambda s: THROUGH_A_POND if s in self.ponds else 1)
