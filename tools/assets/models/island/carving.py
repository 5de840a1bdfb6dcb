"""Cheap solids and placements that several of the island's models share."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from ..materials import Material
from ..part import Part, Point
from ..shapes import lathe, loft

FACETED = 10  # A crease angle that leaves every face flat, like a knife cut.


def polar(degrees: float, radius: float) -> tuple[float, float]:
    """The (x, z) of a bearing: 0 is to the right and 90 is away from the viewer."""
    return radius * math.cos(math.radians(degrees)), -radius * math.sin(math.radians(degrees))


def resized(parts: Iterable[Part], factor: float) -> list[Part]:
    return [part.scaled(factor, factor, factor) for part in parts]


def band(rings: Sequence[Sequence[Point]], material: Material) -> Part:
    """A loft without its caps, for where they would be hidden: a software driver shades those too."""
    solid = loft(rings, material)
    return replace(solid, faces=solid.faces[:-2])


def lidded(solid: Part) -> Part:
    """A loft without the cap that it stands on."""
    return replace(solid, faces=[*solid.faces[:-2], solid.faces[-1]])


def block(x: float, y: float, z: float, chamfer: float, material: Material) -> Part:
    """A box chamfered only round its top, at under half the triangles of a full bevel."""
    courses = ((0.0, 0.0), (0.0, y - chamfer), (chamfer, y))
    rings = [[(u * (x / 2 - inset), height, v * (z / 2 - inset))
              for u, v in ((1, 1), (-1, 1), (-1, -1), (1, -1))] for inset, height in courses]
    return lidded(loft(rings, material)).creased(FACETED)


def crate(x: float, y: float, z: float, material: Material) -> Part:
    """A box without its bottom."""
    rings = [[(u * x / 2, height, v * z / 2) for u, v in ((1, 1), (-1, 1), (-1, -1), (1, -1))]
             for height in (0, y)]
    return lidded(loft(rings, material)).creased(FACETED)


def spun(profile: Sequence[Point], material: Material, sides: int) -> Part:
    """A lathe without its bottom."""
    return lidded(lathe(profile, material, sides))


def boulder(radius: float, height: float, material: Material, chance: Random) -> Part:
    sides = 5
    reach = np.array([[chance.uniform(0.8, 1.1)] for _ in range(sides)] * 3)
    stretch = np.hstack([reach, np.ones_like(reach), reach])
    stone = spun([(radius * 0.9, 0), (radius, height * 0.55), (radius * 0.55, height)], material, sides)
    hewn = stone.warped(lambda vertices: np.multiply(vertices, stretch)).creased(FACETED)
    return hewn.turned("y", chance.uniform(0, 360))


def tuft(height: float, material: Material, blades: int = 5) -> list[Part]:
    """A fan of grass, leaning with the west wind."""
    spike = spun([(height * 0.15, 0), (0, height)], material, 3).moved(y=0.008).creased(FACETED)
    return [spike.turned("x", 14 if index % 2 else -18).turned("z", lean).moved(x=-lean * height / 200)
            for index, lean in enumerate(np.linspace(-42, 26, blades))]
