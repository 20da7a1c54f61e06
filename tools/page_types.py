"""Writes the JSON Schema from which the page's TypeScript types are generated."""

import dataclasses
import json
import runpy
import sys
from collections.abc import Mapping
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, create_model
from pydantic.json_schema import GenerateJsonSchema

from tidebox.engine.events import Event
from tidebox.games import GAMES, find_game
from tidebox.table.messages import boards, drafts, from_page, lobby, to_page, trials

SOURCE = Path(__file__).resolve().parent.parent / "src"


class _Untitled(GenerateJsonSchema):
    """A title on each field would become a needless type alias."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        is_tag = field["schema"].get("schema", {}).get("type") == "literal"
        return is_tag or super().field_is_required(field, total)


def types_of(game: str) -> dict[str, object]:
    """The type of each kind of JSON that a game's page is sent."""
    types = find_game(game).page_types
    # Compiling drops the types of an event's fields, so they are read from the source.
    name = types.events.__name__
    source = runpy.run_path(f"{SOURCE.joinpath(*name.split('.'))}.py", run_name=name)
    events = [e for e in source.values() if isinstance(e, type) and Event in e.__mro__[1:]]
    plain = {key: value for key, value in vars(types).items() if key != "events"}
    return plain | {"event": reduce(or_, map(_as_sent, events))}


def _as_sent(event: Any) -> type:
    """With the `kind` and `ms` that a presenter adds."""
    fields: dict[str, Any] = {field.name: field.type for field in dataclasses.fields(event)}
    fields |= {"kind": Literal[event.kind], "ms": int}
    return create_model(event.__name__, __doc__=event.__doc__, **fields)


def write_schemas(folder: Path) -> None:
    protocol = {
        "from_page": from_page.FromPage,
        "to_page": to_page.ToPage,
        "game": lobby.GameOnOffer,
        "new_table": lobby.NewTable,
        "trial": trials.Trial,
        "open_board": boards.OpenBoard,
        "checked_draft": drafts.CheckedDraft,
        "read_draft": drafts.ReadDraft,
        "way": lobby.Way,
        "opened_record": lobby.OpenedRecord,
        "evening": lobby.Evening,
        "shelf": lobby.Shelf,
        "invitation": lobby.Invitation,
        "replay": lobby.Replay,
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, shapes in {"protocol": protocol, **{n: types_of(n) for n in GAMES}}.items():
        (folder / f"{name}.json").write_text(json.dumps(_schema(shapes)), encoding="utf-8")


def _schema(shapes: Mapping[str, object]) -> dict[str, Any]:
    fields: dict[str, Any] = {name: (shape, ...) for name, shape in shapes.items()}
    model = create_model("Shapes", __config__=ConfigDict(extra="forbid"), **fields)
    return dict(model.model_json_schema(schema_generator=_Untitled))


if __name__ == "__main__":
    write_schemas(Path(sys.argv[1]))
