"""Rolling grass with a flock, a fence and a pond or a tree."""

from collections.abc import Sequence

from ..part import Part, Point
from ..shapes import rod, spline
from .carving import boulder, crate, resized, spun
from .paints import BARK, DRIFTWOOD, STONE, TAR, WHITEWASH
from .raster import step
from .tile import Tile
from .trees import broadleaf

FENCES = (
    [(-0.62, -0.2), (-0.42, -0.42), (-0.15, -0.52), (0.12, -0.56)],
    [(-0.05, -0.6), (0.25, -0.5), (0.52, -0.3), (0.66, -0.02)],
    [(-0.45, 0.42), (-0.25, 0.6), (0.05, 0.66), (0.3, 0.58)],
)
PONDS = ((0.53, 0.16), None, (-0.54, 0.0))
TREES = ([(0.4, -0.34)], [(-0.42, -0.3), (-0.6, -0.1)], [(0.22, -0.46)])


def sheep() -> list[Part]:
    """It faces +x."""
    fleece = spun([(0.028, -0.07), (0.05, -0.035), (0.051, 0.025), (0.034, 0.06), (0, 0.07)], WHITEWASH, 6)
    head = spun([(0.012, -0.02), (0.025, 0), (0.011, 0.046)], TAR, 4).turned("z", -115)
    legs = [crate(0.016, 0.04, 0.056, TAR).moved(x) for x in (-0.035, 0.035)]
    return [fleece.turned("z", 90).moved(y=0.072).creased(180), head.moved(0.078, 0.085).creased(180), *legs]


def fence(tile: Tile, line: Sequence[Point]) -> None:
    posts = [(x, tile.height_at(x, z), z) for x, z in spline(line, 2)]
    for x, y, z in posts:
        tile.add(crate(0.02, 0.085, 0.02, BARK).moved(x, y - 0.005, z))
    for (x, y, z), (u, v, w) in zip(posts, posts[1:]):
        tile.add(*(rod((x, y + rail, z), (u, v + rail, w), 0.008, DRIFTWOOD, 3) for rail in (0.03, 0.062)))
    for x, z in spline(line, 5):
        tile.reserve(x, z, 0.015)


def pasture(variant: int) -> Tile:
    tile = Tile(20 + variant)
    chance, side, pond = tile.chance, (1, -1, 1)[variant], PONDS[variant]
    hills = (0.25 * tile.mound(-0.2 * side, -0.4, 0.5) + 0.12 * tile.mound(0.42 * side, -0.25, 0.36)
             + 0.07 * tile.mound(-0.5 * side, 0.25, 0.3) + 0.04 * tile.mound(0.1, 0.6, 0.3))
    bank = tile.distance(*pond) + 0.014 * tile.noise(0.04) if pond else tile.room + 9
    tile.shape(hills * step(bank, 0.14, 0.3), 0.9)
    tile.paint(0x7CAC4E)
    tile.paint(0x9CBC5C, step(tile.height + 0.025 * tile.noise(0.06), 0.03, 0.2))
    tile.paint(0x5A9440, 0.7 * step(tile.noise(0.035), 0.4, 1.8))
    tile.emboss(0.35 * tile.height)
    tile.lighten(0.035 * tile.noise(0.004, 2, 90))
    for petal in (0xFFFBE8, 0xFFE45C):
        tile.paint(petal, step(tile.noise(0.005), 1.9, 2.4) * step(tile.noise(0.06), 0.3, 1))
    if pond:
        tile.paint(0x8A8450, step(bank, 0.165, 0.14))
        tile.paint(0x7CC8C8, step(bank, 0.14, 0.13))
        tile.paint(0x3A94B0, step(bank, 0.13, 0.04))
        tile.reserve(*pond, 0.15)

    fence(tile, FENCES[variant])
    for x, z in TREES[variant]:
        tile.put(broadleaf(min(0.3, tile.headroom(x, z)), chance), x, z, chance.uniform(0, 360))
        tile.reserve(x, z, 0.11)
    for x, z in tile.free_spots(2, 0.1, 0.1):
        tile.put_mover("sheep", x, z, chance.choice((0, 180)) + chance.uniform(-35, 35))
        tile.shade(x, z, 0.06)
    for x, z in tile.free_spots(5, 0.08, 0.1):
        tile.put(resized(sheep(), chance.uniform(0.75, 1)), x, z,
                 chance.choice((0, 180)) + chance.uniform(-50, 20))
    for x, z in tile.free_spots(2, 0.04):
        tile.put([boulder(0.036, 0.04, STONE, chance)], x, z)
    return tile.finish()
