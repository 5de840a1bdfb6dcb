"""Cheap solids and placements that several of the island's models share."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from ..materials import Material
from ..part import Array, Part, Point
from ..shapes import lathe, loft, rounded_rectangle

FACETED = 10  # A crease angle that leaves every face flat, like a knife cut.


def polar(degrees: float, radius: float) -> tuple[float, float]:
    """The (x, z) of a bearing: 0 is to the right and 90 is away from the viewer."""
    return radius * math.cos(math.radians(degrees)), -radius * math.sin(math.radians(degrees))


def placed(parts: Iterable[Part], bearing: float, radius: float, turn: float = 0.0) -> list[Part]:
    x, z = polar(bearing, radius)
    return [part.turned("y", turn).moved(x, 0, z) for part in parts]


def resized(parts: Iterable[Part], factor: float) -> list[Part]:
    return [part.scaled(factor, factor, factor) for part in parts]


def raked(parts: Iterable[Part], slope: float) -> list[Part]:
    """Shears things away from the viewer, so that a camera nearly overhead sees them in profile."""
    def shear(vertices: Array) -> Array:
        x, y, z = vertices.T
        return np.column_stack([x, y, z - slope * y])

    return [part.warped(shear) for part in parts]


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
    return loft(rings, material).creased(FACETED)


def rounded_stack(courses: Sequence[Point], material: Material, steps: int = 3) -> Part:
    """Skins level rounded rectangles, each given as (x, z, corner radius, height)."""
    return loft([rounded_rectangle(x, z, radius, y, steps) for x, z, radius, y in courses], material)


def boulder(radius: float, height: float, material: Material, chance: Random) -> Part:
    sides = 5
    reach = np.array([[chance.uniform(0.8, 1.1)] for _ in range(sides)] * 3)
    stretch = np.hstack([reach, np.ones_like(reach), reach])
    stone = lathe([(radius * 0.9, 0), (radius, height * 0.55), (radius * 0.55, height)], material, sides)
    hewn = stone.warped(lambda vertices: np.multiply(vertices, stretch)).creased(FACETED)
    return hewn.turned("y", chance.uniform(0, 360))


def tuft(height: float, material: Material, blades: int = 5) -> list[Part]:
    """A fan of grass, leaning with the west wind."""
    spike = lathe([(height * 0.15, 0), (0, height)], material, 3).moved(y=0.008).creased(FACETED)
    return [spike.turned("x", 14 if index % 2 else -18).turned("z", lean).moved(x=-lean * height / 200)
            for index, lean in enumerate(np.linspace(-42, 26, blades))]
