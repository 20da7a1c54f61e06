"""What the rules tell of an action as they carry it out, for a page to show."""

import re
from dataclasses import dataclass
from typing import ClassVar, dataclass_transform


@dataclass_transform()
class Event:
    """Something that every seat may see. A subclass's fields are the JSON that a page is sent.

    Its `kind` is its name, with `SetAside` spelt `set-aside`. An event whose fields take work to
    find does that work in an `__init__` of its own, which runs only if somebody is listening.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)
        cls.kind = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
