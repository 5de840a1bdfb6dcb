"""The beach round the nineteen tiles, and the sea. One picture covers both, so that no seam shows."""

import math
from collections import Counter
from random import Random

import numpy as np

from ..materials import BRASS, WOOD
from ..part import Array, Part, Point
from ..shapes import loft, rounded_rectangle
from . import plot
from .carving import band, boulder, tuft
from .paints import DARK_STONE, GROUND, MARRAM, STONE
from .raster import Field, Raster, step

# src/catan/table/layout.hpp has the sea's size too.
SEA_WIDTH, SEA_DEPTH = 16.4, 12.0
HEIGHT = 0.1
WIDTH = 0.24
STEPS_AN_EDGE = 4
CENTRES = [(math.sqrt(3) * (q + r / 2), 1.5 * r)
           for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
# Each rock's place and radius. They lie beyond the harbors' ships.
SKERRIES = [(-5.6, 0.3, 0.22), (-5.86, 0.46, 0.13), (-5.42, 0.56, 0.09), (5.2, 1.75, 0.18), (5.43, 1.88, 0.1),
            (-4.4, -3.9, 0.18), (-4.63, -3.78, 0.1)]


def coastline() -> Array:
    """Evenly spaced (x, z) points round the tiles' outer edges."""
    tiles_at = Counter((round(x + u, 4), round(z + v, 4)) for x, z in CENTRES for u, v in plot.CORNERS)
    corners = np.array(sorted((corner for corner, tiles in tiles_at.items() if tiles < 3),
                              key=lambda corner: math.atan2(corner[1], corner[0])))
    return np.vstack([np.linspace(start, end, STEPS_AN_EDGE, endpoint=False)
                      for start, end in zip(corners, np.roll(corners, -1, axis=0))])


def waterline(coast: Array) -> Array:
    rounded = coast
    for _ in range(4):
        rounded = (np.roll(rounded, 1, axis=0) + 2 * rounded + np.roll(rounded, -1, axis=0)) / 4
    x, z = (np.roll(rounded, -1, axis=0) - np.roll(rounded, 1, axis=0)).T
    outward = np.column_stack([z, -x]) / np.hypot(x, z)[:, None]
    angle = np.linspace(0, 2 * math.pi, len(coast), endpoint=False)
    wander = 0.035 * np.sin(7 * angle + 1) + 0.025 * np.sin(17 * angle) + 0.012 * np.sin(37 * angle + 2)
    water: Array = (coast + 3 * rounded) / 4 + outward * (WIDTH + 0.04 + wander)[:, None]
    return water


def on_the_chart(vertex: Array, _face_centre: Array) -> tuple[float, float]:
    return vertex[0] / SEA_WIDTH + 0.5, vertex[2] / SEA_DEPTH + 0.5


def shore() -> list[Part]:
    coast = coastline()
    water = waterline(coast)

    def contour(seaward: float, height: float) -> list[Point]:
        return [(x, height, z) for x, z in coast + (water - coast) * seaward]

    beach = band([contour(-0.1, HEIGHT), contour(0.45, 0.065), contour(1, -0.002)], GROUND)
    chance = Random(8)
    things = []
    # Halfway along an edge, since piers and buildings stand at the corners.
    for edge in chance.sample(range(len(coast) // STEPS_AN_EDGE), 14):
        middle = edge * STEPS_AN_EDGE + STEPS_AN_EDGE // 2
        for seaward, radius in ((0.85, 0.085), (1.2, 0.05)):
            x, _, z = contour(seaward, 0)[middle]
            rock = boulder(radius, 0.02 + radius, chance.choice((STONE, DARK_STONE)), chance)
            things.append(rock.moved(x + chance.uniform(-0.08, 0.08), 0, z))
        x, y, z = contour(0.55, 0.05)[middle - 1]
        things += [blade.moved(x, y, z) for blade in tuft(0.09, MARRAM, 3)]
    for x, z, radius in SKERRIES:
        things += [boulder(radius, 0.8 * radius, DARK_STONE, chance).moved(x, 0, z),
                   boulder(0.6 * radius, 1.5 * radius, STONE, chance).moved(x - 0.2 * radius, 0, z)]
    return [beach.creased(180).mapped(on_the_chart), *things]


def frame() -> list[Part]:
    """The walnut rim that holds the sea, with a line of brass inside it."""
    def ring(outset: float, height: float) -> list[Point]:
        return rounded_rectangle(SEA_WIDTH + 2 * outset, SEA_DEPTH + 2 * outset, 0.16 + outset, height, 3)

    def grain(vertex: Array, face_centre: Array) -> tuple[float, float]:
        x, y, z = vertex / 16
        return (z, x + y) if abs(face_centre[0]) > SEA_WIDTH / 2 - 1 else (x, z + y)

    rim = [(0, 0.05), (0.05, 0.1), (0.27, 0.1), (0.33, 0.04), (0.33, -0.16), (0, -0.16)]
    inlay = [(-0.06, -0.01), (-0.05, 0.05), (0.01, 0.055), (0.01, -0.01)]
    return [loft([ring(*point) for point in rim], WOOD, looped=True).creased(30).mapped(grain),
            loft([ring(*point) for point in inlay], BRASS, looped=True)]


def offshore(chart: Raster) -> Field:
    """The distance from the waterline; negative on land."""
    water = waterline(coastline())
    nearest = np.full(chart.x.shape, np.inf)
    for (x, z), (u, v) in zip(water, np.roll(water, -1, axis=0) - water):
        along = np.clip(((chart.x - x) * u + (chart.z - z) * v) / (u * u + v * v), 0, 1)
        nearest = np.minimum(nearest, (chart.x - x - along * u) ** 2 + (chart.z - z - along * v) ** 2)
    reach = np.interp(np.arctan2(chart.z, chart.x), np.arctan2(water[:, 1], water[:, 0]), np.hypot(*water.T),
                      period=2 * math.pi)
    return np.sqrt(nearest) * np.sign(chart.distance(0, 0) - reach)


def sea() -> Raster:
    chart = Raster(SEA_WIDTH, SEA_DEPTH, 100, 5)
    out = offshore(chart)
    rocks = np.min([chart.distance(x, z) - 0.85 * radius for x, z, radius in SKERRIES], axis=0)
    bed = np.minimum(out, 0.35 + 1.7 * rocks)
    depth = bed * (1 + 0.13 * chart.noise(0.3) + 0.04 * chart.noise(0.07))
    chart.paint(0x0F3C5C)
    for start, end, water in ((4.2, 1.0, 0x145E80), (1.7, 0.45, 0x1C8C9E), (0.8, 0.15, 0x48BCB8),
                              (0.3, -0.02, 0xA4DCC4)):
        chart.paint(water, step(depth, start, end))
    reef = step(chart.noise(0.07) + chart.noise(0.3), 1.3, 2.2)
    chart.paint(0x176C80, 0.5 * reef * step(depth, 0.25, 0.5) * step(depth, 1.4, 0.8))
    chart.paint(0xD8FFF0, 0.17 * step(np.abs(chart.noise(0.045)), 0.3, 0) * step(depth, 1.1, 0.2))

    swell = 1 - np.abs(chart.noise(0.075, 3.2, -8)) + 0.35 * chart.noise(0.03, 2.6, 6)
    slope = np.gradient(swell, chart.pitch, axis=0)
    chart.lighten(np.clip(0.0034 * slope, -0.1, 0.14) * step(depth, 0.2, 1.2))
    crests = step(swell + 0.3 * chart.noise(0.3), 1.55, 2.0)
    chart.paint(0xB8E4EC, 0.32 * crests * step(depth, 0.5, 1.2))

    froth = chart.noise(0.014)
    edge = np.minimum(out, rocks) + 0.012 * chart.noise(0.05)
    breaker = step(np.abs(edge - 0.17) + 0.008 * froth, 0.03, 0)
    chart.paint(0xF4FCF8, 0.6 * breaker * step(chart.noise(0.15), -0.6, 0.6))
    chart.paint(0xF8FEFA, 0.92 * step(edge + 0.014 * froth, 0.075, 0.02))
    chart.paint(0xC8AE7C, step(out, 0.004, -0.014))
    chart.paint(0xEED9A6, step(out + 0.012 * chart.noise(0.06), -0.05, -0.12))
    chart.lighten(0.018 * froth * (out < 0) * (out > -0.6))
    return chart
