"""What the rules tell of an action as they carry it out, for a page to show."""

import re
from dataclasses import dataclass
from typing import Any, cast, dataclass_transform


@dataclass_transform()
class _Declared(type):
    """Makes each event a dataclass. Compiled, only a metaclass is shown the fields."""

    kind: str

    def __init__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> None:
        dataclass(cast(Any, cls), eq=False, repr=False)
        cls.kind = re.sub("(?<=.)(?=[A-Z])", "-", name).lower()


class Event(metaclass=_Declared):
    """Something that every seat may see. A subclass's fields are the JSON that a page is sent.

    Its `kind` is its name, with `SetAside` spelt `set-aside`. An event whose fields take work to
    find does that work in an `__init__` of its own, which runs only if somebody is listening.
    """
