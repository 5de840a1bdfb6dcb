"""Fat sheep in the lee of a drystone wall."""

from random import Random

from ..part import Part, mirrored
from ..shapes import box, ellipsoid, lathe
from .carving import block, placed, resized, tuft
from .paints import DARK_STONE, MEADOW, STONE, TAR, TUSSOCK, WHITEWASH
from .tile import tile

# (bearing, distance from the centre, heading, size)
FLOCK = [(18, 0.55, 245, 1.1), (66, 0.51, -30, 1.0), (132, 0.515, 215, 1.0), (225, 0.55, -35, 1.0),
         (275, 0.55, 195, 0.95), (305, 0.57, 205, 0.7), (334, 0.56, 235, 0.95)]
TUFTS = [(42, 0.6), (99, 0.46), (250, 0.64), (252, 0.47), (318, 0.46), (355, 0.63), (205, 0.62)]


def sheep() -> list[Part]:
    """Faces +x."""
    fleece = [ellipsoid(0.1, 0.062, 0.078, WHITEWASH, 9).moved(-0.015, 0.085),
              ellipsoid(0.04, 0.03, 0.045, WHITEWASH, 6).moved(0.055, 0.125)]
    head = ellipsoid(0.05, 0.036, 0.034, TAR, 6).turned("z", -25).moved(0.1, 0.1)
    ear = lathe([(0.017, 0), (0, 0.055)], TAR, 3).turned("x", 85).moved(0.085, 0.12, 0.02)
    legs = [box(0.026, 0.05, 0.105, TAR).moved(x) for x in (-0.06, 0.03)]
    return [*fleece, head, *mirrored("z", ear), *legs]


def drystone_wall() -> list[Part]:
    chance = Random(5)
    stones = []
    for course, (first, count) in enumerate(((56, 9), (61, 8))):
        for index in range(count):
            bearing = first + 10 * index
            stone = block(0.108, chance.uniform(0.055, 0.075), 0.068 - 0.01 * course, 0.013,
                          chance.choice((STONE, STONE, DARK_STONE)))
            stones += placed([stone.moved(y=0.055 * course)], bearing, 0.655,
                             bearing + 90 + chance.uniform(-7, 7))
    return stones


def pasture() -> list[Part]:
    relief = drystone_wall()
    for bearing, distance, heading, size in FLOCK:
        relief += placed(resized(sheep(), size), bearing, distance, heading)
    for bearing, distance in TUFTS:
        relief += placed(tuft(0.07, TUSSOCK, 3), bearing, distance)
    return tile(MEADOW, relief)
