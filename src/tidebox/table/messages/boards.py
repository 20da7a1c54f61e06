"""What a page asks about the boards that it can choose from, and the answers."""

from pydantic import BaseModel, Field

from tidebox.engine.board_file import MOST_BOARD_BYTES
from tidebox.table.messages.from_page import Incoming, Word
from tidebox.table.messages.lobby import GameOnOffer


class BoardToKeep(Incoming):
    """With an `id` it takes that board's place, and with a `name` it is renamed."""

    text: str = Field(max_length=MOST_BOARD_BYTES)
    id: Word | None = None
    name: Word | None = None


class BoardCard(BaseModel):
    """A board, as set-up lists it. The id of a built-in one is its file's name."""

    game: str
    id: str
    name: str
    is_own: bool


class Patch(BaseModel):
    """An oval or a box, by its centre. One that is no place in the game is only background."""

    x: float
    y: float
    width: float
    height: float
    fill: str
    is_box: bool
    is_place: bool


class Thumbnail(BaseModel):
    """`links` is the data of an SVG path."""

    patches: list[Patch]
    links: str


class OpenBoard(BaseModel):
    card: BoardCard
    game: GameOnOffer
    picture: Thumbnail
