"""A hex of land: a height field with a painted picture, and the things that stand on it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from ..part import Array, Part
from . import plot
from .carving import band
from .paints import GROUND
from .raster import Field, Raster, step

TOP = 0.12
FLAT_REACH = 0.986  # The rest of the way to the edge is bevelled.
PIXELS_A_UNIT = 192
PATH_COLOUR = 0xDCC79A


@dataclass(frozen=True)
class Mover:
    """A thing that the game draws apart from its tile, so that it can move."""
    kind: str
    at: tuple[float, float, float]
    degrees: float


def from_above(vertex: Array, _face_centre: Array) -> tuple[float, float]:
    return (vertex[0] + 1) / 2, (vertex[2] + 1) / 2


class Tile(Raster):
    """Heights are counted from the path round its edge."""

    def __init__(self, seed: int, rings: int = 8, crease_degrees: float = 180) -> None:
        super().__init__(2, 2, PIXELS_A_UNIT, seed)
        self.chance = Random(seed)
        self.room = plot.room(self.x, self.z)
        self.height: Field = np.zeros_like(self.x)
        self.movers: list[Mover] = []
        self._rings, self._crease_degrees = rings, crease_degrees
        self._things: list[Part] = []
        self._taken: list[tuple[float, float, float]] = []
        self._shade: Field = np.zeros_like(self.x)

    def mound(self, x: float, z: float, radius: float) -> Field:
        return step(self.distance(x, z), radius, 0)

    def shape(self, height: Field, steepest: float) -> None:
        """Raises the land, which falls to the path and to the number no more steeply than this."""
        limit = np.minimum(steepest * np.maximum(self.room, 0), plot.headroom(self.x, self.z))
        # A smooth minimum leaves no crease where the limit takes over.
        limit = np.maximum(self.blur(limit, 0.012), 1e-4)
        self.height = height / (1 + (np.abs(height) / limit) ** 8) ** 0.125

    def vertex_near(self, x: float, z: float) -> tuple[float, float]:
        """A summit that lies between the mesh's vertices would be cut off."""
        q = round(x * self._rings / (FLAT_REACH * plot.APOTHEM))
        return self._vertex(q, round(z * self._rings / FLAT_REACH - q / 2))

    def height_at(self, x: float, z: float) -> float:
        return self.sample(self.height, x, z)

    def headroom(self, x: float, z: float) -> float:
        return float(plot.headroom(x, z)) - self.height_at(x, z)

    def reserve(self, x: float, z: float, radius: float) -> None:
        self._taken.append((x, z, radius))

    def free_spots(self, count: int, radius: float, height: float = 0,
                   within: Field = None) -> Iterator[tuple[float, float]]:
        """Takes up to `count` places at random, each with room for a thing of this size."""
        for _ in range(3000):
            x, z = self.chance.uniform(-0.8, 0.8), self.chance.uniform(-0.8, 0.8)
            if self.sample(self.room, x, z) < 0.8 * radius:
                continue
            if any(math.dist((x, z), (u, v)) < radius + other for u, v, other in self._taken):
                continue
            if (within is not None and not self.sample(within, x, z)) or self.headroom(x, z) < height:
                continue
            self.reserve(x, z, radius)
            yield x, z
            if (count := count - 1) == 0:
                return

    def shade(self, x: float, z: float, radius: float) -> None:
        """Darkens the ground where a thing keeps the light of the room from it."""
        self._shade = np.maximum(self._shade, step(self.distance(x, z), 1.5 * radius, 0.4 * radius))

    def add(self, *parts: Part) -> None:
        self._things += parts

    def put(self, parts: Sequence[Part], x: float, z: float, degrees: float = 0) -> None:
        radius = max(float(np.hypot(part.vertices[:, 0], part.vertices[:, 2]).max()) for part in parts)
        self.shade(x, z, min(radius, 0.13))
        self.add(*(part.turned("y", degrees).moved(x, self.height_at(x, z) - 0.004, z) for part in parts))

    def put_mover(self, kind: str, x: float, z: float, degrees: float = 0, lift: float = 0) -> None:
        self.movers.append(Mover(kind, (x, TOP + self.height_at(x, z) + lift, z), degrees))

    def parts(self) -> list[Part]:
        rim = [[(x * reach, y, z * reach) for x, z in plot.CORNERS]
               for reach, y in ((1, -0.04), (1, -0.014), (FLAT_REACH, 0))]
        edge = band(rim, GROUND).creased(20).mapped(from_above)
        return [part.moved(y=TOP) for part in (self._ground(), edge, *self._things)]

    def finish(self) -> "Tile":
        """Paints the shade in the hollows and under things, and the path."""
        self.lighten(np.clip(5 * (self.height - self.blur(self.height, 0.05)), -0.3, 0.12))
        self.lighten(-0.36 * self._shade)
        verge = self.blur(plot.off_path(self.x, self.z), 0.02) + 0.014 + 0.005 * self.noise(0.012)
        self.lighten(-0.22 * step(verge, 0.04, 0))
        path = step(verge, 0.005, -0.005)
        self.paint(PATH_COLOUR, path)
        self.lighten(path * (0.018 * self.noise(0.006) + 0.015 * self.noise(0.04)
                             - 0.1 * step(verge, -0.03, 0)))
        self.paint(0x8A6F48, 0.7 * step(plot.inset(self.x, self.z), 0.016, 0.002))
        return self

    def _vertex(self, q: int, r: int) -> tuple[float, float]:
        return FLAT_REACH * plot.APOTHEM * q / self._rings, FLAT_REACH * (r + q / 2) / self._rings

    def _ground(self) -> Part:
        rings = self._rings
        cells = [(q, r) for q in range(-rings, rings + 1) for r in range(-rings, rings + 1)
                 if abs(q + r) <= rings]
        index = {cell: at for at, cell in enumerate(cells)}
        vertices = []
        for q, r in cells:
            x, z = self._vertex(q, r)
            # A face that touches the path stays below a road that is laid there.
            vertices.append((x, self.height_at(x, z) if plot.off_path(x, z) > 0.01 else 0, z))
        halves = (((0, 0), (0, 1), (1, 0)), ((1, 0), (0, 1), (1, 1)))
        triangles = [[(q + u, r + v) for u, v in half] for half in halves
                     for q in range(-rings, rings) for r in range(-rings, rings)]
        faces = [tuple(index[cell] for cell in corners) for corners in triangles
                 if all(cell in index for cell in corners)]
        return Part(np.array(vertices), faces, GROUND).creased(self._crease_degrees).mapped(from_above)
