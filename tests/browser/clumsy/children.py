"""What the children set out to do next. Each says what it means before it touches anything."""

from dataclasses import dataclass, field
from random import Random

from tests.browser.clumsy.gestures import SLIP, SMALL_SLIP, Gestures
from tests.browser.clumsy.watch import Sight, Watch
from tidebox import Game


@dataclass
class Wish:
    """A request with these fields. One that is not `owed` may come any number of times, or none."""

    fields: dict
    owed: bool = True

    def fits(self, request: dict) -> bool:
        return self.fields.items() <= request.items()


@dataclass
class Children:
    """They play any game whose choices are things to tap."""

    game: Game
    # Whether there are several of them at the screen.
    sharing: bool
    gestures: Gestures
    watch: Watch
    whim: Random
    wishes: list[Wish] = field(default_factory=list)
    # For each touch that is judged by what the page then shows, whether it showed that.
    shown: list[bool] = field(default_factory=list)

    def mean(self, owed: bool = True, **fields) -> None:
        self.wishes.append(Wish(fields, owed))

    def go_on(self, sight: Sight) -> None:
        chance = self.whim.random()
        if chance < 0.02:
            self.visit_the_settings(sight)
        elif chance < 0.22:
            self.gestures.fumble(sight)
        elif chance < 0.42:
            with self.gestures.resting(sight):
                self.play(sight)
        else:
            self.play(sight)

    def play(self, sight: Sight) -> None:
        self.choose(sight, self.whim.choice(sight.named("choice ")))

    def choose(self, sight: Sight, name: str, slip: float = SLIP) -> None:
        self.mean(type="act", seat=sight.prompts[0]["seat"], action=name.removeprefix("choice "))
        self.gestures.tap(sight.spots[name], slip)

    def visit_the_settings(self, sight: Sight) -> None:
        """They look, and change nothing."""
        way = ["Pause", "For grown-ups", "Close", "Play on"]
        self.mean(type="pause", paused=True)
        for button in way:
            self.shown.append(button in sight.spots)
            if button not in sight.spots:
                return
            if button == "Play on":
                self.mean(type="pause", paused=False)
            self.gestures.tap(sight.spots[button], SMALL_SLIP)
            self.gestures.look_up()
            sight = self.watch.look()


class Penguins(Children):
    def play(self, sight: Sight) -> None:
        name = self.whim.choice(sight.named("choice "))
        seat, spot = sight.prompts[0]["seat"], sight.spots[name]
        if name == "choice pull" and self.whim.random() < 0.5:
            self.mean(seat=seat, kind="pull")
            self.gestures.drag([(spot, spot._replace(x=spot.x + 80))])
        elif name.startswith("choice place") and self.whim.random() < 0.5:
            swimmer = sight.spots[" ".join(name.split()[2:4])]
            if self.whim.random() < 0.25:
                self.gestures.interrupt(swimmer, spot)
            else:
                self.mean(seat=seat, action=name.removeprefix("choice "))
                self.gestures.drag([(swimmer, spot)])
        else:
            self.choose(sight, name)


class Pirates(Children):
    def play(self, sight: Sight) -> None:
        picks = sight.named("choice pick ")
        if not picks:
            super().play(sight)
            return
        pick = self.whim.choice(picks)
        number = pick.split()[-1]
        on_ship = sight.spots.get(f"child {number}")
        crowd = [sight.spots[name] for name in sight.named("child ")]
        stands_clear = on_ship and sum(on_ship.is_near(other, 44) for other in crowd) == 1
        spot = on_ship if stands_clear and self.whim.random() < 0.5 else sight.spots[pick]
        self.gestures.tap(spot)
        self.shown.append(bool(self.watch.look().named(f"choice move {number} ")))
