"""Finds whatever would keep a game on a board from being won, or from being seen."""

from itertools import combinations
from math import hypot
from typing import Final, Literal

from tidebox.engine.board_file import Draft
from tidebox.engine.board_values import is_known, numbers_on
from tidebox.engine.problems import Where
from tidebox.engine.track import steps
from tidebox.engine.track_checks import blame, check_apart, reachable
from .layout import PICTURE_FACES, Layout, action_faces
from .parts import Space
from .scenery import POND_RADII

Fault = Literal["ponds-too-few", "ponds-too-small", "tower-never-opens"]
At = Where[Fault]

_FIVE_MORE_AS_PRINTED: Final = ("+5", "5", "5 more", "five_more", "five-more")


def check_board(draft: Draft, at: At) -> None:
    _check_deal(draft, at)
    _check_faces(draft, at)
    _check_dice(draft, at)
    layout = Layout(draft, at)
    if layout.is_linked and layout.track:
        _check_routes(layout, at.to("paths"))
    check_apart(layout.placed, at)
    _check_ponds_hide_nothing(layout.placed, at)


def _check_deal(draft: Draft, at: At) -> None:
    ponds, penguins, here = len(draft["ponds"]), draft["penguins"], at.to("penguins")
    if not ponds or not here.is_sound():
        return
    each, room = penguins["per_colour"], ponds * penguins["per_pond"]
    count = each * len(draft["colours"])
    if each > ponds:
        text = f"{each} of one colour need {each} different ponds, but the board has {ponds}."
        here.to("per_colour").error("ponds-too-few", text, needed=each, count=ponds)
    elif count > room:
        text = f"the ponds hold {room} little penguins in all, but there are {count}."
        here.to("per_pond").error("ponds-too-small", text, room=room, count=count)


def _check_faces(draft: Draft, at: At) -> None:
    """It also gives five more its one spelling, unless a colour has taken that name."""
    for name in draft["colours"].keys() & PICTURE_FACES.keys():
        text = "that name belongs to a face of the action die."
        at.to("colours", name).on(f"{name} igloo").error("board-twice", text, name=name)
    die, faces = draft["dice"]["action"], action_faces(draft)
    die[:] = ["five more" if f in _FIVE_MORE_AS_PRINTED and f not in faces else f for f in die]
    for face in dict.fromkeys(die) if draft["colours"] else ():
        is_known(face, faces, "face", at.to("dice", "action", die.index(face)))


def _check_dice(draft: Draft, at: At) -> None:
    movement, action = draft["dice"]["movement"], draft["dice"]["action"]
    numbers_on(movement, at.to("dice", "movement"))
    kinds = {space["kind"] for space in draft["spaces"].values()}
    is_rolled = "action" in movement or "action" in kinds
    tower_fills = is_rolled and any(face in draft["colours"] for face in action)
    is_sound = at.is_sound("dice", "action") and at.is_sound("spaces")
    if is_sound and tower_fills and "release" not in {*action, *kinds}:
        at.to("dice", "action").error(
            "tower-never-opens",
            "a penguin in the tower could never get out. "
            'Add a "release" face, or a space with kind = "release".',
        )


def _check_routes(layout: Layout, at: At) -> None:
    """A move may always stop early, so any space that can be reached can be landed on."""
    places = [space for space in layout.spaces if space not in layout.loose]
    # Home is in the largest part of a broken track, so that the blame falls on the rest.
    homes = [space for space in places if space.is_igloo] or places
    home = max(homes, key=lambda space: len(reachable([space], lambda s: s.onward)))
    backwards: dict[Space, list[Space]] = {space: [] for space in layout.spaces}
    for here, there in steps(layout.spaces):
        backwards[there].append(here)
    reached = reachable([home], lambda space: space.onward)
    returned = reachable([home], backwards.__getitem__)
    called = f"the {home.name}" if home.is_igloo else repr(home.name)
    cut_off = [space for space in places if space not in reached]
    blame(cut_off, "board-unreachable", f"cannot be reached from {called}.", at)
    trapped = [space for space in places if space in reached and space not in returned]
    blame(trapped, "board-no-way-back", f"has no way back to {called}.", at)


def _check_ponds_hide_nothing(places: list[Space], at: At) -> None:
    """Those that lie even closer have an error."""
    errors = {problem.places for problem in at.found.problems}
    across, down = POND_RADII
    for one, other in combinations(places, 2):
        ponds = one.is_pond + other.is_pond
        if ponds and hypot((one.x - other.x) / across, (one.y - other.y) / down) < 0.9 * ponds:
            pair = one.name, other.name
            text = f"{pair[0]!r} and {pair[1]!r} lie so close that one hides the other."
            if pair not in errors:
                at.on(*pair).warn("board-covers", text, one=pair[0], other=pair[1])
