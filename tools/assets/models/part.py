"""One closed piece of a model, and the ways to place it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .materials import Material

Array = NDArray[np.float64]
Point = Sequence[float]
Axis = Literal["x", "y", "z"]
# Takes a vertex and the centre of the face that uses it, so that a mapping can have seams.
UvMapping = Callable[[Array, Array], tuple[float, float]]


@dataclass(frozen=True)
class Part:
    vertices: Array
    faces: list[tuple[int, ...]]
    material: Material
    bevel_width: float = 0.0
    bevel_segments: int = 1
    crease_degrees: float = 62.0
    uv_mapping: UvMapping | None = None
    # Carved out of the finished part; each leaves its own material in the hollow.
    hollows: tuple[Part, ...] = ()

    def warped(self, warp: Callable[[Array], Array]) -> Part:
        hollows = tuple(hollow.warped(warp) for hollow in self.hollows)
        return replace(self, vertices=warp(self.vertices), hollows=hollows)

    def moved(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Part:
        return self.warped(lambda vertices: np.add(vertices, (x, y, z)))

    def scaled(self, x: float = 1.0, y: float = 1.0, z: float = 1.0) -> Part:
        return self.warped(lambda vertices: np.multiply(vertices, (x, y, z)))

    def turned(self, axis: Axis, degrees: float) -> Part:
        """Rotates about the origin, anticlockwise as seen from the axis's positive end."""
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        rotation = np.identity(3)
        rotation[first, first] = rotation[second, second] = cosine
        rotation[first, second], rotation[second, first] = sine, -sine
        return self.warped(lambda vertices: vertices @ rotation)

    def bevelled(self, width: float, segments: int = 1) -> Part:
        return replace(self, bevel_width=width, bevel_segments=segments)

    def creased(self, degrees: float) -> Part:
        """Shades edges sharper than this as creases."""
        return replace(self, crease_degrees=degrees)

    def mapped(self, uv_mapping: UvMapping) -> Part:
        return replace(self, uv_mapping=uv_mapping)


def mirrored(axis: Axis, *parts: Part) -> list[Part]:
    """The parts and their reflections along an axis."""
    signs = [-1.0 if name == axis else 1.0 for name in "xyz"]
    return [*parts, *(part.scaled(*signs) for part in parts)]


def around(count: int, part: Part) -> list[Part]:
    """Copies spaced evenly about the vertical axis."""
    return [part.turned("y", 360 * index / count) for index in range(count)]
