"""Sums a table up for the store, and a store's card for the page."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy

from pydantic import TypeAdapter, ValidationError

from tidebox.engine.game import Game, State
from tidebox.engine.record import Record, Step
from tidebox.table.log import Entry, Seat, SeatingEntry
from tidebox.table.messages.lobby import TableCard
from tidebox.table.owner import Owner
from tidebox.table.state import TableState
from tidebox.table.store import Card, Summary

_PUBLIC_SEATS = TypeAdapter(list[Seat])


def summary_of(record: Record, host: str) -> Summary:
    return _summary(record.game, record.steps, record.state, host)


def summary_after(
    table: TableState, entry: Entry, step: Step | None, after: State
) -> Summary | None:
    """The new summary, if the entry about to be written ends the game or changes its host."""
    record, host = table.record, table.seating.host
    if step and after.is_over:
        return _summary(record.game, [*record.steps, step], after, host)
    if isinstance(entry, SeatingEntry):
        seating = deepcopy(table.seating)
        seating.take(entry)
        if seating.host != host:
            return summary_of(record, seating.host)
    return None


def _summary(game: Game, steps: Sequence[Step], state: State, host: str) -> Summary:
    # The fingerprint is stored, and so is a format: the same game must always give the same one.
    written = {step: step.written(game) for step in set(steps)}
    played = [game.name, game.options, game.board_source, [written[step] for step in steps]]
    fingerprint = hashlib.sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()[:32]
    return Summary(host, fingerprint, state.outcome.winners if state.outcome else None)


def may_delete(card: Card, device: str) -> bool:
    return device == card.summary.host or isinstance(device, Owner)


def shown(card: Card, device: str) -> TableCard:
    seats: list[Seat] = []
    with suppress(ValidationError):
        seats = _PUBLIC_SEATS.validate_json(card.seats)
    return TableCard(
        id=card.id,
        game=card.game,
        seats=seats,
        played_at=card.played_at,
        is_over=card.is_over,
        winners=list(card.summary.winners or ()),
        is_host=may_delete(card, device),
    )
