"""What may be chosen for a new game, and the seats that a choice gives."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tidebox.engine.board_file import MOST_BOARD_BYTES, game_of
from tidebox.engine.bot import Level
from tidebox.engine.errors import BoardError, OptionError
from tidebox.engine.files import decode_text
from tidebox.engine.game import Game
from tidebox.engine.options import TOP_STEP
from tidebox.games import GAMES, find_game, open_game
from tidebox.table.log import HeldSeat
from tidebox.table.messages.lobby import ColourOnOffer, GameOnOffer, RuleOnOffer
from tidebox.table.refusal import Refusal, bad_file
from tidebox.table.seating import Seating


@contextmanager
def refusing_faults() -> Iterator[None]:
    """Of a board or of options that a page has sent."""
    try:
        yield
    except OptionError as cause:
        raise Refusal("malformed", str(cause)) from None
    except BoardError as cause:
        raise bad_file("bad-board", cause) from None


def on_offer(name: str, board: str | None) -> GameOnOffer:
    game = open_game(name, board, {})
    return GameOnOffer(
        name=name,
        board=board,
        default_level=find_game(name).table_level,
        colours=[
            ColourOnOffer(name=colour.name, look=look, paint=colour.paint)
            for look, colour in enumerate(game.offer.colours)
        ],
        default_colours=list(game.chosen.colours),
        fewest_players=game.offer.fewest_players,
        house_rules=[
            RuleOnOffer(name=rule.name, values=list(rule.values), default=rule.default)
            for rule in game.offer.house_rules
        ],
        seat_rules=list(game.offer.seat_rules),
        is_team=game.offer.is_team,
        head_starts=[game.help_at(step) for step in range(TOP_STEP + 1)],
    )


def offer_in(board_file: bytes) -> GameOnOffer:
    board = decode_text(board_file, MOST_BOARD_BYTES, BoardError)
    return on_offer(game_of(board, GAMES), board)


def seat_players(game: Game, players: Sequence[tuple[str, Level | None]], host: str) -> Seating:
    """Each player is a person, a bot or a guest."""
    offered = game.offer.colours
    looks = {colour.name: look for look, colour in enumerate(offered)}
    seats = [
        HeldSeat(
            colour=colour,
            look=looks[colour],
            paint=offered[looks[colour]].paint,
            player="bot" if player == "bot" else "person",
            level=find_game(game.name).table_level if level is None else level,
            holder=host if player == "person" else None,
        )
        for colour, (player, level) in zip(game.chosen.colours, players, strict=True)
    ]
    return Seating(host, seats)
