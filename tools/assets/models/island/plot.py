"""Where relief may stand on a tile: clear of the roads, the buildings, the token and the magpie."""

import math

import numpy as np

from ..part import Array, Part
from .carving import polar

APOTHEM = math.sqrt(3) / 2
EDGE_MARGIN = 0.14
CORNER_MARGIN = 0.30
TOKEN_CLEARING = 0.38
MAGPIE_PERCH = (-0.56, -0.04)
MAGPIE_CLEARING = 0.2
FAR_HEIGHT = 0.42
NEAR_HEIGHT = 0.16  # Any taller and it could hide the number.

# A ring that fits inside all those limits, except where the magpie lands.
INNER_RADIUS = 0.4
OUTER_RADIUS = 0.698

CORNERS = [polar(30 + 60 * index, 1.0) for index in range(6)]
EDGE_NORMALS = [polar(60 * index, 1.0) for index in range(6)]


def room_at(x: float, z: float) -> float:
    """The distance to the nearest place that must stay flat; negative inside one."""
    return min(math.hypot(x, z) - TOKEN_CLEARING, math.dist((x, z), MAGPIE_PERCH) - MAGPIE_CLEARING,
               *(APOTHEM - EDGE_MARGIN - x * u - z * v for u, v in EDGE_NORMALS),
               *(math.dist((x, z), corner) - CORNER_MARGIN for corner in CORNERS))


def confined(part: Part) -> Part:
    """Squeezes a landform into the ring."""
    def squeeze(vertices: Array) -> Array:
        x, y, z = vertices.T
        radius = np.hypot(x, z)
        factor = np.clip(radius, INNER_RADIUS, OUTER_RADIUS) / radius
        return np.column_stack([x * factor, y, z * factor])

    return part.warped(squeeze)


def check(relief: list[Part]) -> None:
    """Stops the build when an edge's end or middle trespasses."""
    faults = {}
    for index, part in enumerate(relief):
        edges = [(face[at - 1], face[at]) for face in part.faces for at in range(len(face))]
        for x, y, z in np.vstack([part.vertices, part.vertices[np.array(edges)].mean(axis=1)]):
            if y > (FAR_HEIGHT if z < 0 else NEAR_HEIGHT) or room_at(x, z) < 0:
                faults[index] = f"{part.material.name} at ({x:.3f}, {y:.3f}, {z:.3f})"
    if faults:
        raise ValueError(f"Relief is too tall or in the way: {', '.join(faults.values())}")
