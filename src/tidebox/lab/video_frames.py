"""Draws a game as a frame of a video: its board's diagram, with the pieces on it."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from numpy.typing import NDArray

from tidebox.engine.diagram import Overlay, Picture
from tidebox.engine.game import State
from tidebox.games import find_game
from tidebox.lab.diagram import Sheet
from tidebox.lab.plot_style import styled

_DOTS_PER_INCH = 96
# Video encoders work in blocks of this many pixels each way.
_BLOCK = 16


def frame_of(state: State, seat: int | None) -> NDArray[np.uint8]:
    """What a seat or a spectator sees, as rows of red, green and blue. A board has one size."""
    game = state.game
    overlay = find_game(game.name).overlay(game, state.view(seat))
    if outcome := state.outcome:
        winners = [game.chosen.colours[winner] for winner in outcome.winners]
        overlay = replace(overlay, caption=f"won by {', '.join(winners) or 'nobody'}")
    with styled():
        return _easel(game.name, game.board_source).paint(overlay)


class _Easel:
    """The board takes far longer to draw than the pieces, so its pixels are kept."""

    def __init__(self, picture: Picture) -> None:
        self._sheet = sheet = Sheet(picture, head=0.6)
        sheet.figure.set_dpi(_DOTS_PER_INCH)
        self._canvas = FigureCanvasAgg(sheet.figure)
        for shape in picture.shapes:
            sheet.shape(shape, shape.fill)
        for link in picture.links:
            sheet.link(link)
        sheet.key()
        self._canvas.draw()
        self._board = self._canvas.copy_from_bbox(sheet.figure.bbox)
        self._flush(paint=False)

    def paint(self, overlay: Overlay) -> NDArray[np.uint8]:
        self._canvas.restore_region(self._board)
        self._sheet.title(overlay.caption)
        for shape in overlay.shapes:
            self._sheet.shape(shape, shape.fill)
            self._flush(paint=True)
        pixels = np.asarray(self._canvas.buffer_rgba())[..., :3]
        return np.pad(pixels, ((0, -len(pixels) % _BLOCK), (0, 0), (0, 0)), "edge")

    def _flush(self, paint: bool) -> None:
        figure = self._sheet.figure
        for artist in (*figure.texts, *figure.axes[0].patches, *figure.axes[0].texts):
            if paint:
                figure.draw_artist(artist)
            artist.remove()


@lru_cache(maxsize=4)
def _easel(name: str, board_source: str) -> _Easel:
    return _Easel(find_game(name).picture_of(board_source))
