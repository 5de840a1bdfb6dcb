"""The small forms that buildings are made of. A front faces +z."""

from collections.abc import Sequence

import numpy as np

from ..materials import Material
from ..part import Part, Point
from ..shapes import arc, box, lathe, loft, prism
from .paints import BARK, BRICK, GILT, IRON, NAVY, ROOF, ROOF_COURSE, ROOF_EDGE, SNOW, WHITEWASH
from .plan import Season

# Far enough off a wall for the depth buffer to tell them apart.
PROUD = 0.005


def facet(corners: Sequence[Point], material: Material) -> Part:
    """One face, seen from the side on which its corners run anticlockwise."""
    return Part(np.array(corners, dtype=float), [tuple(range(len(corners)))], material)


def cloth(corners: list[Point], material: Material) -> list[Part]:
    """Its two sides lie a little apart, or Blender would take one for a copy of the other."""
    return [facet(corners, material), facet(corners[::-1], material).moved(z=-0.001)]


def panel(width: float, height: float, material: Material, arched: bool = False) -> Part:
    """An upright face that stands on the origin."""
    half = width / 2
    head = [(x, y + height - half) for x, y in arc(half, 0, 180, 3)] if arched else [(half, height),
                                                                                     (-half, height)]
    return facet([(x, y, 0) for x, y in [(-half, 0), (half, 0), *head]], material)


def disc(radius: float, material: Material) -> Part:
    return facet([(x, y, 0) for x, y in arc(radius, 0, 360, 10)[:-1]], material)


def framed(width: float, height: float, glass: Material, arched: bool = False) -> list[Part]:
    """A dark frame sets a lit window off from a pale wall."""
    return [panel(width + 0.024, height + 0.024, BARK, arched).moved(y=-0.012, z=PROUD),
            panel(width, height, glass, arched).moved(z=2 * PROUD)]


def moved(parts: list[Part], x: float = 0.0, y: float = 0.0, z: float = 0.0) -> list[Part]:
    return [part.moved(x, y, z) for part in parts]


def turned(parts: list[Part], degrees: float) -> list[Part]:
    return [part.turned("y", degrees) for part in parts]


def sized(parts: list[Part], size: float) -> list[Part]:
    return [part.scaled(size, size, size) for part in parts]


def on_four_sides(parts: list[Part], reach: float) -> list[Part]:
    return [part for degrees in range(0, 360, 90) for part in turned(moved(parts, z=reach), degrees)]


def ring(width: float, depth: float, height: float) -> list[Point]:
    return [(x * width / 2, height, z * depth / 2) for x, z in ((1, 1), (-1, 1), (-1, -1), (1, -1))]


def tapered(rings: list[tuple[float, float, float]], material: Material) -> Part:
    """A solid through level rectangles, each a width, a depth and a height."""
    return loft([ring(*each) for each in rings], material)


def gable_roof(width: float, depth: float, eaves: float, ridge: float, season: Season) -> list[Part]:
    """Courses of tiles, with the ridge along z. Snow leaves the lowest bare, to show the owner's colour."""
    half = width / 2
    rise = ridge - eaves
    thick = 0.03
    parts = [prism([(-half, eaves - 0.005), (0, ridge - 0.005), (half, eaves - 0.005), (half, eaves + thick),
                    (0, ridge + thick), (-half, eaves + thick)], depth, ROOF_EDGE)]
    courses = 4
    for course in range(courses):
        (x0, y0), (x1, y1) = ((half * (1 - at / courses), eaves + thick + rise * at / courses + PROUD)
                              for at in (course, course + 0.88))
        slope = facet([(x0, y0, depth / 2), (x0, y0, -depth / 2), (x1, y1, -depth / 2), (x1, y1, depth / 2)],
                      ROOF_COURSE if course % 2 else ROOF)
        parts += [slope, slope.turned("y", 180)]
    if season is Season.WINTER:
        reach, foot, top = 0.56 * half, eaves + thick + 0.44 * rise, ridge + thick
        drift = [(-reach, foot), (0, top), (reach, foot), (reach + 0.008, foot + 0.035), (0.03, top + 0.03),
                 (-0.03, top + 0.03), (-reach - 0.008, foot + 0.035)]
        parts.append(prism(drift, depth + 0.012, SNOW))
    return parts


def spire(radius: float, height: float, sides: int, season: Season, material: Material = ROOF) -> list[Part]:
    """Its flats face the axes, and `radius` reaches a corner."""
    parts = [lathe([(radius, 0), (0.62 * radius, 0.24 * height), (0, height)], material, sides)]
    if season is Season.WINTER:
        parts.append(lathe([(0.44 * radius, 0.55 * height), (0, 1.06 * height)], SNOW, sides))
    return turned(parts, 180 / sides)


def chimney(height: float, season: Season) -> list[Part]:
    cap = SNOW if season is Season.WINTER else IRON
    return [box(0.06, height, 0.07, BRICK), box(0.072, 0.018, 0.082, cap).moved(y=height)]


def door(width: float = 0.085, height: float = 0.15) -> list[Part]:
    return moved(framed(width, height, NAVY, arched=True), y=0.014)


def awning(width: float, stripes: int = 5, material: Material = ROOF, reach: float = 0.11) -> list[Part]:
    """Hangs forward from the origin."""
    parts = []
    for stripe in range(stripes):
        left, right = (width * (at / stripes - 0.5) for at in (stripe, stripe + 1))
        colour = WHITEWASH if stripe % 2 else material
        parts += [facet([(left, 0, 0), (left, -0.05, reach), (right, -0.05, reach), (right, 0, 0)], colour),
                  panel(right - left, 0.025, colour).moved((left + right) / 2, -0.075, reach)]
    return parts


def flag(height: float = 0.2, material: Material = ROOF) -> list[Part]:
    """It flies a little off the upright, so that it shows from above."""
    corners: list[Point] = [(0, height - 0.1, 0.03), (0.2, height - 0.05, 0.01), (0, height, -0.02)]
    return [lathe([(0.008, 0), (0.006, height + 0.02)], GILT, 4), *cloth(corners, material)]
