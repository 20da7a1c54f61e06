"""Draws a board's diagram, plain or as a heat map."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot
from pathlib import Path
from textwrap import wrap
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import CenteredNorm, Normalize, to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse, FancyArrowPatch, FancyBboxPatch, Patch
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator

from tidebox.engine.board_file import Draft
from tidebox.engine.diagram import INK, WHITE, Link, Picture, Point, Shape
from tidebox.engine.errors import OptionError, quoted
from tidebox.engine.files import FilePath
from tidebox.engine.game import Game
from tidebox.engine.problems import Problem
from tidebox.games import find_game
from tidebox.lab.output_files import saving
from tidebox.lab.plot_style import GREY, clipped, rendered, styled

FORMS = ("svg", "png", "pdf")
_INCHES = 10.0
_TALLEST = 12.0
_FOOT = 0.8
_LINE = 0.24
_MOST_NOTES = 20
_ERROR = "#d6182b"
_WARNING = "#b86a00"
_Weight = Literal["bold", "normal"]


def save_board(game: str, draft: Draft, problems: Sequence[Problem], path: FilePath) -> None:
    form = Path(path).suffix.lower().removeprefix(".")
    if form not in FORMS:
        raise OptionError(
            f"A picture's name ends in .svg, .png or .pdf, unlike {quoted(str(path))}."
        )
    with styled():
        data = rendered(_marked(find_game(game).diagram(draft), draft["name"], problems), form)
    with saving(path) as file:
        file.write_bytes(data)


def _marked(picture: Picture, title: str, problems: Sequence[Problem]) -> Figure:
    """The problems are listed below the board, and their numbers stand by the places at fault."""
    notes: list[tuple[str, str]] = []
    for number, problem in enumerate(problems[:_MOST_NOTES], 1):
        lines = wrap(f"{number}. {problem.message}", 105, subsequent_indent="     ")
        notes += [(line, _ERROR if problem.is_error else _WARNING) for line in lines]
    if len(problems) > _MOST_NOTES:
        notes.append((f"And {len(problems) - _MOST_NOTES} more.", GREY))
    sheet = Sheet(picture, head=0.6, notes=notes)
    for shape in picture.shapes:
        sheet.shape(shape, shape.fill)
        name = shape.full_name or shape.name
        if own := {n: p for n, p in enumerate(problems, 1) if name in p.places}:
            colour = _ERROR if any(problem.is_error for problem in own.values()) else _WARNING
            sheet.ring(shape, colour, ", ".join(map(str, list(own)[:3])))
    for link in picture.links:
        sheet.link(link)
    sheet.title(title)
    sheet.key()
    return sheet.figure


def heat_map(game: Game, heat: Sequence[float], hottest: float) -> Figure:
    """`heat` is each place's share in percent, and `hottest` the top of the colour scale."""
    scale = ScalarMappable(Normalize(0, hottest or 1), "YlOrRd")
    return _figure(game, dict(enumerate(heat)), scale, "{:.1f}%")


def change_figure(game: Game, change: Mapping[int, float], widest: float) -> Figure:
    """`change` is what each place's share gains, in points."""
    scale = ScalarMappable(CenteredNorm(0, widest or 1), "RdBu_r")
    return _figure(game, change, scale, "{:+z.1f}")


def _figure(game: Game, heat: Mapping[int, float], scale: ScalarMappable, form: str) -> Figure:
    picture = find_game(game.name).picture_of(game.board_source)
    sheet = Sheet(picture, head=0)
    for shape in picture.shapes:
        if shape.place is None:
            sheet.shape(shape, shape.fill)
        else:
            share = heat[shape.place]
            fill = to_hex(tuple(scale.to_rgba(np.array([share]))[0]))
            sheet.shape(shape, fill if share else WHITE, form.format(share))
    for link in picture.links:
        sheet.link(link)
    sheet.colour_bar(scale, "{x:g}%" if form.endswith("%") else "{x:+g}")
    sheet.key()
    return sheet.figure


class Sheet:
    """A figure in the board's own units, with room for a title above and a key below.

    `notes` are lines of text for its very foot, each with its colour.
    """

    def __init__(
        self, picture: Picture, head: float, notes: Sequence[tuple[str, str]] = ()
    ) -> None:
        self._picture = picture
        self._shapes = {shape.at: shape for shape in picture.shapes}
        (left, right), (top, bottom) = (self._extent(axis) for axis in (0, 1))
        inches = min(_INCHES / (right - left), _TALLEST / (bottom - top))
        self._points = 72 * inches * picture.letter
        self._notes_height = _LINE * len(notes)
        foot = _FOOT + self._notes_height
        self._height = height = (bottom - top) * inches + head + foot
        self.figure = Figure((_INCHES, height))
        width = (right - left) * inches / _INCHES
        self._axes: Axes = self.figure.add_axes(
            ((1 - width) / 2, foot / height, width, 1 - (head + foot) / height)
        )
        self._axes.set(xlim=(left, right), ylim=(bottom, top))
        self._axes.set_axis_off()
        for row, (line, colour) in enumerate(reversed(notes)):
            self.figure.text(0.03, (0.2 + row * _LINE) / height, line, color=colour, size=11.5)

    def shape(self, shape: Shape, fill: str, share: str | None = None) -> None:
        patch = self._outline(shape)
        patch.set(facecolor=fill, linewidth=0, zorder=1)
        if shape.place is not None:
            # On a heat map, a special place keeps its own colour as a rim.
            has_rim = share is not None and shape.fill != WHITE
            patch.set(edgecolor=_darker(shape.fill) if has_rim else GREY, zorder=3)
            patch.set_linewidth(self._points * (0.26 if has_rim else 0.09))
        if shape.rim:
            patch.set(edgecolor=shape.rim, linewidth=self._points * 0.2)
        self._axes.add_patch(patch)
        self._letter(shape, fill, share)

    def ring(self, shape: Shape, colour: str, label: str) -> None:
        (x, y), (width, height) = shape.at, shape.size
        ring = self._outline(shape)
        ring.set(fill=False, zorder=5, edgecolor=colour, linewidth=max(2, self._points * 0.3))
        self._axes.add_patch(ring)
        badge = {"boxstyle": "round,pad=0.25", "facecolor": colour, "edgecolor": WHITE}
        text = self._axes.text(x + 0.36 * width, y - 0.42 * height, label, bbox=badge, zorder=6)
        text.set(color=WHITE, weight="bold", size=11, ha="center", va="center")

    def link(self, link: Link) -> None:
        start, end = self._edge(link.start, link.end), self._edge(link.end, link.start)
        arrow = FancyArrowPatch(
            start if link.is_one_way else link.start,
            end if link.is_one_way else link.end,
            arrowstyle="-|>" if link.is_one_way else "-",
            mutation_scale=2 * self._points,
            shrinkA=0,
            shrinkB=0,
        )
        arrow.set(color=link.colour, linewidth=self._points * 0.3, zorder=2)
        self._axes.add_patch(arrow)

    def title(self, title: str) -> None:
        self.figure.text(0.5, 1 - 0.4 / self._height, title, ha="center", size=17, weight="bold")

    def key(self) -> None:
        used = {link.colour for link in self._picture.links}
        if key := {colour: name for colour, name in self._picture.key.items() if colour in used}:
            lines = [Line2D([], [], color=colour, linewidth=3) for colour in key]
            where = (0.02, (0.25 + self._notes_height) / self._height)
            self.figure.legend(lines, list(key.values()), loc=where, ncols=4, columnspacing=1.2)

    def colour_bar(self, scale: ScalarMappable, form: str) -> None:
        axes = self.figure.add_axes((0.64, 0.45 / self._height, 0.32, 0.14 / self._height))
        ticks = MaxNLocator(5, steps=[1, 2, 5, 10])
        self.figure.colorbar(scale, axes, orientation="horizontal", ticks=ticks, format=form)

    def _outline(self, shape: Shape) -> Patch:
        (x, y), (width, height) = shape.at, shape.size
        if not shape.is_box:
            return Ellipse(shape.at, width, height)
        style = f"round,pad=0,rounding_size={min(width, height, 4 * self._picture.letter) / 5}"
        return FancyBboxPatch((x - width / 2, y - height / 2), width, height, style)

    def _letter(self, shape: Shape, fill: str, share: str | None) -> None:
        """A long name is broken in two, then made smaller, and only then cut."""
        letter = self._picture.letter
        room = 0.84 * shape.size[0] / letter
        lines: list[tuple[str, float, _Weight]]
        if share is None:
            lines = [(part, 1.0, "bold") for part in _broken(shape.name, room)]
            lines.append((shape.mark, 0.85, "normal"))
        else:
            lines = [(share, 1.1, "bold"), (shape.mark or shape.name, 0.85, "normal")]
        lines = [line for line in lines if line[0]]
        tight = 0.8 if len(lines) > 2 else 1.0
        for index, (text, size, weight) in enumerate(lines):
            while len(text) > 2 and 0.55 * _width(text, weight) > room:
                text = clipped(text, len(text) - 1)
            self._axes.text(
                shape.at[0],
                shape.at[1] + (index - (len(lines) - 1) / 2) * 1.15 * letter * tight,
                text,
                size=self._points * min(size * tight, room / _width(text, weight)),
                weight=weight,
                color=INK if _is_light(fill) else WHITE,
                ha="center",
                va="center_baseline",
                zorder=4,
            )

    def _edge(self, centre: Point, towards: Point) -> Point:
        shape = self._shapes.get(centre)
        across, down = towards[0] - centre[0], towards[1] - centre[1]
        if shape is None or centre == towards:
            return centre
        x, y = 2 * across / shape.size[0], 2 * down / shape.size[1]
        reach = max(abs(x), abs(y)) if shape.is_box else hypot(x, y)
        return centre[0] + across / reach, centre[1] + down / reach

    def _extent(self, axis: int) -> tuple[float, float]:
        margin = self._picture.letter
        ends = [
            s.at[axis] + way * s.size[axis] / 2 for s in self._picture.shapes for way in (-1, 1)
        ]
        return min(ends, default=0) - margin, max(ends, default=0) + margin


@lru_cache(maxsize=1024)
def _width(text: str, weight: _Weight) -> float:
    """In letter heights."""
    font = FontProperties(weight=weight, size=1)
    return max(float(text_to_path.get_text_width_height_descent(text, font, False)[0]), 0.1)


def _broken(name: str, room: float) -> list[str]:
    breaks = [at for at, letter in enumerate(name[:-1], 1) if letter in " -_"]
    if not breaks or _width(name, "bold") <= room:
        return [name]
    middle = min(breaks, key=lambda at: abs(2 * at - len(name)))
    return [name[:middle].strip(), name[middle:]]


def _is_light(colour: str) -> bool:
    red, green, blue = (part**2.2 for part in to_rgb(colour))
    return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.23)


def _darker(colour: str) -> str:
    red, green, blue = (part**2.2 * 0.85 for part in to_rgb(colour))
    return to_hex((red, green, blue))
