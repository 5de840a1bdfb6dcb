"""A dense wood that climbs behind the number, with a woodcutter's clearing before it."""

from ..part import Part
from ..shapes import rod
from .carving import spun
from .paints import BARK, CONIFERS, DRIFTWOOD, STRAW
from .raster import step
from .tile import Tile
from .trees import broadleaf, conifer


def log_pile() -> list[Part]:
    log = [rod((0, 0, -0.07), (0, 0, 0.07), 0.027, BARK, 5),
           rod((0, 0, 0.06), (0, 0, 0.073), 0.021, STRAW, 5)]
    return [part.moved(x, y) for part in log for x, y in ((-0.028, 0.025), (0.028, 0.025), (0, 0.068))]


def forest(variant: int) -> Tile:
    tile = Tile(10 + variant, rings=6)
    chance, side = tile.chance, (1, -1, 1)[variant]
    tile.shape(0.11 * tile.mound(0.2 * side, -0.38, 0.6) + 0.008 * tile.noise(0.1), 0.7)
    tile.paint(0x3E7438)
    tile.paint(0x5C8C3C, step(tile.noise(0.05), 0, 1.6))
    tile.paint(0x6A5A34, 0.6 * step(tile.noise(0.03), 0.8, 1.8))
    yard = ((0.2, 0.58), (-0.3, 0.52), (0.02, 0.62))[variant]
    tile.paint(0x9A7C4C, step(tile.distance(*yard) + 0.02 * tile.noise(0.02), 0.17, 0.09))
    tile.lighten(0.05 * tile.noise(0.006))

    tile.put(log_pile(), *yard, -35 * side)
    tile.reserve(*yard, 0.1)
    for x, z in tile.free_spots(2, 0.025, within=tile.distance(*yard) < 0.2):
        tile.put([spun([(0.028, 0), (0.022, 0.03)], DRIFTWOOD, 5)], x, z)
    for x, z in tile.free_spots(2, 0.07, 0.36, tile.z < -0.2):
        tile.put_mover("tree", x, z, chance.uniform(0, 360))
        tile.shade(x, z, 0.1)
    for x, z in tile.free_spots((2, 5, 3)[variant], 0.075, 0.22):
        tile.put(broadleaf(chance.uniform(0.21, 0.26), chance), x, z, chance.uniform(0, 360))
    for count, radius, least in ((16, 0.056, 0.24), (22, 0.045, 0.13)):
        for x, z in tile.free_spots(count, radius, least):
            # The magpie's tail passes over the trees beside the number.
            tallest = 0.4 if z < -0.25 else 0.29
            height = min(least * chance.uniform(1.1, 1.6), tile.headroom(x, z), tallest)
            tile.put(conifer(height, chance.choice(CONIFERS)), x, z, chance.uniform(0, 360))
    return tile.finish()
