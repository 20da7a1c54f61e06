"""All of one game, gathered so that the rest of Tidebox can use it without knowing it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from tidebox.engine.board_file import BoardFormat, Draft, read_draft
from tidebox.engine.bot import Level, MakeBot
from tidebox.engine.diagram import Overlay, Picture
from tidebox.engine.evaluation import Evaluator
from tidebox.engine.game import Game, Json
from tidebox.engine.hidden import Secrets
from tidebox.engine.measures import Study
from tidebox.engine.observation import Observer
from tidebox.engine.presenter import Presenter


@dataclass(frozen=True)
class PageTypes:
    """The types of a game's JSON, from which its page's are generated."""

    scenery: object
    view: object
    choice: object
    reason: object
    events: ModuleType


@dataclass(frozen=True)
class Description:
    """`open` sets a game up from a board file's text and options. The other parts take that game,
    but for `diagram`, which takes a filled draft and must draw a faulty one too.

    `bots` holds the dial's fixed points. A game with an `evaluator` needs no `strong` there: it
    gets the shared search, and the solver too. `table_level` is what a table seats unless asked.
    A game whose views hide something has `secrets`.
    `level_step` is the least turn of the dial that a player would notice. Where a bot's choices
    hang together, `round_of` a view says for how long a level between two plays as one of them.
    `is_race` says whether a game, as set up, favours the quicker player.
    In a browser, where Python is far slower, the search does only `browser_share` of its work.
    `table_boards` names those of the other boards that set-up offers, which the solver's are not.
    """

    name: str
    board_folder: Path
    board_format: BoardFormat
    open: Callable[[str, Mapping[str, object]], Game]
    presenter: Callable[[Any], Presenter[Any]]
    page_types: PageTypes
    bots: Mapping[Level, MakeBot]
    study: Callable[[Any], Study]
    diagram: Callable[[Draft], Picture]
    overlay: Callable[[Any, Any], Overlay]
    observer: Callable[[Any], Observer]
    evaluator: Callable[[Any], Evaluator] | None = None
    secrets: Callable[[Any], Secrets] | None = None
    table_level: Level = "easy"
    browser_share: float = 1.0
    level_step: int = 20
    round_of: Callable[[Json], int] | None = None
    is_race: Callable[[Any], bool] = lambda game: False
    table_boards: tuple[str, ...] = ()

    def board_source(self) -> str:
        return (self.board_folder / "default.toml").read_text(encoding="utf-8")

    def picture_of(self, board_source: str) -> Picture:
        return self.diagram(read_draft(board_source, self.board_format))

    def other_boards(self) -> dict[str, Path]:
        """The boards that come with the game besides its own, by short name."""
        return {path.stem: path for path in sorted(self.board_folder.glob("others/*.toml"))}

    def boards_at_the_table(self) -> dict[str, str]:
        """The text of each board that set-up offers, by short name."""
        paths = self.other_boards()
        others = {name: paths[name].read_text(encoding="utf-8") for name in self.table_boards}
        return {"default": self.board_source(), **others}
