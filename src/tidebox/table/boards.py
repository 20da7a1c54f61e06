"""The boards that set-up offers: those that come with a game, and those that a device keeps."""

import secrets
from collections.abc import Mapping
from functools import cache, lru_cache

from tidebox.engine.board_file import name_of
from tidebox.engine.board_writing import with_values
from tidebox.games import GAMES, find_game
from tidebox.table.messages.boards import BoardCard, BoardToKeep, OpenBoard, Patch, Thumbnail
from tidebox.table.messages.trials import Trial, TrialWish
from tidebox.table.new_game import offer_in, on_offer, refusing_faults
from tidebox.table.own_bots import OwnBot, offering
from tidebox.table.owner import as_member
from tidebox.table.refusal import Refusal
from tidebox.table.slow_work import Effort, RunSlow
from tidebox.table.store import KeptBoard, Store
from tidebox.table.trials import BATCH_SECONDS, played_on

MOST_BOARDS = 50
# An owner sees those of every device.
MOST_BOARDS_LISTED = 200


class Boards:
    def __init__(self, store: Store, run_slow: RunSlow, own_bots: Mapping[str, OwnBot]) -> None:
        self._own_bots = own_bots
        self._store = store
        self._run_slow = run_slow

    async def cards(self, game: str, device: str) -> list[BoardCard]:
        """The built-in ones, and then the device's own by name."""
        ours = [_card(board) for board in _built_in(game).values()]
        names = await self._store.board_names(game, as_member(device), MOST_BOARDS_LISTED)
        own = [BoardCard(game=game, id=key, name=name, is_own=True) for key, name in names.items()]
        return ours + sorted(own, key=lambda card: (card.name.casefold(), card.id))

    async def find(self, game: str, board_id: str, device: str) -> KeptBoard:
        board = _built_in(game).get(board_id)
        board = board or await self._store.board(board_id, as_member(device))
        if board is None or board.game != game:
            raise _no_board()
        return board

    async def open(self, game: str, board_id: str, device: str) -> OpenBoard:
        board = await self.find(game, board_id, device)
        with refusing_faults():
            opened = await self._run_slow(Effort.to_play(board.text), _opened, board)
        return opened.model_copy(update={"game": offering(self._own_bots, opened.game)})

    async def try_out(self, wish: TrialWish) -> Trial:
        effort = Effort(BATCH_SECONDS, is_beside_play=True, gives_way=True)
        with refusing_faults():
            return await self._run_slow(effort, played_on, wish)

    async def keep(self, wish: BoardToKeep, device: str) -> BoardCard:
        """One whose place has gone is kept as a new one, and no device keeps one file twice."""
        with refusing_faults():
            game, name, text = await self._run_slow(Effort.to_read(wish.text), _checked, wish)
        store = self._store
        old = await store.board(wish.id, as_member(device)) if wish.id else None
        if old is None or old.game != game:
            old = await self._twin(game, name, text, device)
        board = KeptBoard(old.id if old else secrets.token_hex(8), game, name, text)
        if not await store.keep_board(board, device, MOST_BOARDS):
            message = f"Delete one of {MOST_BOARDS} boards first."
            raise Refusal("too-many", message, "too-many-boards", most=MOST_BOARDS)
        return _card(board)

    async def delete(self, game: str, board_id: str, device: str) -> None:
        """A table has its own copy, so the games that were played on it stay."""
        if not (await self.find(game, board_id, device)).has_own_id:
            raise Refusal("illegal", "A board that comes with the game cannot be deleted.")
        await self._store.delete_board(board_id)

    async def _twin(self, game: str, name: str, text: str, device: str) -> KeptBoard | None:
        for key, known in (await self._store.board_names(game, device, MOST_BOARDS)).items():
            board = await self._store.board(key, device) if known == name else None
            if board and board.text == text:
                return board
        return None


def _no_board() -> Refusal:
    """Also for a board that is another's, so that a stranger learns nothing of it."""
    return Refusal("no-table", "There is no such board for this device.", "no-board")


@cache
def _built_in(game: str) -> dict[str, KeptBoard]:
    if game not in GAMES:
        raise _no_board()
    texts = GAMES[game].boards_at_the_table()
    return {key: KeptBoard(key, game, name_of(text), text) for key, text in texts.items()}


def _card(board: KeptBoard) -> BoardCard:
    return BoardCard(game=board.game, id=board.id, name=board.name, is_own=board.has_own_id)


def _checked(wish: BoardToKeep) -> tuple[str, str, str]:
    """The game, the name and the text."""
    text = wish.text if wish.name is None else with_values(wish.text, {"name": wish.name})
    offer = offer_in(text.encode())
    text = offer.board or text
    return offer.name, name_of(text), text


@lru_cache(maxsize=16)
def _opened(board: KeptBoard) -> OpenBoard:
    """Every set-up screen asks for its usual board, which a server works out between moves."""
    picture = find_game(board.game).picture_of(board.text)
    patches = [
        Patch(
            x=round(shape.at[0]),
            y=round(shape.at[1]),
            width=round(shape.size[0]),
            height=round(shape.size[1]),
            fill=shape.fill,
            is_box=shape.is_box,
            is_place=shape.place is not None,
        )
        for shape in picture.shapes
    ]
    links = ["M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*one.start, *one.end) for one in picture.links]
    thumbnail = Thumbnail(patches=patches, links="".join(links))
    return OpenBoard(card=_card(board), game=on_offer(board.game, board.text), picture=thumbnail)
