"""Holds all the SQL that any test runs on SQLite to version 3.34, as on Debian 11."""

import re
import sqlite3
from functools import lru_cache

import sqlalchemy as sa

_NEWER_WORDS = (
    r"RETURNING|DROP\s+COLUMN|MATERIALIZED|STRICT|DISTINCT\s+FROM|table_list"
    r"|(RIGHT|FULL)\s+(OUTER\s+)?JOIN|ON\s+CONFLICT\s+DO\s+UPDATE"
)
# Debian's has the JSON functions, but until 3.38 a build could leave them out.
_NEWER_FUNCTIONS = (
    r"unixepoch|timediff|format|unhex|unistr|octet_length|concat(_ws)?|string_agg|if|jsonb?(_\w+)?"
    r"|ceil(ing)?|floor|trunc|sign|mod|pow(er)?|sqrt|exp|ln|log(2|10)?|pi|a?(sin|cos|tan)h?"
)
_NEWER = re.compile(rf"\b({_NEWER_WORDS})\b|\b({_NEWER_FUNCTIONS})\(|->", re.IGNORECASE)


@lru_cache
def _newer_part(statement: str) -> re.Match | None:
    return _NEWER.search(re.sub(r"'[^']*'", "", statement))


def _check(connection, _cursor, statement, *_):
    if connection.dialect.name == "sqlite" and (found := _newer_part(statement)):
        raise sqlite3.OperationalError(f"SQLite 3.34 has no {found[0]}")


def refuse_newer_sql() -> None:
    # SQLAlchemy and Alembic choose their own SQL by this.
    sqlite3.dbapi2.sqlite_version_info = (3, 34, 0)
    sa.event.listen(sa.Engine, "before_cursor_execute", _check)
