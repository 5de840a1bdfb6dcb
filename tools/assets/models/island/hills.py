"""A brickworks: clay dug in terraces, a bottle kiln, and bricks stacked to dry."""

import math
from random import Random

import numpy as np

from ..materials import LAMPLIGHT
from ..part import Part
from ..shapes import archway, box, lathe, loft
from . import plot
from .carving import block, boulder, placed, polar, raked
from .paints import BRICK, CLAY, DRY_CLAY, TAR, WHITEWASH
from .tile import tile

# (bearing, distance from the centre, radius)
CLODS = [(356, 0.58, 0.075), (349, 0.46, 0.04), (344, 0.65, 0.04)]


def terrace(first: float, last: float, depth: float, floor: float, top: float) -> list[Part]:
    """A bank between two bearings that backs on to the tile's rim: a dark cut face under a dry top."""
    def contour(inset: float, height: float) -> list[tuple[float, float, float]]:
        front, back = [], []
        for turn in np.linspace(0, math.pi, 11):
            bearing = first + (last - first) * (1 - math.cos(turn)) / 2
            width = depth * (0.3 + 0.7 * math.sqrt(abs(math.sin(turn)))) * (1 + 0.05 * math.sin(bearing / 5))
            front.append(polar(bearing, plot.OUTER_RADIUS - width + inset))
            back.append(polar(bearing, plot.OUTER_RADIUS - inset))
        return [(x, height, z) for x, z in (*front, *reversed(back))]

    lip = contour(0.006, top - 0.012)
    return [loft([contour(0, floor), lip], BRICK).creased(40),
            loft([lip, contour(0.016, top)], DRY_CLAY).creased(40)]


def kiln() -> list[Part]:
    bottle = [(0.14, 0), (0.148, 0.09), (0.132, 0.18), (0.085, 0.26), (0.055, 0.32), (0.05, 0.375)]
    return [
        lathe(bottle, DRY_CLAY, 12), lathe([(0.146, 0.145), (0.137, 0.185), (0.115, 0.212)], BRICK, 12),
        lathe([(0.052, 0.365), (0.066, 0.38), (0.062, 0.405)], BRICK, 10),
        lathe([(0.042, 0.4), (0.042, 0.409)], TAR, 10),
        archway(0.11, 0.125, 0.05, TAR).moved(z=0.126), archway(0.07, 0.095, 0.05, LAMPLIGHT).moved(z=0.131),
    ]


def brick_stack(courses: int) -> list[Part]:
    """Stepped and bedded in pale mortar, so that the bond shows from above."""
    pitch, rise = 0.118, 0.052
    stack = []
    for course in range(courses):
        count, z = courses - course, -0.03 * course
        stack.append(box(pitch * count, 0.014, 0.105, WHITEWASH).moved(0, rise * course, z))
        brick = block(pitch - 0.016, rise - 0.01, 0.085, 0.008, BRICK).moved(0, rise * course + 0.01, z)
        stack += [brick.moved(pitch * (index - (count - 1) / 2)) for index in range(count)]
    return stack


def hills() -> list[Part]:
    terraces = [*terrace(58, 153, 0.28, 0, 0.08), *terrace(70, 146, 0.2, 0.08, 0.16),
                *terrace(84, 136, 0.125, 0.16, 0.24)]
    chance = Random(4)
    clods = [part for bearing, distance, radius in CLODS
             for part in placed([boulder(radius, radius, DRY_CLAY, chance)], bearing, distance)]
    return tile(CLAY, [*terraces, *clods, *raked(placed(kiln(), 30, 0.535, -10), 0.25),
                       *placed(brick_stack(3), 272, 0.575, 4), *placed(brick_stack(2), 322, 0.57, 25),
                       *placed(brick_stack(2), 225, 0.57, -25)])
