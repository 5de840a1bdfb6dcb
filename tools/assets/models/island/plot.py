"""Where relief may stand on a tile, and how tall, so that it hides no number, road or building."""

import math

import numpy as np

from .carving import polar
from .raster import Field

APOTHEM = math.sqrt(3) / 2
PATH_WIDTH = 0.08
CORNER_CLEARING = 0.25
# src/catan/table/layout.hpp puts the number here too.
TOKEN_AT = (0.0, 0.15)
TOKEN_RADIUS = 0.325
TOKEN_HEIGHT = 0.07
# From the default view a thing of height 1 seems to reach this far back on the farthest tiles, and this far
# to one side on the outermost.
LEAN_BACK, LEAN_ASIDE = 0.92, 0.26

CORNERS = [polar(30 + 60 * index, 1.0) for index in range(6)]
EDGE_NORMALS = [polar(60 * index, 1.0) for index in range(6)]


def inset(x: Field, z: Field) -> Field:
    """The distance inside the tile's edge."""
    return APOTHEM - np.max([x * u + z * v for u, v in EDGE_NORMALS], axis=0)


def off_path(x: Field, z: Field) -> Field:
    """The distance from where roads and buildings stand; negative there."""
    corner = np.min([np.hypot(x - u, z - v) for u, v in CORNERS], axis=0)
    return np.minimum(inset(x, z) - PATH_WIDTH, corner - CORNER_CLEARING)


def off_token(x: Field, z: Field) -> Field:
    return np.hypot(x - TOKEN_AT[0], z - TOKEN_AT[1]) - TOKEN_RADIUS


def room(x: Field, z: Field) -> Field:
    """The distance to the nearest place that must stay flat; negative inside one."""
    return np.minimum(off_path(x, z), off_token(x, z))


def hides_nothing(x: Field, y: Field, z: Field) -> Field:
    """Whether points stay clear of the number, and of the pieces behind, from the default view."""
    over_token = np.maximum(y - TOKEN_HEIGHT, 0)
    number = np.min([off_token(x + side * LEAN_ASIDE * over_token, z - LEAN_BACK * over_token)
                     for side in (-1, 1)], axis=0)
    return (number > -0.03) & (off_path(x, z - LEAN_BACK * y) > -0.07)


def headroom(x: Field, z: Field) -> Field:
    """The height up to which a thing hides nothing."""
    rise = 0.01
    clear = [hides_nothing(x, y, z) for y in np.arange(rise, 0.8, rise)]
    return rise * np.logical_and.accumulate(clear).sum(axis=0)
