"""Finds out whether a move could be saved now, by saving something."""

import asyncio
import secrets
import time
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from tidebox.storage.database import Database
from tidebox.storage.schema import metadata, nodes
from tidebox.storage.sqlite import find_damage
from tidebox.storage.worker import Worker
from tidebox.table.refusal import Refusal

# Anyone may ask, so those who ask within this time share one trial.
_APART_SECONDS = 0.25
# More than a move takes, so that a nearly full disk fails this first.
_TRIAL_BYTES = 32 * 1024
# Reading a large file through takes a twentieth of the time at most, and holds no answer for long.
_SCAN_SHARE = 1 / 20
_SCAN_WAIT_SECONDS = 1


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next: asyncio.Task[Refusal | None] | None = None
        self._next_at = 0.0
        self._scanner = Worker("health")
        self._scan_at = 0.0
        self._damage: str | None = None

    async def check(self) -> None:
        """Refuses unless a trial that begins after this call succeeds."""
        self._next = self._next or asyncio.create_task(self._trial())
        if refusal := await asyncio.shield(self._next):
            raise refusal

    async def _trial(self) -> Refusal | None:
        await asyncio.sleep(self._next_at - time.monotonic())
        self._next, self._next_at = None, time.monotonic() + _APART_SECONDS
        try:
            await self._database.transact(_save_something)
        except Refusal as refusal:
            return refusal
        if self._database.file and time.monotonic() >= self._scan_at:
            self._scan_at = float("inf")
            scan = self._scanner.run(partial(self._scan, self._database.file))
            await asyncio.wait([scan], timeout=_SCAN_WAIT_SECONDS)
        return self._database.failure(self._damage) if self._damage else None

    def _scan(self, file: Path) -> None:
        began = time.thread_time()
        self._damage = find_damage(file)
        self._scan_at = time.monotonic() + (time.thread_time() - began) / _SCAN_SHARE


def _save_something(connection: sa.Connection) -> None:
    name = secrets.token_hex(8)
    # Random, because PostgreSQL would compress anything else.
    row = {"id": name, "present": secrets.token_hex(_TRIAL_BYTES // 2), "seen_at": 0}
    connection.execute(nodes.insert(), row)
    connection.execute(nodes.delete().filter_by(id=name))
    for table in metadata.sorted_tables:
        # It adds nothing, but needs each column, and the right to read and add.
        connection.execute(table.insert().from_select([*table.c], table.select().where(sa.false())))
