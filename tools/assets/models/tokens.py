"""The playing pieces: a metal figure on a base painted in the seat's colour."""

from collections.abc import Callable
from dataclasses import replace

from . import harbour_figures, homely_figures
from .materials import BRASS, PEWTER, TINT
from .part import Part
from .shapes import lathe

BASE_HEIGHT = 0.11
# A view from above shortens a figure, so it is drawn out.
FIGURE_SCALE = (1.12, 1.3, 1.12)
# Pure metal would mirror a dim room, and be dark at the size of a token.
POLISHED = {PEWTER: replace(PEWTER, linear_colour=(0.8, 0.83, 0.88), metallic=0.72, roughness=0.26),
            BRASS: replace(BRASS, linear_colour=(1.0, 0.68, 0.18), metallic=0.72, roughness=0.26)}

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
    figure = [replace(part, material=POLISHED.get(part.material, part.material))
              .scaled(*FIGURE_SCALE).moved(y=BASE_HEIGHT) for part in FIGURES[name]()]
    return [lathe(profile, TINT, 36), *figure]
