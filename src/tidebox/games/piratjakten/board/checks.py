"""Finds whatever would keep a game on a ship from being won, and names the spaces at fault."""

from functools import cache
from typing import Final, Literal

from tidebox.engine.board_file import Draft
from tidebox.engine.board_scale import is_placed
from tidebox.engine.board_values import numbers_on
from tidebox.engine.problems import Where
from tidebox.engine.track import names
from tidebox.engine.track_checks import blame, check_apart, check_links, reachable
from .layout import Layout
from .parts import KINDS, Space
from .routes import HATCHES, SHUT, Walks, door_gate

Fault = Literal[
    "kind-missing",
    "kind-twice",
    "chamber-linked",
    "not-a-hatch",
    "not-a-boat",
    "cage-sides",
    "token-beside-cage",
    "token-count",
    "too-few-tokens",
    "decks-joined",
    "behind-cage",
    "behind-chamber",
    "belongs-above",
    "belongs-below",
    "never-landed-on",
    "no-even-roll",
]
At = Where[Fault]

# With these, the mixes of tokens that can be left stay few enough to weigh.
MOST_TOKENS: Final = {"silver": 30, "gold": 12}
# Every route of every roll is listed. The largest and most tangled ship has fewer up to a six.
_MOST_ROUTES: Final = 220_000


def check_board(draft: Draft, at: At) -> None:
    layout = Layout(draft, at)
    # A misspelt kind would be missed, or its token be one too many.
    knows_kinds = bool(layout.spaces) and all(
        space.kind in KINDS and at.is_sound("spaces", space.name, "kind") for space in layout.spaces
    )
    _check_tokens(draft, layout if knows_kinds else None, at)
    _check_planks(draft, layout, at)
    check_links(layout.spaces, at.to("paths"))
    given = draft["spaces"]
    placed = [s for s in layout.spaces if is_placed(given[s.name], at.to("spaces", s.name))]
    if knows_kinds:
        _check_kinds(layout, at.to("spaces"))
    if knows_kinds and layout.is_linked:
        _check_cage(layout, at)
        if layout.of_kind("start") and layout.of_kind("hatch"):
            _check_decks(layout, at.to("paths"))
    die = set(numbers_on(draft["dice"]["movement"], at.to("dice", "movement")))
    needs = [("spaces",), ("paths",), ("doors",), ("dice", "movement")]
    if layout.of_kind("gold") and all(at.is_sound(*key) for key in needs):
        _check_landings(draft, die, layout, at.to("dice", "movement"))
    check_apart(placed, at)


def _check_tokens(draft: Draft, layout: Layout | None, at: At) -> None:
    needs = {"silver": draft["gear"], "gold": {"sledgehammer": 1}}
    for colour, mix in draft["tokens"].items():
        here, count, most = at.to("tokens", colour), sum(mix.values()), MOST_TOKENS[colour]
        if not here.is_sound():
            continue
        spaces = [] if layout is None else names(layout.of_kind(colour))
        if count > most:
            text = f"there are {count} tokens; the limit is {most}."
            here.error("board-count", text, least=0, most=most, count=count)
        elif layout is not None and len(spaces) != count:
            text = f"there are {count} tokens for {len(spaces)} {colour} spaces."
            here.error("token-count", text, colour=colour, tokens=count, spaces=len(spaces))
        for face, needed in needs[colour].items():
            if face in mix and mix[face] < needed and at.is_sound("gear", face):
                text = f"the team needs {needed}, but there are only {mix[face]}."
                if colour == "gold":
                    text = "without one, no padlock could be broken."
                here.to(face).error(
                    "too-few-tokens", text, face=face, needed=needed, count=mix[face]
                )


def _check_planks(draft: Draft, layout: Layout, at: At) -> None:
    for name, plank in draft.get("planks", {}).items():
        here = at.to("planks", name, "start").on(name)
        start = layout.stop(plank.get("start", ""), here)
        if start is not None and start.kind != "start" and start.kind in KINDS:
            text = f'{start.name!r} must have kind = "start".'
            here.on(name, start.name).error("not-a-boat", text, name=start.name)


def _check_kinds(layout: Layout, at: At) -> None:
    for kind in ("start", "storeroom", "cage", "hatch", "chamber"):
        found, is_single = names(layout.of_kind(kind)), kind not in ("start", "hatch")
        if not found:
            text = f'{"one" if is_single else "some"} space must have kind = "{kind}".'
            at.error("kind-missing", text, kind=kind)
        elif is_single and len(found) > 1:
            text = f"{found[0]!r} and {found[1]!r} are both a {kind}; a ship has one."
            at.on(*found).error("kind-twice", text, kind=kind)


def _check_cage(layout: Layout, at: At) -> None:
    if len(layout.of_kind("cage")) != 1:
        return
    (cage,) = layout.of_kind("cage")
    if (count := len(cage.onward)) != 2:
        text = f"the cage, {cage.name!r}, needs a space on either side, but has {count}."
        at.to("paths").on(cage.name).error("cage-sides", text, count=count)
    for side in cage.onward:
        if side.kind in ("silver", "gold", "storeroom"):
            text = "freed pieces step out here, so it cannot hold a token."
            here = at.to("spaces", side.name, "kind").on(side.name)
            here.error("token-beside-cage", text, name=side.name)


def _check_decks(layout: Layout, at: At) -> None:
    """What walking alone can show, whatever the die. Each space is blamed for one thing."""
    level, hatches, first = layout.level, layout.of_kind("hatch"), layout.of_kind("start")[0]
    for hatch in hatches:
        foot = hatch.onward[-1]
        if not hatch.below and not foot.below:
            text = (
                f"{foot.name!r} lies under the hatch {hatch.name!r}, but a path joins it to the "
                "upper decks. Only hatches may lead down, and nothing leads up."
            )
            at.on(foot.name, hatch.name).error(
                "decks-joined", text, name=foot.name, hatch=hatch.name
            )
            return
    left = [space for space in layout.spaces if space.kind != "chamber"]

    def take(spaces: set[Space]) -> list[Space]:
        taken = [space for space in left if space in spaces]
        left[:] = [space for space in left if space not in spaces]
        return taken

    lower = reachable([hatch.onward[-1] for hatch in hatches] + layout.doors, level.__getitem__)
    past_the_cage = reachable([first], level.__getitem__)
    upstairs = reachable([first], lambda space: [] if space.kind == "cage" else level[space])
    cut_off = take(set(left) - past_the_cage - lower)
    blame(cut_off, "board-unreachable", f"cannot be reached from {first.name!r}.", at)
    if all(len(cage.onward) == 2 for cage in layout.of_kind("cage")):
        caged = take(past_the_cage - upstairs)
        blame(caged, "behind-cage", "can be reached only through the cage.", at)
    lower -= past_the_cage
    sunk = take({s for s in lower if not s.below or s.kind not in ("plain", "gold")})
    blame(sunk, "belongs-above", "belongs on the upper decks, but lies below the hatches.", at)
    gold = take({space for space in past_the_cage if space.kind == "gold"})
    blame(gold, "belongs-below", "holds a gold token, so it must be on the lower decks.", at)
    doors = take(past_the_cage & set(layout.doors))
    blame(doors, "belongs-below", "is a door of the chamber, so it must be on the lower decks.", at)
    foot = hatches[0].onward[-1]
    if foot.below:
        joined, by_doors = (reachable(s, level.__getitem__) for s in ([foot], layout.doors))
        apart = lower - joined
        behind = take(apart & by_doors if foot in by_doors else set())
        blame(behind, "behind-chamber", f"and {foot.name!r} join only through the chamber.", at)
        blame(take(apart), "board-unreachable", f"cannot be reached from {foot.name!r}.", at)


def _check_landings(draft: Draft, die: set[int], layout: Layout, at: At) -> None:
    """Moves are exact, so a die can put a space out of reach. A move on one level can be walked
    back, so whatever one piece can land on, the others can too."""
    ship = Walks(layout.spaces, layout.doors)
    if (most := ship.highest_within(_MOST_ROUTES, max(die))) < max(die):
        text = f"this ship has so many junctions that a face can be at most {most}."
        at.error("die-too-high", text, most=most)
        return
    # Single steps lead wherever a longer move does.
    rolls = {1} if 1 in die else die
    walks = cache(ship.reached_from)

    def ends(start: Space, gates: int, rolls: set[int]) -> set[Space]:
        rows = walks(start.index, max(rolls))
        return {layout.spaces[end] for n in rolls for end, when in rows[n] if when >> gates & 1}

    def landed_on(start: Space, gates: int) -> set[Space]:
        return reachable([start], lambda space: ends(space, gates, rolls))

    def missed(spaces: list[Space], start: Space) -> bool:
        text = f"can never be landed on with this die, by a piece from {start.name!r}."
        blame(spaces, "never-landed-on", text, at)
        return bool(spaces)

    first, gold = layout.of_kind("start")[0], layout.of_kind("gold")
    cage, storeroom = layout.of_kind("cage")[0], layout.of_kind("storeroom")[0]
    chamber = layout.of_kind("chamber")[0]
    upstairs = landed_on(first, SHUT)
    matter = [s for s in layout.spaces if s.kind not in ("plain", "cage") or s in cage.onward]
    if missed([space for space in matter if not space.below and space not in upstairs], first):
        return
    even = {pips for pips in die if pips % 2 == 0}
    takes_cuff = even and any(storeroom in ends(space, SHUT, even) for space in upstairs)
    if draft["gear"]["cuff"] and not takes_cuff:
        text = f"no even roll ends in the storeroom, {storeroom.name!r}."
        at.on(storeroom.name).error("no-even-roll", text)
    anywhere = landed_on(first, HATCHES)
    if missed([space for space in gold if space not in anywhere], first):
        return
    downstairs = landed_on(gold[0], HATCHES)
    for space in layout.spaces:
        if space.below and space in anywhere and space not in downstairs:
            missed(gold[:1], space)
            return
    for number, door in enumerate(layout.doors):
        if chamber not in landed_on(gold[0], HATCHES | door_gate(number)):
            text = f"no move enters the chamber from {door.name!r}."
            here = at.on(chamber.name, door.name)
            here.error("never-landed-on", text, name=chamber.name, count=1)
