"""The beach around the nineteen tiles."""

import math
from collections import Counter
from random import Random

import numpy as np

from ..part import Array, Part, Point
from . import plot
from .carving import band, boulder
from .paints import DARK_STONE, FOAM, SAND, STONE, WET_SAND

HEIGHT = 0.1
WIDTH = 0.22
STEPS_AN_EDGE = 6


def coastline() -> Array:
    """Evenly spaced (x, z) points round the tiles' outer edges."""
    centres = [(math.sqrt(3) * (q + r / 2), 1.5 * r)
               for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
    tiles_at = Counter((round(x + u, 4), round(z + v, 4)) for x, z in centres for u, v in plot.CORNERS)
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
    wander = 0.022 * np.sin(7 * angle + 1) + 0.018 * np.sin(17 * angle) + 0.012 * np.sin(37 * angle + 2)
    water: Array = (coast + 3 * rounded) / 4 + outward * (WIDTH + wander)[:, None]
    return water


def shore() -> list[Part]:
    coast = coastline()
    water = waterline(coast)

    def contour(seaward: float, height: float) -> list[Point]:
        return [(x, height, z) for x, z in coast + (water - coast) * seaward]

    tide_mark, surf = contour(0.62, 0.045), contour(0.9, 0.012)
    beach = [band([contour(-0.1, HEIGHT), tide_mark], SAND), band([tide_mark, surf], WET_SAND),
             band([surf, contour(1.05, 0)], FOAM)]
    chance = Random(8)
    pebbles = []
    # Halfway along an edge, since piers and buildings stand at the corners.
    for edge in chance.sample(range(len(coast) // STEPS_AN_EDGE), 10):
        for step, seaward, radius in ((0, 0.65, 0.055), (chance.choice((-1, 1)), 0.75, 0.035)):
            x, _, z = contour(seaward, 0)[edge * STEPS_AN_EDGE + STEPS_AN_EDGE // 2 + step]
            pebble = boulder(radius, 0.03 + radius, chance.choice((STONE, DARK_STONE)), chance)
            pebbles.append(pebble.moved(x, 0.005, z))
    return [*(strip.creased(15) for strip in beach), *pebbles]
