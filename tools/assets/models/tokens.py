"""The playing pieces: a metal figure on a base painted in the seat's colour."""

from collections.abc import Callable

from . import harbour_figures, homely_figures
from .materials import TINT
from .part import Part
from .shapes import lathe

BASE_HEIGHT = 0.11
# A view from above shortens a figure, so it is drawn out.
FIGURE_SCALE = (1.12, 1.3, 1.12)

# Each figure stands on y = 0.
FIGURES: dict[str, Callable[[], list[Part]]] = {
    "lighthouse": harbour_figures.lighthouse,
    "sailboat": harbour_figures.sailboat,
    "anchor": harbour_figures.anchor,
    "teapot": homely_figures.teapot,
    "owl": homely_figures.owl,
    "whale": harbour_figures.whale,
    "bell": homely_figures.bell,
    "acorn": homely_figures.acorn,
}


def token(name: str) -> list[Part]:
    profile = [(0.48, 0), (0.5, 0.022), (0.5, 0.07), (0.488, 0.098), (0.455, BASE_HEIGHT)]
    figure = [part.scaled(*FIGURE_SCALE).moved(y=BASE_HEIGHT) for part in FIGURES[name]()]
    return [lathe(profile, TINT, 36), *figure]
