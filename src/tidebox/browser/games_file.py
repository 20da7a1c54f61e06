"""All of a browser's games and boards in one file, and back. Nothing is overwritten."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from typing import Final, Literal

from pydantic import BaseModel, ValidationError

from tidebox.browser.store import DEVICE, BrowserStore, SavedGame
from tidebox.engine.errors import RecordError
from tidebox.engine.files import decode_text
from tidebox.table.refusal import Refusal, bad_file
from tidebox.table.store import KeptBoard, Round

FORMAT: Final = 2
MOST_FILE_BYTES = 64 * 1024 * 1024


class Label(BaseModel):
    kind: Literal["tidebox-games"]
    format: int


class GamesFile(Label):
    games: list[SavedGame]
    boards: list[KeptBoard] = []


async def save_games(store: BrowserStore) -> GamesFile:
    games = [await store.saved(card) for card in await store.all_cards()]
    return GamesFile(
        kind="tidebox-games", format=FORMAT, games=games, boards=await store.all_boards()
    )


def is_games_file(file: bytes) -> bool:
    """By the label at its start. Dropping zeros lets UTF-16 be read too."""
    return b'"tidebox-games"' in file[:200].replace(b"\0", b"")


async def bring_back(store: BrowserStore, file: bytes) -> dict[str, int]:
    """How many games and boards the file has, each of which is now in the store."""
    saved = _read(file)
    for game in saved.games:
        await _merge(store, game)
    for board in saved.boards:
        await _merge_board(store, board)
    return {"games": len(saved.games), "boards": len(saved.boards)}


def _read(file: bytes) -> GamesFile:
    try:
        text = decode_text(file, MOST_FILE_BYTES, RecordError)
    except RecordError as cause:
        raise bad_file("bad-record", cause) from None
    with suppress(ValidationError):
        if Label.model_validate_json(text).format > FORMAT:
            raise Refusal("bad-record", "", "file-newer")
        saved = GamesFile.model_validate_json(text)
        sound = [game.card.id == game.header.id and game.card.id.isalnum() for game in saved.games]
        if all(sound) and all(board.has_own_id for board in saved.boards):
            return saved
    raise Refusal("bad-record", "", "not-saved-games")


async def _merge(store: BrowserStore, game: SavedGame) -> None:
    """Of two copies of a game the one that got further stays, or both if they went apart."""
    card = game.card
    if await store.add_saved(game):
        return
    try:
        kept = await store.saved(await store.card(card.id))
    except Refusal as refusal:
        if refusal.reason != "no-table":
            raise
    else:
        shared = min(len(kept.log), len(game.log))
        if kept.header == game.header and kept.log[:shared] == game.log[:shared]:
            if rest := game.log[shared:]:
                await store.extend(card.id, shared + 1, rest, card.summary, card.played_at)
            return
    name = _id_of_copy(card.id, *game.log)
    card, header = replace(card, id=name, round=Round(name, 1)), replace(game.header, id=name)
    await store.add_saved(SavedGame(card, header, game.log))


async def _merge_board(store: BrowserStore, board: KeptBoard) -> None:
    """Two versions of a board both stay."""
    while (kept := await store.board(board.id, DEVICE)) and kept != board:
        board = replace(board, id=_id_of_copy(board.id, board.text))
    await store.keep_board(board, DEVICE, None)


def _id_of_copy(*contents: str) -> str:
    """It is named after its contents, so that the same file makes no further copy."""
    return hashlib.sha256("".join(contents).encode()).hexdigest()[:16]
