"""The playing pieces: a metal figure on a base painted in the seat's colour."""

from collections.abc import Callable

from . import harbour_figures, homely_figures
from .materials import PATINA, TINT
from .part import Part
from .shapes import lathe

BASE_HEIGHT = 0.11
# A view from above shortens a figure, so it is drawn out.
FIGURE_SCALE = (1.02, 1.24, 1.02)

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
    foot = [(0.5, 0), (0.5, 0.035), (0.47, 0.045)]
    profile = [(0.465, 0.03), (0.465, 0.075), (0.453, 0.1), (0.425, BASE_HEIGHT)]
    figure = [part.scaled(*FIGURE_SCALE).moved(y=BASE_HEIGHT) for part in FIGURES[name]()]
    return [lathe(profile, TINT, 32), lathe(foot, PATINA, 32), *figure]
