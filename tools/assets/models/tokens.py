"""The playing pieces: a metal figure on a base painted in the seat's colour."""

from collections.abc import Callable
from dataclasses import replace

from . import harbour_figures, homely_figures
from .materials import BRASS, PATINA, PEWTER, TINT
from .part import Part
from .shapes import lathe

BASE_HEIGHT = 0.11
# A view from above shortens a figure, so it is drawn out.
FIGURE_SCALE = (1.02, 1.24, 1.02)
# Pure metal would mirror a dim room, and be dark at the size of a token.
POLISHED = {PEWTER: replace(PEWTER, linear_colour=(0.8, 0.84, 0.92), metallic=0.9, roughness=0.24),
            BRASS: replace(BRASS, linear_colour=(1.0, 0.68, 0.18), metallic=0.86, roughness=0.24)}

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
    figure = [replace(part, material=POLISHED.get(part.material, part.material))
              .scaled(*FIGURE_SCALE).moved(y=BASE_HEIGHT) for part in FIGURES[name]()]
    return [lathe(profile, TINT, 32), lathe(foot, PATINA, 32), *figure]
