"""A horseshoe of snowy peaks round the number, with a mine at its foot."""

from random import Random

import numpy as np

from ..materials import LAMPLIGHT
from ..part import Part
from .carving import boulder, crate
from .paints import CONIFERS, DARK_STONE, DRIFTWOOD, STONE, TAR
from .raster import Field, step
from .tile import Tile
from .trees import conifer

# Each peak's place, radius and height.
RANGES = (
    [(-0.2, -0.38, 0.34, 0.53), (0.25, -0.35, 0.32, 0.46), (-0.5, -0.14, 0.28, 0.36), (0.53, -0.1, 0.25, 0.3),
     (-0.56, 0.2, 0.2, 0.2)],
    [(0.2, -0.38, 0.35, 0.54), (-0.3, -0.3, 0.32, 0.45), (0.51, -0.09, 0.28, 0.38), (-0.56, -0.1, 0.22, 0.26),
     (0.55, 0.22, 0.2, 0.2)],
    [(0.05, -0.41, 0.3, 0.46), (-0.35, -0.26, 0.34, 0.52), (0.41, -0.21, 0.31, 0.45),
     (0.56, 0.14, 0.22, 0.26)],
)
MINES = ((0.52, 0.2), (-0.52, 0.2), (-0.53, 0.14))


def peak(tile: Tile, x: float, z: float, radius: float, height: float) -> Field:
    """A pyramid whose faces are hollowed, so that sharp ridges run down between them."""
    x, z = tile.vertex_near(x, z)
    bearing = np.arctan2(tile.z - z, tile.x - x) + tile.chance.uniform(0, 6) + 0.1 * tile.noise(0.04)
    gully = np.abs(np.sin(bearing * tile.chance.choice((2, 2.5))))
    return height * np.maximum(1 - tile.distance(x, z) / (radius * (1.3 - 0.42 * gully)), 0) ** 1.1


def mine(chance: Random) -> list[Part]:
    posts = [crate(0.022, 0.1, 0.03, DRIFTWOOD).moved(x) for x in (-0.052, 0.052)]
    rails = [crate(0.008, 0.012, 0.14, TAR).moved(x, 0, 0.07) for x in (-0.02, 0.02)]
    return [crate(0.1, 0.1, 0.1, TAR).moved(z=-0.045), *posts, *rails,
            crate(0.15, 0.024, 0.036, DRIFTWOOD).moved(0, 0.1, 0),
            boulder(0.1, 0.16, DARK_STONE, chance).moved(z=-0.09),
            crate(0.02, 0.026, 0.02, LAMPLIGHT).moved(0.02, 0.055, 0.005)]


def mountains(variant: int) -> Tile:
    tile = Tile(50 + variant, rings=17, crease_degrees=24)
    chance, (mine_x, mine_z) = tile.chance, MINES[variant]
    massif = np.max([peak(tile, *each) for each in RANGES[variant]], axis=0)
    crags = (0.5 - np.abs(tile.noise(0.035))) * 0.014 * step(massif, 0, 0.15)
    tile.shape((massif + crags + 0.015) * step(tile.distance(mine_x, mine_z + 0.07), 0.07, 0.17), 4.5)
    height = tile.height
    steepness = np.hypot(*np.gradient(tile.blur(height, 0.012), tile.pitch))

    tile.paint(0x989C9C)
    tile.paint(0x6E8A56, 0.75 * step(tile.noise(0.04), 0.1, 1.2))
    tile.paint(0xA0A6B2, step(height, 0.02, 0.07))
    tile.paint(0x7A8498, 0.7 * step(steepness, 1.2, 2.6))
    tile.lighten(0.06 * np.sin(70 * height + 1.5 * tile.noise(0.04)) * step(height, 0.03, 0.1))
    drifts = height + 0.028 * tile.noise(0.018) - 1.5 * (height - tile.blur(height, 0.04))
    snow = step(drifts, 0.25, 0.27)
    tile.paint(0xFAFCFF, snow)
    tile.paint(0xB4C8E8, snow * step(np.gradient(height, tile.pitch, axis=1), 0.2, -0.9) * 0.7)
    cracks = 0.003 * np.abs(tile.noise(0.02)) + 0.0005 * tile.noise(0.005)
    tile.emboss(cracks * step(height, -0.04, 0.08) + 0.08 * height)

    tile.put(mine(chance), mine_x, mine_z)
    tile.reserve(mine_x, mine_z + 0.04, 0.12)
    for x, z in tile.free_spots(4, 0.045, 0.13, (height < 0.06) & (tile.z > 0.1)):
        tile.put(conifer(chance.uniform(0.11, 0.15), chance.choice(CONIFERS)), x, z)
    for count, radius in ((3, 0.06), (6, 0.033)):
        for x, z in tile.free_spots(count, radius, radius, height < 0.05):
            tile.put([boulder(radius, 1.25 * radius, chance.choice((STONE, DARK_STONE)), chance)], x, z)
    return tile.finish()
