"""The list of games. Nothing else outside a game's own folder knows its name."""

from collections.abc import Mapping

from tidebox.engine.board_file import Checked, TextOrMapping, check, refusal
from tidebox.engine.board_writing import as_text
from tidebox.engine.description import Description
from tidebox.engine.errors import OptionError, quoted, suggestion
from tidebox.engine.game import Game
from tidebox.engine.text import fold_key
from tidebox.games.lagoonies.description import LAGOONIES
from tidebox.games.penguin_plunge.description import PENGUIN_PLUNGE
from tidebox.games.piratjakten.description import PIRATJAKTEN

GAMES = {game.name: game for game in (LAGOONIES, PENGUIN_PLUNGE, PIRATJAKTEN)}


def find_game(name: str) -> Description:
    key = fold_key(name).replace("_", "-")
    if key not in GAMES:
        raise OptionError(f"There is no game {quoted(name)}.{suggestion(key, GAMES)}")
    return GAMES[key]


def open_game(name: str, board_source: str | None, keywords: Mapping[str, object]) -> Game:
    """A game on the given board or, without one, on its built-in board."""
    game = find_game(name)
    return game.open(game.board_source() if board_source is None else board_source, keywords)


def check_board(board: TextOrMapping, game: str | None = None) -> Checked:
    """Every problem of a board, which must be for `game` if that is given. It makes no tables."""
    formats = {name: each.board_format for name, each in GAMES.items()}
    return check(board, formats, None if game is None else find_game(game).name)


def write_board(board: Mapping[str, object], game: str | None = None) -> str:
    """A mapping of a board's keys as an ordinary commented file, also if it is half made."""
    checked = check_board(board, game)
    if checked.game is None or checked.draft is None:
        raise refusal(checked.problems)
    return as_text(checked.draft, GAMES[checked.game].board_format)
