"""Keeps this process in step with any others on the same database.

Safety never depends on this: the log's key alone keeps one history. This only spreads the news.
"""

import asyncio
import json
import secrets
import threading
import time
from collections import defaultdict
from contextlib import closing, suppress
from typing import Any

import sqlalchemy as sa

from tidebox.storage.appending import CHANNEL
from tidebox.storage.failures import FailureLog
from tidebox.storage.location import why
from tidebox.storage.schema import nodes
from tidebox.storage.sql_store import SqlStore
from tidebox.table.lobby import Lobby
from tidebox.table.refusal import Refusal

POLL_SECONDS = 0.5
# A process that has not reported for this long is taken for dead, and its devices for away.
SILENT_SECONDS = 5.0


class Peers:
    def __init__(self, lobby: Lobby, store: SqlStore) -> None:
        self._lobby = lobby
        self._store = store
        self._database = store.database
        self._name = secrets.token_hex(8)
        self._reported = "{}"
        self._has_peers = False
        self._catching_up: set[asyncio.Task[None]] = set()

    async def follow(self) -> None:
        """Runs until it is cancelled."""
        stopped = threading.Event()
        if self._database.is_postgres:
            arguments = [asyncio.get_running_loop(), stopped]
            threading.Thread(target=self._listen, args=arguments, daemon=True).start()
        try:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                # The database logs its own failures.
                with suppress(Refusal):
                    await self._poll()
        finally:
            stopped.set()

    async def _poll(self) -> None:
        if open_ids := list(self._lobby.runners):
            versions = await self._store.versions(open_ids)
            for table_id in open_ids:
                if table_id in versions:
                    self._hear(table_id, versions[table_id])
                else:
                    self._lobby.shut(table_id)
        await self._share_presence()

    def _hear(self, table_id: str, version: int) -> None:
        runner = self._lobby.runners.get(table_id)
        if runner and runner.table.version < version:
            task = asyncio.create_task(runner.catch_up(version))
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)

    def _listen(self, loop: asyncio.AbstractEventLoop, stopped: threading.Event) -> None:
        failures = FailureLog("LISTEN failed, so news from other processes comes by polling")
        while not stopped.is_set():
            try:
                pooled = self._database.engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with closing(connection):
                    connection.autocommit = True
                    while not stopped.is_set():
                        # Said again and again, so that a dead connection is noticed.
                        connection.execute(f"LISTEN {CHANNEL}")
                        for notice in connection.notifies(timeout=1):
                            loop.call_soon_threadsafe(self._hear_notice, notice.payload)
            except Exception as cause:
                if not stopped.wait(1):
                    failures.note(why(cause))

    def _hear_notice(self, payload: str) -> None:
        for news in payload.split():
            table_id, _, number = news.partition(":")
            self._hear(table_id, int(number))

    async def _share_presence(self) -> None:
        runners = self._lobby.runners
        here = json.dumps({name: list(one.broadcast.devices) for name, one in runners.items()})
        is_postgres, is_news = self._database.is_postgres, here != self._reported
        self._reported = here
        if not (is_postgres or runners or is_news):
            return
        # Alone on SQLite a process reports only changes, so that a quiet table writes nothing.
        must_report = is_postgres or is_news or self._has_peers

        def work(connection: sa.Connection) -> list[str]:
            # The database's clock, where those of the machines may differ.
            clock = sa.extract("epoch", sa.func.now()) if is_postgres else sa.literal(time.time())
            now = sa.cast(clock, sa.Double)
            is_old = (nodes.c.id == self._name) | (nodes.c.seen_at < now - SILENT_SECONDS)
            if must_report:
                unlocked = sa.select(nodes.c.id).where(is_old).with_for_update(skip_locked=True)
                connection.execute(nodes.delete().where(nodes.c.id.in_(unlocked)))
                row = {"id": self._name, "present": here, "seen_at": now}
                connection.execute(self._database.insert_if_new(nodes).values(row))
            return list(connection.scalars(sa.select(nodes.c.present).where(~is_old)))

        reports = await self._database.transact(work)
        self._has_peers = bool(reports)
        elsewhere: defaultdict[str, set[str]] = defaultdict(set)
        for report in reports:
            for table_id, devices in json.loads(report).items():
                elsewhere[table_id].update(devices)
        for table_id, runner in runners.items():
            runner.broadcast.note_elsewhere(frozenset(elsewhere[table_id]))
