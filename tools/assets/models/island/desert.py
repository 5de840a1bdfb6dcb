"""Rippled dunes, with a spring, the ribs of a wreck, and the flat stone on which the magpie starts."""

import numpy as np

from ..part import Part, mirrored
from ..shapes import rod, tube
from . import plot
from .carving import boulder, tuft
from .paints import BARK, MARRAM, SANDSTONE
from .raster import step
from .tile import Tile


def wreck() -> list[Part]:
    ribs = [tube([(x, 0, 0, 0.011), (x, 0.3 * rise, 0.5 * rise, 0.011), (x, rise, 0.62 * rise, 0.007)],
                 BARK, 3, 1)
            for x, rise in ((-0.1, 0.07), (-0.04, 0.11), (0.02, 0.12), (0.08, 0.09))]
    return [*mirrored("z", *ribs), rod((-0.15, 0.01, 0), (0.13, 0.02, 0), 0.014, BARK, 4),
            rod((0.13, 0.02, 0), (0.19, 0.13, 0), 0.014, BARK, 4)]


def desert(variant: int) -> Tile:
    tile = Tile(60 + variant, rings=13)
    chance = tile.chance
    # The wind heaps a long slope up to each crest, and the sand slips steeply behind it.
    along = (0.55 * tile.x - 0.83 * tile.z + 0.07 * np.sin(6 * tile.x + 4 * tile.z)) / 0.44 % 1
    dune = np.minimum(along / 0.68, (1 - along) / 0.32)
    tile.shape(dune * (0.09 + 0.09 * step(tile.z, 0.2, -0.4)), 1.0)
    tile.paint(0xE4BE7C)
    tile.paint(0xF8E0A6, step(tile.height, 0.01, 0.11))
    tile.paint(0xD4A264, 0.7 * step(along, 0.67, 0.7) * step(tile.height, 0.005, 0.05))
    ripples = np.sin(120 * (0.55 * tile.x - 0.83 * tile.z) + 2.2 * tile.noise(0.05))
    tile.emboss(0.2 * tile.height + 0.0013 * ripples)

    tile.put([boulder(0.2, plot.TOKEN_HEIGHT, SANDSTONE, chance)], 0.02, -0.13)
    pool = tile.distance(0.02, 0.24) + 0.018 * tile.noise(0.05)
    for reach, colour in ((0.24, 0xD8B878), (0.19, 0xA8AC5C), (0.15, 0x8CD4C0), (0.1, 0x3CA4B0)):
        tile.paint(colour, step(pool, reach + 0.02, reach - 0.02))
    for x, z in ((-0.17, 0.17), (0.2, 0.2), (-0.12, 0.38)):
        tile.put(tuft(0.1, MARRAM), x, z)
    tile.put(wreck(), 0.36, 0.46, 30)
    tile.reserve(0.36, 0.46, 0.18)
    for x, z in tile.free_spots(4, 0.05, 0.1):
        tile.put(tuft(chance.uniform(0.08, 0.12), MARRAM), x, z)
    for x, z in tile.free_spots(4, 0.045, 0.06):
        tile.put([boulder(0.045, 0.06, SANDSTONE, chance)], x, z)
    return tile.finish()
