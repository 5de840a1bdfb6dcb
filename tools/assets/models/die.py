"""A die of edge 1, centred on the origin."""

from dataclasses import replace

from .materials import IVORY, PIP
from .part import Axis, Part
from .shapes import box, lathe

PIP_SPACING = 0.248
CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIP_LAYOUTS = {
    1: [(0, 0)],
    2: CORNERS[:2],
    3: [*CORNERS[:2], (0, 0)],
    4: CORNERS,
    5: [*CORNERS, (0, 0)],
    6: [*CORNERS, (-1, 0), (1, 0)],
}
# The turn that carries the top face to each number's place. The game reads a roll by these:
# 1 is +Y, 6 is -Y, 2 is +Z, 5 is -Z, 3 is +X and 4 is -X.
FACE_TURNS: dict[int, tuple[Axis, float]] = {
    1: ("x", 0), 6: ("x", 180), 2: ("x", 90), 5: ("x", -90), 3: ("z", -90), 4: ("z", 90),
}


def pips(number: int) -> list[Part]:
    radius = 0.16 if number == 1 else 0.112
    dish = lathe([(0, 0.462), (0.5 * radius, 0.467), (0.85 * radius, 0.48), (1.075 * radius, 0.51)], PIP, 20)
    return [dish.moved(x=x * PIP_SPACING, z=z * PIP_SPACING).turned(*FACE_TURNS[number])
            for x, z in PIP_LAYOUTS[number]]


def die() -> list[Part]:
    cube = box(1, 1, 1, IVORY).moved(y=-0.5).bevelled(0.12, 5).creased(35)
    return [replace(cube, hollows=tuple(pip for number in PIP_LAYOUTS for pip in pips(number)))]
