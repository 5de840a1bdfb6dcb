"""Strips of standing grain and stubble, with haystacks and a windmill."""

import math
from itertools import groupby

import numpy as np

from ..part import Part, around
from ..shapes import archway, ball, loft, prism
from .carving import crate, resized, spun
from .paints import BARK, BROADLEAVES, CANVAS, GROUND, STONE, STRAW, TAR, THATCH
from .raster import Field, step
from .tile import Tile, from_above
from .trees import clump

ROW_PITCH = 0.095
# A mill stands beside the number, where its sails are clear of the magpie and of the far roads.
MILLS = ((0.55, 0.1), (-0.55, 0.1), None)
MILL_TURN = -14
HUB_HEIGHT, HUB_REACH = 0.27, 0.095


def mill() -> list[Part]:
    return [spun([(0.1, -0.03), (0.094, 0.05)], STONE, 8), spun([(0.088, 0.05), (0.06, 0.25)], CANVAS, 8),
            spun([(0.074, 0.24), (0.056, 0.3), (0, 0.345)], THATCH, 8),
            archway(0.045, 0.085, 0.03, TAR).moved(0, 0, 0.085)]


def sails() -> list[Part]:
    """They face +z, and the game turns them about the origin."""
    cloth = prism([(0.008, 0.05), (0.062, 0.05), (0.07, 0.215), (0.008, 0.215)], 0.006, CANVAS)
    arm = [crate(0.018, 0.225, 0.016, BARK), cloth.creased(30)]
    spokes = [copy.turned("x", 90) for part in arm for copy in around(4, part.turned("x", -90))]
    return [*resized(spokes, 0.88), ball(0.022, TAR, 5)]


def haystack() -> list[Part]:
    return [spun([(0.046, 0), (0.054, 0.04), (0.034, 0.085), (0, 0.115)], STRAW, 7).creased(180)]


def sow(tile: Tile, plot: Field, degrees: float) -> None:
    """Covers a plot with ragged rows of grain, which take their colour from the tile's picture."""
    u, v = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    across = (tile.z * u - tile.x * v) / ROW_PITCH
    crest = np.abs(across - np.round(across))
    tile.paint(0xF2D270, plot)
    tile.paint(0xFCECAC, plot * step(tile.noise(0.005, 2.5, 80), 0.2, 1.6))
    tile.paint(0xB8943E, plot * step(crest + 0.07 * tile.noise(0.004, 3, 80), 0.16, 0.5))
    tile.paint(0xD8442C, plot * step(tile.noise(0.005), 2.5, 2.9) * step(tile.noise(0.08), 0.2, 0.8))
    for row in np.arange(-10, 11) * ROW_PITCH:
        line = [(along * u - row * v, along * v + row * u) for along in np.arange(-1, 1, 0.075)]
        for sown, run in groupby(line, lambda point: tile.sample(plot, *point) > 0.5):
            points = list(run)
            if not sown or len(points) < 2:
                continue
            rings = []
            for x, z in points:
                foot, rise = tile.height_at(x, z), tile.chance.uniform(0.05, 0.062)
                rings.append([(x - v * aside, foot + lift, z + u * aside)
                              for aside, lift in ((-0.042, -0.012), (0, rise), (0.042, -0.012))])
            tile.add(loft(rings, GROUND).creased(120).mapped(from_above))


def fields(variant: int) -> Tile:
    tile = Tile(30 + variant, rings=6)
    side, site = (1, -1, 1)[variant], MILLS[variant]
    tile.shape(0.11 * tile.mound(-0.15 * side, -0.4, 0.6) + 0.03 * tile.mound(-0.5 * side, 0.1, 0.4), 0.6)
    tile.paint(0xC4A050)
    tile.paint(0xA88040, 0.7 * step(tile.noise(0.004, 9, 25 * side), 0, 1.5))
    tile.paint(0xDCC070, 0.6 * step(tile.noise(0.05), 0, 2))

    yard = site or (-0.25, -0.42)
    tile.paint(0xA4A848, 0.8 * step(tile.distance(*yard) + 0.02 * tile.noise(0.02), 0.2, 0.1) * bool(site))
    arable = (tile.room > 0.025) & (tile.distance(*yard) > (0.19 if site else 0.27))
    reaped = tile.distance(*((0.3, -0.4), (-0.2, 0.62), (0.55, 0.3))[variant]) < 0.21
    divide = tile.x * side + (0.5, -0.7, 0.2)[variant] * tile.z + 0.08
    sow(tile, arable & ~reaped & (divide < -0.06), (-60, 30, 60)[variant])
    sow(tile, arable & ~reaped & (divide > 0.06), (30, -60, -30)[variant])

    hedge = np.abs(divide) < 0.035
    tile.paint(0x88A040, step(np.abs(divide) + 0.008 * tile.noise(0.015), 0.06, 0.035))
    if site:
        x, z = site
        tile.put(mill(), x, z, MILL_TURN)
        tile.reserve(x, z, 0.19)
        hub = (x + HUB_REACH * math.sin(math.radians(MILL_TURN)), z + HUB_REACH)
        lift = HUB_HEIGHT + tile.height_at(x, z) - tile.height_at(*hub)
        tile.put_mover("sails", *hub, MILL_TURN, lift)
    stubble = tile.blur(1.0 * (reaped | ~arable), 0.04) > 0.85
    for x, z in tile.free_spots(3 if site else 6, 0.062, 0.1, stubble):
        tile.put(haystack(), x, z)
    for x, z in tile.free_spots(7, 0.035, 0.07, hedge):
        bush = clump(tile.chance.uniform(0.04, 0.055), tile.chance.choice(BROADLEAVES)[0])
        tile.put([bush.moved(y=0.035)], x, z)
    return tile.finish()
