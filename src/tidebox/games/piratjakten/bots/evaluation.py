"""The team's chance: the luck of the tokens, less the dangers ahead and a little for the time."""

from collections.abc import Mapping
from math import comb
from typing import Any, Final, cast, final

from tidebox.engine.evaluation import Evaluator
from tidebox.engine.game import State
from tidebox.engine.snapshot import Snapshot
from ..board.parts import CUFF, NEEDED, PIRATE, PLANK, SILVER, SIX
from ..board.routes import ALL_OPEN
from ..rules import Position
from ..settings import Settings
from ..view import position_from
from ..view_types import PHASES, View
from .dangers import ASHORE, fates, has_harmless_choice, is_harmless
from .forced_moves import ForcedMoves
from .goals import goals_of, wants_silver
from .patience import Patience
from .safe_routes import SafeRoutes, landings_for
from .token_odds import token_odds_for

_WORK: Final = 5000
# On a ship with more moves than this a position costs more, so fewer are visited.
_USUAL_MOVES: Final = 2000
_DOUBT: Final = 0.1
# The share of its chance that the team gives up to save one step: at first, and out of patience.
_HASTE: Final = 0.00002
_MOST_HASTE: Final = 0.01
# However many dangers lie on the way, a little of the chance is left.
_MOST_TOLL: Final = 0.95
# A position in which a roll can force a danger tends to last about so many turns. For the last two
# pieces, `ForcedMoves` has counted most of them.
_EXPOSED_TURNS: Final = 2.0
_EXPOSED_TURNS_OF_TWO: Final = 0.5
_NO_MOVE: Final = 2.0
# With pieces to spare a danger costs the team next to nothing, so a search would run it just to
# save a step. It must win this much chance instead, and no chance pays for a piece sent ashore.
_WORTH_A_DANGER: Final = 0.003
_NEVER: Final = 3.0


@final
class PirateEvaluator(Evaluator):
    def __init__(self, game: Settings) -> None:
        moves = landings_for(game, ALL_OPEN).size
        super().__init__(True, _WORK * _USUAL_MOVES // max(_USUAL_MOVES, moves), _DOUBT)
        self._game = game
        self._token_odds = token_odds_for(game.tables, game.extra_lifebuoys > 0)
        self._known: dict[tuple[int, ...], SafeRoutes] = {}
        self._patience = Patience()
        self._haste = _HASTE
        self._forced_moves: ForcedMoves | None = None

    def read(self, view: Mapping[str, Any]) -> State:
        position = position_from(self._game, cast("View", view))
        self._known.clear()
        self._forced_moves = ForcedMoves(self._token_odds, position)
        self._patience.note(position)
        self._haste = _HASTE + _MOST_HASTE * (1.0 - self._patience.caution()) ** 2
        return position

    def starts_turn(self, state: State) -> bool:
        return cast("Position", state).phase == "roll"

    def estimate(self, state: State, seat: int) -> float:
        if self._patience.is_spent():
            return 0.0  # Every choice then ties, and the search takes any.
        position = cast("Position", state)
        aboard = position.aboard()
        lifebuoys = position.lifebuoys[0] + position.lifebuoys[1]
        chance = self._token_odds.of(position, aboard, lifebuoys)
        if not chance:
            return 0.0
        soaked = self._token_odds.of(position, aboard - (not lifebuoys), max(0, lifebuoys - 1))
        plank = max(0.0, 1.0 - soaked / chance)
        going_down = self._token_odds.below(position.gold, aboard, lifebuoys)
        seeks_silver = wants_silver(position) or chance > going_down
        safe_routes = self._safe_routes(position, seeks_silver, aboard == NEEDED)
        tolls, steps = safe_routes.left(position)
        chance *= 1.0 - plank * min(_MOST_TOLL, tolls)
        exposed = _EXPOSED_TURNS_OF_TWO if aboard == NEEDED else _EXPOSED_TURNS
        chance /= 1.0 + exposed * self._forced_loss(position, plank, lifebuoys)
        if self._forced_moves:
            chance *= self._forced_moves.share(position)
        return chance / (1.0 + self._haste * steps)

    def penalty(self, state: State, action: int) -> float:
        position = cast("Position", state)
        if self._patience.is_spent() or is_harmless(position, action):
            return 0.0
        if fates(position, action) == {ASHORE} and has_harmless_choice(position):
            return _NEVER
        if position.phase != "move":
            return 0.0
        aboard, lifebuoys = position.aboard(), position.lifebuoys[0] + position.lifebuoys[1]
        chance = self._token_odds.of(position, aboard, lifebuoys)
        going_down = self._token_odds.below(position.gold, aboard, lifebuoys)
        seeks_silver = wants_silver(position) or chance > going_down
        space = position.tables.actions.space_of(action)
        if space in goals_of(position) or (seeks_silver and position.token_at(space) == SILVER):
            return 0.0
        # Where every way leads over a danger, holding back would only be waiting for ever.
        tolls, _ = self._safe_routes(position, seeks_silver, aboard == NEEDED).left(position)
        return 0.0 if tolls else _WORTH_A_DANGER * self._patience.caution()

    def _safe_routes(self, position: Position, seeks_silver: bool, are_two: bool) -> SafeRoutes:
        key = (position.gates, position.silver.number, seeks_silver, are_two, *position.tokens)
        safe_routes = self._known.get(key)
        if safe_routes is None:
            pirate = self._token_odds.of_a_pirate(1.0, float(are_two))
            safe_routes = self._known[key] = SafeRoutes(position, seeks_silver, pirate)
        return safe_routes

    def _forced_loss(self, position: Position, plank: float, lifebuoys: int) -> float:
        """The share of the chance that the next roll costs, by leaving no safe move."""
        tables, routes = position.tables, position.tables.routes
        cage = 1.0 if position.lives() == 1 else 0.0
        plank = max(plank, 0.0 if lifebuoys else cage)
        pirate = self._token_odds.of_a_pirate(plank, plank if position.escapes_cage() else cage)
        loss = 0.0
        for pips in tables.board.movement_die:
            least = 0.0 if pips == SIX and position.pieces_at(tables.cage) else _NO_MOVE
            for start in position.standing:
                if not least:
                    break
                for end in routes.ends(position.gates, pips, start):
                    token = position.token_at(end)
                    harm = plank if token == PLANK else pirate if token == PIRATE else 0.0
                    least = min(least, cage if end == tables.cage else harm)
            loss += least if least < _NO_MOVE else 0.0
        return loss / len(tables.board.movement_die)

    def key(self, state: State) -> Snapshot:
        """It matters neither whose turn it is, nor which piece is which."""
        position = cast("Position", state)
        has_landed = position.phase not in ("roll", "move", "free")
        landed_on = position.standing[position.mover] if has_landed else -1
        numbers: list[int] = [
            PHASES.index(position.phase),
            position.rolled,
            landed_on,
            position.gates,
        ]
        numbers += [position.silver.number, position.gold.number, position.gear[CUFF]]
        return (*numbers, *position.lifebuoys, *sorted(position.standing), *position.tokens)

    def rough_size(self) -> int:
        tables, pieces = self._game.tables, self._game.pieces
        return int(comb(tables.ashore + pieces, pieces) * 3**tables.token_spaces)
