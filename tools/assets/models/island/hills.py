"""Terraces of red clay under turf, a pit, and a kiln among its bricks."""

import numpy as np

from ..materials import LAMPLIGHT
from ..part import Part
from ..shapes import archway
from .carving import boulder, crate, spun
from .paints import BRICK, BROADLEAVES, CANVAS, PALE_BRICK, TAR
from .raster import step
from .tile import Tile
from .trees import clump

KILN_HEIGHT = 0.27
TERRACE = 0.085
# Where the kiln and the pit are, and each hill's place, radius and height.
PLANS = (
    ((0.53, 0.06), (-0.5, 0.28), [(-0.22, -0.38, 0.56, 0.36), (0.32, -0.42, 0.36, 0.2)]),
    ((-0.54, 0.1), (0.48, 0.3), [(0.2, -0.38, 0.56, 0.38), (-0.33, -0.38, 0.36, 0.2)]),
    ((0.5, -0.14), (0.42, 0.38), [(-0.02, -0.42, 0.46, 0.33), (-0.5, -0.08, 0.44, 0.27)]),
)


def kiln() -> list[Part]:
    bottle = [(0.105, -0.02), (0.112, 0.06), (0.088, 0.13), (0.045, 0.19), (0.036, KILN_HEIGHT - 0.02)]
    return [spun(bottle, CANVAS, 9), spun([(0.116, 0.085), (0.106, 0.105)], BRICK, 9),
            spun([(0.046, KILN_HEIGHT - 0.03), (0.046, KILN_HEIGHT)], BRICK, 7),
            spun([(0.03, KILN_HEIGHT), (0.03, KILN_HEIGHT + 0.003)], TAR, 6),
            archway(0.08, 0.09, 0.04, TAR).moved(z=0.098),
            archway(0.05, 0.066, 0.04, LAMPLIGHT).moved(z=0.102)]


def brick_stack() -> list[Part]:
    courses = ((-0.037, 0, BRICK), (0.037, 0, BRICK), (0, 0.036, PALE_BRICK))
    return [crate(0.066, 0.033, 0.1, paint).moved(x, y) for x, y, paint in courses]


def hills(variant: int) -> Tile:
    tile = Tile(40 + variant, rings=14, crease_degrees=50)
    chance = tile.chance
    site, pit, mounds = PLANS[variant]
    land = np.max([height * tile.mound(x, z, radius) for x, z, radius, height in mounds], axis=0)
    land = land * (1 + 0.1 * tile.noise(0.05)) * step(tile.distance(*site), 0.12, 0.3)
    hollow = tile.distance(*pit) + 0.012 * tile.noise(0.04)
    tile.shape(land - 0.075 * step(hollow, 0.22, 0.08), 1.7)
    level = np.maximum(tile.height, 0) / TERRACE
    riser = level - np.floor(level)
    tile.height = np.minimum(tile.height, 0) + TERRACE * (np.floor(level) + step(riser, 0.3, 0.9))

    tile.paint(0xB8704C)
    tile.paint(0xCC9068, step(tile.noise(0.05), -0.3, 1.8))
    tile.paint(0xDCA078, step(level, 0.6, 1.2))
    tile.paint(0x98482E, step(riser, 0.3, 0.45) * step(riser, 0.92, 0.75))
    tile.paint(0x8EA444, step(level + 0.3 * tile.noise(0.025), 2.65, 2.9))
    tile.paint(0x8EA444, 0.8 * step(tile.noise(0.03) - 14 * tile.room, 0.5, 1.1))
    for reach, clay in ((0.21, 0x9A4428), (0.165, 0xB46844), (0.135, 0x823820), (0.085, 0x5C9498)):
        tile.paint(clay, step(hollow, reach + 0.008, reach - 0.008))
    tile.emboss(0.0011 * tile.noise(0.007))

    tile.put(kiln(), *site, -25 * np.sign(site[0]))
    tile.put_mover("smoke", *site, lift=KILN_HEIGHT)
    tile.reserve(*site, 0.13)
    tile.reserve(*pit, 0.19)
    for x, z in tile.free_spots(3, 0.075, 0.06, (tile.z > 0.2) & (np.abs(tile.height) < 0.02)):
        tile.put(brick_stack(), x, z, chance.uniform(-40, 40))
    for x, z in tile.free_spots(4, 0.04, 0.05, level > 1.9):
        tile.put([clump(0.04, chance.choice(BROADLEAVES)[0]).moved(y=0.02)], x, z)
    for x, z in tile.free_spots(4, 0.03, within=level < 0.3):
        tile.put([boulder(0.028, 0.03, BRICK, chance)], x, z)
    return tile.finish()
