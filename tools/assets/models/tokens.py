"""The playing pieces: a metal figure on a base painted in the seat's colour."""

from collections.abc import Callable

from . import harbour_figures, homely_figures
from .materials import TINT
from .part import Part
from .shapes import lathe

BASE_HEIGHT = 0.16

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
    profile = [(0.48, 0), (0.5, 0.022), (0.5, 0.115), (0.488, 0.147), (0.455, BASE_HEIGHT)]
    return [lathe(profile, TINT, 36), *(part.moved(y=BASE_HEIGHT) for part in FIGURES[name]())]
