"""Old conifers behind the clearing, saplings and a log pile before it."""

from random import Random

from ..materials import Material
from ..part import Part
from ..shapes import lathe, rod
from .carving import FACETED, placed, raked
from .paints import BARK, DRIFTWOOD, LARCH, MOSS, PINE, SPRUCE
from .tile import tile

# (bearing, distance from the centre, height)
OLD_TREES = [
    (9, 0.6, 0.3), (20, 0.5, 0.27), (32, 0.585, 0.36), (45, 0.505, 0.3), (55, 0.6, 0.39), (69, 0.505, 0.33),
    (79, 0.585, 0.41), (93, 0.5, 0.27), (102, 0.585, 0.37), (114, 0.505, 0.31), (123, 0.595, 0.41),
    (137, 0.5, 0.28), (143, 0.59, 0.34),
]
SAPLINGS = [
    (211, 0.61), (221, 0.5), (230, 0.63), (243, 0.51), (250, 0.635), (268, 0.56), (288, 0.5),
    (316, 0.52), (324, 0.62), (338, 0.49), (346, 0.63), (357, 0.5),
]


def conifer(radius: float, height: float, tiers: int, material: Material) -> Part:
    profile = []
    for tier in range(tiers):
        skirt, level = radius * (1 - 0.72 * tier / tiers), height * (0.06 + 0.78 * tier / tiers)
        profile += [(skirt * 0.55, level * 1.05 if tier else 0), (skirt, level)]
    return lathe([*profile, (0, height)], material, 7).creased(FACETED)


def log_pile() -> list[Part]:
    log = [rod((0, 0, -0.075), (0, 0, 0.075), 0.032, BARK, 6),
           rod((0, 0, -0.078), (0, 0, 0.078), 0.024, DRIFTWOOD, 6)]
    return [part.moved(x, y) for part in log for x, y in ((-0.033, 0.03), (0.033, 0.03), (0, 0.082))]


def forest() -> list[Part]:
    chance = Random(3)
    relief = placed(log_pile(), 299, 0.615, -25)
    for index, (bearing, distance, height) in enumerate(OLD_TREES):
        tree = conifer(0.112, height, 3, (SPRUCE, PINE, SPRUCE, LARCH, PINE)[index % 5])
        relief += placed([tree], bearing, distance, chance.uniform(0, 360))
    for index, (bearing, distance) in enumerate(SAPLINGS):
        tree = conifer(0.08, chance.uniform(0.14, 0.159), 2, (LARCH, PINE)[index % 3 > 0])
        relief += raked(placed([tree], bearing, distance, chance.uniform(0, 360)), 0.5)
    return tile(MOSS, relief)
