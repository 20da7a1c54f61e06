"""The children at Lagoonies: several at once in a race, and each alone at an open hole."""

from tests.browser.clumsy.children import Children
from tests.browser.clumsy.gestures import SMALL_SLIP
from tests.browser.clumsy.watch import Sight, Spot

# A tap on a lens slips by up to this share of its radius. Any more is a slide to peer.
LENS_SLIP = 0.25


def _meanings(prompt: dict, kind: str) -> list[dict]:
    return [one["meaning"] for one in prompt["choices"] if one["meaning"]["kind"] == kind]


class Searchers(Children):
    def play(self, sight: Sight) -> None:
        phase = sight.view["phase"]
        if phase == "search":
            self.search(sight)
        elif phase == "fish":
            self.fish(sight)
            self.gestures.look_up()
        elif phase == "turn" and self.whim.random() < 0.5:
            self.mean(seat=sight.prompts[0]["seat"], kind="turn")
            self.gestures.tap(sight.spots["figure"])
        else:
            super().play(sight)

    def search(self, sight: Sight) -> None:
        whim, gestures = self.whim, self.gestures
        prompts = whim.sample(sight.prompts, len(sight.prompts))
        free = sorted({claim["hole"] for claim in _meanings(prompts[0], "claim")})
        other, *holes = whim.sample(free, len(prompts) + 1)
        plans = [self.plan(sight, *both) for both in zip(prompts, holes, strict=True)]
        claim, starfish, lens = plans[0]
        racing = self.sharing and self.game.is_race
        stray = sight.spots[f"hole {other}"]
        way = whim.choice(["drag", "drag", "drag", "tap", "tap", "cross", "look", "interrupt"])
        if way == "drag":
            plans = plans[: whim.randint(1, len(plans))]
            sibling_taps = whim.random() < 0.5
            self.drag_all(plans, (lambda: gestures.quick_tap(stray)) if sibling_taps else None)
        elif way == "interrupt":
            gestures.interrupt(starfish, lens)
        elif way == "look":
            gestures.peer(stray)
            gestures.tap(sight.spots[whim.choice(["figure", "window"])])
            if racing:
                gestures.tap(stray, 0)
        elif way == "cross" and len(plans) > 1:
            self.tap_across_each_other(plans[:2])
        else:
            if racing or whim.random() < 0.3:
                gestures.tap(starfish, SMALL_SLIP)
            else:
                del claim["which"]
            self.mean(**claim)
            gestures.tap(lens, LENS_SLIP * lens.radius)

    def plan(self, sight: Sight, prompt: dict, hole: int) -> tuple[dict, Spot, Spot]:
        """The claim that a child means, with where her starfish and her lens are."""
        which = self.whim.choice(sorted({claim["which"] for claim in _meanings(prompt, "claim")}))
        own = [one["colour"] for one in sight.view["starfish"] if one["seat"] == prompt["seat"]]
        claim = {"seat": prompt["seat"], "kind": "claim", "hole": hole, "which": which}
        return claim, sight.spots[f"home {own[which]}"], sight.spots[f"hole {hole}"]

    def drag_all(self, plans, meanwhile=None) -> None:
        for claim, *_ in plans:
            self.mean(**claim)
        self.gestures.drag([(starfish, lens) for _, starfish, lens in plans], meanwhile)

    def tap_across_each_other(self, plans) -> None:
        """Each taps a starfish and then each a lens. No screen can tell, so they drag after all."""
        self.gestures.think()
        for _, starfish, _ in plans:
            self.gestures.quick_tap(starfish)
        for _, _, lens in self.whim.sample(plans, 2):
            self.gestures.quick_tap(lens)
        self.drag_all(plans)

    def fish(self, sight: Sight) -> None:
        whim, gestures, [prompt] = self.whim, self.gestures, sight.prompts
        seat, takes = prompt["seat"], _meanings(prompt, "take")
        matches = sorted({take["tile"] for take in takes if take["is_match"]})
        strangers = sorted({take["tile"] for take in takes if not take["is_match"]})
        tappable = sight.named("choice take") + sight.named("choice pull")
        places = [place for place in sight.view["places"] if place["seat"] == seat]
        holds = self.game.tables.board.place_holds
        room = sum(holds - len(one["ghosts"] + one["held"]) for one in places)
        tile = {int(name.split()[1]): sight.spots[name] for name in sight.named("tile ")}
        chance = whim.random()
        if matches and chance < 0.5:
            gestures.think()
            for match in matches[:room]:
                self.mean(seat=seat, kind="take", tile=match)
                gestures.quick_tap(tile[match])
            # A hole that this empties closes by itself, and then the tick must do nothing.
            hole = sight.view["fishing"]["hole"]
            self.mean(owed=False, seat=seat, kind="stop", open=hole)
            gestures.quick_tap(sight.spots["choice stop"])
            self.shown.append((self.watch.look().view["fishing"] or {}).get("hole") != hole)
        elif matches and chance < 0.75:
            take = whim.choice([take for take in takes if take["is_match"]])
            start, home = tile[take["tile"]], sight.spots[f"home {take['place']}"]
            if chance < 0.55:
                gestures.interrupt(start, home)
            else:
                self.mean(seat=seat, **take)
                gestures.drag([(start, home)])
        elif strangers and chance < 0.15:
            pushed = whim.choice(strangers)
            self.mean(owed=False, seat=seat, kind="drag", tile=pushed)
            gestures.drag([(tile[pushed], tile[pushed]._replace(x=tile[pushed].x + 50))])
        elif tappable and whim.random() < 0.6:
            self.choose(sight, whim.choice(tappable), SMALL_SLIP)
        else:
            self.choose(sight, "choice stop")
