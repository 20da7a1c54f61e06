"""A table's record, as a file. Its `played_by` is an extra, which other readers pass over."""

import json
from collections.abc import Sequence
from contextlib import suppress

from tidebox.bots.levels import read_level
from tidebox.engine.bot import KEENEST, LEVELS, Level
from tidebox.engine.errors import OptionError, RecordError
from tidebox.engine.files import decode_text
from tidebox.engine.record import MOST_RECORD_BYTES, Record, read_document, replay_document
from tidebox.engine.text import fold_key
from tidebox.games import open_game
from tidebox.table.log import MOST_ENTRIES, HeldSeat
from tidebox.table.reading import packed
from tidebox.table.refusal import Refusal, bad_file, too_many_steps

Players = list[tuple[str, Level | None]]


def write_record_file(record: Record, seats: Sequence[HeldSeat]) -> str:
    played_by = [seat.level if seat.is_bots else "person" for seat in seats]
    fields = json.loads(record.as_text())
    return json.dumps(fields | {"played_by": played_by}, indent=1, ensure_ascii=False) + "\n"


def read_record_file(file: bytes) -> tuple[Record, Players, list[str]]:
    """The record, who plays it, and the keys that its file has twice."""
    try:
        document = read_document(decode_text(file, MOST_RECORD_BYTES, RecordError))
        actions = document.fields.get("actions")
        if isinstance(actions, list) and len(actions) > MOST_ENTRIES:
            raise too_many_steps()
        record = packed(replay_document(document, open_game))
    except RecordError as cause:
        raise bad_file("bad-record", cause) from None
    seats = record.game.players
    played_by = document.fields.get("played_by", ["person"] * seats)
    return record, _players(played_by, seats), document.twice


def _players(written: object, seats: int) -> Players:
    if isinstance(written, list) and len(written) == seats:
        with suppress(OptionError):
            return [_player(name) for name in written]
    choices = ", ".join(["person", *LEVELS, f"0 to {KEENEST}"])
    message = f"The record's 'played_by' must list {seats} of these: {choices}."
    raise Refusal("bad-record", message)


def _player(name: object) -> tuple[str, Level | None]:
    return ("person", None) if fold_key(str(name)) == "person" else ("bot", read_level(name))
