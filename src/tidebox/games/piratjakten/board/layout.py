"""The spaces of a draft, linked as far as it allows."""

from typing import Any

from tidebox.engine.board_file import Draft
from tidebox.engine.problems import Where
from tidebox.engine.track_checks import find, link_paths, reachable
from .parts import Kind, Space


class Layout:
    """`level` holds the links of the paths alone, without doors and hatches. `is_linked` tells
    whether every path, door and hatch could be followed."""

    def __init__(self, draft: Draft, at: Where[Any]) -> None:
        given = draft["spaces"]
        # The token spaces are numbered first, so that a position's list of tokens stays short.
        order = sorted(given, key=lambda name: given[name]["kind"] not in ("silver", "gold"))
        self.spaces = [Space(n, k, given[k], given[k]["kind"]) for n, k in enumerate(order)]
        self.named = {space.name: space for space in self.spaces}
        self.is_linked = link_paths(draft["paths"], self.stop, at.to("paths"))
        self.level = {space: space.onward.copy() for space in self.spaces}
        # The lower decks are whatever cannot be walked to from a boat while the hatches are shut.
        upstairs = reachable(self.of_kind("start"), self.level.__getitem__)
        for space in self.spaces:
            space.below = space not in upstairs
        self.doors = self._link_doors(draft["doors"], at.to("doors"))
        for space in self.spaces:
            here = at.to("spaces", space.name).on(space.name)
            self._link_hatch(space, given[space.name].get("down"), here)

    def of_kind(self, kind: Kind) -> list[Space]:
        return [space for space in self.spaces if space.kind == kind]

    def stop(self, name: str, at: Where[Any]) -> Space | None:
        space = find(name, self.named, at)
        if space is not None and space.kind == "chamber":
            text = f"{name!r} is the chamber, which only its two doors lead to."
            at.on(name).error("chamber-linked", text, name=name)
            return None
        return space

    def _link_doors(self, names: list[str], at: Where[Any]) -> list[Space]:
        found = [self.stop(name, at.to(number)) for number, name in enumerate(names)]
        doors = [door for door in dict.fromkeys(found) if door is not None]
        if len(found) == 2 and found[0] is found[1] is not None:
            text = f"{names[0]!r} is there twice. The chamber lies between two doors."
            at.on(names[0]).error("board-twice", text, name=names[0])
        for door in doors:
            door.onward += self.of_kind("chamber")[:1]
        return doors

    def _link_hatch(self, space: Space, down: str | None, at: Where[Any]) -> None:
        """A hatch's way down is the last of its `onward` spaces."""
        if space.kind == "hatch":
            foot = None if down is None else self.stop(down, at.to("down"))
            if down is None:
                text = "the key 'down' is missing. A hatch names the space that it leads down to."
                at.key_error("board-missing", "down", text)
            if foot is None:
                self.is_linked = False
            else:
                space.onward.append(foot)
        elif down is not None and at.is_sound("kind"):
            text = 'only a space with kind = "hatch" leads down.'
            at.to("down").error("not-a-hatch", text, name=space.name)
