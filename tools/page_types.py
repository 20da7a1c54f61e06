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
from tidebox.table.messages import from_page, lobby, to_page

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
    source = runpy.run_path(str(SOURCE.joinpath(*types.event.__module__.split("."))) + ".py")
    return vars(types) | {"event": reduce(or_, _as_sent(source[types.event.__name__]))}


def _as_sent(base: type[Event]) -> list[type]:
    """Each event below this one, with the `kind` and `ms` that a presenter adds."""
    sent: list[type] = []
    for event in base.__subclasses__():
        fields: dict[str, Any] = {f.name: f.type for f in dataclasses.fields(event)}  # type: ignore[arg-type]
        fields |= {"kind": Literal[event.kind], "ms": int}
        sent += [create_model(event.__name__, __doc__=event.__doc__, **fields), *_as_sent(event)]
    return sent


def write_schemas(folder: Path) -> None:
    protocol = {
        "from_page": from_page.FromPage,
        "to_page": to_page.ToPage,
        "game": lobby.GameOnOffer,
        "new_table": lobby.NewTable,
        "way": lobby.Way,
        "card": lobby.TableCard,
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
