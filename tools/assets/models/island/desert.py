"""Wind-blown dunes, marram grass and a standing stone."""

import math
from random import Random

import numpy as np

from ..part import Part
from ..shapes import hoop, loft
from . import plot
from .carving import FACETED, boulder, placed, rounded_stack, tuft
from .paints import DARK_STONE, DUNE, DUNE_FLOOR, DUNE_LEE, MARRAM
from .tile import tile

# (bearing, distance from the centre, half length, height)
DUNES = [(96, 0.565, 0.3, 0.15), (134, 0.55, 0.14, 0.09), (268, 0.55, 0.3, 0.12), (224, 0.55, 0.16, 0.09),
         (322, 0.55, 0.17, 0.1), (357, 0.56, 0.14, 0.08)]
TUFTS = [(20, 0.54, 0.16), (116, 0.5, 0.16), (241, 0.53, 0.14), (300, 0.58, 0.145), (340, 0.55, 0.11)]


def dune(half_length: float, height: float) -> list[Part]:
    """A snaking crest along x, between a pale windward slope and a darker slip face."""
    windward, slip_face = [], []
    for along in np.linspace(-0.96, 0.96, 11):
        swell = math.cos(math.pi * along / 2)
        x, crest = along * half_length, 0.16 * half_length * math.sin(math.pi * along)
        top, heart = (x, height * swell ** 1.5, crest), (x, 0.0, crest)
        windward.append([(x, 0.0, crest - 0.15 * swell), (x, top[1] * 0.7, crest - 0.08 * swell), top, heart])
        slip_face.append([top, (x, 0.0, crest + 0.09 * swell), heart])
    return [loft(windward, DUNE).creased(50), loft(slip_face, DUNE_LEE).creased(50)]


def standing_stone() -> list[Part]:
    slab = rounded_stack([(0.16, 0.1, 0.03, 0), (0.185, 0.11, 0.03, 0.2), (0.14, 0.08, 0.025, 0.35),
                          (0.07, 0.045, 0.015, 0.39)], DARK_STONE, 1).creased(FACETED)
    sun_mark = hoop(0.042, 0.011, DUNE, 10, 4).turned("x", 86).moved(0, 0.23, 0.052)
    return [part.turned("x", -14).turned("z", -4) for part in (slab, sun_mark)]


def desert() -> list[Part]:
    chance = Random(2)
    relief = placed(standing_stone(), 50, 0.51, -10)
    for bearing, distance, half_length, height in DUNES:
        relief += [plot.confined(part) for part in placed(dune(half_length, height), bearing, distance, 8)]
    for bearing, distance, height in TUFTS:
        relief += placed(tuft(height, MARRAM), bearing, distance)
    for bearing, distance, radius in ((36, 0.46, 0.045), (63, 0.44, 0.03)):
        relief += placed([boulder(radius, radius * 1.2, DARK_STONE, chance)], bearing, distance)
    return tile(DUNE_FLOOR, relief)
