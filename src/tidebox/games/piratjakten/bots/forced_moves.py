"""The share of the team's chance that is left once forced moves are reckoned with."""

from typing import Final, final

from tidebox.engine.evaluation import after
from ..board.parts import NEEDED
from ..rules import Position
from .goals import goals_of, wants_silver
from .route_risk import RouteRisk
from .token_odds import TokenOdds

# Waiting for a six, with only two pieces free, is about this much of a whole raid's risk.
_UNTIL_A_SIX: Final = 0.5


@final
class ForcedMoves:
    """For one choice, which is made in the position `now`.

    Any token may turn out to be a danger, so turning one leaves fewer safe moves on average than
    waiting does, and a search would wait for ever. So waiting is worth only what the best token is.
    """

    def __init__(self, token_odds: TokenOdds, now: Position) -> None:
        self._token_odds = token_odds
        self._known: dict[tuple[int, ...], RouteRisk] = {}
        self._now = now
        self._of_waiting = 1.0
        tokens = [goal for goal in goals_of(now) if goal < now.tables.token_spaces]
        present = self._share(now) if now.lives() <= NEEDED and tokens else 0.0
        if present:
            best = max([self._after_turning(space) for space in tokens])
            self._of_waiting = min(1.0, best / present)

    def share(self, position: Position) -> float:
        now = self._now
        waits = position.silver is now.silver and position.gold is now.gold
        return self._share(position) * (self._of_waiting if waits else 1.0)

    def _share(self, position: Position) -> float:
        aboard, seeks_silver = position.aboard(), wants_silver(position)
        if aboard == NEEDED:
            return self._risk(position, seeks_silver).survival(position)
        share = 1.0
        if aboard == NEEDED + 1 and seeks_silver:
            share -= self._risk(position, seeks_silver=True).typical
        if position.lives() == 1:
            share *= 1.0 - _UNTIL_A_SIX * self._risk(position, seeks_silver=False).typical
        return share

    def _risk(self, position: Position, seeks_silver: bool) -> RouteRisk:
        drowns = not any(position.lifebuoys)
        key = (position.gates, position.silver.number, seeks_silver, drowns, *position.tokens)
        risk = self._known.get(key)
        if risk is None:
            pirate = self._token_odds.of_a_pirate(float(drowns), 1.0)
            risk = self._known[key] = RouteRisk(position, seeks_silver, float(drowns), pirate)
        return risk

    def _after_turning(self, space: int) -> float:
        turning, tables = self._now.clone(), self._now.tables
        is_free = [place not in (tables.cage, tables.ashore) for place in turning.standing]
        turning.mover = is_free.index(True)
        turning.standing[turning.mover] = space
        turning.phase = "flip"
        turning._wait()
        forced, free = self._chances(turning)
        return forced / free if free else 0.0

    def _chances(self, position: Position) -> tuple[float, float]:
        """At the end of this turn: with forced moves, and without."""
        if position.is_over:
            return 0.0, 0.0
        if position.phase == "roll":
            free = self._token_odds.of(position, position.aboard(), sum(position.lifebuoys))
            return free * self._share(position), free
        if not position.is_chance:
            return max([self._chances(after(position, a)) for a in position.legal_actions()])
        forced = free = 0.0
        for action, odds in position.chance_outcomes():
            with_them, without = self._chances(after(position, action))
            forced += odds * with_them
            free += odds * without
        return forced, free
