"""Asks a strong bot what it would do in a person's place."""

import asyncio
from random import Random

from tidebox.bots.levels import make_bot, searches
from tidebox.engine.game import Actions, State
from tidebox.table.messages.from_page import AskHint
from tidebox.table.messages.to_page import Hint
from tidebox.table.referee import check_may_hint
from tidebox.table.slow_work import Effort, RunSlow
from tidebox.table.state import TableState


class Hints:
    """It thinks once for each question, however often it is asked."""

    def __init__(self, table: TableState, run_slow: RunSlow) -> None:
        self._table = table
        self._run_slow = run_slow
        self._thinking = asyncio.Lock()
        self._last: Hint | None = None

    async def hint(self, ask: AskHint, device: str) -> Hint:
        """Raises `Refusal`."""
        table = self._table
        async with self._thinking:
            check_may_hint(ask, table, device)
            if self._last is None or (self._last.seat, self._last.prompt) != (ask.seat, ask.prompt):
                state, choices = table.state.clone(), table.presenter.hintable(table.state)
                is_slow = len(choices) > 1 and searches(state.game, "strong")
                effort = Effort.to_search(state.game, None) if is_slow else Effort(0)
                action = await self._run_slow(effort, best_of, state, ask.seat, choices)
                self._last = Hint(
                    seat=ask.seat,
                    prompt=ask.prompt,
                    action=state.describe(action),
                    reason=table.presenter.reason(state, action),
                )
            return self._last


def best_of(state: State, seat: int, choices: Actions) -> int:
    if len(choices) == 1:
        return choices[0]
    # A fixed seed, so that the same position always gets the same hint.
    return make_bot(state.game, seat, Random(0), "strong").choose(state.view(seat), choices)
