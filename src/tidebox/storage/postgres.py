"""What is particular to PostgreSQL: a deadline on every wait, and who is using a database."""

import time
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa
from psycopg.abc import PQGen

from tidebox.storage import waits

# Advisory locks span a database, which may hold one Tidebox in each of its schemas.
_USERS_LOCK = f"{0x7_1DEB_0C}, hashtext(coalesce(current_schema(), ''))"
T = TypeVar("T")


class _Connection(psycopg.Connection[Any]):
    """A frozen server still acknowledges packets, so no timeout of TCP's or its own ever fires."""

    patience: float = waits.ANSWER_SECONDS

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self.patience)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(waits.NO_ANSWER) from None


def make_engine(url: sa.URL, alone: bool = False) -> sa.Engine:
    """Servers and backups share a database, for as long as they are connected. A restore cannot."""

    def connect(_dialect: object, _record: object, given: list[Any], named: Any) -> _Connection:
        connection = _Connection.connect(*given, **named, autocommit=True)
        connection.execute(f"SET idle_in_transaction_session_timeout = '{waits.STALL_SECONDS}s'")
        connection.execute(f"SET lock_timeout = '{waits.BUSY_SECONDS}s'")
        take = f"SELECT pg_try_advisory_lock{'' if alone else '_shared'}({_USERS_LOCK})"
        # A process that has just ended keeps its lock for a moment.
        for _ in range(10):
            if connection.execute(take).fetchone() == (True,):
                connection.autocommit = False
                return connection
            time.sleep(0.1)
        connection.close()
        raise psycopg.OperationalError(waits.IN_USE if alone else waits.RESTORING)

    limits = {"connect_timeout": waits.BUSY_SECONDS, "tcp_user_timeout": 2000 * waits.BUSY_SECONDS}
    # In UTF-8 whatever the database's own encoding, or SQL_ASCII would give bytes for text.
    settings = limits | {"client_encoding": "utf8"}
    engine = sa.create_engine(url, connect_args=settings, hide_parameters=True)
    sa.event.listen(engine, "do_connect", connect)
    return engine
