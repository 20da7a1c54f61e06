"""What one tab's page asks of its worker: the calls and the sockets that a server would take."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import to_json

from tidebox.browser.games_file import bring_back, is_games_file, save_games
from tidebox.browser.store import DEVICE, BrowserStore, Database
from tidebox.browser.thinker import Buffer, Thinker
from tidebox.engine.record import MOST_RECORD_BYTES
from tidebox.table.broadcast import Viewer
from tidebox.table.lobby import Lobby
from tidebox.table.messages.boards import BoardToKeep
from tidebox.table.messages.from_page import Echo, FromPage, Ping, read_message
from tidebox.table.messages.lobby import NewTable, Way
from tidebox.table.messages.to_page import Refused
from tidebox.table.messages.trials import TrialWish
from tidebox.table.refusal import Refusal

# To the page: what kind of news, for which of its calls or lines, and the text.
Post = Callable[[Literal["answer", "refusal", "heard", "closed"], int, str], None]
_BOARD_TO_KEEP = TypeAdapter(BoardToKeep)
_TRIAL_WISH = TypeAdapter(TrialWish)
_NEW_TABLE = TypeAdapter(NewTable)
_FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(FromPage)


class Tab:
    """JavaScript calls the public methods, and each returns at once."""

    def __init__(self, database: Database, post: Post, thinker: Thinker) -> None:
        self._store = BrowserStore(database)
        self._lobby = Lobby(self._store, thinker)
        self._thinker = thinker
        self._post = post
        # What each open line has been sent. `None` closes it.
        self._lines: dict[int, asyncio.Queue[str | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._start(thinker.prepare())

    def call(self, number: int, method: str, path: str, body: Buffer) -> None:
        self._start(self._answer(number, method, path, body.to_bytes()))

    def open(self, number: int, table_id: str) -> None:
        self._lines[number] = asyncio.Queue()
        self._start(self._visit(number, table_id))

    def say(self, number: int, text: str | None = None) -> None:
        if line := self._lines.get(number):
            line.put_nowait(text)

    def changed(self, table_id: str, is_deleted: bool) -> None:
        """Another tab has written to a table."""
        if is_deleted:
            self._lobby.shut(table_id)
        elif runner := self._lobby.runners.get(table_id):
            self._start(runner.catch_up())

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _answer(self, number: int, method: str, path: str, body: bytes) -> None:
        try:
            result = await self._route(method, path, body)
            self._post("answer", number, result if isinstance(result, str) else _json(result))
        except Exception as cause:
            self._post("refusal", number, _refused(cause))

    async def _route(self, method: str, path: str, body: bytes) -> object:
        """Those of the server's routes that one device needs, and two for the file of games."""
        lobby = self._lobby
        match [method, *path.split("/")]:
            case ["GET", "shelf", start, most]:
                return await lobby.shelf(DEVICE, int(start), int(most))
            case ["POST", "boards"]:
                return await lobby.check_board(body)
            case ["POST", "kept-boards"]:
                wish = read_message(_BOARD_TO_KEEP, body, MOST_RECORD_BYTES)
                return await lobby.boards.keep(wish, DEVICE)
            case ["GET", "kept-boards", game]:
                return await lobby.boards.cards(game, DEVICE)
            case ["GET", "kept-boards", game, board_id]:
                return await lobby.boards.open(game, board_id, DEVICE)
            case ["GET", "kept-boards", game, board_id, "file"]:
                return (await lobby.boards.find(game, board_id, DEVICE)).text
            case ["DELETE", "kept-boards", game, board_id]:
                await lobby.boards.delete(game, board_id, DEVICE)
                return None
            case ["POST", "trials"]:
                return await lobby.boards.try_out(
                    read_message(_TRIAL_WISH, body, MOST_RECORD_BYTES)
                )
            case ["POST", "drafts", "check"]:
                return await lobby.drafts.check(body)
            case ["POST", "drafts", "read"]:
                return await lobby.drafts.read(body)
            case ["POST", "drafts", "write"]:
                return await lobby.drafts.write(body)
            case ["POST", "scenery"]:
                return await lobby.scenery(_wish(body))
            case ["POST", "tables"]:
                return Way(id=await lobby.create(_wish(body), DEVICE))
            case ["POST", "records"] if is_games_file(body):
                await bring_back(self._store, body)
                return None
            case ["POST", "records"]:
                return await lobby.open_record(body, DEVICE)
            case ["POST", "tables", table_id, "rematch"]:
                return Way(id=await lobby.rematch(table_id, DEVICE))
            case ["GET", "tables", table_id, "evening"]:
                return await lobby.evening(table_id, DEVICE)
            case ["POST", "tables", table_id, "evening"]:
                return Way(id=await lobby.rematch(table_id, DEVICE, evened=True))
            case ["GET", "tables", table_id, "present"] | ["POST", "tables", table_id, "follow"]:
                return await lobby.present(table_id, DEVICE)
            case ["GET", "tables", table_id, "record"]:
                return (await lobby.record_file(table_id, DEVICE))[1]
            case ["GET", "tables", table_id, "replay", start]:
                return await lobby.replay(table_id, DEVICE, int(start))
            case ["DELETE", "tables", table_id]:
                await lobby.remove(table_id, DEVICE)
                return ""
            case ["GET", "all-games"]:
                return await save_games(self._store)
            case ["POST", "all-games"]:
                return await bring_back(self._store, body)
        raise Refusal("illegal", "That needs a server.", "needs-server")

    async def _visit(self, number: int, table_id: str) -> None:
        viewer = Viewer(DEVICE, lambda message: self._post("heard", number, message.text))
        try:
            async with self._lobby.visit(table_id, viewer) as runner, asyncio.TaskGroup() as asked:
                self._start(self._thinker.prepare(runner.table.record.game))
                while (text := await self._lines[number].get()) is not None:
                    message = read_message(_FROM_PAGE, text)
                    if isinstance(message, Ping):
                        runner.look(viewer, message.looking is not False)
                    elif isinstance(message, Echo):
                        viewer.lag.echo(time.monotonic())
                    else:
                        asked.create_task(runner.answer(viewer, message))
        except Exception as cause:
            self._post("heard", number, _refused(cause))
        del self._lines[number]
        self._post("closed", number, "")


def _wish(body: bytes) -> NewTable:
    return read_message(_NEW_TABLE, body, MOST_RECORD_BYTES)


def _json(value: object) -> str:
    return to_json(value).decode()


def _refused(cause: Exception) -> str:
    if not isinstance(cause, Refusal):
        logging.getLogger(__name__).exception("The worker could not answer.")
        cause = Refusal("damaged", "The worker could not answer.")
    return Refused.because(cause).text
