"""After two one-sided games, the one change that should bring the next closer."""

from collections.abc import Collection, Mapping, Sequence

from tidebox.bots.dial import gentler, keener, place_of
from tidebox.engine.bot import Level
from tidebox.engine.game import Game
from tidebox.engine.options import HEAD_START, TOP_STEP
from tidebox.table.log import HeldSeat
from tidebox.table.messages.lobby import Evening, LevelChange, StepChange
from tidebox.table.state import TableState


def evening_after(before: TableState, last: TableState) -> Evening | None:
    """Of two finished games. They count only if both had the same players, rules and board."""
    if _terms(before) != _terms(last) or all(seat.is_bots for seat in last.final_seats):
        return None
    game = last.record.game
    won = [set(table.state.outcome.winners) for table in (before, last) if table.state.outcome]
    clear = {
        seat
        for seat in range(game.players)
        if not any(table.presenter.came_close(table.state, seat) for table in (before, last))
    }
    ahead, behind = won[0] & won[1], clear - won[0] - won[1]
    if game.offer.is_team:
        return _more_help(game, behind) or _less_help(game, ahead & clear)
    if not ahead and len(behind) != 1:
        return None
    return _between_rivals(game, last.final_seats, ahead, behind, won[0] | won[1])


def options_with(evening: Evening | None, game: Game) -> dict[str, object]:
    if not isinstance(evening, StepChange):
        return game.options
    steps = game.chosen.head_starts
    for seat in evening.seats:
        steps[seat] = evening.step
    return game.options | {HEAD_START: game.offer.head_start(steps)}


def seats_with(evening: Evening | None, seats: Sequence[HeldSeat]) -> list[HeldSeat]:
    if not isinstance(evening, LevelChange):
        return list(seats)
    return [
        seat.model_copy(update={"level": evening.level}) if n in evening.seats else seat
        for n, seat in enumerate(seats)
    ]


def _between_rivals(
    game: Game, seats: Sequence[HeldSeat], ahead: set[int], behind: set[int], winners: set[int]
) -> Evening | None:
    """Help is taken back before more is given, and a bot is eased down to `easy` before that."""
    bots = {number for number, seat in enumerate(seats) if seat.is_bots}
    steps, people = game.chosen.head_starts, behind - bots
    if not behind or not (people or ahead - bots):
        return None
    least = min(steps[seat] for seat in people or behind)
    if less := _less_help(game, [seat for seat in ahead if steps[seat] > least]):
        return less
    # A user's own bot has no dial.
    levels = {seat: seats[seat].level for seat in bots if seats[seat].bot is None}
    if not people:
        return _keener_bots(game, {seat: levels[seat] for seat in behind & levels.keys()})
    more = _more_help(game, people)
    if not winners <= levels.keys():
        return more
    level = max((levels[seat] for seat in winners), key=place_of)
    alike, to = sorted(seat for seat in levels if levels[seat] == level), gentler(game, level)
    if to is None or (more and place_of(level) <= place_of("easy")):
        return more
    return LevelChange(change="gentler", seats=alike, level=to)


def _keener_bots(game: Game, levels: Mapping[int, Level]) -> LevelChange | None:
    """For the gentlest of them."""
    if not levels:
        return None
    level = min(levels.values(), key=place_of)
    alike, to = sorted(seat for seat in levels if levels[seat] == level), keener(game, level)
    return None if to is None else LevelChange(change="keener", seats=alike, level=to)


def _more_help(game: Game, seats: Collection[int]) -> StepChange | None:
    """For those of the seats that have least."""
    steps = game.chosen.head_starts
    least = min((steps[seat] for seat in seats), default=TOP_STEP)
    alike = sorted(seat for seat in seats if steps[seat] == least)
    return StepChange(change="more", seats=alike, step=least + 1) if least < TOP_STEP else None


def _less_help(game: Game, seats: Collection[int]) -> StepChange | None:
    """For those of the seats that have most."""
    steps = game.chosen.head_starts
    most = max((steps[seat] for seat in seats), default=0)
    alike = sorted(seat for seat in seats if steps[seat] == most)
    return StepChange(change="less", seats=alike, step=most - 1) if most else None


def _terms(table: TableState) -> object:
    game = table.record.game
    players = [(seat.level, seat.bot) if seat.is_bots else None for seat in table.final_seats]
    return game.board_source, game.options | {"first": 0}, players
