"""Lofts, lathes, tubes and the other solids from which every model is assembled."""

import math
from collections.abc import Sequence

import numpy as np

from .materials import Material
from .part import Array, Part, Point


def spline(controls: Sequence[Point], steps: int) -> list[Point]:
    """A Catmull-Rom curve through points of any dimension, with `steps` pieces between each pair."""
    given = np.array(controls, dtype=float)
    padded = np.vstack([2 * given[0] - given[1], given, 2 * given[-1] - given[-2]])
    curve: list[Point] = []
    for index in range(len(given) - 1):
        a, b, c, d = padded[index:index + 4]
        for t in np.arange(steps) / steps:
            bend = (2 * a - 5 * b + 4 * c - d) * t ** 2 + (3 * b - a - 3 * c + d) * t ** 3
            curve.append(tuple(b + 0.5 * ((c - a) * t + bend)))
    return [*curve, controls[-1]]


def arc(radius: float, start_degrees: float, end_degrees: float, steps: int) -> list[tuple[float, float]]:
    angles = np.radians(np.linspace(start_degrees, end_degrees, steps + 1))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def circle(radius: float, sides: int) -> list[tuple[float, float]]:
    return arc(radius, 0, 360, sides)[:-1]


def loft(rings: Sequence[Sequence[Point]], material: Material, looped: bool = False) -> Part:
    """Skins rings of equal length. The ends are capped, or joined to each other when `looped`."""
    sides, count = len(rings[0]), len(rings)
    faces: list[tuple[int, ...]] = []
    for index in range(count if looped else count - 1):
        near, far = index * sides, (index + 1) % count * sides
        for side in range(sides):
            following = (side + 1) % sides
            faces.append((near + side, near + following, far + following, far + side))
    if not looped:
        faces += [tuple(reversed(range(sides))), tuple(range((count - 1) * sides, count * sides))]
    return Part(np.array(rings, dtype=float).reshape(-1, 3), faces, material)


def lathe(profile: Sequence[Point], material: Material, sides: int = 24, looped: bool = False) -> Part:
    """Spins (radius, height) points about the vertical axis."""
    rings = [[(x, height, z) for x, z in circle(radius, sides)] for radius, height in profile]
    return loft(rings, material, looped)


def ellipsoid(x: float, y: float, z: float, material: Material, sides: int = 12) -> Part:
    return lathe(arc(1.0, -90, 90, max(4, sides * 2 // 3)), material, sides).scaled(x, y, z).creased(180)


def ball(radius: float, material: Material, sides: int = 8) -> Part:
    return ellipsoid(radius, radius, radius, material, sides)


def hoop(radius: float, wire_radius: float, material: Material, sides: int = 24, wire_sides: int = 6) -> Part:
    """A torus lying flat."""
    profile = [(radius + x, y) for x, y in circle(wire_radius, wire_sides)]
    return lathe(profile, material, sides, looped=True).creased(180)


def unit(vector: Array) -> Array:
    return vector / float(np.linalg.norm(vector))


def tube(controls: Sequence[Point], material: Material, sides: int = 8, steps: int = 3) -> Part:
    """A smooth pipe through (x, y, z, radius) points."""
    samples = np.array(spline(controls, steps))
    tangents = np.gradient(samples[:, :3], axis=0)
    across = np.identity(3)[2 - np.argmin(np.abs(tangents[0][::-1]))]
    rings = []
    for sample, tangent in zip(samples, map(unit, tangents)):
        # Carrying the last ring's frame along keeps the pipe from twisting.
        across = unit(across - tangent * np.dot(across, tangent))
        other = np.cross(tangent, across)
        rings.append([sample[:3] + across * u + other * v for u, v in circle(sample[3], sides)])
    return loft(rings, material).creased(80)


def rod(start: Point, end: Point, radius: float, material: Material, sides: int = 8) -> Part:
    return tube([(*start, radius), (*end, radius)], material, sides, steps=1).creased(89)


def prism(outline: Sequence[Point], depth: float, material: Material) -> Part:
    """Extrudes an (x, y) outline equally both ways along z."""
    return loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)], material)


def box(x: float, y: float, z: float, material: Material) -> Part:
    """A box standing on the origin."""
    return prism([(-x / 2, 0), (x / 2, 0), (x / 2, y), (-x / 2, y)], z, material)


def archway(width: float, height: float, depth: float, material: Material) -> Part:
    """A round-headed door or window standing on the origin."""
    head = [(x, y + height - width / 2) for x, y in arc(width / 2, 0, 180, 4)]
    return prism([(-width / 2, 0), (width / 2, 0), *head], depth, material)


def blade(stations: Sequence[Point], thickness: float, material: Material, steps: int = 2) -> Part:
    """A leaf, fin or feather facing +Z, through (centre x, y, half width) points, thickest where widest."""
    samples = spline(stations, steps)
    widest = max(half_width for _, _, half_width in samples)
    rings = [[(x + u * half_width, y, v * thickness / 2 * math.sqrt(abs(half_width) / widest))
              for u, v in circle(1.0, 8)] for x, y, half_width in samples]
    return loft(rings, material).creased(100)


def rounded_rectangle(x: float, z: float, radius: float, height: float, steps: int = 6) -> list[Point]:
    """A level ring for `loft`, x by z overall."""
    corners = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
    return [(sign_x * (x / 2 - radius) + u, height, sign_z * (z / 2 - radius) + v)
            for quarter, (sign_x, sign_z) in enumerate(corners)
            for u, v in arc(radius, 90 * quarter, 90 * quarter + 90, steps)]
