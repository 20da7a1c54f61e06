"""Each table gets a card, with its winners, and a round in the group of its rematches."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

import sqlalchemy as sa
from alembic import op

from tidebox.engine.errors import TideboxError
from tidebox.engine.record import Record, Step, parse_record
from tidebox.games import open_game
from tidebox.table.summary import summary_of

revision = "3"
down_revision = "2"

tables = sa.table("tables", *map(sa.column, ["id", "code", "host", "opening", "made_at"]))
entries = sa.table(
    "entries", *map(sa.column, ["table_id", "number", "entry", "is_over", "written_at"])
)
_DAMAGE = (TideboxError, ValueError, LookupError, TypeError)


@dataclass(eq=False)
class _Table:
    id: str
    code: str
    played_at: float
    summary: dict[str, Any]
    before: Self | None = None
    is_placed: bool = False


def upgrade() -> None:
    cards = op.create_table(
        "cards",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("group_id", sa.String(32), nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("host", sa.String(64), nullable=False, index=True),
        sa.Column("fingerprint", sa.String(32), nullable=False, index=True),
        sa.Column("winners", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.UniqueConstraint("group_id", "round"),
    )
    ways = op.create_table(
        "ways",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("group_id", sa.String(32), nullable=False, index=True),
    )
    found = _read_tables(op.get_bind())
    rounds: Counter[str] = Counter()
    card_rows, way_rows = [], []
    # A group could split in two. Its present game is the one that was played last.
    for table in sorted(found.values(), key=lambda table: table.played_at):
        line = _back_to_the_first(table)
        for earlier in reversed(line):
            if not earlier.is_placed:
                earlier.is_placed = True
                rounds[line[-1].id] += 1
                grouped = {"table_id": earlier.id, "group_id": line[-1].id}
                card_rows.append(grouped | {"round": rounds[line[-1].id]} | earlier.summary)
                way_rows.append(grouped | {"code": earlier.code})
    op.bulk_insert(cards, card_rows)
    op.bulk_insert(ways, way_rows)
    with op.batch_alter_table("entries") as change:
        change.drop_column("is_over")


def _read_tables(connection: sa.Connection) -> dict[str, _Table]:
    found: dict[str, _Table] = {}
    rematch_of: dict[str, str] = {}
    for table_id in connection.scalars(sa.select(tables.c.id)).all():
        # There is none if the very id is damaged, and then nothing can reach the table.
        for table in connection.execute(sa.select(tables).filter_by(id=table_id)).all():
            query = sa.select(entries).filter_by(table_id=table_id).order_by(entries.c.number)
            log = connection.execute(query).all()
            played_at = _time(table.made_at)
            for row in log:
                with suppress(*_DAMAGE):
                    entry = json.loads(row.entry)
                    if entry["kind"] == "rematched":
                        rematch_of[entry["table"]] = table_id
                    elif entry["kind"] == "played":
                        played_at = _time(row.written_at)
            found[table_id] = _Table(table_id, table.code, played_at, _summary(table, log))
    for table_id in found.keys() & rematch_of.keys():
        found[table_id].before = found[rematch_of[table_id]]
    return found


def _back_to_the_first(table: _Table) -> list[_Table]:
    line = [table]
    while (before := line[-1].before) and before not in line:
        line.append(before)
    return line


def _summary(table: Any, log: Any) -> dict[str, Any]:
    ended_at = next((_time(row.written_at) for row in log if row.is_over), None)
    row = {"host": table.host, "ended_at": ended_at, "fingerprint": "", "winners": "null"}
    # A damaged table gets a card too, and must not keep the others shut.
    with suppress(*_DAMAGE):
        summary = summary_of(_record(table.opening, log), table.host)
        row |= {"fingerprint": summary.fingerprint, "winners": json.dumps(summary.winners)}
    return row


def _record(opening: str, log: Any) -> Record:
    record = parse_record(opening, open_game)
    played: list[dict[str, Any]] = []
    for entry in (json.loads(row.entry) for row in log):
        if entry["kind"] == "played":
            played.append(entry)
        elif entry["kind"] == "undone":
            # An undo goes back to before a person's last choice, past any forced moves since.
            while played.pop().get("id") is None:
                pass
    for entry in played:
        record.apply(*Step.read(entry["step"], record.game))
    return record


def _time(stored: object) -> float:
    return stored if isinstance(stored, float) else 0.0
