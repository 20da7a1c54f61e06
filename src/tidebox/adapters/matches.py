"""The compiled loop of a batch: many matches, stepped in turn, and restarted as they end."""

from __future__ import annotations

from random import Random
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tidebox.adapters.match import MOST_DEALS, Match, begin, never_a_turn
from tidebox.bots.selfplay import seed_from
from tidebox.engine.bot import Bot, MakeBot
from tidebox.engine.choices import Choices
from tidebox.engine.dice import Dice
from tidebox.engine.game import NO_SEAT, State
from tidebox.engine.observation import Cells, Observer
from tidebox.engine.outcome import Outcome


@final
class Results:
    """What one step gives, game after game. `finals` has every seat of each game that `ended`."""

    def __init__(self, observer: Observer, size: int) -> None:
        self.cells: Final = Cells(observer.size, size)
        self.masks: Final = vec[u8]([0] * (size * observer.actions))
        self.seats: Final = vec[i64]([0] * size)
        self.rewards: Final = vec[float]([0.0] * (size * observer.game.players))
        self.ended: Final[list[int]] = []
        self.outcomes: Final[list[Outcome | None]] = []
        self.finals = Cells(observer.size, 0)


@final
class Matches:
    """`makers` seat the bots, if any. `gamma` is that of a shaped reward, or 0 for none.

    A game's luck depends only on its number and on how many have been played in its place.
    """

    def __init__(
        self,
        observer: Observer,
        size: int,
        luck: Dice,
        makers: dict[int, MakeBot],
        max_steps: int,
        gamma: float,
    ) -> None:
        self._observer: Final = observer
        self._players: Final[i64] = observer.game.players
        self._actions: Final[i64] = observer.actions
        self._luck: Final = luck
        self._makers: Final = makers
        self._max_steps: Final[i64] = max_steps
        self._gamma: Final = gamma
        self._choices: Final = Choices(observer.game.notation)
        self._dealt = vec[i64]([0] * size)
        self._steps = vec[i64]([0] * size)
        self._bots: Final[list[dict[int, Bot] | None]] = [None] * size
        self._masks = vec[u8]()
        self.matches: Final[list[Match]] = []

    def reset(self) -> Results:
        self.matches[:] = [self._deal(number) for number in range(len(self._steps))]
        return self._show_all()

    def _show_all(self) -> Results:
        results = Results(self._observer, len(self.matches))
        for number, match in enumerate(self.matches):
            self._show(results, number, match)
        self._masks = results.masks
        return results

    def illegal(self, actions: vec[i64]) -> list[int]:
        """The games whose masks forbid their actions."""
        return [int(n) for n in range(len(actions)) if not self._allows(n, actions[n])]

    def step(self, actions: vec[i64]) -> Results:
        """An illegal action only spends its game's step, and a negative one not even that."""
        results, has_bots = Results(self._observer, len(self.matches)), bool(self._makers)
        ended: list[State] = []
        for number in range(len(actions)):
            match = self.matches[number]
            if actions[number] < 0:
                self._show(results, number, match)
                continue
            if self._gamma:
                self._pay_for_progress(results, number, match.state, -1.0)
            if self._allows(number, actions[number]):
                match.play(actions[number])
                if has_bots:
                    match.let_play(self._bots_of(number))
            if self._gamma:
                self._pay_for_progress(results, number, match.state, self._gamma)
            self._steps[number] += 1
            if match.seat == NO_SEAT or self._steps[number] == self._max_steps:
                self._end(results, number, match.state.outcome)
                ended.append(match.state)
                match = self.matches[number] = self._deal(number)
            self._show(results, number, match)
        results.finals = self._seen_by_all(ended)
        self._masks = results.masks
        return results

    def _allows(self, number: i64, action: i64) -> bool:
        return 0 <= action < self._actions and self._masks[number * self._actions + action] == 1

    def _deal(self, number: i64) -> Match:
        game = self._observer.game
        self._steps[number] = 0
        for _ in range(MOST_DEALS):
            self._dealt[number] += 1
            self._bots[number] = None
            match = begin(game.start(), self._luck_of(number), None)
            if self._makers:
                match.let_play(self._bots_of(number))
            if match.seat != NO_SEAT:
                return match
        raise never_a_turn(min(set(range(game.players)) - set(self._makers)))

    def _luck_of(self, number: i64) -> Dice:
        return self._luck.branch(number).branch(self._dealt[number] - 1)

    def _bots_of(self, number: i64) -> dict[int, Bot]:
        bots = self._bots[number]
        if bots is None:
            game, seeds = self._observer.game, self._luck_of(number).branch(2)
            bots = self._bots[number] = {
                seat: make(game, seat, Random(seed_from(seeds)))
                for seat, make in self._makers.items()
            }
        return bots

    def _show(self, results: Results, number: i64, match: Match) -> None:
        state, seat, choices, masks = match.state, match.seat, self._choices, results.masks
        results.seats[number] = seat
        results.cells.turn_to(number)
        self._observer.fill(results.cells, state, seat)
        choices.clear()
        state._offer(seat, choices)
        choices.mark(masks, number * self._actions)

    def _pay_for_progress(self, results: Results, number: i64, state: State, times: float) -> None:
        for seat in range(self._players):
            potential = self._observer.potential(state, seat)
            results.rewards[number * self._players + seat] += times * potential

    def _end(self, results: Results, number: i64, outcome: Outcome | None) -> None:
        results.ended.append(number)
        results.outcomes.append(outcome)
        for seat, reward in enumerate(self._observer.rewards(outcome)):
            results.rewards[number * self._players + seat] += reward

    def _seen_by_all(self, states: list[State]) -> Cells:
        cells = Cells(self._observer.size, len(states) * self._players)
        for number, state in enumerate(states):
            for seat in range(self._players):
                cells.turn_to(number * self._players + seat)
                self._observer.fill(cells, state, seat)
        return cells

    def __reduce__(self) -> tuple[object, ...]:
        """Bots cannot be copied, so a copy seats new ones."""
        setup = self._observer, self._luck, self._makers, self._max_steps, self._gamma
        return _resumed, (self.matches, list(self._dealt), list(self._steps), *setup)


def _resumed(
    matches: list[Match],
    dealt: list[int],
    steps: list[int],
    observer: Observer,
    luck: Dice,
    makers: dict[int, MakeBot],
    max_steps: int,
    gamma: float,
) -> Matches:
    copy = Matches(observer, len(dealt), luck, makers, max_steps, gamma)
    copy.matches.extend(matches)
    copy._dealt, copy._steps = vec[i64](dealt), vec[i64](steps)
    copy._show_all()
    return copy
