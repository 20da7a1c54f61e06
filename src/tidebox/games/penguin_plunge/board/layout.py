"""The places of a draft, linked as far as it allows."""

from typing import Any, Final

from tidebox.engine.board_file import Draft
from tidebox.engine.board_scale import is_placed
from tidebox.engine.board_values import BLANK
from tidebox.engine.problems import Where
from tidebox.engine.track_checks import check_links, find, link_paths
from .parts import BLANK_FACE, FIVE_MORE_FACE, RELEASE_FACE, Kind, Space

PICTURE_FACES: Final = {"release": RELEASE_FACE, "five more": FIVE_MORE_FACE}


def action_faces(draft: Draft) -> dict[str, int]:
    """Every face that the action die could have, by its name. A colour may be called blank."""
    colours = {name: number for number, name in enumerate(draft["colours"])}
    return {BLANK: BLANK_FACE} | colours | PICTURE_FACES


class Layout:
    """`placed` are the places whose coordinates are sound, and `loose` the ponds and igloos that
    lack a link. `is_linked` tells whether every path could be followed."""

    def __init__(self, draft: Draft, at: Where[Any]) -> None:
        self.spaces: list[Space] = []
        self.placed: list[Space] = []
        self.loose: set[Space] = set()
        self.track: dict[str, Space] = {}
        for name, fields in draft["spaces"].items():
            self.track[name] = self._add(name, fields, fields["kind"], at.to("spaces", name))
            self.track[name].on_bridge = fields["bridge"]
        self.is_linked = link_paths(draft["paths"], self._find, at.to("paths"))
        check_links(self.track.values(), at.to("paths"))
        self.ponds = [
            self._spur(n, name, pond, "pond", ("entrance", "exit"), at.to("ponds", name))
            for n, (name, pond) in enumerate(draft["ponds"].items())
        ]
        self.igloos: list[Space] = []
        for n, (name, colour) in enumerate(draft["colours"].items()):
            here, igloo = at.to("colours", name, "igloo"), colour["igloo"]
            self.igloos.append(self._spur(n, f"{name} igloo", igloo, "igloo", ("door",), here))

    def _find(self, name: str, at: Where[Any]) -> Space | None:
        return find(name, self.track, at)

    def _add(self, name: str, spot: Draft, kind: Kind, at: Where[Any]) -> Space:
        space = Space(len(self.spaces), name, spot, kind)
        self.spaces.append(space)
        if is_placed(spot, at):
            self.placed.append(space)
        return space

    def _spur(
        self, number: int, name: str, spot: Draft, kind: Kind, ways: tuple[str, ...], at: Where[Any]
    ) -> Space:
        """A place off the track. Its first way leads in, and its last out."""
        at = at.on(name)
        is_twice = any(space.name == name for space in self.spaces)
        space = self._add(name, spot, kind, at)
        space.number = number
        if is_twice:
            at.error("board-twice", f"two places are both called {name!r}. Rename one.", name=name)
        ends = [self._find(spot[way], at.to(way)) for way in ways]
        if ends[0] is not None:
            ends[0].onward.append(space)
        if ends[-1] is not None:
            space.onward.append(ends[-1])
        if None in ends:
            self.loose.add(space)
        return space
