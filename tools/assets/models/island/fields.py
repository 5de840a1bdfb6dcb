"""Furrows of ripe barley, with the far headland already cut and stood in sheaves."""

from itertools import groupby

import numpy as np

from ..part import Part
from ..shapes import lathe, loft
from . import plot
from .carving import FACETED, placed, polar, raked, resized
from .paints import BARK, BARLEY, STRAW, STUBBLE
from .tile import tile

FURROW_BEARING = 60
FURROW_SPACING = 0.115
FURROW_HALF_WIDTH = 0.043
HEADLAND = -0.24
# (bearing, distance from the centre, size)
SHEAVES = [(42, 0.51, 0.95), (75, 0.51, 1.1), (105, 0.51, 1.0), (135, 0.5, 0.95)]


def sheaf() -> list[Part]:
    """Stalks that cross at the twine, so that both their feet and their ears fan out."""
    waist = 0.1
    stalk = lathe([(0.03, -waist), (0.013, 0.05), (0.032, 0.115), (0, 0.2)], STRAW, 4).creased(FACETED)
    fan = [stalk.turned("z", lean).turned("x", tilt)
           for tilt, leans in ((-10, (-32, -11, 11, 32)), (14, (-22, 0, 22))) for lean in leans]
    twine = lathe([(0.046, -0.018), (0.044, 0.022)], BARK, 6)
    return raked((part.moved(y=waist) for part in (*fan, twine)), 0.4)


def is_standing_crop(x: float, z: float) -> bool:
    return plot.room_at(x, z) > FURROW_HALF_WIDTH and z > HEADLAND


def ridge(start: float, end: float) -> Part:
    """Runs along x, with rounded ends."""
    section = ((-1, 0), (-0.6, 0.042), (0, 0.06), (0.6, 0.042), (1, 0))
    stations = ((start - 0.033, 0.4), (start, 1), (end, 1), (end + 0.033, 0.4))
    return loft([[(x, y * size, z * size * FURROW_HALF_WIDTH) for z, y in section] for x, size in stations],
                BARLEY).creased(30)


def furrows() -> list[Part]:
    along, across = np.array(polar(FURROW_BEARING, 1)), np.array(polar(FURROW_BEARING - 90, 1))
    ridges = []
    for offset in np.arange(-6, 7) * FURROW_SPACING:
        samples = [(is_standing_crop(*(along * at + across * offset)), at)
                   for at in np.linspace(-0.8, 0.8, 161)]
        for standing, run in groupby(samples, key=lambda sample: sample[0]):
            stretch = [at for _, at in run]
            if standing and len(stretch) > 3:
                ridges.append(ridge(stretch[0], stretch[-1]).moved(z=offset).turned("y", FURROW_BEARING))
    return ridges


def fields() -> list[Part]:
    relief = furrows()
    for bearing, distance, size in SHEAVES:
        relief += placed(resized(sheaf(), size), bearing, distance)
    return tile(STUBBLE, relief)
