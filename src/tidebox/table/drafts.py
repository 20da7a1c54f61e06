"""Reads, checks and writes the workshop's boards, which may be half made."""

import json
from collections.abc import Callable
from typing import Any

from tidebox.engine.board_file import MOST_BOARD_BYTES, refusal
from tidebox.engine.errors import BoardError
from tidebox.engine.files import decode_text
from tidebox.engine.problems import Problem
from tidebox.games import check_board, write_board
from tidebox.table.messages.drafts import BoardProblem, CheckedDraft, Limit, ReadDraft
from tidebox.table.new_game import refusing_faults
from tidebox.table.refusal import Refusal
from tidebox.table.slow_work import Effort, RunSlow, T


class Drafts:
    """A `mapping` is a board file's keys and values, as JSON."""

    def __init__(self, run_slow: RunSlow) -> None:
        self._run_slow = run_slow

    async def read(self, file: bytes) -> ReadDraft:
        return await self._run(_read, file)

    async def check(self, mapping: bytes) -> CheckedDraft:
        return await self._run(_checked, mapping)

    async def write(self, mapping: bytes) -> str:
        return await self._run(_written, mapping)

    async def _run(self, work: Callable[[bytes], T], given: bytes) -> T:
        with refusing_faults():
            return await self._run_slow(Effort.to_read(given), work, given)


def _read(file: bytes) -> ReadDraft:
    typed = check_board(decode_text(file, MOST_BOARD_BYTES, BoardError))
    if typed.game is None or typed.draft is None:
        raise refusal(typed.problems)
    left = {(problem.code, problem.key) for problem in check_board(typed.draft).problems}
    lost = [_for_page(one) for one in typed.problems if (one.code, one.key) not in left]
    return ReadDraft(game=typed.game, board=typed.draft, lost=lost)


def _checked(mapping: bytes) -> CheckedDraft:
    checked = check_board(_board_in(mapping))
    limits = {key: Limit(least=least, most=most) for key, (least, most) in checked.limits.items()}
    problems = [_for_page(problem) for problem in checked.problems]
    return CheckedDraft(is_playable=checked.is_playable, problems=problems, limits=limits)


def _written(mapping: bytes) -> str:
    return write_board(_board_in(mapping))


def _board_in(mapping: bytes) -> dict[str, Any]:
    try:
        board = json.loads(mapping)
    except (ValueError, RecursionError):
        board = None
    if not isinstance(board, dict):
        raise Refusal("malformed", "A draft is a JSON object.")
    return board


def _for_page(problem: Problem) -> BoardProblem:
    return BoardProblem.model_validate(problem, from_attributes=True)
