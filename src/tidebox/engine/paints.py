"""The colours that a board file may name, in each of the page's languages."""

from typing import Final

_NAMES: Final = {
    "#f2594b": "red rot röd",
    "#ff9240": "orange",
    "#ffc53d": "yellow gelb gul",
    "#3cb878": "green grün grön",
    "#2cc5c9": "turquoise türkis turkos",
    "#3f9be8": "blue blau blå",
    "#9466e0": "purple violet lila violett",
    "#f277b5": "pink rosa",
    "#a8703f": "brown braun brun",
    "#98a2b3": "grey gray grau grå",
    "#454a5f": "black schwarz svart",
    "#f4f6fa": "white weiß weiss vit",
}
PAINTS: Final = {name: paint for paint, names in _NAMES.items() for name in names.split()}
GREY: Final = PAINTS["grey"]
