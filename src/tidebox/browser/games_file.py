"""All of a browser's games in one file, and back. Bringing them back overwrites nothing."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from typing import Final, Literal

from pydantic import BaseModel, ValidationError

from tidebox.browser.store import BrowserStore, SavedGame
from tidebox.engine.errors import RecordError
from tidebox.engine.files import decode_text
from tidebox.table.refusal import Refusal, bad_file
from tidebox.table.store import Round

FORMAT: Final = 1
MOST_FILE_BYTES = 64 * 1024 * 1024


class Label(BaseModel):
    kind: Literal["tidebox-games"]
    format: int


class GamesFile(Label):
    games: list[SavedGame]


async def save_games(store: BrowserStore) -> GamesFile:
    games = [await store.saved(card) for card in await store.all_cards()]
    return GamesFile(kind="tidebox-games", format=FORMAT, games=games)


def is_games_file(file: bytes) -> bool:
    """By the label at its start. Dropping zeros lets UTF-16 be read too."""
    return b'"tidebox-games"' in file[:200].replace(b"\0", b"")


async def bring_back(store: BrowserStore, file: bytes) -> list[str]:
    """The ids of the file's games, each of which is now in the store."""
    return [await _merge(store, game) for game in _read(file)]


def _read(file: bytes) -> list[SavedGame]:
    try:
        text = decode_text(file, MOST_FILE_BYTES, RecordError)
    except RecordError as cause:
        raise bad_file("bad-record", cause) from None
    with suppress(ValidationError):
        if Label.model_validate_json(text).format > FORMAT:
            raise Refusal("bad-record", "", "file-newer")
        games = GamesFile.model_validate_json(text).games
        if all(game.card.id == game.header.id and game.card.id.isalnum() for game in games):
            return games
    raise Refusal("bad-record", "", "not-saved-games")


async def _merge(store: BrowserStore, game: SavedGame) -> str:
    """Of two copies of a game the one that got further stays, or both if they went apart."""
    card = game.card
    if await store.add_saved(game):
        return card.id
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
            return card.id
    # Named after its contents, so that the same file makes no further copy.
    name = hashlib.sha256("".join([card.id, *game.log]).encode()).hexdigest()[:16]
    card, header = replace(card, id=name, round=Round(name, 1)), replace(game.header, id=name)
    await store.add_saved(SavedGame(card, header, game.log))
    return name
